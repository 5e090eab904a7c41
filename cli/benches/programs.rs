//! The commands that work by lines: how fast `pipe` and `--plain` answer, and how `bot` scales.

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

    let (few, many) = (bot(BOT_RUNS, 1), bot(10 * BOT_RUNS, 1));
    println!("bot, ten times the runs: {:.1} times as long; {} then {}", many.0 / few.0, few.1, many.1);
    let mut gains = [(); 5].map(|()| bot(10 * BOT_RUNS, 1).0 / bot(10 * BOT_RUNS, 2).0);
    gains.sort_by(f64::total_cmp);
    let [least, _, median, _, most] = gains;
    println!("bot, two cores: {median:.2} times as fast as one ({least:.2} to {most:.2})");

    let times = turns_with_saves();
    let [median, slow] = [50, 99].map(|percentile| times[times.len() * percentile / 100]);
    println!("--plain, deathward, a turn with its save, p50 and p99: {median:.2?}, {slow:.2?}");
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

/// From each line to its answer, which comes once the save is written, in rising order.
fn turns_with_saves() -> Vec<Duration> {
    const TURNS: usize = 1000;
    const BETWEEN_KEYS: Duration = Duration::from_millis(10);
    const NONSENSE: (&str, &str) = ("xyzzy", "I do not know that");
    let (data, mut command) = (tempfile::tempdir().unwrap(), Command::new(STAIRWELL));
    command.args(["deathward", "--plain", "--seed", "1", "--data-dir"]).arg(data.path());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    // An answer has any number of lines, so a second line with a known answer marks its end.
    let mut answer_time = |line: &str| {
        thread::sleep(BETWEEN_KEYS);
        let started = Instant::now();
        input.write_all(format!("{line}\n{}\n", NONSENSE.0).as_bytes()).unwrap();
        assert!(output.any(|answer| answer.unwrap().starts_with(NONSENSE.1)));
        started.elapsed()
    };
    answer_time("key Enter");
    let mut times: Vec<Duration> = (0..TURNS).map(|_| answer_time("wait")).collect();
    drop(input);
    assert!(child.wait().unwrap().success());
    times.sort();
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
