//! Speech over real games, where the wording or the places make repeats hard to tell.

use super::Narrator;
use crate::auto_mover::{AutoMover, words};
use stairwell_catalogue::{HARNESSES, find_harness};
use stairwell_scene::{Banner, Game, Line, RunNotes, Scene, Text, Tone};

#[derive(Default)]
struct Listener {
    narrator: Narrator,
    auto_mover: AutoMover,
}

impl Listener {
    fn hear(&mut self, game: &dyn Game, scene: &Scene, notice: Option<Text>) -> Vec<String> {
        let sighted = self.auto_mover.follow(game);
        self.narrator.follow_log(scene, Some(game));
        self.narrator.follow(scene, Some(&self.auto_mover), sighted, notice.as_ref(), &|at| game.look(at));
        self.narrator.take()
    }
}

#[test]
fn a_notice_is_spoken_even_if_a_message_contains_its_words() {
    let (game, mut listener) = (find_harness("ash").unwrap().bot_start(1, 0), Listener::default());
    let mut scene = game.scene();
    listener.hear(game.as_ref(), &scene, None);
    let newest = scene.log[0].clone();
    let message = Line { text: "Ouch. You are hurt.".into(), serial: newest.serial + 1, ..newest };
    scene.log.insert(0, message);
    let heard = listener.hear(game.as_ref(), &scene, Some("You are hurt.".into()));
    assert_eq!(heard, ["Ouch. You are hurt.", "You are hurt."]);
}

#[test]
fn a_message_that_is_reworded_is_not_spoken_again() {
    let (game, mut listener) = (find_harness("ash").unwrap().bot_start(1, 0), Listener::default());
    let mut scene = game.scene();
    listener.hear(game.as_ref(), &scene, None);
    scene.log[0].text = "Other words.".into();
    assert_eq!(listener.hear(game.as_ref(), &scene, None), [""; 0]);
}

#[test]
fn a_threat_is_placed_once_in_a_turn_whether_it_is_listed_sighted_or_has_moved() {
    for harness in HARNESSES {
        let (mut notes, mut listener) = (RunNotes::default(), Listener::default());
        harness.bot_run(1, 0, Some(&mut notes));
        let (mut game, mut mentions) = (harness.bot_start(1, 0), 0);
        for action in notes.actions.iter().take(500) {
            game.apply(action).unwrap();
            let heard = listener.hear(game.as_ref(), &game.scene(), None).join(" ");
            let Some(floor) = game.known() else { continue };
            let Some(threat) = words::nearest_threat(&floor) else { continue };
            let count = heard.matches(&words::sight(&floor, threat)).count();
            assert!(count <= 1, "{heard}");
            mentions += count;
        }
        assert!(mentions > 0, "{}", harness.info().id);
    }
}

#[test]
fn a_ribbon_and_a_banner_are_spoken_once() {
    let (game, mut listener) = (find_harness("ash").unwrap().bot_start(1, 0), Listener::default());
    listener.hear(game.as_ref(), &game.scene(), None);
    let banner = Banner { heading: "The Roots".into(), text: "Floors 6 to 10".into(), tone: Tone::Accent };
    let scene = Scene { ribbon: Some("Practice".into()), banner: Some(banner), ..game.scene() };
    assert_eq!(listener.hear(game.as_ref(), &scene, None), ["Practice.", "The Roots.", "Floors 6 to 10."]);
    assert_eq!(listener.hear(game.as_ref(), &scene, None), [""; 0]);
}

#[test]
fn the_nearest_threats_forecast_is_spoken_when_it_changes() {
    let lists = |game: &dyn Game| game.scene().skin.play_area.is_some_and(|area| area.lists_monsters);
    let harness = HARNESSES.iter().find(|harness| lists(harness.bot_start(1, 0).as_ref())).unwrap();
    let (mut notes, mut game) = (RunNotes::default(), harness.bot_start(1, 0));
    harness.bot_run(1, 0, Some(&mut notes));
    let mut actions = notes.actions.iter();
    while game.known().is_none_or(|floor| words::nearest_threat(&floor).is_none()) {
        game.apply(actions.next().unwrap()).unwrap();
    }
    let (mut scene, mut listener) = (game.scene(), Listener::default());
    listener.hear(game.as_ref(), &scene, None);
    for listing in scene.monsters.iter_mut().filter_map(|monster| monster.listing.as_mut()) {
        (listing.heading, listing.forecast) = ("Rat".into(), "Dies in 2".into());
    }
    assert_eq!(listener.hear(game.as_ref(), &scene, None), ["Rat: Dies in 2."]);
    assert_eq!(listener.hear(game.as_ref(), &scene, None), [""; 0]);
    assert_eq!(super::forecasts::of_all(&scene), " Rat: Dies in 2.");
}

#[test]
fn an_attack_that_is_about_to_land_is_spoken_once_on_every_turn_that_it_threatens() {
    let deathward = stairwell_catalogue::find_harness("deathward").unwrap();
    let wild = deathward.under(&deathward.info().rulesets[1]).unwrap();
    let (mut notes, mut game, mut listener) =
        (RunNotes::default(), wild.bot_start(1, 0), Listener::default());
    wild.bot_run(1, 0, Some(&mut notes));
    let mut perils = 0;
    for action in notes.actions.iter().take(1000) {
        game.apply(action).unwrap();
        let heard = [(); 2].map(|()| listener.hear(game.as_ref(), &game.scene(), None));
        if let Some(peril) = game.known().and_then(|floor| floor.peril) {
            assert_eq!(heard.map(|it| it.contains(&peril.to_string())), [true, false]);
            perils += 1;
        }
    }
    assert!(perils > 0);
}
