//! A backup of everything, and merging one into a store.

use crate::player::{PAUSE, Player, games};
use crate::test_store::TestStore;
use stairwell_app::{App, Launch, Signal};
use stairwell_catalogue::{GAMES, find_game};
use stairwell_storage::{Backup, BackupMaker, Claim, Clock, History, MakeError, Playback, Replay};
use std::task::Poll;

const DAILY: Option<&str> = Some("daily 2026-12-25");
const FILE: &str = "home/stairwell-2026-12-25.backup";

fn back_up(store: &TestStore) -> Vec<u8> {
    let mut player = store.picker();
    player.tap("Escape");
    player.choose("Export and import");
    player.choose("Back up everything");
    player.assert_card_says(FILE);
    let bytes = store.get(FILE);
    store.delete(FILE);
    bytes
}

/// Gives what the card then says.
fn restore(store: &TestStore, backup: &[u8]) -> String {
    let mut player = store.picker();
    player.app.take_file(backup);
    player.card()
}

/// A store in which so many runs of Ash have been given up.
fn with_past_runs(runs: usize) -> TestStore {
    let store = TestStore::default();
    // Stores with the same entropy would give their runs the same ids.
    let launch = Launch { game: find_game("ash").ok(), entropy: runs as u64, ..Player::start() };
    let mut player = Player::of(App::new(Box::new(store.clone()), launch));
    player.begin_run();
    for _ in 0..runs {
        player.play_turns(1);
        player.give_up();
    }
    player.app.close();
    store
}

fn files(store: &TestStore) -> Vec<(String, Vec<u8>)> {
    store.names("").into_iter().map(|name| (name.clone(), store.get(&name))).collect()
}

/// The digest that the replay of a run leads to, and how many Actions it has.
fn replayed(store: &TestStore, game: &str, number: u32) -> (u64, usize) {
    let replay = Replay::decode(&store.get(&format!("replays/{game}-{number:06}.replay")), GAMES).unwrap();
    let actions = replay.actions().count();
    let mut playback = Playback::new(replay).unwrap();
    playback.finish().unwrap();
    (playback.game().digest(), actions)
}

/// Plays `turns` of the own save, and closes it. Gives the digest.
fn play(mut player: Player, turns: u32) -> u64 {
    player.play_turns(turns);
    let digest = player.digest();
    player.app.close();
    digest
}

#[test]
fn a_backup_brings_every_game_to_an_empty_store_and_a_second_restore_changes_nothing() {
    let (phone, laptop) = (TestStore::default(), TestStore::default());
    let play_both = |game| {
        let mut daily = Player::in_run(&phone, game, DAILY);
        daily.play_to_the_end();
        (game, daily.digest(), play(Player::in_run(&phone, game, None), 4))
    };
    let played: Vec<_> = games().map(play_both).collect();
    let backup = back_up(&phone);
    assert!(restore(&laptop, &backup).contains("2 saves, 1 past run."));

    let restored = files(&laptop);
    assert_eq!(restore(&laptop, &backup).matches("Nothing new.").count(), GAMES.len());
    assert!(files(&laptop) == restored);
    for (game, death, waiting) in played {
        let dailies = |store: &TestStore| History::read(&mut store.clone(), find_game(game).unwrap()).dailies;
        assert_eq!((laptop.profile(game), dailies(&laptop)), (phone.profile(game), dailies(&phone)));
        assert_eq!((laptop.runs(game).len(), replayed(&laptop, game, 1).0), (1, death));
        let resumed = Player::in_run(&laptop, game, None);
        assert_eq!(resumed.digest(), waiting);
        let (digest, (end, actions)) = (play(resumed, 2), replayed(&laptop, game, 2));
        assert!(end == digest && actions > replayed(&phone, game, 2).1, "{game}");
    }
}

#[test]
fn two_devices_keep_all_their_runs_scores_and_replays_apart() {
    let (phone, laptop, game) = (TestStore::default(), TestStore::default(), "fliprogue");
    let players =
        [Player::in_run(&laptop, game, Some("1")), Player::on_another_device(&phone, game, Some("2"))];
    let deaths = players.map(|mut player| {
        player.play_to_the_end();
        player.digest()
    });
    restore(&laptop, &back_up(&phone));
    restore(&phone, &back_up(&laptop));
    for store in [phone, laptop] {
        let mut runs = store.runs(game);
        runs.sort_by_key(|run| run.seed.value());
        assert_eq!(Vec::from_iter(runs.iter().map(|run| replayed(&store, game, run.number).0)), deaths);
        assert_eq!(store.profile(game), "2 high scores");
    }
}

