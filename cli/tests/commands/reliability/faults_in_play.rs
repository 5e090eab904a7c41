//! Failing calls on the path that players use: through the app, with the flush on another thread, as the
//! window and the terminal save. The play that they interrupt is a run's last two moves and its death.

use super::ending::Ending;
use super::rules::Rules;
use super::{DATA, NextStart, effort};
use crate::released::SAMPLES;
use crate::shell::{BINARY, Shell};
use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::process::Output;

/// `--plain` under strace, with these options.
fn play(shell: &Shell, save: &str, lines: &str, strace: &[String]) -> Output {
    assert_cmd::Command::new("strace")
        .args(["-f", "-y", "-o", "calls"])
        .args(strace)
        .args([BINARY, "--save", save, "--plain", "--data-dir"])
        .arg(shell.path(DATA))
        .current_dir(shell.path(""))
        .write_stdin(lines)
        .output()
        .expect("strace starts")
}

/// Each call on the data directory, after the id of its thread.
fn trace(shell: &Shell) -> Vec<String> {
    let (trace, data) =
        (fs::read_to_string(shell.path("calls")).unwrap(), shell.path(DATA).display().to_string());
    let calls = trace.lines().filter(|line| line.contains(&data) && !line.contains("execve"));
    calls.map(|line| line.replace(&data, DATA)).collect()
}

struct Death {
    ending: Ending,
    lines: String,
    /// Those that it touches. Calls on others, such as standard output, are neither counted nor failed.
    files: BTreeSet<String>,
}

impl Death {
    fn of(game: Rules) -> Self {
        let ending = Ending::of(game);
        let title = (game.game() == "deathward").then_some("Enter");
        let lines = title.iter().chain(&ending.keys[..2]).map(|key| format!("key {key}\n")).collect();
        let mut death = Self { ending, lines, files: BTreeSet::new() };
        let calls = trace(&death.play_under("trace=%file,%desc").0);
        let words = calls.iter().flat_map(|call| call.split(['"', '<', '>']));
        // Settings that cannot be read bring up a card, which would take the keys.
        let files = words.filter(|word| word.starts_with(DATA) && !word.ends_with("settings.toml"));
        death.files = files.map(|file| file.trim_end_matches('/').to_owned()).collect();
        death
    }

    fn play_under(&mut self, expression: &str) -> (Shell, Output) {
        let shell = self.ending.set_up();
        let paths = self.files.iter().flat_map(|file| ["-P".into(), shell.path(file).display().to_string()]);
        let options: Vec<String> = paths.chain(["-e".into(), expression.into()]).collect();
        let output = play(&shell, &self.ending.game.save(), &self.lines, &options);
        (shell, output)
    }

