//! `numbers`, `origin`, `messages` and `inputs`, and the ids that the docs list.

use super::running::{Pipe, place, texts};
use crate::shell::{Shell, games};
use serde_json::json;
use stairwell_app::StopReason;
use stairwell_catalogue::{GAMES, HARNESSES, find_game};
use stairwell_grid::Dice;
use stairwell_scene::{RunNotes, StartOptions};
use stairwell_storage::SaveFile;
use std::collections::BTreeSet;
use strum::VariantNames;

#[test]
fn numbers_are_the_figures_in_the_stats() {
    for game in games() {
        let shell = Shell::new();
        let mut pipe = Pipe::start(&shell, &format!("{game} --seed 1"));
        pipe.play_until(|state| state["numbers"]["hp"].as_i64() < state["numbers"]["max_hp"].as_i64());
        let (numbers, stats) = (&pipe.state["numbers"], &pipe.state["stats"]);
        assert_eq!(stats["HP"], format!("{}/{}", numbers["hp"], numbers["max_hp"]));
    }
}

#[test]
fn origin_and_player_give_a_place_on_the_map_while_the_board_scrolls() {
    for game in games() {
        let (shell, mut dice) = (Shell::new(), Dice::stream(1, game, 0));
        let map = shell.run(&format!("map {game} --seed 1"), "").out;
        let mut pipe = Pipe::start(&shell, &format!("{game} --seed 1"));
        pipe.play_until(|state| !state["player"].is_null());
        let mut origins = BTreeSet::new();
        while pipe.state["numbers"]["floor"] == 1 && pipe.state["over"] == false {
            let [left, top] = place(&pipe.state["origin"]).map(|it| it as usize);
            for (row, mapped) in texts(&pipe.state["board"]).into_iter().zip(map.lines().skip(top)) {
                let mut tiles = row.chars().zip(mapped.chars().skip(left));
                assert!(tiles.all(|(seen, mapped)| seen != '.' || mapped != '#'), "{game}: {}", pipe.state);
            }
            origins.insert([left, top]);
            pipe.send(pipe.next_line(&mut dice));
        }
        assert_eq!(origins.len() > 1, game != "ash", "{game}");
    }
}

/// Oldest first.
fn stored_log(shell: &Shell, game: &str) -> Vec<String> {
    let name = shell.run(&format!("saves {game} --json --data-dir ."), "").last()["saves"][0]["name"].take();
    shell.run(&format!("export {game} export --save {} --yes --data-dir .", name.as_str().unwrap()), "");
    let file = SaveFile::decode(&std::fs::read(shell.path("export")).unwrap(), GAMES).unwrap();
    let log =
        find_game(game).unwrap().open(StartOptions::fresh(1.into()).with(&file.snapshot)).unwrap().log();
    log.into_iter().rev().map(|line| line.text.into()).collect()
}

#[test]
fn messages_add_up_to_the_log_over_walks_errors_and_a_resume() {
    for game in games() {
        let (shell, mut dice, mut heard) = (Shell::new(), Dice::stream(1, game, 0), Vec::new());
        for _ in 0..3 {
            let mut pipe = Pipe::start(&shell, &format!("{game} --seed 2 --data-dir ."));
            heard.extend(texts(&pipe.state["messages"]).into_iter().map(String::from));
            for _ in 0..8 {
                assert!(pipe.send("nonsense")["error"].is_string());
                let state = pipe.send(pipe.next_line(&mut dice));
                heard.extend(texts(&state["messages"]).into_iter().map(String::from));
            }
            pipe.finish();
        }
        assert!(heard.len() > 3, "{game}");
        assert_eq!(heard, stored_log(&shell, game), "{game}");
    }
}

#[test]
fn one_line_can_bring_more_messages_than_the_log_shows() {
    let shell = Shell::new();
    let mut pipe = Pipe::start(&shell, "deathward --seed 1 --wizard");
    pipe.send("choose Wizard: fill the pack");
    pipe.play_until(|state| texts(&state["messages"]).len() > texts(&state["log"]).len());
    let (messages, log) = (texts(&pipe.state["messages"]), texts(&pipe.state["log"]));
    assert!(messages.iter().rev().zip(&log).all(|(new, shown)| new == shown), "{}", pipe.state);
}

#[test]
fn a_new_run_brings_its_first_message_and_no_old_one() {
    for game in games() {
        let shell = Shell::new();
        let mut pipe = Pipe::start(&shell, &format!("{game} --seed 1"));
        pipe.play_until(|state| state["over"] == true);
        assert_eq!(texts(&pipe.state["messages"]).last(), texts(&pipe.state["log"]).first(), "{game}");
        pipe.play_until(|state| state["over"] == false && !state["log"][0].is_null());
        assert_eq!(pipe.state["messages"], json!([pipe.state["log"][0]]), "{game}");
    }
    // The two logs then end in the same words, under the same serial.
    let lines = Shell::new().run("pipe ash", "choose Mage\nr\nx\n").json();
    assert_eq!(Vec::from_iter(lines.iter().map(|line| texts(&line["messages"]).len())), [0, 1, 1, 0]);
}

