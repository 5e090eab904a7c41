//! The terminal host on a pseudo-terminal: start-up time, memory, idle processor use, and a very long run.

#[cfg(target_os = "linux")]
mod process;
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
    linux::long_run();
}

#[cfg(target_os = "linux")]
mod linux {
    use crate::process::{peak_megabytes, processor_time, wakes};
    use crate::pty::{self, Pty};
    use std::{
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
        // Arrows, as letters at this pace would be taken for a paste.
        for key in ["\x1b[D", "\x1b[C"].into_iter().cycle().take(STEPS) {
            pty.send(key);
            thread::sleep(Duration::from_millis(5));
        }
        thread::sleep(SETTLING);

        let before = (processor_time(pty.pid()), wakes(pty.pid()));
        thread::sleep(IDLE);
        let (used, woken) = (processor_time(pty.pid()) - before.0, wakes(pty.pid()) - before.1);
        let peak = peak_megabytes(pty.pid()).unwrap();
        quit(pty);

        let mut starts: Vec<Duration> = (0..STARTS).map(|_| first_frame(data.path())).collect();
        starts.sort();
        println!(
            "terminal, start to first frame, median of {STARTS} resumed runs: {:.1?}",
            starts[STARTS / 2]
        );
        println!("terminal, peak resident memory after {STEPS} steps: {peak:.1} MB");
        println!("terminal, processor time and wake-ups while idle for {IDLE:?}: {used:.1?}, {woken}");
    }

    /// Nobody goes hungry in Deathward, so one run can last. At its two ends each key gets a frame
    /// and a save of its own. In between the keys are typed ahead, and many share one.
    pub fn long_run() {
        const TURNS: usize = 100_000;
        const TIMED: usize = 500;
        const TYPED_AHEAD: usize = 1000;
        const PACE: Duration = Duration::from_millis(15);
        // Space and the numpad's 5 both wait. One key alone would be taken for the terminal's repeat, and text for a paste.
        let waits = |count| [" ", "\x1b[57404u"].into_iter().cycle().take(count);
        let data = tempfile::tempdir().unwrap();
        let game = ["deathward", "--seed", "1", "--data-dir", data.path().to_str().unwrap()];
        let mut command = pty::command(pty::STAIRWELL);
        command.args(game.iter().chain(&["--terminal"]));
        let mut pty = Pty::start(command);
        pty.wait_for("Begin");
        pty.send("\r");

        let cost = |pty: &mut Pty| {
            catch_up(pty);
            thread::sleep(SETTLING);
            let before = processor_time(pty.pid());
            for key in waits(TIMED) {
                pty.send(key);
                thread::sleep(PACE);
            }
            let used = processor_time(pty.pid()) - before;
            format!("{:.2?} and {:.1} MB", used / TIMED as u32, peak_megabytes(pty.pid()).unwrap())
        };
        let first = cost(&mut pty);
        for _ in 0..(TURNS - 2 * TIMED) / TYPED_AHEAD {
            pty.send(&waits(TYPED_AHEAD).collect::<String>());
            catch_up(&mut pty);
        }
        let last = cost(&mut pty);
        quit(pty);

        let stored = std::process::Command::new(pty::STAIRWELL).arg("pipe").args(game).output().unwrap();
        let turn = &serde_json::from_slice::<serde_json::Value>(&stored.stdout).unwrap()["turn"];
        assert_eq!(turn, TURNS, "not every key took a turn");
        println!("terminal, processor time a turn and peak memory, at the start of a run: {first}");
        println!("terminal, the same at turn {turn}: {last}");
    }

    /// Waits until every key so far has been played, by opening the menu and closing it.
    fn catch_up(pty: &mut Pty) {
        pty.send("m");
        pty.wait_for("Resume");
        pty.send("\r");
        pty.wait_until("play", |pty| pty.find("Resume").is_none());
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
}
