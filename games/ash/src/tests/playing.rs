//! Input during a run, and the log.

use super::*;

#[test]
fn each_key_and_its_button_do_the_same() {
    let world = situation(&[
        "#####", //
        "#..>#", //
        "#.@r#", //
        "#...#",
    ]);
    let buttons: Vec<_> = playing(world.clone()).scene().buttons().cloned().collect();
    let keys: [&[&str]; 7] = [
        &["ArrowUp", "w"],
        &["ArrowLeft", "a"],
        &["Space"],
        &["ArrowRight", "d"],
        &["ArrowDown", "s"],
        &["f"],
        &["p"],
    ];
    for (button, keys) in buttons.iter().zip(keys) {
        let clicked = playing(world.clone()).input(button.input, false);
        assert!(clicked.action.is_some(), "{}", button.label);
        assert!(keys.iter().all(|key| playing(world.clone()).press(key) == clicked), "{}", button.label);
    }
}

#[test]
fn a_refusal_is_logged_and_saved_but_is_no_action() {
    let mut game = playing(situation(&["", "#@>#"]).with_hero(|hero| hero.potions = 0));
    let digest = game.digest();
    for key in ["a", "p", "f"] {
        assert_eq!(game.press(key), Outcome { changed: true, stop: true, ..Outcome::default() });
    }
    assert_eq!(game.digest(), digest);
    assert_eq!(
        game.messages(),
        ["A cold wall blocks the way.", "No potion to drink.", "No enemy is adjacent to attack."]
    );
}

#[test]
fn finds_and_the_descent_are_logged() {
    let mut game = playing(situation(&["", "#@!?$>#"]));
    assert_eq!([RIGHT; 4].map(|step| game.input(step, true).stop), [false, false, false, true]);
    assert_eq!(
        game.messages(),
        [
            "You find a crimson potion. Its label is missing.",
            "You find a sealed scroll. Knowledge waits inside.",
            "You pocket a few gold coins. +1 XP.",
            "You descend the stairs.",
            "Floor 2: the ash remembers your footsteps.",
        ]
    );
}

#[test]
fn the_log_keeps_the_newest_eight_and_numbers_equal_ones_apart() {
    let mut game = playing(situation(&["", "#@>#"]));
    for _ in 0..11 {
        game.input(LEFT, false);
    }
    assert!(game.scene().log.iter().map(|line| line.serial).eq((4..=11).rev()));
}

#[test]
fn a_held_step_logs_a_wall_only_once() {
    let mut game = playing(situation(&["", "#@>#"]));
    let outcomes = [LEFT; 2].map(|step| game.input(step, true));
    assert_eq!(outcomes.map(|outcome| (outcome.stop, outcome.changed)), [(true, true), (true, false)]);
    assert_eq!(game.messages().len(), 1);
}

#[test]
fn a_held_step_never_attacks() {
    let mut game = playing(situation(&["", "#@r>#"]));
    assert_eq!(game.input(RIGHT, true), Outcome { stop: true, ..Outcome::default() });
    assert_eq!(game.status().turn, 0);
}

#[test]
fn a_walk_stops_when_an_enemy_comes_into_view_and_when_a_blow_falls() {
    let mut game = playing(situation(&["", "#@........r>#"]).with_enemy_hp(&[1]));
    let stops = [RIGHT; 6].map(|step| game.input(step, false).stop);
    assert_eq!(stops, [false, false, true, false, false, true]);

    let mut game = playing(situation(&["", "#@.r>#"]));
    assert!(game.input(RIGHT, true).stop);
    assert_eq!(game.messages(), ["The rat hits you for 1 damage."]);
}

#[test]
fn a_tap_steps_toward_its_tile_by_the_way_that_is_open() {
    let after_tap = |x, y| {
        let mut game = playing(situation(&[
            "#####", //
            "#.@##", //
            "#..>#",
        ]));
        game.input(Input::Point(Point::new(x, y)), false);
        (game.player().map(|at| (at.x, at.y)).unwrap(), game.status().turn)
    };
    assert_eq!(after_tap(0, 2), ((1, 1), 1));
    assert_eq!(after_tap(20, 2), ((2, 2), 1));
    assert_eq!(after_tap(2, 1), ((2, 1), 1), "a tap on the player waits");
    assert_eq!(after_tap(20, 1), ((2, 1), 0), "a wall is in the way");
    assert_eq!(after_tap(i16::MIN, 1), ((2, 1), 0), "it is off the board");
}

#[test]
fn a_tap_strikes_an_enemy_in_the_way() {
    let mut game = playing(situation(&["", "#@r>#"]));
    game.input(Input::Point(Point::new(9, 1)), false);
    assert!(game.messages()[0].starts_with("You strike the rat for"));
}
