//! Deathward, whose HUD is below its board, in a terminal of 80 x 24.

use crate::keys::click_times;
use crate::pty::{self, Pty};
use crate::{CTRL_C, ENTER, ESCAPE};
use std::path::Path;
use tempfile::tempdir;

fn start(data_dir: &Path) -> Pty {
    let mut command = pty::command(pty::STAIRWELL);
    command.args(["deathward", "--seed", "7", "--terminal", "--data-dir", data_dir.to_str().unwrap()]);
    Pty::start(command)
}

#[test]
fn deathward_is_played_from_its_title_through_its_kodex_and_guide_and_resumed() {
    let data = tempdir().unwrap();
    let mut pty = start(data.path());
    for (seen, keys) in [
        ("New Game", ENTER),
        ("Floor 1/20", " k"),
        ("13 sealed", ESCAPE),
        ("Floor 1/20", "?"),
        ("Move diagonally", CTRL_C),
    ] {
        pty.wait_for(seen);
        pty.send(keys);
    }
    assert!(pty.exit().success());
    start(data.path()).wait_for("Continue");
}

#[test]
fn a_button_below_the_board_takes_a_click() {
    let data = tempdir().unwrap();
    let mut pty = start(data.path());
    pty.wait_for("New Game");
    pty.send(ENTER);
    pty.wait_for("Pack");
    let (column, row) = pty.find("Pack").unwrap();
    pty.send(&format!("\x1b[<0;{};{}M", column + 1, row + 1));
    pty.wait_for("It is empty.");
}

#[test]
fn the_hud_moves_aside_where_that_shows_the_whole_floor() {
    let data = tempdir().unwrap();
    let mut pty = start(data.path());
    pty.wait_for("New Game");
    pty.resize(120, 42);
    pty.send(ENTER);
    pty.wait_until("the HUD below", |pty| pty.find("Floor 1/20").is_some_and(|(_, row)| row > 20));
    pty.send("p");
    pty.wait_until("a sidebar", |pty| pty.find("Floor 1/20").is_some_and(|(column, _)| column > 64));
}

#[test]
fn neither_a_double_click_nor_keys_typed_ahead_erase_the_game() {
    let accidents: [fn(&mut Pty); 2] = [|pty| click_times(pty, "New Game", 2), |pty| pty.send("ny")];
    for accident in accidents {
        let data = tempdir().unwrap();
        let mut pty = start(data.path());
        pty.wait_for("New Game");
        accident(&mut pty);
        pty.wait_for("Erase everything?");
        pty.send(ESCAPE);
        pty.wait_for("New Game");
    }
}

#[test]
fn a_digit_that_finds_no_slot_tells_how_to_walk_by_the_numpad_until_the_next_key() {
    let data = tempdir().unwrap();
    let mut pty = start(data.path());
    pty.wait_for("New Game");
    pty.send(ENTER);
    for digit in ["2", "8"] {
        pty.send(digit);
        pty.wait_for("turn Num Lock off");
        pty.send(" ");
        pty.wait_until("no hint", |pty| pty.find("Num Lock").is_none());
    }
}
