//! Wild's screens: choosing it, its keys and slots, its warnings and its ending.

use super::*;
use crate::content::{Class, Effect};
use crate::rules::situation::wild;
use crate::{Ash, text};
use stairwell_scene::{GameFactory, Ground, SightKind, Sound, StartOptions};

#[test]
fn left_right_or_a_tab_chooses_the_rules() {
    let tab = before_run(7.into()).scene().offers().into_iter().find(|it| it.label == "Wild").unwrap();
    for input in [LEFT, RIGHT, tab.input] {
        let mut game = before_run(7.into());
        game.input(input, false);
        game.input(tab.input, false);
        assert!(game.press("2").began);
        assert_eq!(
            (game.status().ruleset.id, &*game.status().summary),
            ("wild", "Wild Mage, level 1, floor 1")
        );
    }
}

#[test]
fn rules_that_were_asked_for_are_not_offered_again() {
    for ruleset in &text::RULESETS {
        let options = StartOptions { ruleset: Some(ruleset), ..StartOptions::fresh(7.into()) };
        let mut game = Ash::CLASSIC.open(options).unwrap();
        assert_eq!(game.scene().card.unwrap().tabs().count(), 0);
        game.input(RIGHT, false);
        game.input(Input::Confirm, false);
        assert_eq!(game.status().ruleset, ruleset);
    }
}

#[test]
fn a_restart_stays_wild_and_the_menu_leads_back_to_the_choice_of_rules() {
    let mut game = playing(wild(&["", "#@>#"]));
    assert!(game.press("r").began && game.status().ruleset.id == "wild");
    game.input(game.extras()[1].input, false);
    let card = game.scene().card.unwrap();
    assert_eq!(Vec::from_iter(card.tabs().map(|tab| tab.selected)), [false, true]);
}

#[test]
fn each_key_and_its_slot_or_button_do_the_same_and_nothing_in_classic() {
    let world = wild(&["", "#@r>#"]).with_hero(|hero| hero.kit.potions = [1; 3]);
    let offers = playing(world.clone()).scene().offers();
    for (key, label) in [("q", "Bash"), ("z", "Crimson"), ("x", "Green"), ("c", "Milky"), ("e", "Scroll")] {
        let input = offers.iter().find(|offer| offer.label == label).unwrap().input;
        let clicked = playing(world.clone()).input(input, false);
        assert!(clicked.action.is_some() && clicked.used_supply == (key != "q"), "{label}");
        assert_eq!(playing(world.clone()).press(key), clicked);
        assert_eq!(playing(situation(&["", "#@r>#"])).input(input, false), Outcome::default());
    }
}

#[test]
fn nothing_on_screen_tells_one_unknown_potion_from_another() {
    let shown = |effect| {
        let mut game = playing(wild(&["", "#@!!>#"]).with_crimson(effect));
        game.input(RIGHT, false);
        game.press("p");
        (game.scene(), game.known(), game.look(Point::new(3, 1)))
    };
    assert!(shown(Effect::Healing) == shown(Effect::Rage));
}

#[test]
fn a_potion_that_is_known_is_named_in_its_slot_and_on_the_floor() {
    let mut game = playing(wild(&["", "#@!>#"]).with_crimson(Effect::Fire));
    game.press("e");
    assert_eq!(game.scene().slots[0].label, "Fire");
    assert_eq!(game.look(Point::new(2, 1)), "Crimson potion of Fire");
}

#[test]
fn a_blast_stops_a_walk_and_is_told_with_the_steps_that_are_clear() {
    let mut game = playing(wild(&[
        "", //
        "#@...s>#", "##.#####",
    ]));
    assert!(game.input(RIGHT, true).stop);
    let floor = game.known().unwrap();
    assert_eq!(floor.peril.as_deref(), Some("A blast is about to land on you. Clear: south."));
    assert_eq!((floor.ground(Point::new(3, 1)), &floor.hindrance), (Ground::Harmful, &floor.peril));
    assert_eq!(game.look(Point::new(2, 1)), "You, marked for a blast");
    assert_eq!(game.look(Point::new(5, 1)), "Spitter (13/13 HP, about to fire; spits fire along a line)");
    assert_eq!(game.scene().monsters[0].intent, Some("taking_aim"));
}

#[test]
fn a_wraith_behind_a_wall_is_a_threat_and_a_tap_strikes_it_inside_one() {
    let mut game = playing(wild(&["", "#>@#w#", "##...#"]));
    assert_eq!(game.known().unwrap().sights[0].kind, SightKind::Threat);
    game.press("Space");
    game.input(Input::Point(Point::new(5, 2)), false);
    assert!(game.messages()[1].starts_with("You strike the wraith"));
}

#[test]
fn a_win_has_its_own_card_and_reopens_on_it() {
    let mut game = playing(wild(&["", "#@K#"]).with_class(Class::Rogue).with_enemy_hp(&[1]));
    let outcome = game.press("f");
    assert!(outcome.surprise && outcome.sound.ends_with(&Sound::tune([Sound::Victory])));
    let (status, card) = (game.status(), game.scene().card.unwrap());
    assert_eq!((status.phase, &*status.fate, &*card.heading), (Phase::Over, "Won", "The ash stops falling"));
    assert!(card.ends_run && game.position().unwrap().has_won && game.known().is_none());
    assert_eq!(AshGame::resume(&game.save().run.unwrap()).unwrap().scene(), game.scene());
}
