//! Exploring, travel by the mouse, and typing into a field.

use super::{keys::click, *};
use vt100::MouseProtocolMode;

const LEFT_BUTTON: u8 = 0;
const RIGHT_BUTTON: u8 = 2;
const MOTION: u8 = 35;

fn mouse(pty: &mut Pty, what: u8, (x, y): (usize, usize)) {
    pty.send(&format!("\x1b[<{what};{};{}M", x + 1, y + 1));
}

/// A run on turn 0, and the place of the floor tile that is three west of the hero.
fn begin_with_goal(data_dir: &Path) -> (Pty, (usize, usize)) {
    let pty = begin(pty::ash(data_dir));
    let goal = pty.find("...@").expect("the first room has room to the west");
    (pty, goal)
}

#[test]
fn one_key_explores_as_far_as_it_does_in_plain_lines() {
    let (data, other) = (tempdir().unwrap(), tempdir().unwrap());
    let mut pty = begin(pty::ash(data.path()));
    pty.send("o");
    pty.wait_for("▌Rat, 5 west.");
    assert!(last_turn(pty, data.path()) > 1);
    plain::printed(other.path(), &["ash", "--seed", "7"], "1\nexplore\n");
    assert_eq!(stored(data.path())["digest"], stored(other.path())["digest"]);
}

#[test]
fn the_mouse_shows_the_way_and_names_the_tile_and_a_click_walks_there() {
    let data = tempdir().unwrap();
    let (mut pty, goal) = begin_with_goal(data.path());
    mouse(&mut pty, MOTION, goal);
    pty.wait_for("•••@");
    pty.wait_for("▌Floor");
    mouse(&mut pty, LEFT_BUTTON, goal);
    pty.wait_until("the hero at the goal", |pty| pty.find("@") == Some(goal));
    assert_eq!(last_turn(pty, data.path()), 3);
}

#[test]
fn a_terminal_that_reports_no_motion_takes_two_clicks() {
    let data = tempdir().unwrap();
    let (mut pty, goal) = begin_with_goal(data.path());
    mouse(&mut pty, LEFT_BUTTON, goal);
    pty.wait_for("Press again to walk 3 west.");
    mouse(&mut pty, LEFT_BUTTON, goal);
    pty.wait_until("the hero at the goal", |pty| pty.find("@") == Some(goal));
}

#[test]
fn a_right_click_tells_of_a_tile_and_takes_no_turn() {
    let data = tempdir().unwrap();
    let (mut pty, goal) = begin_with_goal(data.path());
    mouse(&mut pty, RIGHT_BUTTON, goal);
    pty.wait_for("3 west");
    assert_eq!(last_turn(pty, data.path()), 0);
}

#[test]
fn motion_is_asked_for_only_while_there_is_a_board_to_point_at() {
    let data = tempdir().unwrap();
    let mut pty = begin(pty::ash(data.path()));
    assert_eq!(pty.screen().mouse_protocol_mode(), MouseProtocolMode::AnyMotion);
    pty.send(ESCAPE);
    pty.wait_for("Resume");
    assert_eq!(pty.screen().mouse_protocol_mode(), MouseProtocolMode::PressRelease);
}

/// From the first turn of a run to the card of seeds.
fn open_seeds(pty: &mut Pty) {
    pty.send(ESCAPE);
    for words in ["More", "Seeds and"] {
        click(pty, words);
    }
    pty.wait_for("Enter a seed");
}

#[test]
fn a_seed_is_typed_and_pasted_whole_and_its_escapes_stay_text() {
    let data = tempdir().unwrap();
    let mut pty = begin(pty::ash(data.path()));
    open_seeds(&mut pty);
    // All in one burst, with letters that are keys elsewhere, and more alike than a backlog would admit.
    pty.send("\x1b[B\rjunk\x15Wooooooo d?x\x7f\x1b[200~<b>\x1b]0;owned\x07\r\n\x1b[201~");
    let seed = "Wooooooo d?<b>\u{fffd}]0;owned\u{fffd}";
    pty.wait_for("]0;owned");
    pty.send(ENTER);
    pty.wait_for("Choose a game");
    pty.send(" ");
    pty.wait_for("Choose a survivor.");
    pty.send(ENTER);
    wait_for_play(&mut pty);
    pty.send(CTRL_C);
    pty.exit();
    assert!(!String::from_utf8_lossy(&pty.written).contains("\x1b]0;"));
    let mut pipe = assert_cmd::Command::new(pty::STAIRWELL);
    let stored = pipe.args(["pipe", "ash", "--data-dir"]).arg(data.path()).output().unwrap().stdout;
    assert_eq!(serde_json::from_slice::<Value>(&stored).unwrap()["seed"], seed);
}

#[test]
fn a_paste_that_is_not_marked_is_typed_into_a_field_and_does_not_submit_it() {
    let data = tempdir().unwrap();
    let mut pty = begin(pty::ash(data.path()));
    open_seeds(&mut pty);
    click(&mut pty, "Enter a seed");
    pty.wait_for("A number, any words,");
    pty.send("the warden sleeps\rbelow the stairs\r");
    pty.wait_for("the warden sleeps below the stairs");
    assert!(pty.find("A number, any words,").is_some());
}

#[test]
fn copying_sends_the_text_to_the_terminal_in_base_64() {
    let data = tempdir().unwrap();
    let mut pty = begin(pty::ash(data.path()));
    open_seeds(&mut pty);
    click(&mut pty, "Copy this seed");
    pty.wait_for("Copied");
    assert!(String::from_utf8_lossy(&pty.written).contains("\x1b]52;c;Nw=="));
}
