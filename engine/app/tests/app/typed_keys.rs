//! Keys from a host that cannot tell a held key from a tapped one.

use crate::player::{Player, games, key};
use crate::test_store::TestStore;
use stairwell_app::Signal;
use stairwell_scene::{Dir, Millis};
use std::sync::LazyLock;

/// Longer than any auto-move on a first floor.
const LONG: Millis = 60_000;
const FEW_STEPS: usize = 8;

/// The turn that is reached by typing each key so long after the one before.
fn turn_after(game: &str, keys: &[(Millis, &str)]) -> u32 {
    let mut player = Player::in_run(&TestStore::default(), game, Some("7"));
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
fn any_key_stops_auto_move_and_neither_it_nor_its_repeats_take_a_step() {
    let whole = turn_after("fliprogue", &[(LONG, "o")]);
    let stopped = turn_after("fliprogue", &[(LONG, "o"), (1, "Delete")]);
    assert!(stopped < whole);
    assert_eq!(turn_after("fliprogue", &[(LONG, "o"), (1, "a"), (30, "a"), (30, "a")]), stopped);
}

/// A run of Ash in which an enemy stands in the way after a few steps to the right.
fn before_an_enemy() -> Player {
    static SEED: LazyLock<u32> =
        LazyLock::new(|| (1..).find(|&seed| steps_to_an_enemy(seed) > Some(2)).unwrap());
    in_ash(*SEED)
}

fn in_ash(seed: u32) -> Player {
    let mut player = Player::in_run(&TestStore::default(), "ash", Some(&seed.to_string()));
    player.wait(LONG);
    player
}

fn steps_to_an_enemy(seed: u32) -> Option<usize> {
    let mut scout = in_ash(seed);
    (1..FEW_STEPS).find(|_| {
        scout.tap("d");
        scout.app.known().is_some_and(|floor| floor.has_monster_at(floor.hero + Dir::Right))
    })
}

/// Types one key so long after each press before it.
fn type_after(player: &mut Player, name: &str, delays: &[Millis]) {
    for &delay in delays {
        player.wait(delay);
        player.after(0, Signal::KeyTyped(key(name)));
    }
    player.wait(LONG);
}

/// The delays of a held key, at the settings that systems offer.
fn holds() -> impl Iterator<Item = Vec<Millis>> {
    let hold = |first, later| [&[0, first][..], &[later; 40]].concat();
    [200, 500, 660].into_iter().flat_map(move |first| [30, 61, 90, 120].map(|later| hold(first, later)))
}

#[test]
fn a_held_direction_stops_where_it_does_when_releases_are_reported() {
    let mut walks = 0;
    for (game, seed) in games().flat_map(|game| (1..=4).map(move |seed| (game, seed.to_string()))) {
        for name in ["ArrowRight", "ArrowUp"] {
            let start = || Player::in_run(&TestStore::default(), game, Some(&seed));
            let mut reported = start();
            reported.after(LONG, Signal::KeyDown(key(name)));
            reported.wait(LONG);
            walks += usize::from(reported.status().turn > 1);
            for delays in holds().chain([vec![90; 40]]) {
                let mut player = start();
                type_after(&mut player, name, &delays);
                assert_eq!(player.digest(), reported.digest(), "{game} {seed}, {name}, {:?}", &delays[..3]);
            }
        }
    }
    assert!(walks > 0);
}

#[test]
fn a_key_that_is_held_anywhere_on_the_way_to_an_enemy_strikes_no_more_than_its_first_press() {
    for taps in 0..FEW_STEPS {
        let start = || {
            let mut player = before_an_enemy();
            (0..taps).for_each(|_| type_after(&mut player, "d", &[0]));
            player
        };
        let mut reported = start();
        reported.after(0, Signal::KeyDown(key("d")));
        reported.wait(LONG);
        for delays in holds() {
            let mut player = start();
            type_after(&mut player, "d", &delays);
            assert_eq!(player.digest(), reported.digest(), "after {taps} taps, {:?}", &delays[..3]);
        }
    }
}

#[test]
fn every_deliberate_tap_counts_and_in_its_order() {
    let after_taps = |gap| {
        let mut player = before_an_enemy();
        for name in ["d"; FEW_STEPS + 2].into_iter().chain(["a", "Space", "Space", "d", "d", "f", "f"]) {
            player.wait(gap);
            player.after(0, Signal::KeyTyped(key(name)));
        }
        player.wait(LONG);
        player.digest()
    };
    let slowly = after_taps(LONG);
    for gap in [135, 200, 600] {
        assert_eq!(after_taps(gap), slowly, "{gap} ms apart");
    }
}

#[test]
fn a_plain_step_a_wait_and_a_cursor_are_not_kept_waiting() {
    let mut player = in_ash(7);
    for (gap, name) in [(0, "a"), (200, "a"), (0, "Space"), (100, "Space"), (100, "Space")] {
        player.after(gap, Signal::KeyTyped(key(name)));
    }
    assert_eq!(player.status().turn, 5);
    for name in ["Escape", "ArrowUp", "ArrowUp"] {
        player.after(100, Signal::KeyTyped(key(name)));
    }
    assert_eq!(player.selected(), "More");
}

#[test]
fn a_held_enter_chooses_once() {
    for delays in holds() {
        let mut player = Player::launch(&TestStore::default(), Some("fliprogue"), None);
        type_after(&mut player, "Enter", &delays);
        player.assert_card_says("Classic");
    }
}
