//! What Linux's /proc tells of a running process.

use std::{fs, time::Duration};

/// Of all its threads.
pub fn processor_time(process: u32) -> Duration {
    let nanoseconds = |line: String| line.split(' ').next().unwrap().parse::<u64>().unwrap();
    Duration::from_nanos(of_each_thread(process, "schedstat").map(nanoseconds).sum())
}

/// How often any of its threads has gone to sleep.
pub fn wakes(process: u32) -> u64 {
    of_each_thread(process, "status").filter_map(|status| field(&status, "voluntary_ctxt_switches:")).sum()
}

/// Nothing once it has ended, or on another system.
pub fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(field(&status, "VmHWM:")? as f64 * 1024.0 / 1e6)
}

fn of_each_thread(process: u32, file: &str) -> impl Iterator<Item = String> {
    let threads = fs::read_dir(format!("/proc/{process}/task")).unwrap().flatten();
    threads.filter_map(move |thread| fs::read_to_string(thread.path().join(file)).ok())
}

fn field(status: &str, name: &str) -> Option<u64> {
    status.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
}
