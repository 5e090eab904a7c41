//! Each game from the picker to a death through `--plain`, reading only its output and never attacking.

use super::*;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

/// It changes nothing, so its answer marks the end of the one before.
const MARKER: (&str, &str) = ("100 north", "A count is from 1 to 99");
const MOST_LINES: usize = 2000;

struct Player {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
    heard: Vec<String>,
}

impl Player {
    fn start(data_dir: &Path) -> Self {
        let mut command = Command::new(pty::STAIRWELL);
        command.args(["--plain", "--seed", "7", "--data-dir"]).arg(data_dir);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()).lines(), child, heard: Vec::new() }
    }

    fn say(&mut self, line: &str) -> String {
        writeln!(self.child.stdin.as_ref().unwrap(), "{line}\n{}", MARKER.0).unwrap();
        let lines = self.output.by_ref().map(Result::unwrap);
        let answer: Vec<String> = lines.take_while(|line| !line.starts_with(MARKER.1)).collect();
        assert!(!answer.is_empty(), "no answer to {line:?}");
        assert!(!answer.concat().contains(char::is_control), "{answer:?}");
        self.heard.extend_from_slice(&answer);
        answer.join("\n")
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.child.stdin.take();
        self.child.wait().ok();
    }
}

fn play_to_death(game: &str, death_message: &str) {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path());
    let mut answer = player.say(game);
    for count in 0.. {
        assert!(count < MOST_LINES, "still alive after:\n{}", player.heard.join("\n"));
        let threat =
            answer.lines().find_map(|line| line.strip_prefix("An enemy is near: ")?.rsplit_once(", "));
        let line = match threat.map(|(_, bearing)| bearing.trim_end_matches('.')) {
            _ if answer.contains(death_message) => break,
            Some(bearing) if bearing.split(' ').all(|word| word == "1" || word.len() > 2) => "wait".into(),
            Some(bearing) => format!("go {bearing}"),
            None if answer.lines().any(|line| line.starts_with("1: ")) => "1".into(),
            None if answer.contains("Nothing is left") || answer.contains("Still here") => "stairs".into(),
            None if answer.contains("on the stairs") => String::new(),
            None => "explore".into(),
        };
        answer = player.say(&line);
    }
    let heard = std::mem::take(&mut player.heard);

    // The game's own log, oldest first, is just how the messages that were heard end.
    player.say("log");
    let card = player.say("read");
    let mut log: Vec<&str> = card.lines().skip(2).take_while(|line| !line.starts_with("1: ")).collect();
    log.reverse();
    let messages: Vec<&str> = heard.iter().map(String::as_str).filter(|line| log.contains(line)).collect();
    assert!(messages.ends_with(&log), "heard {messages:#?}\nbut the log is {log:#?}");
    let hits: Vec<_> = log.iter().filter(|line| line.contains("s you")).collect();
    assert!(hits.windows(2).any(|pair| pair[0] == pair[1]), "no two hits were alike in {log:#?}");
}

#[test]
fn ash() {
    play_to_death("ash", "You died on floor");
}

#[test]
fn fliprogue() {
    play_to_death("fliprogue", "Game Over");
}

#[test]
fn deathward() {
    play_to_death("deathward", "Killed by");
}