#[test]
fn another_own_save_goes_to_recently_removed_and_another_seeded_one_beside_its_like() {
    for game in games() {
        let (phone, laptop) = (TestStore::default(), TestStore::default());
        let ours = play(Player::in_run(&laptop, game, None), 2);
        let theirs = play(Player::on_another_device(&phone, game, None), 5);
        play(Player::in_run(&laptop, game, Some("7")), 2);
        play(Player::on_another_device(&phone, game, Some("7")), 3);
        let backup = back_up(&phone);
        assert!(restore(&laptop, &backup).contains("look for 1 save of the backup in Recently removed"));
        restore(&laptop, &backup);
        let list = laptop.saves(game);
        assert_eq!((list.saves.len(), list.removed.len()), (3, 1), "{game}");

        let mut player = Player::in_run(&laptop, game, None);
        assert_eq!(player.digest(), ours);
        player.restore("Replaced");
        assert_eq!(player.digest(), theirs);
    }
}

#[test]
fn a_run_that_went_further_elsewhere_takes_its_place_and_an_older_backup_does_not() {
    for game in games() {
        let (phone, laptop) = (TestStore::default(), TestStore::default());
        play(Player::in_run(&laptop, game, None), 2);
        let older = back_up(&laptop);
        // A game that was only opened is in nobody's way.
        Player::on_another_device(&phone, game, None).app.close();
        restore(&phone, &older);
        let further = play(Player::in_run(&phone, game, None), 3);
        restore(&laptop, &back_up(&phone));
        restore(&laptop, &older);
        assert_eq!((Player::in_run(&laptop, game, None).digest(), laptop.runs(game)), (further, Vec::new()));
    }
}

#[test]
fn restoring_undoes_no_death() {
    for game in games() {
        let store = TestStore::default();
        let mut player = Player::in_run(&store, game, None);
        player.play_turns(3);
        let backup = back_up(&store);
        player.play_to_the_end();
        player.app.take_file(&backup);
        player.assert_card_says("Restored");
        let list = store.saves(game);
        assert!(list.saves.iter().chain(&list.removed).all(|save| save.waiting().is_none()), "{game}");
    }
}

#[test]
fn a_removed_save_is_carried_and_can_be_restored() {
    let (phone, laptop) = (TestStore::default(), TestStore::default());
    let mut player = Player::in_run(&phone, "ash", None);
    player.play_turns(3);
    let given_up = player.digest();
    player.give_up();
    restore(&laptop, &back_up(&phone));
    let mut player = laptop.picker();
    player.restore("Given up");
    assert_eq!(player.digest(), given_up);
}

#[cfg(feature = "toml")]
#[test]
fn settings_are_taken_unless_they_are_set_otherwise_here() {
    let (phone, laptop) = (TestStore::default(), TestStore::default());
    phone.put("settings.toml", b"volume = 35\ntext-size = 150\n[keys.ash]\nwait = \"z\"");
    laptop.put("settings.toml", b"text-size = 125");
    let mut player = laptop.picker();
    player.app.take_file(&back_up(&phone));
    player.assert_card_says("but for those that you have set otherwise here");
    assert_eq!((player.app.volume(), player.app.scene().text_size), (35, 125));
    let mut player = Player::in_run(&laptop, "ash", None);
    player.tap("z");
    assert_eq!((player.app.volume(), player.status().turn), (35, 1));
}

#[test]
fn replays_give_way_to_the_limit_of_size_and_saves_do_not() {
    let mut store = TestStore::default();
    play(Player::in_run(&store, "ash", None), 4);
    let mut within = |limit| {
        let mut maker =
            BackupMaker::within(limit, &mut store, GAMES, Clock::default().today(), String::new())?;
        let Poll::Ready(backup) = maker.finish(&mut store) else { panic!("the store is not slow") };
        Ok(backup)
    };
    let whole = within(Backup::MAX_BYTES).unwrap();
    let cut = within(whole.bytes.len() - 1).unwrap();
    assert!(cut.contents[0].contains("1 save, 0 past runs and 0 replays"), "{:?}", cut.contents);
    assert!(cut.contents[1].starts_with("It lacks 1 file for want of room"));
    assert_eq!(within(cut.bytes.len() - 1).err(), Some(MakeError::TooLarge));
}

