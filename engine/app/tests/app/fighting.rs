//! The attack key and the forecast, from the player's keys.

use crate::player::{PAUSE, Player, key};
use stairwell_app::{App, KeyPress, Signal};
use stairwell_catalogue::find_game;
use stairwell_scene::{Dir, Input, Millis};
use stairwell_storage::{MemoryStore, Session};

fn wizard(seed: u64, commands: &[&str]) -> Player {
    let session = Session::wizard(find_game("deathward").unwrap(), seed.into(), None, true).unwrap();
    let mut player = Player::of(App::playing(Box::<MemoryStore>::default(), session, None, &Player::start()));
    for command in commands {
        player.after(PAUSE, Signal::Click(Input::Menu));
        player.choose(&format!("Wizard: {command}"));
    }
    player
}

/// Beside a known monster that will outlast three blows of the first weapon.
fn in_a_fight(seed: u64) -> Option<Player> {
    let mut player =
        wizard(seed, &["know everything", "go down a floor", "go down a floor", "go down a floor"]);
    for _ in 0..30 {
        let hero = player.app.known()?.hero;
        match player.app.scene().monsters.first() {
            Some(it) if it.at.chebyshev(hero) == 1 => return (it.health > Some(9)).then_some(player),
            Some(it) => _ = player.after(PAUSE, Signal::Click(Input::Step(Dir::of(it.at - hero)?))),
            None => player.tap("o"),
        }
        player.wait(20 * PAUSE);
    }
    None
}

fn seed_of_a_fight() -> u64 {
    (1..100).find(|&seed| in_a_fight(seed).is_some()).unwrap()
}

#[test]
fn holding_the_attack_key_strikes_once_and_every_tap_strikes() {
    let seed = seed_of_a_fight();
    let blows = |signal: fn(KeyPress) -> Signal, delays: &[Millis]| {
        let mut player = in_a_fight(seed).unwrap();
        let before = player.status().turn;
        for &delay in delays {
            player.wait(delay);
            player.after(0, signal(key("f")));
        }
        player.wait(5 * PAUSE);
        player.status().turn - before
    };
    assert_eq!(blows(Signal::KeyDown, &[PAUSE]), 1);
    for (first, later) in [(200, 30), (500, 90), (660, 120), (90, 90)] {
        assert_eq!(
            blows(Signal::KeyTyped, &[&[PAUSE, first][..], &[later; 20]].concat()),
            1,
            "{first}, {later}"
        );
    }
    assert_eq!(blows(Signal::KeyTyped, &[PAUSE, 200, 200]), 3);
}

#[test]
fn the_tip_over_a_known_monster_gives_its_forecast() {
    let player = in_a_fight(seed_of_a_fight()).unwrap();
    let scene = player.app.scene();
    let (monster, origin) = (&scene.monsters[0], scene.board.as_ref().unwrap().origin);
    assert!(player.app.describe(monster.at - origin).unwrap().contains("kills you in"));
}

#[test]
fn the_symbol_on_a_terminals_shifted_digit_uses_a_slot() {
    let after = |name| {
        let mut player = wizard(1, &["fill the pack"]);
        player.after(PAUSE, Signal::KeyTyped(KeyPress { place: None, ..key(name) }));
        player.digest()
    };
    assert!(after("!") == after("1") && after("!") != after("@"));
}
