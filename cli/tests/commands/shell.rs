//! Runs the binary in a directory of its own, with no display and no real home.

use assert_cmd::Command;
use serde_json::Value;
use std::path::PathBuf;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_stairwell");

pub struct Shell(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn games() -> impl Iterator<Item = &'static str> {
    stairwell_catalogue::GAMES.iter().map(|game| game.info().id)
}

pub fn without_messages(mut line: Value) -> Value {
    line["messages"].take();
    line
}

impl Shell {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, arguments: &[&str]) -> std::process::Command {
        let mut command = std::process::Command::new(BINARY);
        command.args(arguments).current_dir(self.0.path()).env("HOME", self.0.path());
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "XDG_DATA_HOME"] {
            command.env_remove(name);
        }
        command
    }

    /// `line` is split at spaces.
    pub fn run(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        self.run_with(&line.split_whitespace().collect::<Vec<_>>(), input)
    }

    pub fn run_with(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
        let output = Command::from_std(self.command(arguments)).write_stdin(input.as_ref()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Ran {
    #[track_caller]
    pub fn json(&self) -> Vec<Value> {
        assert_eq!(self.status, 0, "{self:?}");
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn last(&self) -> Value {
        self.json().pop().unwrap()
    }

    /// The last line of `pipe`, without `messages`: they depend on the line before, and not only on the game.
    #[track_caller]
    pub fn state(&self) -> Value {
        without_messages(self.last())
    }

    #[track_caller]
    pub fn assert_fails(&self, status: i32, cause: &str) {
        assert!(self.status == status && self.out.is_empty() && self.err.contains(cause), "{self:?}");
    }
}
