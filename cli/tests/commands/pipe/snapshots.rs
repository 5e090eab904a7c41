//! `snapshot` and `restore`.

use super::running::{Pipe, texts};
use crate::shell::{Shell, games, without_messages};
use serde_json::{Value, json};
use stairwell_grid::Dice;

/// A line without what it says of the command that it answers.
fn screen(mut line: Value) -> Value {
    line["stopped"].take();
    without_messages(line)
}

#[test]
fn a_restore_gives_the_same_screen_and_the_same_future_whatever_is_open() {
    for game in games() {
        let (shell, mut dice) = (Shell::new(), Dice::stream(1, game, 0));
        let (mut pipe, mut cards) = (Pipe::start(&shell, &format!("{game} --seed 1")), 0);
        for _ in 0..60 {
            let (before, id) = (pipe.state.clone(), pipe.send("snapshot")["snapshot"].take());
            cards += usize::from(before["card"].is_object());
            let mut future = Vec::new();
            for _ in 0..6 {
                let inputs =
                    Vec::from_iter(texts(&pipe.state["inputs"]).into_iter().filter(|it| *it != "snapshot"));
                let line =
                    if dice.one_in(2) { dice.choose(&inputs) } else { pipe.next_line(&mut dice) }.to_owned();
                future.push((pipe.send(&line), line));
            }
            let restored = pipe.send(&format!("restore {id}"));
            assert_eq!(restored["messages"], json!([]));
            assert_eq!(screen(restored), screen(before), "{game}");
            for (reply, line) in future {
                assert_eq!(pipe.send(&line), reply, "{game}: {line}");
            }
        }
        assert!(cards > 0, "{game}");
    }
}

#[test]
fn a_death_can_be_undone_and_returned_to_and_nothing_learned_from_it_stays() {
    for game in games() {
        let shell = Shell::new();
        let mut pipe = Pipe::start(&shell, &format!("{game} --seed 1"));
        let start = pipe.state.clone();
        assert_eq!(pipe.send("snapshot"), json!({"snapshot": 1}));
        let lines = pipe.play_until(|state| state["over"] == true);
        let death = pipe.state.clone();
        assert_eq!(pipe.send("snapshot"), json!({"snapshot": 2}));
        if game == "deathward" {
            assert!(death["numbers"]["kodex"].as_i64() > start["numbers"]["kodex"].as_i64());
        }

        assert_eq!(screen(pipe.send("restore 1")), screen(start), "{game}");
        // A Kodex, a high score or a walked tile that had stayed would change how the same lines end.
        assert_eq!(lines.iter().map(|line| pipe.send(line)).last().unwrap(), death, "{game}");
        pipe.send("Enter");
        assert_eq!(screen(pipe.send("restore 2")), screen(death), "{game}");
    }
}

#[test]
fn both_are_refused_with_a_data_directory() {
    let lines = Shell::new().run("pipe ash --data-dir .", "choose Mage\nsnapshot\nrestore 1\nSpace\n").json();
    assert!(lines[2..4].iter().all(|line| line["error"].as_str().unwrap().contains("--data-dir")));
    assert!(lines[4]["turn"] == 1 && !texts(&lines[4]["inputs"]).contains(&"snapshot"));
}

#[test]
fn a_bad_id_gets_an_error_and_changes_nothing() {
    let shell = Shell::new();
    let mut pipe = Pipe::start(&shell, "ash");
    pipe.send("snapshot");
    pipe.send("choose Mage");
    for id in ["", "0", "2", "-1", "1.0", "one", "1 1", "99999999999999999999999"] {
        let error = pipe.send(&format!("restore {id}"))["error"].take();
        assert!(error.as_str().unwrap().starts_with(&format!("there is no snapshot \"{id}\"")), "{error}");
    }
    assert_eq!(pipe.send("Space")["turn"], 1);
}

#[test]
fn past_256_the_one_least_recently_used_is_dropped() {
    let input =
        "snapshot\n".repeat(256) + "restore 1\nsnapshot\nrestore 2\nrestore 1\nrestore 3\nrestore 257\n";
    let lines = Shell::new().run("pipe ash", input).json();
    assert_eq!(lines[258], json!({"snapshot": 257}));
    assert_eq!(
        lines[259]["error"],
        "snapshot 2 has been dropped; only the 256 last taken or restored are kept"
    );
    assert!(lines[260..].iter().all(|line| line["turn"] == 0));
}
