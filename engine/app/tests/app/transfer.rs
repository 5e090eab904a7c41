//! Saves that move between devices.

use crate::player::{Player, games};
use crate::test_store::TestStore;
use stairwell_catalogue::GAMES;
use stairwell_storage::{Playback, Replay, SaveFile};

const DAILY: Option<&str> = Some("daily 2026-12-25");

/// Takes the save to a new device, plays it there, and exports it again.
fn played_elsewhere(
    file: &[u8],
    game: &str,
    seed: Option<&str>,
    play: impl Fn(&mut Player),
) -> (Vec<u8>, u64) {
    let store = TestStore::default();
    let mut player = store.picker();
    player.import(file);
    player.begin_run();
    play(&mut player);
    (store.export(game, seed).bytes(), player.digest())
}

#[test]
fn an_imported_run_goes_on_in_its_own_slot_with_a_new_replay() {
    for (game, seed) in games().flat_map(|game| [(game, None), (game, Some("cold iron"))]) {
        let (phone, laptop) = (TestStore::default(), TestStore::default());
        let mut player = Player::in_run(&phone, game, seed);
        player.play_turns(5);
        let mut picker = laptop.picker();
        picker.app.take_file(&phone.export(game, None).bytes());
        picker.assert_card_says("Imported");

        let mut resumed = Player::in_run(&laptop, game, seed);
        assert_eq!((resumed.digest(), resumed.app.address()), (player.digest(), player.app.address()));
        resumed.play_turns(2);
        let replay = Replay::decode(&laptop.get(&laptop.names("replays/")[0]), GAMES).unwrap();
        let mut playback = Playback::new(replay).unwrap();
        assert_eq!(playback.game().digest(), player.digest());
        playback.finish().unwrap();
        assert_eq!(playback.game().digest(), resumed.digest());
    }
}

#[test]
fn an_import_shows_both_sides_and_merges_the_profiles() {
    let (phone, laptop) = (TestStore::default(), TestStore::default());
    let mut mine = Player::in_run(&laptop, "fliprogue", None);
    mine.play_to_the_end();
    mine.begin_run();
    mine.play_turns(3);
    Player::in_run(&phone, "fliprogue", DAILY).play_to_the_end();
    let mut theirs = Player::on_another_device(&phone, "fliprogue", None);
    theirs.play_turns(5);
    let sides = [&mine, &theirs].map(Player::status);
    mine.app.take_file(&phone.export("fliprogue", None).bytes());
    for side in sides {
        mine.assert_card_says(&format!(
            "seed {}, Classic, floor 1, turn {}, last played 2026-12-25",
            side.seed, side.turn
        ));
    }
    mine.assert_card_says("(1 high score) is merged with yours (1 high score)");
    mine.choose("Replace it");
    assert_eq!(laptop.profile("fliprogue"), "2 high scores");
}

#[test]
fn importing_a_new_game_forgets_no_lesson() {
    let (store, mut player, kodex) = crate::profile::with_lessons();
    let other = TestStore::default();
    Player::on_another_device(&other, "deathward", None);
    player.import(&other.export("deathward", None).bytes());
    assert_eq!((store.profile("deathward"), player.status().life), (kodex, 1));
}

#[test]
fn a_daily_that_comes_back_further_on_is_the_same_first_try() {
    // The Flipper's saves have no note.
    for (game, has_note) in games().flat_map(|game| [(game, true), (game, false)]) {
        let store = TestStore::default();
        let mut player = Player::in_run(&store, game, DAILY);
        player.play_turns(3);
        let (mut file, digest) =
            played_elsewhere(&store.export(game, DAILY).bytes(), game, DAILY, |it| it.play_turns(3));
        if !has_note {
            let save = SaveFile::decode(&file, GAMES).unwrap();
            file = SaveFile::of(save.factory, save.snapshot).encode();
        }
        player.app.take_file(&file);
        player.assert_card_says("It is the same run");
        player.import(&file);
        assert_eq!((player.digest(), store.runs(game)), (digest, Vec::new()), "{game}");
        player.begin_run();
        player.play_to_the_end();
        let [run] = &store.runs(game)[..] else { panic!("{:?}", store.runs(game)) };
        assert_eq!((run.is_daily, run.is_retry, &*run.fate), (true, false, &*player.status().fate));
    }
}

#[test]
fn a_save_that_comes_back_unplayed_keeps_its_whole_replay_and_leaves_no_copy() {
    let store = TestStore::default();
    let mut player = Player::in_run(&store, "ash", None);
    player.play_turns(3);
    player.import(&store.export("ash", None).bytes());
    player.play_turns(2);
    let replay = Replay::decode(&store.get("replays/ash-000001.replay"), GAMES).unwrap();
    assert_eq!((replay.actions().count(), store.saves("ash").removed.len()), (5, 0));
}

#[test]
fn a_run_that_died_on_another_device_is_listed_as_it_died() {
    for (game, begins_again) in games().flat_map(|game| [(game, false), (game, true)]) {
        let store = TestStore::default();
        let mut player = Player::in_run(&store, game, None);
        player.play_turns(3);
        let (file, _) = played_elsewhere(&store.export(game, None).bytes(), game, None, |player| {
            player.play_to_the_end();
            if begins_again {
                player.begin_run();
                player.play_turns(1);
            }
        });
        player.import(&file);
        let [run] = &store.runs(game)[..] else { panic!("{:?}", store.runs(game)) };
        assert!(run.turns > 3 && run.fate != "Set aside", "{run:?}");
        assert!(store.saves(game).removed.iter().all(|copy| copy.waiting().is_none()));
    }
}

#[test]
fn a_backup_of_a_daily_that_is_played_again_after_its_death_is_a_later_try() {
    let store = TestStore::default();
    let mut player = Player::in_run(&store, "ash", DAILY);
    player.play_turns(3);
    let backup = store.export("ash", DAILY).bytes();
    player.play_to_the_end();
    player.import(&backup);
    player.play_to_the_end();
    assert_eq!(store.runs("ash").iter().map(|run| run.is_retry).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn an_export_supersedes_only_an_earlier_copy_of_the_same_save() {
    for game in games() {
        let store = TestStore::default();
        let file =
            |store: &TestStore, seed| SaveFile::decode(&store.export(game, seed).bytes(), GAMES).unwrap();
        let mut player = Player::in_run(&store, game, None);
        player.play_turns(2);
        let (early, early_export) = (file(&store, None), store.export(game, None));
        player.play_turns(2);
        let late = file(&store, None);
        assert!(store.export(game, None).supersedes(&early) && !early_export.supersedes(&late), "{game}");
        player.play_to_the_end();
        player.begin_run();
        assert!(store.export(game, None).supersedes(&late), "{game}");

        Player::in_run(&store, game, DAILY).play_turns(9);
        assert!(!store.export(game, DAILY).supersedes(&late), "{game}");
        let fresh = TestStore::default();
        Player::on_another_device(&fresh, game, None).play_turns(9);
        assert!(!fresh.export(game, None).supersedes(&late), "{game}");
    }
}
