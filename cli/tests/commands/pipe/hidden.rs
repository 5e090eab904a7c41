//! `monsters`, and that no field tells what the player does not know.

use super::running::{Pipe, place, texts};
use crate::shell::{Shell, games};
use serde_json::{Value, json};
use stairwell_catalogue::find_harness;
use stairwell_grid::Dice;
use stairwell_scene::{BotHarness, Game, Point, RunNotes, Snapshot};
use stairwell_storage::SaveFile;
use std::collections::BTreeSet;

/// Checks that `monsters` holds each one on the board, no other there, and nothing of one drawn as `?`.
fn assert_monsters_match_the_board(game: &str, state: &Value) {
    let (board, mut drawn, mut listed) = (texts(&state["board"]), BTreeSet::new(), BTreeSet::new());
    for (row, y) in board.iter().zip(0..) {
        let is_monster = |glyph: char| glyph.is_ascii_alphabetic() || (game == "deathward" && glyph == '?');
        drawn.extend(row.chars().zip(0..).filter(|cell| is_monster(cell.0)).map(|(_, x)| [x, y]));
    }
    for monster in state["monsters"].as_array().unwrap() {
        let [x, y] = place(&monster["place"]);
        let Some(&glyph) = board.get(y as usize).and_then(|row| row.as_bytes().get(x as usize)) else {
            assert_eq!(game, "fliprogue", "only its hero sees past the board: {state}");
            continue;
        };
        listed.insert([x, y]);
        let unknown =
            json!({"place": [x, y], "name": null, "health": null, "max_health": null, "intent": null});
        assert!(if glyph == b'?' { *monster == unknown } else { monster["name"].is_string() }, "{state}");
    }
    assert_eq!(listed, drawn, "{state}");
}

#[test]
fn monsters_are_those_on_the_board_and_an_unknown_one_has_only_a_place() {
    for game in games() {
        let (shell, mut dice) = (Shell::new(), Dice::stream(1, game, 0));
        let (mut pipe, mut kinds) = (Pipe::start(&shell, &format!("{game} --seed 1")), BTreeSet::new());
        for _ in 0..600 {
            let state = pipe.send(pipe.next_line(&mut dice));
            assert_monsters_match_the_board(game, &state);
            let monsters = state["monsters"].as_array().unwrap().iter();
            kinds.extend(monsters.map(|it| (it["name"].is_string(), it["health"].is_number())));
        }
        let expected: &[_] = match game {
            "ash" => &[(true, false)],
            "fliprogue" => &[(true, true)],
            _ => &[(false, false), (true, false), (true, true)],
        };
        assert_eq!(Vec::from_iter(kinds), expected, "{game}: is the name known, and the health?");
    }
}

/// A save of one of the bot's runs, from just before the first action after which `find` gives a tile.
fn save_before(harness: &dyn BotHarness, find: impl Fn(&dyn Game) -> Option<Point>) -> (Snapshot, Point) {
    let in_run = |number: u32| {
        let mut notes = RunNotes::default();
        harness.bot_run(number.into(), number, Some(&mut notes));
        let [mut game, mut before] = [(); 2].map(|()| harness.bot_start(number.into(), number));
        notes.actions.iter().find_map(|action| {
            game.apply(action).unwrap();
            let found = find(game.as_ref()).map(|tile| (before.save(), tile));
            before.apply(action).unwrap();
            found
        })
    };
    (0..100).find_map(in_run).expect("the bot meets one")
}

/// Opens the save, and checks that its tile is in view and that nothing tells of the monster there.
fn assert_hidden(harness: &'static dyn BotHarness, (save, tile): (Snapshot, Point), name: &str) {
    let (shell, game) = (Shell::new(), harness.info().id);
    std::fs::write(shell.path(&format!("{game}.save")), SaveFile::of(harness, save).encode()).unwrap();
    let state = shell.run(&format!("pipe {game} --data-dir ."), "").last();
    let [left, top] = place(&state["origin"]);
    let [x, y] = [i64::from(tile.x) - left, i64::from(tile.y) - top];
    assert_ne!(texts(&state["board"])[y as usize].as_bytes()[x as usize], b' ', "{state}");
    assert!(state["monsters"].as_array().unwrap().iter().all(|it| place(&it["place"]) != [x, y]), "{state}");
    assert!(!state.to_string().to_lowercase().contains(&name.to_lowercase()), "{state}");
    assert_monsters_match_the_board(game, &state);
}

fn beside_the_hero(game: &dyn Game, name: &str) -> Option<Point> {
    let hero = game.known()?.hero;
    game.scene()
        .monsters
        .iter()
        .find(|it| it.name == Some(name) && it.at.chebyshev(hero) == 1)
        .map(|it| it.at)
}

#[test]
fn a_hidden_lurker_and_a_mimic_in_disguise_are_not_listed() {
    let fliprogue = find_harness("fliprogue").unwrap();
    let wild = fliprogue.under(fliprogue.info().ruleset("wild").unwrap()).unwrap();
    for name in ["Lurker", "Mimic"] {
        assert_hidden(wild, save_before(wild, |game| beside_the_hero(game, name)), name);
    }
}

#[test]
fn without_the_kodex_a_mimic_in_view_is_only_a_chest() {
    let deathward = find_harness("deathward").unwrap();
    let breathing_chest = |game: &dyn Game| {
        let floor = game.known()?;
        let is_near = |at: Point| at.chebyshev(floor.hero) <= 3;
        floor
            .sights
            .iter()
            .find(|it| it.name == "Breathing chest" && it.is_in_view && is_near(it.at))
            .map(|it| it.at)
    };
    let (save, tile) = save_before(deathward, breathing_chest);
    assert_hidden(deathward, (Snapshot { profile: None, ..save }, tile), "mimic");
}
