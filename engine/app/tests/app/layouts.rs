//! Keyboards other than the US one: a key does what the screen says of it.

use crate::player::{PAUSE, Player, games, key};
use crate::settings::store_with;
use crate::test_store::TestStore;
use stairwell_app::{KeyPress, Signal};
use stairwell_scene::{Block, Entry, KeyCode};

const US: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,./";
const DVORAK: &str = "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz";
const COLEMAK: &str = "qwfpgjluy;[]arstdhneio'zxcvbkm,./";
const AZERTY: &str = "azertyuiop^$qsdfghjklmùwxcvbn,;:!";

impl Player {
    /// Taps the key of `layout` that has `letter` printed on it.
    fn tap_letter(&mut self, layout: &str, letter: char) {
        let place =
            layout.chars().zip(US.chars()).find(|key| key.0 == letter).map(|key| KeyCode::Char(key.1));
        let press = KeyPress { typed: Some(KeyCode::Char(letter)), place, shift: false };
        self.after(PAUSE, Signal::KeyDown(press));
        self.after(0, Signal::KeyUp(press));
    }

    fn tap_places(&mut self, layout: &str, places: &str) {
        for place in places.chars() {
            self.tap_letter(layout, layout.chars().zip(US.chars()).find(|key| key.1 == place).unwrap().0);
        }
    }

    fn help(&mut self) -> Vec<Entry> {
        self.tap("?");
        let blocks = self.app.scene().card.unwrap().blocks;
        self.tap("?");
        blocks
            .into_iter()
            .find_map(|block| if let Block::Entries(it) = block { Some(it) } else { None })
            .unwrap()
    }
}

/// The key of one character that a line of help names, if any.
fn letter_in(entry: &Entry) -> Option<char> {
    entry.heading.split(" or ").find_map(|cap| cap.to_lowercase().parse().ok())
}

#[test]
fn each_letter_that_help_names_does_that_command_before_and_after_walking_by_letters() {
    for (preset, walk) in [("wasd", ""), ("wasd", "wdsa"), ("vi", ""), ("vi", "jhkl")] {
        for game in games() {
            let start = |layout, walk| {
                let mut player = Player::in_run(&store_with(format!("preset = '{preset}'")), game, Some("7"));
                player.tap_places(layout, walk);
                player
            };
            let outcome = |layout, line: usize| {
                let mut player = start(layout, walk);
                let letter = letter_in(&player.help()[line])?;
                player.tap_letter(layout, letter);
                let scene = player.app.scene();
                Some((player.digest(), scene.card.map(|card| card.heading), scene.notice, scene.board))
            };
            for (line, entry) in
                start(US, walk).help().iter().enumerate().filter(|it| letter_in(it.1).is_some())
            {
                for layout in [DVORAK, COLEMAK, AZERTY] {
                    assert!(
                        outcome(layout, line) == outcome(US, line),
                        "{} in {game} on {layout}, {walk:?}",
                        entry.text
                    );
                }
            }
        }
    }
}

#[test]
fn once_steps_are_taken_by_place_the_legend_names_their_letters_and_the_commands_that_made_way() {
    for (layout, game, named) in [
        (DVORAK, "deathward", ",AOE '.;J move"),
        (DVORAK, "fliprogue", "D eat"),
        (COLEMAK, "ash", "D restart"),
        (AZERTY, "deathward", "ZQSD AEWC move"),
    ] {
        let [player, twin] = [layout, US].map(|layout| {
            let mut player = Player::in_run(&TestStore::default(), game, Some("7"));
            player.tap_places(layout, "wdsa");
            player
        });
        assert_eq!(player.digest(), twin.digest(), "{game} on {layout}");
        assert!(player.app.scene().legend.to_string().contains(named), "{}", player.app.scene().legend);
    }
}

#[test]
fn a_step_on_the_us_layout_brings_its_names_back() {
    let mut player = Player::in_run(&TestStore::default(), "fliprogue", Some("7"));
    let legend = player.app.scene().legend.to_string();
    player.tap_places(DVORAK, "w");
    assert_ne!(player.app.scene().legend.to_string(), legend);
    player.tap_places(US, "w");
    assert_eq!(player.app.scene().legend.to_string(), legend);
}

/// On AZERTY, Shift and 1 reaches a terminal as a plain 1.
#[test]
fn a_terminal_names_a_shifted_digit_by_the_symbol_that_works() {
    let mut player = Player::in_run(&TestStore::default(), "deathward", Some("7"));
    player.after(PAUSE, Signal::KeyTyped(KeyPress { place: None, ..key("i") }));
    let caps: Vec<_> = player.help().into_iter().map(|entry| entry.heading).collect();
    assert!(caps.contains(&"!@#$%^".into()), "{caps:?}");
}
