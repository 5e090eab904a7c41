//! `stairwell pipe`: its lines, its errors and the disk.

mod auto_move;
mod fields;
mod hidden;
mod running;
mod snapshots;

use crate::shell::Shell;
use running::Pipe;
use serde_json::json;
use std::io::Write;

#[test]
fn it_opens_on_the_choice_of_class_and_answers_each_line() {
    let lines = Shell::new().run("pipe ash --seed 7", "choose Warrior\nSpace\nchoose Wait").json();
    assert_eq!(lines[0]["card"]["choices"], json!(["Warrior", "Mage", "Rogue"]));
    assert_eq!(lines.iter().map(|line| line["turn"].as_u64().unwrap()).collect::<Vec<_>>(), [0, 0, 1, 2]);

    let start = &lines[1];
    assert_eq!(
        [&start["card"], &start["over"], &start["stats"]["HP"]],
        [&json!(null), &json!(false), &json!("18/18")]
    );
    assert_eq!(start["log"][0], "Floor 1: the ash remembers your footsteps.");
    assert_eq!(start["digest"].as_str().unwrap().len(), 16);
    let [x, y] = [0, 1].map(|axis| start["player"][axis].as_u64().unwrap() as usize);
    assert_eq!(start["board"][y].as_str().unwrap().find('@'), Some(x));
}

#[test]
fn a_bad_line_gets_an_error_and_play_goes_on() {
    let huge = vec![b'x'; 5_000_000];
    let cases: [(&[u8], &str); 6] = [
        (b"", "empty"),
        (b"\xff\xfe", "not UTF-8"),
        (&huge, "longer than the limit"),
        (b"ArrowSideways", "unknown key \"ArrowSideways\""),
        (b"choose Bard", "there is: Warrior, Mage, Rogue"),
        (b"choose Wait", "labelled \"Wait\""),
    ];
    for (line, cause) in cases {
        let replies = Shell::new().run("pipe ash", [line, b"\nchoose Rogue\n"].concat()).json();
        assert!(replies[1]["error"].as_str().unwrap().contains(cause), "{}", replies[1]);
        assert_eq!((replies.len(), &replies[2]["stats"]["Class"]), (3, &json!("Rogue")));
    }
}

#[test]
fn a_byte_order_mark_crlf_and_letter_case_change_nothing() {
    let play = |input| Shell::new().run("pipe ash --seed 7", input).out;
    assert_eq!(play("\u{feff}CHOOSE  mage \r\narrowup\r\nP\r\n"), play("choose Mage\nArrowUp\np\n"));
}

#[test]
fn without_a_data_directory_it_leaves_the_disk_alone() {
    let shell = Shell::new();
    shell.run("pipe ash", "choose Mage\nSpace\n").json();
    assert_eq!(std::fs::read_dir(shell.path("")).unwrap().count(), 0);
}

#[test]
fn a_closed_output_ends_it_quietly_with_the_turn_saved() {
    let shell = Shell::new();
    let mut pipe = Pipe::start(&shell, "ash --data-dir data");
    pipe.send("choose Mage");
    let Pipe { mut child, output, .. } = pipe;
    drop(output);
    writeln!(child.stdin.as_mut().unwrap(), "Space").unwrap();
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty(), "{ended:?}");
    assert_eq!(shell.run("pipe ash --data-dir data", "").last()["turn"], 1);
}

#[test]
fn a_data_directory_that_cannot_be_written_gives_one_warning_and_play_goes_on() {
    let shell = Shell::new();
    std::fs::write(shell.path("file"), "").unwrap();
    let ran = shell.run("pipe ash --data-dir file/data", "choose Mage\nSpace\nSpace\n");
    assert_eq!(ran.last()["turn"], 2);
    assert!(ran.last()["warning"].as_str().unwrap().contains("cannot write file/data/ash.save"));
    assert_eq!(ran.err.lines().count(), 1, "{}", ran.err);
}

#[test]
fn wizard_mode_has_shortcuts_and_never_touches_the_real_game() {
    let shell = Shell::new();
    // By the second turn the opening banner, which is not stored, has gone.
    let real = shell.run("pipe deathward --data-dir data", "Space\nSpace\n").state();
    let wishes = "choose Wizard: know everything\nchoose Wizard: go down a floor\n";
    let wizard = shell.run("pipe deathward --wizard --data-dir data", wishes).last();
    assert_eq!((&wizard["stats"]["Kodex"], &wizard["stats"]["Floor"]), (&"144/144".into(), &"2/20".into()));
    assert_eq!(shell.run("pipe deathward --data-dir data", "").state(), real);
    shell.run("pipe ash --wizard", "").assert_fails(2, "has no wizard mode");
}

#[test]
fn a_whole_line_is_answered_while_half_of_the_next_waits() {
    let shell = Shell::new();
    let mut pipe = Pipe::start(&shell, "ash");
    pipe.child.stdin.as_mut().unwrap().write_all(b"choose Mage\nSpa").unwrap();
    assert_eq!(pipe.read()["turn"], 0);
    assert_eq!(pipe.send("ce")["turn"], 1);
}
