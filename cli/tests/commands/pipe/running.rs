//! A `pipe` that is still running, and a simple agent to play it.

use crate::shell::Shell;
use serde_json::Value;
use stairwell_grid::Dice;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

/// It ends when it is dropped, as its input closes.
pub struct Pipe {
    pub child: Child,
    pub output: BufReader<ChildStdout>,
    /// The last line that showed the game.
    pub state: Value,
}

impl Pipe {
    /// `arguments` follow `pipe`, and are split at spaces.
    pub fn start(shell: &Shell, arguments: &str) -> Self {
        let mut command = shell.command(&["pipe"]);
        command
            .args(arguments.split(' '))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let mut pipe = Self { child, output, state: Value::Null };
        pipe.read();
        pipe
    }

    pub fn read(&mut self) -> Value {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        let reply: Value = serde_json::from_str(&line).unwrap();
        if !reply["turn"].is_null() {
            self.state = reply.clone();
        }
        reply
    }

    pub fn send(&mut self, line: &str) -> Value {
        self.child.stdin.as_mut().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
        self.read()
    }

    /// Waits until the data directory is free.
    pub fn finish(mut self) {
        assert!(self.child.wait().unwrap().success());
    }

    /// A line that explores, fights, goes deeper, and begins again after a death.
    pub fn next_line(&self, dice: &mut Dice) -> &'static str {
        let state = &self.state;
        let offers = |line| texts(&state["inputs"]).contains(&line);
        match state["stopped"]["reason"].as_str() {
            _ if !offers("explore") => "Enter",
            None | Some("monster_seen" | "thing_seen" | "reached_loot" | "new_floor") => "explore",
            Some("reached_corpse" | "gathered" | "beside_thing") => "explore",
            Some("explored" | "last_step") => "stairs",
            Some("arrived" | "on_stairs") => "Enter",
            Some(_) if state["monsters"][0].is_null() || dice.one_in(4) => {
                dice.choose(&["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"])
            }
            Some(_) => {
                let ([x, y], [to_x, to_y]) = (place(&state["player"]), place(&state["monsters"][0]["place"]));
                match (to_x - x, to_y - y) {
                    (across, down) if across.abs() > down.abs() => {
                        ["ArrowLeft", "ArrowRight"][usize::from(across > 0)]
                    }
                    (_, down) => ["ArrowUp", "ArrowDown"][usize::from(down > 0)],
                }
            }
        }
    }

    /// Sends [`Pipe::next_line`] until `is_done`, and returns the lines sent.
    pub fn play_until(&mut self, is_done: impl Fn(&Value) -> bool) -> Vec<&'static str> {
        let (mut dice, mut lines) = (Dice::stream(1, "agent", 0), Vec::new());
        while !is_done(&self.state) {
            assert!(lines.len() < 20_000, "it never came: {}", self.state);
            lines.push(self.next_line(&mut dice));
            self.send(lines[lines.len() - 1]);
        }
        lines
    }
}

pub fn texts(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect()
}

pub fn place(pair: &Value) -> [i64; 2] {
    [0, 1].map(|axis| pair[axis].as_i64().unwrap())
}