#[test]
fn inputs_follow_the_screen() {
    let lines = Shell::new().run("pipe ash --seed 7", "choose Warrior\n").json();
    let arrows = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
    let choosing = [
        "Enter",
        "1",
        "2",
        "3",
        "choose Warrior",
        "choose Mage",
        "choose Rogue",
        "choose Classic",
        "choose Wild",
        "snapshot",
    ];
    assert_eq!(texts(&lines[0]["inputs"]), [&arrows[..], &choosing].concat());
    let has = |line| texts(&lines[1]["inputs"]).contains(&line);
    assert_eq!(["Space", "choose Attack", "explore"].map(has), [true; 3]);
    assert_eq!(["Enter", "choose Mage", "stairs", "rest"].map(has), [false; 4]);
}

#[test]
fn every_line_in_inputs_is_accepted() {
    for arguments in games().chain(["deathward --wizard", "deathward --wild", "fliprogue --wild"]) {
        let (shell, mut dice) = (Shell::new(), Dice::stream(1, arguments, 0));
        let mut pipe = Pipe::start(&shell, &format!("{arguments} --seed 1"));
        let mut tried = BTreeSet::new();
        for _ in 0..400 {
            let state = pipe.state.clone();
            let (inputs, id) = (texts(&state["inputs"]), pipe.send("snapshot")["snapshot"].take());
            assert_eq!(BTreeSet::from_iter(&inputs).len(), inputs.len(), "{inputs:?}");
            let is_new_list = tried.insert(state["inputs"].to_string());
            for line in inputs.iter().filter(|_| is_new_list) {
                let reply = pipe.send(line);
                assert!(reply["error"].is_null(), "{arguments}: {line}: {reply}");
                pipe.send(&format!("restore {id}"));
            }
            pipe.send(dice.choose(&inputs));
        }
        assert!(tried.len() > 2, "{arguments}");
    }
}

/// The names in code marks in one column of the table under this heading of the docs, in rows that start so.
fn documented(heading: &str, row: &str, column: usize) -> BTreeSet<String> {
    let page = include_str!("../../../../docs/command-line.md");
    let section = page.split_once(heading).unwrap().1.split("\n#").next().unwrap();
    let cells =
        section.lines().filter(|line| line.starts_with(row)).map(|it| it.split('|').nth(column).unwrap());
    cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).map(String::from).collect()
}

#[test]
fn the_docs_list_every_reason_to_stop() {
    let reasons = StopReason::VARIANTS.iter().map(ToString::to_string);
    assert_eq!(documented("### Walking", "| ", 1), reasons.collect());
}

#[test]
fn the_docs_list_the_number_ids_and_the_intents_that_play_shows() {
    const MOST_RUNS: u32 = 60;
    for harness in HARNESSES {
        let info = harness.info();
        let listed = [2, 3].map(|column| documented("### Ids", &format!("| {} |", info.name), column));
        let mut seen = [BTreeSet::new(), BTreeSet::new()];
        // The bot never drinks what would harm it, so a wizard uses whatever comes.
        if info.has_wizard {
            let slots: String = (1..=6).map(|slot| format!("{slot}\nEscape\nEnter\n")).collect();
            let input = format!("choose Wizard: fill the pack\n{slots}choose Wizard: heal\n").repeat(40);
            let lines = Shell::new().run(&format!("pipe {} --wizard --seed 1", info.id), input).json();
            let numbers = lines.iter().filter_map(|line| line["numbers"].as_object());
            seen[0].extend(numbers.flat_map(|numbers| numbers.keys().cloned()));
        }
        for number in 0..MOST_RUNS {
            let ruleset = &info.rulesets[number as usize % info.rulesets.len()];
            let (harness, mut notes) = (harness.under(ruleset).unwrap_or(*harness), RunNotes::default());
            harness.bot_run(number.into(), number, Some(&mut notes));
            let mut game = harness.bot_start(number.into(), number);
            for action in &notes.actions {
                game.apply(action).unwrap();
                let scene = game.scene();
                seen[0].extend(scene.stats.iter().flat_map(|stat| &stat.numbers).map(|it| it.0.into()));
                seen[1].extend(scene.monsters.iter().filter_map(|monster| monster.intent).map(String::from));
            }
            if number >= 2 && seen == listed {
                break;
            }
        }
        assert_eq!(seen, listed, "{}", info.name);
    }
}
