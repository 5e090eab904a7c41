use crate::player::{CHRISTMAS_NOON, Player, TIME, games};
use crate::test_store::TestStore;
use stairwell_app::{App, Edit, HostRequest, Launch, Signal};
use stairwell_catalogue::find_game;
use stairwell_scene::Phase;
use stairwell_storage::{Claim, Replay};

fn in_a_page(store: &TestStore, seed: &str) -> Player {
    let (game, seed) = (find_game("ash").ok(), seed.parse().ok());
    let launch = Launch { game, seed, page: Some("https://example.org/play/".into()), ..Player::start() };
    let mut player = Player::of(App::new(Box::new(store.clone()), launch));
    player.tap("Enter");
    player
}

/// A save of `game` from some other place, and its digest.
fn from_another_device(game: &str) -> (Vec<u8>, u64) {
    let store = TestStore::default();
    let mut player = Player::on_another_device(&store, game, None);
    player.play_turns(6);
    (store.export(game, None).bytes(), player.digest())
}

fn field(player: &Player) -> String {
    player.app.scene().card.unwrap().field().unwrap().value.clone()
}

#[test]
fn the_daily_dungeon_is_that_of_the_moment_it_is_chosen() {
    let mut picker = Player::launch(&TestStore::default(), None, None);
    TIME.set(CHRISTMAS_NOON + 12 * 3600 - 1);
    picker.choose("Daily dungeon");
    picker.assert_card_says("2026-12-25");
    TIME.set(TIME.get() + 1);
    picker.choose("Play Classic");
    TIME.set(CHRISTMAS_NOON);
    assert_eq!(picker.status().seed.to_string(), "daily 2026-12-26");
}

#[test]
fn a_bad_seed_gets_its_message_and_stays_to_be_mended() {
    let store = TestStore::default();
    let mut player = Player::in_run(&store, "ash", None);
    player.play_turns(2);
    let own = player.digest();
    player.open_more("Seeds and the daily dungeon");
    player.choose("Enter a seed");
    player.tap("Enter");
    player.assert_card_says("the seed is empty");
    player.app.edit(Edit::Insert("x".repeat(201)));
    player.tap("Enter");
    player.assert_card_says("limit of 200 characters");
    assert_eq!(field(&player).len(), 201);

    player.app.edit(Edit::Replace("<b>\u{1b}[2J".into()));
    player.tap("Enter");
    player.tap("Enter");
    assert_eq!(player.status().seed.to_string(), "<b>\u{fffd}[2J");
    assert_eq!(Player::launch(&store, Some("ash"), None).digest(), own);
}

#[test]
fn the_games_own_link_command_and_summary_are_seeds_with_their_rules() {
    let pastes = [
        "https://example.org/?game=fliprogue&seed=cold+iron&rules=wild.",
        "stairwell fliprogue --seed “cold iron” --rules wild",
        "FlipRogue, 2026-12-25 Won: Mage Seed cold iron (Wild) stairwell fliprogue --seed \"cold iron\" --rules wild",
    ];
    for pasted in pastes {
        let mut player = TestStore::default().picker();
        player.choose("Daily dungeon");
        player.choose("Enter a seed");
        player.app.edit(Edit::Insert(pasted.into()));
        player.tap("Enter");
        player.begin_run();
        let address = player.app.address();
        assert_eq!(
            (address.game, address.seed, address.ruleset),
            (Some("fliprogue"), "cold iron".parse().ok(), Some("wild"))
        );
    }
}

#[test]
fn a_page_copies_a_link_and_any_other_host_a_command() {
    let page = (in_a_page(&TestStore::default(), "a & b"), "Copy a link to it");
    let laptop = (Player::in_run(&TestStore::default(), "ash", Some("a & b")), "Copy the command for it");
    let texts = [
        "https://example.org/play/?game=ash&seed=a+%26+b&rules=classic",
        "stairwell ash --seed 'a & b' --rules classic",
    ];
    for ((mut player, label), text) in [page, laptop].into_iter().zip(texts) {
        player.open_more("Seeds and the daily dungeon");
        player.choose(label);
        player.assert_card_says(text);
        assert_eq!(player.app.take_host_request(), Some(HostRequest::Copy(text.into())));
    }
}

