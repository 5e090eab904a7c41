//! The commands for programs: how fast `pipe` answers, and how `bot` scales.

#[expect(dead_code, reason = "the other benchmarks use the rest of it")]
mod process;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const STAIRWELL: &str = env!("CARGO_BIN_EXE_stairwell");
const LINES: usize = 100_000;
/// Enter answers any card, so a new run follows each death.
const WANDERING: [&str; 13] = ["d", "d", "d", "s", "s", "s", "a", "a", "a", "w", "w", "w", "Enter"];
const BOT_RUNS: u32 = 4000;

fn main() {
    for game in ["ash", "fliprogue", "deathward"] {
        let times = converse(game, &WANDERING);
        println!("pipe, {game}, lines a second: {:.0}", LINES as f64 / times[LINES].as_secs_f64());
    }
    // Nobody goes hungry in Deathward, so one run can last.
    let (times, tenth) = (converse("deathward", &["Space"]), LINES / 10);
    let [first, last] = [times[tenth] - times[0], times[LINES] - times[LINES - tenth]];
    println!("pipe, first and last tenth of one run of {LINES} turns: {first:.0?}, {last:.0?}");

    let [few, many, shared] =
        [(BOT_RUNS, 1), (10 * BOT_RUNS, 1), (10 * BOT_RUNS, 2)].map(|(runs, threads)| bot(runs, threads));
    println!("bot, ten times the runs: {:.1} times as long; {} then {}", many.0 / few.0, few.1, many.1);
    println!("bot, two cores: {:.2} times as fast as one", many.0 / shared.0);
}

/// When each line of output came.
fn converse(game: &str, keys: &[&str]) -> Vec<Duration> {
    let mut command = Command::new(STAIRWELL);
    let mut child = command
        .args(["pipe", game, "--seed", "1"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let script: String = keys.iter().cycle().take(LINES).flat_map(|key| [key, "\n"]).collect();
    let (mut input, started) = (child.stdin.take().unwrap(), Instant::now());
    thread::spawn(move || input.write_all(script.as_bytes()).unwrap());
    let times =
        BufReader::new(child.stdout.take().unwrap()).split(b'\n').map(|_| started.elapsed()).collect();
    assert!(child.wait().unwrap().success());
    times
}

/// Seconds, and the peak of resident memory where Linux's /proc tells it.
fn bot(runs: u32, threads: u32) -> (f64, String) {
    let mut command = Command::new(STAIRWELL);
    command
        .args(["bot", "ash", "--json", "--runs", &runs.to_string()])
        .env("RAYON_NUM_THREADS", threads.to_string());
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut peak = "unknown".to_owned();
    while child.try_wait().unwrap().is_none() {
        peak = process::peak_megabytes(child.id()).map_or(peak, |size| format!("{size:.1} MB"));
        thread::sleep(Duration::from_millis(50));
    }
    let summary: serde_json::Value =
        serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    (summary["seconds"].as_f64().unwrap(), peak)
}
