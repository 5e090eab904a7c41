//! `explore`, `stairs`, `onward` and `rest`.

use super::running::{Pipe, place, texts};
use crate::shell::{Shell, games};
use serde_json::json;
use stairwell_app::{App, Launch, Signal};
use stairwell_catalogue::{GAMES, find_game};
use stairwell_scene::{AssistCommand, Input};
use stairwell_storage::MemoryStore;

#[test]
fn each_is_answered_with_its_reason_even_where_it_cannot_start() {
    let lines =
        Shell::new().run("pipe ash --seed 7", "explore\nchoose Mage\nSTAIRS\nrest\nSpace\nrest now\n").json();
    let reasons = Vec::from_iter(lines[..6].iter().map(|line| line["stopped"]["reason"].as_str()));
    assert_eq!(reasons, [None, Some("not_in_play"), None, Some("stairs_unknown"), Some("cannot_rest"), None]);
    let stopped = json!({"reason": "stairs_unknown", "text": "You have not found the stairs yet."});
    assert_eq!((&lines[3]["stopped"], &lines[4]["turn"]), (&stopped, &json!(0)));
    assert!(lines[6]["error"].is_string());
}

#[test]
fn exploring_takes_the_steps_that_a_player_gets_and_stops_in_the_same_words() {
    for (game, seed) in games().flat_map(|game| [1, 2, 3].map(|seed| (game, seed))) {
        let shell = Shell::new();
        let mut pipe = Pipe::start(&shell, &format!("{game} --seed {seed} --rules classic"));
        pipe.play_until(|state| state["card"].is_null());

        let factory = find_game(game).unwrap();
        let ruleset = factory.info().ruleset("classic");
        let launch = Launch { game: Some(factory), seed: Some(seed.into()), ruleset, ..Launch::new(GAMES) };
        let (mut app, mut now) = (App::new(Box::<MemoryStore>::default(), launch), 0);
        let mut click = |app: &mut App, input| {
            // Long enough for a stride of a walk, and not to be taken for a double click.
            for signal in [Signal::Click(input)].into_iter().chain(std::iter::repeat_n(Signal::Tick, 200)) {
                now += 1000;
                app.signal(signal, now);
            }
        };
        while app.known().is_none() {
            click(&mut app, Input::Confirm);
        }
        for _ in 0..6 {
            click(&mut app, Input::Assist(AssistCommand::Explore));
            let (state, scene) = (pipe.send("explore"), app.scene());
            let hero = app.known().unwrap().hero;
            let ([x, y], [left, top]) = (place(&state["player"]), place(&state["origin"]));
            assert_eq!([x + left, y + top], [hero.x, hero.y].map(i64::from), "{game}, seed {seed}");
            assert_eq!(state["turn"], app.status().unwrap().turn, "{game}, seed {seed}");
            assert!(scene.notice.is_none_or(|notice| state["stopped"]["text"] == *notice), "{state}");
        }
    }
}

#[test]
fn the_stairs_are_reached_and_every_step_is_saved_and_recorded() {
    for game in games() {
        let shell = Shell::new();
        let mut pipe = Pipe::start(&shell, &format!("{game} --seed 2 --data-dir ."));
        pipe.play_until(|state| state["stopped"].is_object() && state["turn"].as_u64() > Some(20));
        let digest = pipe.state["digest"].as_str().unwrap().to_owned();
        pipe.child.kill().unwrap();
        pipe.child.wait().unwrap();
        assert_eq!(shell.run(&format!("pipe {game} --data-dir ."), "").last()["digest"], *digest, "{game}");
        let verified = shell.run(&format!("replay replays/{game}-000001.replay --verify"), "");
        assert!(verified.out.contains(&digest), "{verified:?}");

        let mut pipe = Pipe::start(&shell, &format!("{game} --seed 2"));
        assert!(pipe.play_until(|state| state["numbers"]["floor"] == 2).contains(&"stairs"), "{game}");
    }
}

#[test]
fn onward_is_offered_after_a_death_and_leads_to_the_corpse() {
    let shell = Shell::new();
    let mut pipe = Pipe::start(&shell, "deathward --seed 2");
    assert!(!texts(&pipe.state["inputs"]).contains(&"onward"));
    pipe.play_until(|state| state["numbers"]["deaths"] == 1 && state["turn"] == 0);
    assert!(texts(&pipe.state["inputs"]).contains(&"onward"), "{}", pipe.state);
    let mut dice = stairwell_grid::Dice::stream(1, "fights", 0);
    let has_arrived = (0..2000).any(|_| {
        let is_free = pipe.state["monsters"][0].is_null() && pipe.state["card"].is_null();
        let line = match pipe.next_line(&mut dice) {
            "explore" | "stairs" => "onward",
            _ if is_free && pipe.state["stopped"].is_null() => "onward",
            line => line,
        };
        pipe.send(line)["stopped"]["reason"] == "reached_corpse"
    });
    assert!(has_arrived, "{}", pipe.state);
    assert_eq!(pipe.state["panels"][0]["heading"], "Your corpse");
}

#[test]
fn a_rest_heals_where_the_game_allows() {
    let shell = Shell::new();
    let mut pipe = Pipe::start(&shell, "fliprogue --seed 1");
    pipe.play_until(|state| texts(&state["inputs"]).contains(&"rest") && state["monsters"] == json!([]));
    let (before, after) = (pipe.state.clone(), pipe.send("rest"));
    assert!(after["numbers"]["hp"].as_i64() > before["numbers"]["hp"].as_i64(), "{after}");
    assert!(after["player"] == before["player"] && after["stopped"]["reason"].is_string());
}
