//! `--plain`, played by its words alone.

use super::*;
use rustix::process::{Pid, Signal, kill_process};

/// All that it prints for these lines. Every test thereby proves that none of it steers a terminal.
pub fn printed(data_dir: &Path, arguments: &[&str], lines: impl Into<Vec<u8>>) -> String {
    let mut command = assert_cmd::Command::new(pty::STAIRWELL);
    command.args(arguments).args(["--plain", "--data-dir"]).arg(data_dir).write_stdin(lines);
    let text = String::from_utf8(command.assert().success().stderr("").get_output().stdout.clone()).unwrap();
    assert!(text.chars().all(|character| character == '\n' || !character.is_control()), "{text:?}");
    text
}

/// What is said to the last of `lines`, in a new run.
fn answer(game: &str, lines: &[&str]) -> String {
    let after = |lines: &[&str]| {
        let typed: String = lines.iter().map(|line| format!("{line}\n")).collect();
        printed(tempdir().unwrap().path(), &[game, "--seed", "7"], typed)
    };
    after(lines).strip_prefix(&after(&lines[..lines.len() - 1])).unwrap().trim_end().replace('\n', " ")
}

fn on_a_terminal(data_dir: &Path) -> Pty {
    let mut command = pty::command(pty::STAIRWELL);
    command.args(["ash", "--seed", "7", "--plain", "--data-dir", data_dir.to_str().unwrap()]);
    Pty::start(command)
}

#[test]
fn a_dumb_terminal_gets_plain_lines_unasked() {
    // The second falls back from a window that cannot be opened.
    for host in ["--terminal", "--window"] {
        let data = tempdir().unwrap();
        let mut command = pty::command(pty::STAIRWELL);
        command.args(["ash", host, "--data-dir", data.path().to_str().unwrap()]);
        command.env("TERM", "dumb");
        ["DISPLAY", "WAYLAND_DISPLAY"].into_iter().for_each(|name| command.env_remove(name));
        let mut pty = Pty::start(command);
        pty.wait_for("Choose a survivor.");
        pty.send("warrior\rwait\r");
        pty.wait_for("You wait.");
        assert!(!pty.written.contains(&0x1b));
    }
}

#[test]
fn a_step_a_bump_and_a_wait_each_get_an_answer() {
    assert_eq!(answer("deathward", &["1", "north"]), "You go north.");
    assert_eq!(answer("deathward", &["1", "d"]), "You go east.");
    assert_eq!(answer("deathward", &["1", "wait"]), "A turn passes.");
    assert_eq!(answer("ash", &["warrior", "ne"]), "Nothing here moves diagonally.");
    assert_eq!(answer("fliprogue", &["1", "1", "1", "2 north", "north"]), "You stay. Wall, north.");
}

#[test]
fn a_count_goes_that_far_or_stops_as_a_held_key_would() {
    assert_eq!(answer("fliprogue", &["1", "1", "1", "3 west"]), "You go 3 west.");
    assert_eq!(answer("fliprogue", &["1", "1", "1", "99 west"]), "You go 5 west.");
    assert_eq!(answer("ash", &["1", "5 north"]), "You go 3 north. A cold wall blocks the way.");
}

#[test]
fn a_thing_that_was_named_can_be_looked_at_and_walked_to() {
    let found = ["1", "1", "1", "explore"];
    assert!(answer("fliprogue", &found).ends_with("Silver Potion, 2 north 2 west."));
    assert!(answer("fliprogue", &[&found[..], &["look potion"]].concat()).starts_with("Silver Potion"));
    let fetched = [&found[..], &["go potion"; 5]].concat();
    let data = tempdir().unwrap();
    assert!(
        printed(data.path(), &["fliprogue", "--seed", "7"], fetched.join("\n"))
            .contains("Got Silver Potion.")
    );
}

