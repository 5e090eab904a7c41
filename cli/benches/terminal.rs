//! Start-up time, memory and idle processor use of the terminal host, on a pseudo-terminal.

#[cfg(target_os = "linux")]
#[path = "../tests/terminal/pty.rs"]
#[expect(dead_code, reason = "the tests use the rest of it")]
mod pty;

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("terminal: not measured, as the figures come from Linux's /proc");
}

#[cfg(target_os = "linux")]
fn main() {
    linux::measure();
}

#[cfg(target_os = "linux")]
mod linux {
    use crate::pty::{self, Pty};
    use std::{
        fs,
        path::Path,
        thread,
        time::{Duration, Instant},
    };

    const STARTS: usize = 21;
    const STEPS: usize = 200;
    const SETTLING: Duration = Duration::from_secs(1);
    const IDLE: Duration = Duration::from_secs(3);
    /// In the bottom row, so the last of a frame.
    const LEGEND_END: &str = "R restart";

    pub fn measure() {
        let data = tempfile::tempdir().unwrap();
        let mut pty = Pty::start(pty::ash(data.path()));
        pty.wait_for(LEGEND_END);
        pty.send("\r");
        for key in ["a", "d"].into_iter().cycle().take(STEPS) {
            pty.send(key);
            thread::sleep(Duration::from_millis(5));
        }
        thread::sleep(SETTLING);

        let process = Path::new("/proc").join(pty.pid().to_string());
        let before = activity(&process);
        thread::sleep(IDLE);
        let after = activity(&process);
        let peak = field(&fs::read_to_string(process.join("status")).unwrap(), "VmHWM:");
        quit(pty);

        let mut starts: Vec<Duration> = (0..STARTS).map(|_| first_frame(data.path())).collect();
        starts.sort();
        println!(
            "terminal, start to first frame, median of {STARTS} resumed runs: {:.1?}",
            starts[STARTS / 2]
        );
        println!("terminal, peak resident memory after {STEPS} steps: {:.1} MB", peak as f64 * 1024.0 / 1e6);
        println!(
            "terminal, processor use while idle for {IDLE:?}: {} clock ticks",
            after.ticks - before.ticks
        );
        println!("terminal, wake-ups while idle for {IDLE:?}: {}", after.wakes - before.wakes);
    }

    /// From before the pseudo-terminal is opened until the frame has been read from it.
    fn first_frame(data_dir: &Path) -> Duration {
        let command = pty::ash(data_dir);
        let started = Instant::now();
        let mut pty = Pty::start(command);
        pty.wait_until("a frame", |pty| {
            pty.written.windows(LEGEND_END.len()).any(|w| w == LEGEND_END.as_bytes())
        });
        let taken = started.elapsed();
        quit(pty);
        taken
    }

    fn quit(mut pty: Pty) {
        pty.send("\x03");
        assert!(pty.exit().success());
    }

    struct Activity {
        ticks: u64,
        wakes: u64,
    }

    /// Of all threads together.
    fn activity(process: &Path) -> Activity {
        /// Where `utime` and `stime` are among the fields that follow the program's name.
        const TIMES_AT: usize = 11;
        let stat = fs::read_to_string(process.join("stat")).unwrap();
        let times = stat.rsplit(')').next().unwrap().split_whitespace().skip(TIMES_AT).take(2);
        let threads = fs::read_dir(process.join("task")).unwrap();
        let statuses =
            threads.map(|thread| fs::read_to_string(thread.unwrap().path().join("status")).unwrap());
        Activity {
            ticks: times.map(|ticks| ticks.parse::<u64>().unwrap()).sum(),
            wakes: statuses.map(|status| field(&status, "voluntary_ctxt_switches:")).sum(),
        }
    }

    fn field(status: &str, name: &str) -> u64 {
        let line = status.lines().find_map(|line| line.strip_prefix(name)).unwrap();
        line.split_whitespace().next().unwrap().parse().unwrap()
    }
}
