//! What a player is told and offered where storage will not last.

use crate::player::{Player, games};
use crate::test_store::TestStore;
use stairwell_app::{App, HostRequest, Launch, StorageLife};

fn in_browser(store: &TestStore, storage_life: StorageLife, game: Option<&str>) -> Player {
    let launch = Launch { storage_life, page: Some("https://example.org/".into()), ..Player::start() };
    Player::of(App::new(Box::new(store.clone()), launch.invited(game, None, None)))
}

#[test]
fn the_player_is_told_once_as_the_first_game_opens_and_never_where_storage_lasts() {
    for game in games() {
        let store = TestStore::default();
        let is_told = |life, game| in_browser(&store, life, game).card().contains("Keep your saves");
        assert!(!is_told(StorageLife::Lasting, Some(game)) && !is_told(StorageLife::SevenDays, None));
        let mut player = in_browser(&store, StorageLife::SevenDays, Some(game));
        player.assert_card_says("after seven days without a visit");
        assert!(!player.card().contains("Back up"), "there is nothing to back up yet");
        player.choose("Play on");
        player.begin_run();
        assert!(games().all(|game| !is_told(StorageLife::SevenDays, Some(game))));
    }
}

#[test]
fn a_backup_comes_before_installing_and_before_a_tab_once_there_is_play_to_carry() {
    let store = TestStore::default();
    let mut player = in_browser(&store, StorageLife::UntilQuit, Some("ash"));
    player.choose("Play in a tab of its own");
    assert_eq!(player.app.take_host_request(), Some(HostRequest::OpenTab { offers_restoring: false }));

    Player::in_run(&store, "ash", None).play_turns(2);
    let ways =
        [(StorageLife::SevenDays, "Install Stairwell"), (StorageLife::UntilQuit, "Play in a tab of its own")];
    for (life, way) in ways {
        player = in_browser(&store, life, Some("ash"));
        player.open_more("Keep your saves");
        player.choose(way);
        player.choose("Back up everything");
        assert!(matches!(player.app.take_host_request(), Some(HostRequest::Download { .. })));
    }
    player.choose("Back");
    player.choose("Open the tab");
    assert_eq!(player.app.take_host_request(), Some(HostRequest::OpenTab { offers_restoring: true }));
}

#[test]
fn an_installed_app_offers_to_restore_only_while_it_is_empty() {
    let store = TestStore::default();
    let start = || {
        Player::of(App::new(Box::new(store.clone()), Launch { offers_restoring: true, ..Player::start() }))
    };
    let mut player = start();
    player.assert_card_says("Restore a backup");
    player.choose("Start afresh");
    player.assert_card_says("Choose a way down");
    Player::in_run(&store, "ash", None).play_turns(1);
    start().assert_card_says("Choose a way down");
}
