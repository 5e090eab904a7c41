//! From the choice of survivor to the death card and round again.

use super::*;

fn choosing() -> AshGame {
    before_run(Seed::from(7))
}

#[test]
fn a_survivor_is_chosen_by_number_or_by_cursor() {
    for (keys, class) in [
        (&["Enter"][..], "Warrior"),
        (&["s", "Space"], "Mage"),
        (&["ArrowUp", "Enter"], "Rogue"),
        (&["1"], "Warrior"),
        (&["2"], "Mage"),
        (&["3"], "Rogue"),
    ] {
        let mut game = choosing();
        let outcome = keys.iter().fold(Outcome::default(), |_, key| game.press(key));
        assert!(outcome.began && outcome.changed && outcome.action.is_none());
        assert_eq!(game.status().summary, format!("{class}, level 1, floor 1"));
        assert_eq!(game.status().seed, Seed::from(7));
    }
}

#[test]
fn before_a_run_nothing_is_stored_and_nothing_can_be_played() {
    let mut game = choosing();
    for input in [keys::WAIT, keys::RESTART, Input::Point(Point::new(3, 3))] {
        assert_eq!(game.input(input, false), Outcome::default());
    }
    assert_eq!((game.save().run, game.extras(), game.status().phase), (None, vec![], Phase::Before));
}

#[test]
fn a_restart_keeps_the_survivor_and_takes_the_next_seed() {
    let mut game = choosing();
    game.press("2");
    game.press("Space");
    assert_eq!(game.extras()[0].input, keys::RESTART);
    assert!(game.press("r").began);
    let mut fresh = before_run(Seed::from(7).next());
    fresh.press("2");
    assert_eq!(game.save(), fresh.save());
}

#[test]
fn only_giving_up_in_mid_run_is_asked_about() {
    let mut game = choosing();
    assert_eq!(game.caution(keys::RESTART), None);
    game.press("2");
    let caution = game.caution(keys::RESTART).unwrap();
    assert_eq!(caution.reason, "This run ends here: Mage, level 1, floor 1.");
    assert_eq!(game.caution(keys::CHOOSE_AGAIN).unwrap().reason, caution.reason);
    assert_eq!([keys::WAIT, keys::DRINK, RIGHT].map(|input| game.caution(input)), [None, None, None]);
    assert_eq!(on_death_card().caution(keys::RESTART), None);
}

#[test]
fn death_is_a_surprise_that_stops_a_walk() {
    let mut game = playing(situation(&["", "#@.>#"]).with_hero(|hero| (hero.hp, hero.hunger) = (1, 0)));
    let outcome = game.input(RIGHT, true);
    assert!(outcome.surprise && outcome.stop && outcome.action.is_some());
    assert_eq!(game.status().phase, Phase::Over);
    assert_eq!(game.messages(), ["Hunger gnaws at you for 1 damage.", "You starve to death."]);
}

#[test]
fn the_keys_of_play_and_held_keys_do_nothing_to_the_death_card() {
    let mut game = on_death_card();
    let card = game.scene();
    for key in ["Space", "f", "p", "1", "Escape"] {
        assert_eq!(game.press(key), Outcome::default());
    }
    for input in [RIGHT, Input::Confirm, keys::RESTART] {
        assert!(!game.input(input, true).changed);
    }
    assert_eq!(game.scene(), card);
}

#[test]
fn a_dead_run_reopens_on_its_death_card() {
    let game = on_death_card();
    assert_eq!(AshGame::resume(&game.save().run.unwrap()).unwrap().scene(), game.scene());
}

#[test]
fn enter_or_r_on_the_death_card_begins_a_new_run() {
    for key in ["Enter", "r"] {
        let mut game = on_death_card();
        let next = game.status().seed.next();
        assert!(game.press(key).began);
        assert_eq!((game.status().phase, game.status().seed), (Phase::Running, next));
    }
}

#[test]
fn choosing_another_survivor_drops_the_run_and_takes_the_next_seed() {
    let mut game = on_death_card();
    let next = game.status().seed.next();
    game.press("ArrowDown");
    let outcome = game.press("Enter");
    assert!(outcome.changed && !outcome.began);
    assert_eq!((game.save().run, game.status().seed), (None, next));
    assert_eq!(game.scene(), choosing().scene());
}
