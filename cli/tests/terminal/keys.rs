//! Both kinds of keyboard, and the mouse.

use super::*;

const RIGHT_REPEATS: &str = "\x1b[1;1:2C";
const RIGHT_RELEASED: &str = "\x1b[1;1:3C";
const LEFT_RELEASED: &str = "\x1b[1;1:3D";
const FOCUS_LOST: &str = "\x1b[O";

fn turns_taken_by(keys: &str) -> u64 {
    let data = tempdir().unwrap();
    let mut pty = begin(pty::ash(data.path()));
    pty.send(keys);
    last_turn(pty, data.path())
}

pub fn click(pty: &mut Pty, words: &str) {
    click_times(pty, words, 1);
}

pub fn click_times(pty: &mut Pty, words: &str, times: usize) {
    pty.wait_for(words);
    pty.pause();
    let (x, y) = pty.find(words).unwrap();
    pty.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1).repeat(times));
}

#[test]
fn keys_typed_ahead_play_as_they_do_through_pipe_with_caps_lock_or_without() {
    let (data, other) = (tempdir().unwrap(), tempdir().unwrap());
    let mut pty = begin(pty::ash(data.path()));
    pty.send(&format!("dA{RIGHT}{LEFT}wS p"));
    assert_eq!(last_turn(pty, data.path()), 8);
    let expected = piped(other.path(), "Enter\nd\na\nd\na\nw\ns\nSpace\np\n");
    assert_eq!(stored(data.path())["digest"], expected["digest"]);
}

#[test]
fn a_tap_is_one_turn_where_releases_are_reported() {
    let space = " \x1b[32;1:3u";
    assert_eq!(turns_taken_by(&[RIGHT, RIGHT_RELEASED, LEFT, LEFT_RELEASED, space, space].concat()), 4);
}

#[test]
fn the_terminals_repeats_are_left_out_where_releases_are_reported() {
    let held = [RIGHT, &RIGHT_REPEATS.repeat(20), RIGHT_RELEASED].concat();
    assert_eq!(turns_taken_by(&[LEFT, LEFT_RELEASED, &held].concat()), 2);
}

#[test]
fn a_held_key_walks_by_itself_where_releases_are_reported() {
    let data = tempdir().unwrap();
    let mut pty = begin(pty::ash(data.path()));
    let (x, y) = pty.find("@").unwrap();
    pty.send(&[LEFT, LEFT_RELEASED, RIGHT].concat());
    pty.wait_until("a second step", |pty| pty.find("@").is_some_and(|at| at.0 > x && at.1 == y));
}

#[test]
fn a_key_whose_release_went_to_another_window_works_again() {
    assert_eq!(turns_taken_by(&[LEFT, LEFT_RELEASED, RIGHT, FOCUS_LOST, RIGHT].concat()), 3);
}

#[test]
fn letters_and_space_do_not_stick_where_only_arrows_are_released() {
    assert_eq!(turns_taken_by(&[LEFT, LEFT_RELEASED, "d a d a "].concat()), 9);
}

#[test]
fn keys_hammered_through_a_death_choose_nothing() {
    let data = tempdir().unwrap();
    let mut pty = begin(pty::ash(data.path()));
    // Space waits in play, and on a card it chooses.
    pty.send(&([LEFT, " ", RIGHT, " "].concat().repeat(300) + CTRL_C));
    assert!(pty.exit().success());
    let mut history = assert_cmd::Command::new(pty::STAIRWELL);
    let listed = history.args(["history", "ash", "--json", "--data-dir"]).arg(data.path()).output().unwrap();
    let runs = serde_json::from_slice::<Value>(&listed.stdout).unwrap()["runs"].as_array().map(Vec::len);
    assert_eq!((runs, &stored(data.path())["player"]), (Some(1), &Value::Null));
}

#[test]
fn chords_and_pasted_text_take_no_turn() {
    assert_eq!(turns_taken_by("\x04\x1bd\x1b[1;5C\x1b[200~dad\x1b[201~ "), 1);
}

#[test]
fn a_paste_that_is_not_marked_takes_no_turn_and_says_so() {
    let data = tempdir().unwrap();
    let mut pty = begin(pty::ash(data.path()));
    pty.send(&"Walk east, and wait for a sword.\r\n".repeat(200));
    pty.wait_for("Pasted text is not played.");
    pty.pause();
    pty.send(LEFT);
    assert_eq!(last_turn(pty, data.path()), 1);
}

#[test]
fn the_mouse_chooses_presses_and_quits() {
    let data = tempdir().unwrap();
    let mut pty = Pty::start(pty::ash(data.path()));
    click(&mut pty, "Rogue");
    pty.wait_for("Class Rogue");
    for words in ["Wait", "→", "Menu", "Quit"] {
        click(&mut pty, words);
    }
    assert!(pty.exit().success());
    assert_eq!(stored(data.path())["turn"], 2);
}

#[test]
fn the_numpad_walks_with_num_lock_on_and_off_in_either_protocol() {
    let [digits, kitty_on, kitty_off] = ["64", "\x1b[57405u\x1b[57403u", "\x1b[57418u\x1b[57417u"];
    assert_eq!(turns_taken_by(&[digits, RIGHT, LEFT, kitty_on, kitty_off].concat()), 8);
}