#[test]
fn a_line_that_means_nothing_says_what_would_and_play_goes_on() {
    let data = tempdir().unwrap();
    let long = "north ".repeat(100_000);
    let lines = [
        b"9\n1\n\x1b[2Jxyzzy\n\xff\xfe\n",
        long.as_bytes(),
        b"\n100 east\ngo dragon\n\xef\xbb\xbf WAIT \r\n",
    ];
    let text = printed(data.path(), &["ash", "--seed", "7"], lines.concat());
    for words in ["from 1 to 3", "Type help", "not UTF-8", "16384 bytes", "from 1 to 99", "no such thing"] {
        assert_eq!(text.matches(words).count(), 1, "{words} in:\n{text}");
    }
    assert_eq!(stored(data.path())["turn"], 1);
}

#[test]
fn on_a_terminal_it_prompts_sets_no_mode_and_loses_no_turn_however_it_ends() {
    let ends: [fn(&mut Pty); 4] = [
        |pty| pty.send(CTRL_C),
        |pty| pty.send("\x04"),
        |pty| pty.send("quit\n"),
        |pty| kill_process(Pid::from_raw(pty.pid() as i32).unwrap(), Signal::HUP).unwrap(),
    ];
    for end in ends {
        let data = tempdir().unwrap();
        let mut pty = on_a_terminal(data.path());
        pty.send("1\neast\n");
        pty.wait_for("You go east.\n>");
        end(&mut pty);
        assert!(pty.exit().success());
        assert!(!pty.written.contains(&0x1b));
        assert_eq!(stored(data.path())["turn"], 1);
    }
}

#[test]
fn it_is_refused_beside_another_host() {
    for other in ["--window", "--terminal"] {
        assert_cmd::Command::new(pty::STAIRWELL).args(["--plain", other]).assert().code(2);
    }
}

#[test]
fn a_field_takes_the_whole_line_as_text() {
    let lines = ["1", "menu", "more", "seeds", "enter a seed", "quit \x1b[2J north"];
    assert!(answer("ash", &lines[..5]).ends_with("Type it now, or type back."));
    assert!(answer("ash", &lines).contains("Seed quit \u{fffd}[2J north."));
}

#[test]
fn tabs_cursors_loot_and_slots_are_all_told() {
    let run = ["1", "1", "1"];
    assert_eq!(
        answer("fliprogue", &[&run[..], &["i", "wands"]].concat()),
        "Showing Wands. Nothing here yet. Back."
    );
    assert!(answer("fliprogue", &[&run[..], &["l"]].concat()).contains("Directions now move a cursor."));
    assert_eq!(answer("fliprogue", &[&run[..], &["l", "3 east"]].concat()), "Floor, 3 east.");

    let lines = "1\nmenu\nfill the pack\nslots\nmenu\npiece of gear\n1\n";
    let text = printed(tempdir().unwrap().path(), &["deathward", "--wizard", "--seed", "7"], lines);
    for words in
        ["1: Cloudy blue potion, 3.", "On the floor.\n1: Phantom Boots", "G: Take all.", "You put on"]
    {
        assert_eq!(text.matches(words).count(), 1, "{words} in:\n{text}");
    }
}

#[test]
fn a_prompt_is_told_and_can_be_read_again() {
    let map = ["1", "1", "1", "m", "read"];
    assert!(answer("fliprogue", &map[..4]).contains("The whole floor."));
    assert!(answer("fliprogue", &map).starts_with("The whole floor."));
}

#[test]
fn buttons_are_listed_with_their_shortcuts() {
    assert!(answer("deathward", &["buttons"]).contains("New Game (key N), Kodex (key K), Guide,"));
}

#[test]
fn a_replay_is_told_a_message_at_a_time_to_its_end() {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/ash-1.replay");
    let told = |lines| printed(tempdir().unwrap().path(), &["replay", sample], "\n".repeat(lines));
    assert!(!told(1).contains("End of the replay"));
    let whole = told(1000);
    assert!(whole.contains("End of the replay") && !whole.contains("speed"), "{whole}");
}

#[test]
fn wild_ash_is_chosen_and_played_by_its_words() {
    let said = |last| answer("ash", &["wild", "rogue", last]);
    assert!(answer("ash", &["wild"]).contains("Vanish hides you"), "{}", answer("ash", &["wild"]));
    assert!(said("vanish").contains("You vanish."));
    assert!(said("scroll").contains("The scroll burns away"));
    assert!(said("slots").contains("Scroll"));
    assert!(said("things").contains("Loaf of bread, 2 north 5 west."));
}
