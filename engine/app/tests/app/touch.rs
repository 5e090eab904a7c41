//! Hints where the main pointer is a finger.

use crate::player::{PAUSE, Player, games};
use crate::test_store::TestStore;
use stairwell_app::{Signal, System};
use stairwell_scene::Input;

fn on_a_phone(game: &str) -> Player {
    let mut player = Player::launch(&TestStore::default(), Some(game), None);
    player.app.set_system(System { is_touch: true, ..System::default() });
    while let Some(card) = player.app.scene().card {
        assert!(!names_keys(&player), "{game}");
        player.after(PAUSE, Signal::Click(card.choices().next().unwrap().input));
    }
    player
}

fn names_keys(player: &Player) -> bool {
    let scene = player.app.scene();
    let mut choices = scene.card.iter().flat_map(|card| card.choices()).chain(&scene.slots);
    !scene.legend.hints.is_empty() || choices.any(|choice| !choice.key.is_empty())
}

#[test]
fn hints_name_buttons_until_a_key_is_pressed() {
    for game in games() {
        let mut player = on_a_phone(game);
        assert!(player.app.scene().notice.unwrap().contains("Tap "), "{game}");
        assert!(!names_keys(&player), "{game}");
        player.after(PAUSE, Signal::Click(Input::Menu));
        player.choose("Keys and help");
        player.assert_card_says("Tap a tile");
        assert!(!names_keys(&player) && !player.card().contains("numpad"), "{game}");

        player.tap("Escape");
        player.tap("?");
        player.assert_card_says("numpad");
        assert!(names_keys(&player), "{game}");
    }
}

#[test]
fn the_keys_that_a_phone_shows_for_a_field_do_not_count() {
    let mut player = on_a_phone("ash");
    player.open_more("Seeds and the daily dungeon");
    player.choose("Enter a seed");
    player.tap("Enter");
    assert!(!names_keys(&player));
}
