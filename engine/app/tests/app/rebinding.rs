//! Changing keys from the screen.

use crate::player::{PAUSE, Player, games, key};
use crate::settings::{at_settings, store_with};
use crate::test_store::TestStore;
use stairwell_app::{KeyPress, Signal};
use stairwell_catalogue::find_game;
use stairwell_scene::{KeyCode, Phase};

impl Player {
    pub fn choose_game(&mut self, id: &str) {
        self.choose(find_game(id).unwrap().info().name);
    }
}

fn asked_for(store: &TestStore, game: &str, action: &str) -> Player {
    let mut player = at_settings(store);
    player.choose("Change keys");
    player.choose_game(game);
    player.choose(action);
    player
}

#[test]
fn a_new_key_takes_the_old_ones_place_in_play_and_in_the_legend() {
    let store = TestStore::default();
    let mut player = asked_for(&store, "ash", "Wait a turn");
    player.tap("\"");
    assert_eq!([player.selected(), player.badge("Wait a turn")], ["Wait a turn", "\""]);

    let mut player = Player::in_run(&store, "ash", None);
    let turns = ["Space", "\"", "Numpad5"].map(|name| {
        player.tap(name);
        player.status().turn
    });
    assert_eq!(turns, [0, 1, 2]);
    assert!(player.app.scene().legend.to_string().contains("move · \" wait · F attack"));
}

#[test]
fn escape_cancels_and_nothing_is_written() {
    let store = TestStore::default();
    let mut player = asked_for(&store, "ash", "Attack");
    player.tap("Escape");
    assert_eq!((player.badge("Attack"), store.names("settings")), ("F".into(), vec![]));
}

#[test]
fn a_key_in_use_is_swapped_only_with_consent_and_a_reset_undoes_it() {
    let store = store_with("# Mine\n");
    let mut player = asked_for(&store, "ash", "Attack");
    let keys = |player: &Player| [player.badge("Attack"), player.badge("Drink a potion")];
    player.tap("p");
    player.assert_card_says("P is taken by \"Drink a potion\", which would move to F.");
    player.choose("Cancel");
    assert_eq!(keys(&player), ["F", "P"]);

    player.choose("Attack");
    player.tap("p");
    player.choose("Swap");
    assert_eq!(keys(&player), ["P", "F"]);
    assert_eq!(store.get("settings.toml"), b"# Mine\n\n[keys.ash]\nattack = \"p\"\npotion = \"f\"\n");

    player.choose("Reset to defaults");
    assert_eq!(keys(&player), ["F", "P"]);
    assert_eq!(
        store.get("settings.toml"),
        b"# Mine\n\n[keys.ash]\nattack = \"default\"\npotion = \"default\"\n"
    );
}

#[test]
fn a_key_that_cannot_be_freed_is_refused_with_the_reason() {
    let mut player = asked_for(&TestStore::default(), "deathward", "Kodex");
    for (name, reason) in [
        ("ArrowUp", "Up cannot be given another use"),
        ("?", "? cannot be given another use"),
        ("Numpad7", "taken by \"Up-left\". Press another key."),
        ("Shift+w", "Shift+W is taken by \"Up\". Press another key."),
    ] {
        player.tap(name);
        player.assert_card_says(reason);
    }
    let dvorak = KeyPress { typed: Some(KeyCode::Char(',')), ..key("w") };
    player.after(PAUSE, Signal::KeyDown(dvorak));
    player.assert_card_says(", is taken by \"Up\"");
}

#[test]
fn the_arrows_enter_and_escape_work_whatever_is_changed() {
    let store =
        store_with("up = 'u'\ndown = 'b'\nconfirm = 'r'\nrestart = '/'\nok = 'r'\nmenu = '='\nback = '-'");
    for game in games() {
        let mut player = Player::in_run(&store, game, None);
        player.tap(if game == "ash" { "Escape" } else { "=" });
        assert_eq!(player.selected(), "Resume", "{game}");
        player.tap("ArrowUp");
        player.tap("Enter");
        player.assert_card_says("Choose a way down");
    }
}

#[test]
fn a_preset_that_would_clash_with_a_players_key_is_refused() {
    let mut player = at_settings(&store_with("attack = 'k'"));
    player.choose("Key preset");
    player.assert_card_says("K would be both \"Up\" and \"Attack\"");
    assert_eq!(player.badge("Key preset"), "WASD");
}

#[test]
fn legends_and_keycaps_name_the_live_keys() {
    let store = store_with("preset = 'vi'\nnumber-2 = 'f'");
    let scene = Player::in_run(&store, "deathward", None).app.scene();
    assert!(
        scene
            .legend
            .to_string()
            .starts_with("HJKL YUBN move · Space wait · G take · 1F3456 use · I pack · C Kodex")
    );
    assert_eq!([&scene.slots[0].key, &scene.slots[1].key], ["1", "F"]);

    let title =
        Player::launch(&store_with("preset = 'vi'"), Some("deathward"), None).app.scene().card.unwrap();
    assert_eq!(title.choices().find(|choice| choice.label == "Kodex").unwrap().key, "C");

    let legend = Player::in_run(&store, "fliprogue", None).app.scene().legend.to_string();
    assert!(legend.starts_with("Arrows/HJKL move · Enter OK · Esc Back · I inventory · X look"), "{legend}");
}

#[test]
fn a_changed_key_that_is_hammered_through_a_death_keeps_the_guard_up() {
    let mut player = Player::in_run(&store_with("[ash]\nup = 'x'"), "ash", Some("1"));
    player.play_to_the_end();
    for _ in 0..3 {
        player.after(500, Signal::KeyDown(key("x")));
    }
    let answer = player.any_input();
    player.after(500, Signal::Click(answer));
    assert_eq!(player.status().phase, Phase::Over);
}
