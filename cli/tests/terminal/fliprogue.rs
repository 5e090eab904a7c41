//! FlipRogue, whose board is cells and whose menus are text.

use crate::pty::{self, Pty};
use crate::{CTRL_C, ENTER, ESCAPE};
use tempfile::tempdir;

#[test]
fn fliprogue_is_played_from_its_title_and_resumed() {
    let data = tempdir().unwrap();
    let start = || {
        let mut command = pty::command(pty::STAIRWELL);
        command.args(["fliprogue", "--seed", "7", "--terminal", "--data-dir", data.path().to_str().unwrap()]);
        Pty::start(command)
    };
    let mut pty = start();
    for (seen, keys) in [
        ("New game", ENTER),
        ("Classic", " "),
        ("Ranger", "s\r"),
        ("Arrows 12", "i"),
        ("Potions", ESCAPE),
        ("E eat", "l"),
        ("› You. Stairs up", ESCAPE),
        ("› The Orb lies", "e"),
        ("Not hungry", CTRL_C),
    ] {
        pty.wait_for(seen);
        pty.send(keys);
    }
    assert!(pty.exit().success());
    start().wait_for("Not hungry");
}