#[test]
fn a_bad_backup_or_a_game_in_use_is_named_and_changes_nothing() {
    let (phone, laptop) = (TestStore::default(), TestStore::default());
    play(Player::in_run(&phone, "ash", None), 2);
    let backup = back_up(&phone);
    let bad = [
        (backup[..backup.len() / 2].to_vec(), "cut short"),
        (b"STWB".to_vec(), "cut short"),
        ([b"STWB\x02", &backup[5..]].concat(), "newer Stairwell: it has backup format 2"),
        ([backup.clone(), vec![0; Backup::MAX_BYTES]].concat(), "larger than a backup can be (32 MiB)"),
    ];
    for (file, cause) in bad {
        assert!(restore(&laptop, &file).contains(cause), "{cause}");
    }
    laptop.claim.set(Some(Claim::Elsewhere));
    assert!(restore(&laptop, &backup).contains("is open elsewhere"));
    assert_eq!(files(&laptop), []);
}

#[test]
fn a_restore_that_stops_at_any_write_is_finished_by_the_next() {
    let phone = TestStore::default();
    Player::in_run(&phone, "fliprogue", DAILY).play_to_the_end();
    let theirs = play(Player::in_run(&phone, "fliprogue", None), 3);
    let backup = back_up(&phone);
    for writes in 0.. {
        let laptop = TestStore::default();
        laptop.writes_left.set(Some(writes));
        let report = restore(&laptop, &backup);
        laptop.writes_left.set(None);
        restore(&laptop, &backup);
        assert_eq!((laptop.profile("fliprogue"), laptop.runs("fliprogue").len()), ("1 high score".into(), 1));
        assert_eq!(Player::in_run(&laptop, "fliprogue", None).digest(), theirs, "after {writes} writes");
        if !report.contains("Keep the backup") {
            return assert!(writes > 5);
        }
    }
}

#[test]
fn a_backup_waits_for_a_slow_store_and_says_what_cannot_be_read() {
    let store = TestStore::default();
    store.put("fliprogue.save", b"nonsense");
    let mut player = Player::in_run(&store, "ash", None);
    player.play_turns(2);
    store.is_slow.set(true);
    player.open_more("Export and import");
    player.choose("Back up everything");
    player.assert_card_says("One moment");
    store.is_slow.set(false);
    player.after(PAUSE, Signal::Tick);
    player.assert_card_says("1 save, 0 past runs and 1 replay");
    player.assert_card_says("It lacks 1 file that cannot be read.");
}

#[test]
fn replays_that_could_not_be_stored_come_with_the_next_try() {
    let (old, new) = (with_past_runs(3), TestStore::default());
    let backup = back_up(&old);
    new.refuses_replays.set(true);
    assert!(restore(&new, &backup).contains("no replay fits. Keep the backup, and try again."));
    new.refuses_replays.set(false);
    assert!(restore(&new, &backup).contains("3 replays."));
    for (ours, theirs) in new.runs("ash").iter().zip(old.runs("ash")) {
        assert_eq!(replayed(&new, "ash", ours.number), replayed(&old, "ash", theirs.number));
    }
}

#[test]
fn past_runs_that_the_history_has_no_room_for_are_counted() {
    let said = restore(&with_past_runs(History::RUNS_KEPT - 1), &back_up(&with_past_runs(3)));
    assert!(said.contains("The history keeps 50 runs, which leaves out 2 older runs."), "{said}");
}

#[test]
fn backing_out_of_the_wait_to_restore_lets_go_of_every_game() {
    let store = with_past_runs(1);
    let (backup, mut player) = (back_up(&store), store.picker());
    store.claim.set(Some(Claim::Pending));
    player.app.take_file(&backup);
    let before = store.releases.get();
    player.tap("Escape");
    assert_eq!(store.releases.get() - before, Backup::decode(&backup, GAMES).unwrap().games().count() as u32);
}
