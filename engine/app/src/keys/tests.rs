//! Every game's keys, in every mode and under every preset.

use super::{KeyMap, KeySet, Keys, map::Preset};
use crate::{KeyPress, screens::replay};
use stairwell_catalogue::GAMES;
use stairwell_scene::{AssistCommand, Dir, Input, Key, KeyCode, Mode};

fn screens(preset: Preset) -> Vec<(String, Keys)> {
    let map = KeyMap { preset, ..KeyMap::default() };
    let own =
        [&super::builtin::MENU, &replay::KEYS].map(|mode| (mode.name.into(), map.table(KeySet::App(mode))));
    let mut screens = Vec::from(own);
    for game in GAMES.iter().map(|game| game.info()) {
        let modes = game.modes.iter().map(|mode| (mode.name, map.table(KeySet::Game(game, mode))));
        let look = ("look", map.table(KeySet::Looking(game, Mode::play(game.modes).unwrap())));
        screens.extend(modes.chain([look]).map(|(mode, keys)| (format!("{} {mode}", game.id), keys)));
    }
    screens
}

fn press(key: Key) -> KeyPress {
    KeyPress { typed: Some(key.code), place: Some(key.code), shift: key.shift }
}

#[test]
fn every_action_has_a_key_and_every_key_asks_for_its_own_action() {
    for preset in [Preset::Wasd, Preset::Vi] {
        for (screen, keys) in screens(preset) {
            for action in &keys.actions {
                let whose = format!("{} in {screen}, under {preset:?}", action.binding.name);
                assert!(!action.keys.is_empty(), "no key for {whose}");
                for &key in &action.keys {
                    assert_eq!(keys.resolve(press(key)), Some(action.binding.input), "{key} for {whose}");
                }
            }
            assert_eq!(keys.resolve(press(Key::HELP)), Some(Input::Assist(AssistCommand::Help)), "{screen}");
        }
    }
}

#[test]
fn every_action_of_a_game_has_a_label() {
    let modes = GAMES.iter().flat_map(|game| game.info().modes);
    for binding in modes.flat_map(|mode| mode.bindings()) {
        assert_ne!(binding.label, binding.name);
    }
}

#[test]
fn every_step_is_on_the_numpad_and_on_a_letter_of_each_preset() {
    use Dir::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
    let ways = [DownLeft, Down, DownRight, Left, Right, UpLeft, Up, UpRight];
    for (preset, letters) in [(Preset::Wasd, "zscadqwe"), (Preset::Vi, "bjnhlyku")] {
        for (screen, keys) in screens(preset) {
            for ((way, digit), letter) in ways.into_iter().zip([1, 2, 3, 4, 6, 7, 8, 9]).zip(letters.chars())
            {
                let step = Input::Step(way);
                if keys.actions.iter().any(|action| action.binding.input == step) {
                    let meanings =
                        [Key::numpad(digit), Key::char(letter)].map(|key| keys.resolve(press(key)));
                    assert_eq!(meanings, [Some(step); 2], "{screen}");
                }
            }
        }
    }
}

#[test]
fn a_terminals_digit_is_the_numpads_where_it_has_no_use_of_its_own() {
    let keys = KeyMap::default().table(KeySet::MENU);
    let eight = |place| keys.resolve(KeyPress { typed: Some(KeyCode::Char('8')), place, shift: false });
    assert_eq!((eight(None), eight(Some(KeyCode::Char('8')))), (Some(Input::Step(Dir::Up)), None));
}

#[test]
fn the_numpad_drives_a_replay_as_the_arrows_and_space_do() {
    let keys = KeyMap::default().table(KeySet::App(&replay::KEYS));
    for (digit, key) in [(8, Key::UP), (6, Key::RIGHT), (5, Key::SPACE)] {
        assert_eq!(keys.resolve(press(Key::numpad(digit))), Some(keys.resolve(press(key)).unwrap()));
    }
}

#[test]
fn a_leap_is_shift_and_the_vi_letter() {
    let play = |preset| screens(preset).into_iter().find(|screen| screen.0 == "deathward play").unwrap().1;
    let leap =
        |preset, letter| play(preset).action_on(Key::char(letter).with_shift(true)).map(|it| it.binding.name);
    assert_eq!(leap(Preset::Vi, 'y'), Some("leap-up-left"));
    assert_eq!(leap(Preset::Vi, 'q'), None);
}
