//! Each call to the system that touches the data directory fails in turn, or is the program's last.
//! The play that they interrupt is an [`Ending`].

use super::ending::Ending;
use super::in_memory::as_input;
use super::rules::Rules;
use super::{DATA, NextStart, effort, whole_lines};
use crate::shell::{BINARY, Shell};
use serde_json::Value;
use stairwell_storage::Store;
use std::collections::HashMap;
use std::fs;

impl Ending {
    /// Plays it through `pipe`, under `wrapper`.
    fn play_under(&mut self, wrapper: &[&str]) -> (Shell, std::process::Output) {
        let shell = self.set_up();
        let output = assert_cmd::Command::new(wrapper[0])
            .args(&wrapper[1..])
            .args([BINARY, "pipe"])
            .args(self.game.arguments())
            .arg("--data-dir")
            .arg(shell.path(DATA))
            .current_dir(shell.path(""))
            .write_stdin(as_input(&self.keys))
            .output()
            .unwrap_or_else(|error| panic!("cannot start {}: {error}", wrapper[0]));
        (shell, output)
    }

    /// Each by its name, and its number among all the program's calls of that name.
    fn calls(&mut self) -> Vec<(String, u32)> {
        let (shell, output) = self.play_under(&["strace", "-y", "-o", "calls", "-e", "trace=%file,%desc"]);
        assert!(output.status.success(), "{output:?}");
        let (data, mut counts) = (shell.path(DATA).display().to_string(), HashMap::new());
        let trace = fs::read_to_string(shell.path("calls")).unwrap();
        let numbered = trace.lines().filter_map(|line| {
            let name = line.split_once('(')?.0;
            let number = *counts.entry(name).and_modify(|count| *count += 1).or_insert(1);
            (line.contains(&data) && !matches!(name, "execve" | "close" | "fcntl"))
                .then(|| (name.into(), number))
        });
        numbered.collect()
    }

    /// Play goes on to the end, and whatever was printed without a warning is kept. Says if there was one.
    fn survives(&mut self, wrapper: &[&str]) -> bool {
        let (shell, output) = self.play_under(wrapper);
        let printed = whole_lines(str::from_utf8(&output.stdout).unwrap());
        assert!(output.status.success() && printed.len() == self.lines.len(), "{wrapper:?}: {output:?}");
        let is_warned = |line: &Value| !line["warning"].is_null();
        assert_eq!(printed.iter().any(is_warned), !output.stderr.is_empty(), "{wrapper:?}: {output:?}");

        let found = NextStart::of(&shell, self.game);
        let promised = printed.iter().rposition(|line| !is_warned(line)).unwrap_or(0);
        assert!(self.lines[promised..].iter().any(|line| found.matches(line)), "{wrapper:?}: {found:?}");
        assert!(found.ended.len() <= 1, "{wrapper:?}: {found:?}");
        if !printed.last().is_some_and(is_warned) {
            let (name, whole) = &self.replay;
            assert!(fs::read(shell.path(DATA).join(name)).unwrap() == *whole, "{wrapper:?}: {name}");
        }
        printed.iter().any(is_warned)
    }
}

/// An ordinary run of the tests takes every fourteenth call, and other ones in each game.
fn each_call(try_one: impl Fn(&mut Ending, &str, u32)) {
    for (index, game) in Rules::all().enumerate() {
        let (mut ending, stride) = (Ending::of(game), effort(14, 1));
        let calls = ending.calls();
        assert!(calls.iter().any(|(name, _)| name.starts_with("rename")), "{calls:?}");
        println!("{game}: {} calls", calls.len());
        for (name, number) in calls.iter().skip(index % stride).step_by(stride) {
            try_one(&mut ending, name, *number);
        }
    }
}

#[test]
fn when_any_call_fails_play_goes_on_and_nothing_is_lost_unannounced() {
    each_call(|ending, name, number| {
        for error in &["ENOSPC", "EACCES"][..effort(1, 2)] {
            let fault = format!("inject={name}:error={error}:when={number}");
            ending.survives(&["strace", "-o", "calls", "-e", &fault]);
        }
    });
}

#[test]
fn when_any_call_is_the_last_the_save_the_history_and_the_replay_agree() {
    each_call(|ending, name, number| {
        let fault = format!("inject={name}:signal=KILL:when={number}");
        let (shell, output) = ending.play_under(&["strace", "-o", "calls", "-e", &fault]);
        assert!(!output.status.success(), "{fault} killed nothing");
        let printed = whole_lines(str::from_utf8(&output.stdout).unwrap()).len();

        let found = NextStart::of(&shell, ending.game);
        let mut possible = ending.lines[printed.saturating_sub(1)..].iter().take(2);
        assert!(possible.any(|line| found.matches(line)), "{fault}: {found:?}");
        let has_died = !ending.lines[..2].iter().any(|line| found.matches(line));
        assert_eq!(found.ended.len(), usize::from(has_died), "{fault}: {found:?}");
        found.assert_replay_agrees(&shell, ending.game);
    });
}

/// A limit on the size of files makes the kernel write part of one, and then refuse the rest.
#[test]
fn when_writes_fall_short_play_goes_on_under_a_warning_and_the_save_stays_whole() {
    for game in Rules::all() {
        let mut ending = Ending::of(game);
        let size = ending.stored.read(&game.save()).unwrap().unwrap().len();
        for limit in (0..size).step_by(size / effort(2, 100)) {
            let script = format!("trap '' XFSZ; exec prlimit --fsize={limit} \"$@\"");
            assert!(ending.survives(&["sh", "-c", &script, "sh"]), "{game}: no warning at {limit} bytes");
        }
    }
}
