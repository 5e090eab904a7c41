//! The terminal host, played end to end on a pseudo-terminal.
#![cfg(unix)]

mod assists;
mod deathward;
mod exit;
mod fliprogue;
mod keys;
mod plain;
mod plain_deaths;
mod pty;
mod screen;

use portable_pty::CommandBuilder;
use pty::Pty;
use serde_json::Value;
use std::path::Path;
use tempfile::tempdir;

const CTRL_C: &str = "\x03";
const ENTER: &str = "\r";
const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";
/// In the kitty protocol's form, which cannot be taken for the start of the next key.
const ESCAPE: &str = "\x1b[27u";
/// The last thing drawn on a screen of play at 80 x 24.
const LEGEND_END: &str = "R restart";
const FIRST_MESSAGE: &str = "the ash remembers";

/// A Warrior's run, on turn 0.
fn begin(command: CommandBuilder) -> Pty {
    let mut pty = Pty::start(command);
    pty.wait_for("Choose a survivor.");
    pty.send(ENTER);
    wait_for_play(&mut pty);
    pty
}

/// Until a whole frame of play has been drawn, with no card over it.
#[track_caller]
fn wait_for_play(pty: &mut Pty) {
    pty.wait_until("play", |pty| {
        let screen = pty.screen().contents();
        screen.contains(LEGEND_END) && screen.contains('@') && screen.matches(['╭', '╯']).count() == 2
    });
}

/// What `pipe` prints last after these keys, one a line.
fn piped(data_dir: &Path, keys: &str) -> Value {
    let mut pipe = assert_cmd::Command::new(pty::STAIRWELL);
    pipe.args(["pipe", "ash", "--seed", "7", "--data-dir"]).arg(data_dir).write_stdin(keys);
    let output = pipe.assert().success().get_output().stdout.clone();
    serde_json::from_str(String::from_utf8(output).unwrap().lines().last().unwrap()).unwrap()
}

fn stored(data_dir: &Path) -> Value {
    piped(data_dir, "")
}

/// Quits, and gives the turn that was stored.
fn last_turn(mut pty: Pty, data_dir: &Path) -> u64 {
    pty.send(CTRL_C);
    assert!(pty.exit().success());
    stored(data_dir)["turn"].as_u64().unwrap()
}

#[test]
fn a_newcomer_plays_from_the_picker_to_the_death_card_and_begins_again() {
    let data = tempdir().unwrap();
    let mut command = pty::command(pty::STAIRWELL);
    command.args(["--terminal", "--data-dir", data.path().to_str().unwrap()]);
    let mut pty = Pty::start(command);
    pty.wait_for("Dungeon of Ash");
    pty.send(&[RIGHT, "\x1b[B", ENTER].concat());
    pty.wait_for("Choose a survivor.");
    pty.send("\x1b[B\r");
    pty.wait_for("Class Mage");
    // Pacing starves a survivor whom nothing kills sooner.
    pty.send(&[LEFT, RIGHT].concat().repeat(400));
    pty.wait_for("You died on floor");
    pty.wait_for("Begin a new run");
    pty.send("r");
    pty.wait_for("HP 12/12");
    pty.wait_for(FIRST_MESSAGE);
}
