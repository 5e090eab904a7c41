//! Errands, where a host cannot tell a held key from a tapped one.

use crate::player::{Player, games, key};
use crate::shelf::Shelf;
use stairwell_app::Signal;
use stairwell_scene::Millis;

/// Longer than any errand on a first floor.
const LONG: Millis = 60_000;

/// The turn that is reached by typing each key so long after the one before.
fn turn_after(game: &str, keys: &[(Millis, &str)]) -> u32 {
    let mut player = Player::in_run(&Shelf::default(), game, Some("7"));
    for &(delay, name) in keys {
        player.wait(delay);
        player.after(0, Signal::KeyTyped(key(name)));
    }
    player.wait(LONG);
    player.status().turn
}

#[test]
fn a_held_key_explores_just_as_far_as_one_tap() {
    for game in games() {
        for (first_repeat, later_repeats) in [(250, 33), (660, 40), (500, 90)] {
            let held = [&[(LONG, "o"), (first_repeat, "o")][..], &[(later_repeats, "o"); 60]].concat();
            assert_eq!(turn_after(game, &held), turn_after(game, &[(LONG, "o")]), "{game}");
        }
    }
}

#[test]
fn a_quick_second_tap_counts_as_a_slow_one_does() {
    let [once, quickly, slowly] = [&[][..], &[(600, "o")], &[(LONG, "o")]]
        .map(|second| turn_after("fliprogue", &[&[(LONG, "o")], second].concat()));
    assert!(once < quickly && quickly == slowly, "{once}, {quickly}, {slowly}");
}

#[test]
fn any_key_stops_an_errand_and_neither_it_nor_its_repeats_take_a_step() {
    let whole = turn_after("fliprogue", &[(LONG, "o")]);
    let stopped = turn_after("fliprogue", &[(LONG, "o"), (1, "Delete")]);
    assert!(stopped < whole);
    assert_eq!(turn_after("fliprogue", &[(LONG, "o"), (1, "a"), (30, "a"), (30, "a")]), stopped);
}
