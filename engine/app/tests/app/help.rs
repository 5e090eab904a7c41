//! `?`, and the hint that points to it.

use crate::player::{Player, games};
use crate::settings::{at_settings, store_with};
use crate::test_store::TestStore;
use stairwell_catalogue::find_game;

#[test]
fn help_has_the_primer_and_the_live_keys_with_families_folded() {
    let mut player = Player::in_run(&store_with("preset = 'vi'\nexplore = 'e'"), "deathward", None);
    player.tap("?");
    find_game("deathward").unwrap().info().primer.iter().for_each(|line| player.assert_card_says(line));
    for line in [
        "Arrows, HJKL, numpad: Move\n",
        "YUBN, numpad: Move diagonally\n",
        "Shift+direction: Leap\n",
        "1-9: Use a slot",
        "I or Tab: Pack\n",
        "E: Explore\n",
    ] {
        player.assert_card_says(line);
    }
    player.choose("Deathward's own help");
    assert_eq!(player.app.scene().card.unwrap().heading, "Guide");
}

#[test]
fn help_names_only_the_keys_of_the_open_dialog_and_returns_to_it() {
    for close in ["?", "Escape", "Enter"] {
        let mut player = at_settings(&TestStore::default());
        player.tap("ArrowDown");
        let before = player.app.scene();
        player.tap("?");
        player.assert_card_says("Enter or Space: Choose\n?: Keys and help\nEsc: Back");
        player.tap(close);
        assert_eq!(player.app.scene(), before);
    }
}

#[test]
fn the_menu_shows_an_assists_key_and_takes_it() {
    let mut player = Player::in_run(&store_with("full-log = 'x'"), "ash", None);
    player.tap("Escape");
    let menu = player.app.scene().card.unwrap();
    let keys: Vec<_> =
        menu.choices().map(|choice| choice.key.as_ref()).filter(|key| !key.is_empty()).collect();
    assert_eq!(keys, ["O", "T", "0", ";", "X", "?"]);
    player.tap("x");
    assert_eq!(player.app.scene().card.unwrap().heading, "Log");
}

#[test]
fn ash_opens_every_run_by_warning_of_hunger_and_never_suggests_exploring() {
    let store = TestStore::default();
    for seed in [None, Some("7")] {
        let mut player = Player::in_run(&store, "ash", seed);
        let hint = player.app.scene().notice.unwrap();
        assert!(hint.contains("no food") && hint.contains("stairs") && !hint.contains("explore"));
        player.tap("Space");
        assert_eq!(player.app.scene().notice, None);
        player.app.close();
    }
}

#[test]
fn only_a_newcomer_is_pointed_to_help_and_only_until_the_first_input() {
    for game in games().filter(|&game| game != "ash") {
        let store = TestStore::default();
        let is_pointed = |player: &Player| {
            player.app.scene().notice.is_some_and(|it| it.starts_with("Press ? for help, or O to explore."))
        };
        let mut player = Player::in_run(&store, game, None);
        assert!(is_pointed(&player), "{game}");
        player.tap("ArrowUp");
        assert!(!is_pointed(&player), "{game}");
        player.app.close();
        assert!(!is_pointed(&Player::in_run(&store, game, Some("7"))), "{game}");
    }
}