    /// Each by its name, and its number among one thread's calls of that name, which is how strace counts.
    fn calls(&mut self) -> Vec<(String, u32)> {
        let (trace, mut counts) = (trace(&self.play_under("trace=%file,%desc").0), HashMap::new());
        let names = trace.iter().filter_map(|line| {
            let (thread, call) = line.split_once(' ')?;
            Some((thread, call.trim_start().split_once('(')?.0))
        });
        let numbered =
            names.filter(|(_, name)| !matches!(*name, "close" | "fcntl") && !name.starts_with('<')).map(
                |call| (call.1.to_owned(), *counts.entry(call).and_modify(|count| *count += 1).or_insert(1)),
            );
        numbered.collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn is_stored(&self, shell: &Shell) -> bool {
        let found = NextStart::of(shell, self.ending.game);
        let has_died = found.matches(&self.ending.lines[2]);
        assert_eq!(found.ended.len(), usize::from(has_died), "{found:?}");
        has_died
    }
}

/// An ordinary run of the tests takes every rename, and every fourteenth call of the others.
fn each_call(try_one: impl Fn(&mut Death, &str, u32)) {
    for (index, game) in Rules::all().enumerate() {
        let mut death = Death::of(game);
        let calls = death.calls();
        println!("{game}: {} calls", calls.len());
        assert!(calls.iter().filter(|(name, _)| name.starts_with("rename")).count() > 4, "{calls:?}");
        for (place, (name, number)) in calls.iter().enumerate() {
            if name.starts_with("rename") || (place + index) % effort(14, 1) == 0 {
                try_one(&mut death, name, *number);
            }
        }
    }
}

#[test]
fn when_any_call_fails_the_death_stands_with_its_replay_or_the_program_fails_and_says_why() {
    each_call(|death, name, number| {
        let fault = format!("inject={name}:error=ENOSPC:when={number}");
        let (shell, output) = death.play_under(&fault);
        assert!(trace(&shell).iter().any(|call| call.contains("INJECTED")), "{fault} failed nothing");
        if output.status.success() {
            let (name, whole) = &death.ending.replay;
            assert!(death.is_stored(&shell), "{fault}: {output:?}");
            assert!(fs::read(shell.path(DATA).join(name)).unwrap() == *whole, "{fault}");
        } else {
            // Only a save or a profile that could not be read bars saving for good.
            assert!(String::from_utf8_lossy(&output.stderr).contains("cannot read"), "{fault}: {output:?}");
        }
    });
}

#[test]
fn when_any_call_is_the_last_a_death_that_was_shown_stands() {
    each_call(|death, name, number| {
        let fault = format!("inject={name}:signal=KILL:when={number}");
        let (shell, output) = death.play_under(&fault);
        assert!(!output.status.success(), "{fault} killed nothing");
        let heading = death.ending.lines[2]["card"]["heading"].as_str().unwrap();
        let was_shown = String::from_utf8_lossy(&output.stdout).contains(heading);
        assert!(death.is_stored(&shell) || !was_shown, "{fault}: {output:?}");
    });
}

fn three_turns_from_death(strace: &[&str]) -> (Shell, Output) {
    let shell = Shell::new();
    let sample = format!("{SAMPLES}/ash-three-turns-from-death.save");
    assert_eq!(shell.run_with(&["import", &sample, "--data-dir", DATA], "").status, 0);
    let options: Vec<String> = strace.iter().map(ToString::to_string).collect();
    let listed = shell.run(&format!("saves --json --data-dir {DATA}"), "").last();
    let output =
        play(&shell, listed["saves"][0]["name"].as_str().unwrap(), "wait\nwait\nwait\nquit\n", &options);
    let ash = Rules::all().find(|rules| rules.game() == "ash").unwrap();
    assert_eq!(NextStart::of(&shell, ash).ended.len(), 1, "{strace:?}: {output:?}");
    (shell, output)
}

#[test]
fn no_one_failed_rename_undoes_a_death() {
    for number in 1..=9 {
        three_turns_from_death(&["-e", &format!("inject=/^rename:error=ENOSPC:when={number}")]);
    }
}

#[test]
fn a_death_is_on_the_disk_before_it_is_shown_and_no_file_is_renamed_ahead_of_its_replay() {
    let (shell, _) = three_turns_from_death(&["-s", "999", "-e", "trace=/^rename,fdatasync,write"]);
    let calls = fs::read_to_string(shell.path("calls")).unwrap();
    let before_it_is_shown = &calls[..calls.find("You died").unwrap()];
    let last = |name: &str, file: &str| {
        let places = before_it_is_shown.lines().enumerate();
        places.filter(|(_, call)| call.contains(name) && call.contains(file)).last().unwrap().0
    };
    let order = [
        last("write(", ".replay>"),
        last("fdatasync(", ".replay>"),
        last("rename", ".save\""),
        last("fdatasync(", &format!("/{DATA}>")),
    ];
    assert!(order.is_sorted() && last("rename", "") < order[3], "{order:?} in {before_it_is_shown}");
}

#[test]
fn each_turn_flushes_its_replay_then_its_save_then_the_directory() {
    let (shell, _) = three_turns_from_death(&["-e", "trace=/^rename,fdatasync"]);
    let calls = trace(&shell);
    let thread_of = |call: &str| call.split_once(' ').unwrap().0.to_owned();
    let flusher = thread_of(calls.iter().find(|call| call.contains(".draft-")).unwrap());
    let mut of_flusher = calls.iter().filter(|call| thread_of(call) == flusher && !call.contains("resumed>"));
    let data = format!("<{DATA}>");
    for (name, file) in
        [("fdatasync", ".replay>"), ("fdatasync", ".draft-"), ("rename", ".draft-"), ("fdatasync", &data)]
    {
        assert!(
            of_flusher.any(|call| call.contains(name) && call.contains(file)),
            "{name} {file}: {calls:#?}"
        );
    }
    assert_ne!(flusher, thread_of(&calls[0]), "keys wait for the disk");
}

#[test]
fn a_file_system_that_cannot_flush_still_saves_without_a_warning() {
    for error in ["EOPNOTSUPP", "EINVAL", "ENOTTY"] {
        let (_, output) = three_turns_from_death(&["-e", &format!("inject=fsync,fdatasync:error={error}")]);
        assert!(!String::from_utf8_lossy(&output.stdout).contains("not being saved"), "{output:?}");
    }
}