#[test]
fn a_page_downloads_its_save_even_while_it_cannot_be_stored() {
    let store = TestStore::default();
    let mut player = in_a_page(&store, "7");
    store.full.set(true);
    player.play_turns(3);
    player.open_more("Export and import");
    player.choose("Export this save");
    let Some(HostRequest::Download { name, bytes }) = player.app.take_host_request() else {
        panic!("no download")
    };
    assert_eq!(name, "ash-seed-7-2026-12-25.save");
    player.choose("Back");
    player.choose("Import a save or a replay");
    assert_eq!(player.app.take_host_request(), Some(HostRequest::PickFile));

    let mut laptop = Player::launch(&TestStore::default(), None, None);
    laptop.app.take_file(&bytes);
    laptop.choose("Play it");
    assert_eq!((laptop.digest(), laptop.app.address()), (player.digest(), player.app.address()));
}

#[test]
fn elsewhere_an_export_says_where_it_is_and_an_import_asks_for_a_path() {
    let mut player = Player::in_run(&TestStore::default(), "ash", None);
    player.play_turns(3);
    let digest = player.digest();
    player.open_more("Export and import");
    player.choose("Export this run's replay");
    player.assert_card_says("The file is home/ash-run-1.replay");
    player.choose("Back");
    player.choose("Import a save or a replay");
    player.app.edit(Edit::Insert("home/ash-run-1".into()));
    player.tap("Enter");
    player.assert_card_says("cannot read home/ash-run-1");
    player.app.edit(Edit::Insert(".replay".into()));
    player.tap("Enter");
    assert_eq!(player.status().turn, 0);
    player.wait(5000);
    player.choose("Stop watching");
    assert_eq!((player.digest(), player.selected().as_str()), (digest, "Import a save or a replay"));
}

#[test]
fn an_import_over_the_open_game_asks_first_and_keeps_its_last_turn() {
    for game in games() {
        let (store, (bytes, imported)) = (TestStore::default(), from_another_device(game));
        let mut player = Player::in_run(&store, game, None);
        player.play_turns(2);
        let own = player.digest();
        player.app.take_file(&bytes);
        player.tap("Enter");
        assert_eq!((player.digest(), player.status().phase), (own, Phase::Running), "{game}");

        player.app.take_file(&bytes);
        player.choose("Replace it");

        player.choose("Play it");
        assert_eq!(player.digest(), imported);
        assert_eq!(store.runs(game).iter().map(|run| &*run.fate).collect::<Vec<_>>(), ["Set aside"]);

        player.restore("Replaced");
        assert_eq!(player.digest(), own);
    }
}

#[test]
fn an_import_waits_for_its_claim_and_gives_way_to_a_game_open_elsewhere() {
    let (store, (bytes, _)) = (TestStore::default(), from_another_device("ash"));
    let mut picker = Player::launch(&store, None, None);
    for (answer, told, files) in [(Claim::Elsewhere, "open elsewhere", 0), (Claim::Granted, "Imported", 3)] {
        store.claim.set(Some(Claim::Pending));
        picker.app.take_file(&bytes);
        store.claim.set(Some(answer));
        picker.after(1, Signal::Tick);
        picker.assert_card_says(told);
        assert_eq!(store.names("").len(), files);
    }
    picker.choose("Back");
    picker.assert_card_says("Run waiting");
}

#[test]
fn an_import_never_closes_a_game_that_is_not_being_saved() {
    let store = TestStore::default();
    let mut player = Player::in_run(&store, "ash", None);
    store.full.set(true);
    player.play_turns(2);
    player.app.take_file(&from_another_device("ash").0);
    player.choose("Replace it");
    player.assert_card_says("Leave without saving?");
    assert_eq!(player.status().turn, 2);
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    let (store, (save, _)) = (TestStore::default(), from_another_device("ash"));
    let cases = [
        (Vec::new(), "is empty"),
        (b"%PDF-1.7".into(), "not a save, a backup, a replay or a challenge"),
        (save[..save.len() / 2].into(), "cut short"),
        ([&save[..5], &[99], &save[6..]].concat(), "newer Stairwell"),
        ([save, vec![0; 1 << 20]].concat(), "larger than a save can be"),
        (b"STWR\x09".into(), "newer Stairwell"),
        ([b"STWR\x01".into(), vec![0; Replay::MAX_BYTES]].concat(), "larger than a replay can be"),
    ];
    let mut picker = Player::launch(&store, None, None);
    for (bytes, cause) in cases {
        picker.app.take_file(&bytes);
        picker.assert_card_says(cause);
    }
    assert_eq!(store.names(""), [""; 0]);
}
