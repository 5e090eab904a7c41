//! A log of many pages, through all that can happen to a save.

use crate::player::Player;
use crate::test_store::TestStore;
use stairwell_catalogue::{GAMES, find_game};
use stairwell_grid::Dice;
use stairwell_scene::{Game, Line, LogView, Seed, StartOptions};
use stairwell_storage::{Replay, SaveEditor, SaveFile};

const GAME: &str = "deathward";
const SAVE: &str = "deathward.save";
const PAGE: usize = 512;

/// Each of these is refused at the gate in a line of its own, and takes no turn.
fn refused_keys(count: usize, salt: u64) -> impl Iterator<Item = &'static str> {
    let mut dice = Dice::stream(salt, "keys", 0);
    (0..count).map(move |_| dice.choose(&["g", "<", ">"]))
}

fn press(game: &mut dyn Game, name: &str) {
    let key = name.parse().unwrap();
    game.input(game.mode().bindings().find(|it| it.keys.contains(&key)).unwrap().input, false);
}

/// An export with so many lines.
fn long_game(lines: usize) -> Vec<u8> {
    let factory = find_game(GAME).unwrap();
    let mut game = factory.open(StartOptions::fresh(Seed::from(1))).unwrap();
    refused_keys(lines - 1, 0).for_each(|key| press(game.as_mut(), key));
    SaveFile::of(factory, game.save()).encode()
}

fn log_in(export: &[u8]) -> Vec<Line> {
    let file = SaveFile::decode(export, GAMES).unwrap();
    file.factory.open(StartOptions::at_title(0.into()).with(&file.snapshot)).unwrap().log()
}

fn stored_log(store: &TestStore) -> Vec<Line> {
    log_in(&store.export(GAME, None).bytes())
}

fn playing(store: &TestStore, export: &[u8]) -> Player {
    let mut player = store.picker();
    player.import(export);
    player.begin_run();
    player
}

fn add_lines(player: &mut Player, count: usize, salt: u64) {
    refused_keys(count, salt).for_each(|key| player.tap(key));
}

fn editor(store: &mut TestStore) -> SaveEditor<'_> {
    SaveEditor::new(store, find_game(GAME).unwrap())
}

#[test]
fn a_turn_writes_no_more_after_300_000_lines_and_the_first_can_still_be_read() {
    let written = [2, 586].map(|pages| {
        let store = TestStore::default();
        let mut player = playing(&store, &long_game(pages * PAGE + 100));
        player.tap("Space");
        let before = store.written.get();
        (0..10).for_each(|_| player.tap("Space"));
        let written = (store.written.get() - before) / 10;

        let mut player = Player::in_run(&store, GAME, None);
        for key in ["l", "j"] {
            player.tap(key);
            assert_eq!(player.app.scene().card.unwrap().paragraphs().count(), 1 + LogView::LINES);
            player.choose("Oldest");
            player.assert_card_says("The gate shuts behind you");
            player.choose("Newer");
            player.assert_card_says("Lines 301 to 600 of");
            player.choose("Close");
        }
        let replay = Replay::decode(&store.get(&store.names("replays/")[0]), GAMES).unwrap();
        assert!(replay.start().snapshot.log.is_empty());
        written
    });
    assert!(written[1].abs_diff(written[0]) < 64, "{written:?}");
}

#[test]
fn an_export_carries_the_whole_log_and_importing_it_again_stores_no_page_twice() {
    let (here, there, export) = (TestStore::default(), TestStore::default(), long_game(2000));
    add_lines(&mut playing(&here, &export), 100, 1);
    let log = stored_log(&here);
    assert_eq!((log.len(), &log[100..]), (2100, &log_in(&export)[..]));

    let mut player = playing(&there, &export);
    player.import(&here.export(GAME, None).bytes());
    assert_eq!((stored_log(&there), there.names("logs/").len()), (log, 4));
}

#[test]
fn an_erased_game_keeps_its_log_until_it_is_deleted_and_then_leaves_no_page() {
    for seed in [None, Some("lantern")] {
        let mut store = TestStore::default();
        let mut player = Player::in_run(&store, GAME, seed);
        player.tap("Space");
        add_lines(&mut player, 600, 1);
        let log = log_in(&store.export(GAME, seed).bytes());
        player.give_up();
        assert_eq!(player.app.scene().log.len(), 1);
        player.restore("Erased");
        assert_eq!((log_in(&store.export(GAME, seed).bytes()), store.names("logs/").len()), (log, 1));

        drop(player);
        let name = store.export(GAME, seed).stem() + ".save";
        editor(&mut store).remove(&name).unwrap();
        assert_eq!(store.names("logs/").len(), 1);
        let removed = store.saves(GAME).removed[0].name.clone();
        editor(&mut store).delete(&removed).unwrap();
        assert_eq!(store.names("logs/"), [""; 0]);
    }
}

#[test]
fn two_copies_that_go_different_ways_each_keep_their_own_lines() {
    let (store, export) = (TestStore::default(), long_game(2 * PAGE));
    let mut player = playing(&store, &export);
    player.tap("Space");
    add_lines(&mut player, 50, 1);
    let first = stored_log(&store);

    let (elsewhere, other) = (TestStore::default(), long_game(2 * PAGE - 10));
    add_lines(&mut playing(&elsewhere, &other), 60, 2);
    player.import(&elsewhere.export(GAME, None).bytes());
    assert_eq!((stored_log(&store), store.names("logs/").len()), (stored_log(&elsewhere), 3));
    player.begin_run();
    player.restore("Replaced");
    assert_eq!(stored_log(&store), first);
}

#[test]
fn a_stop_at_any_write_of_the_turn_that_seals_a_page_loses_no_earlier_line() {
    let export = long_game(2 * PAGE + 31);
    for writes in 0..4 {
        let store = TestStore::default();
        let mut player = playing(&store, &export);
        store.writes_left.set(Some(writes));
        player.tap("g");
        drop(player);
        store.writes_left.set(None);

        add_lines(&mut Player::in_run(&store, GAME, None), 3, 1);
        let (log, before) = (stored_log(&store), log_in(&export));
        assert!(
            log.ends_with(&before) && log.len() == before.len() + 3 + usize::from(writes > 1),
            "{writes}"
        );
        assert_eq!(store.names("logs/").len(), 2);
    }
}

#[test]
fn with_no_room_for_the_log_the_run_is_saved_under_a_warning_and_the_log_catches_up() {
    let store = TestStore::default();
    let mut player = playing(&store, &long_game(2 * PAGE));
    store.refuses_pages.set(true);
    add_lines(&mut player, 50, 1);
    player.tap("Space");
    assert!(player.app.scene().warning.unwrap().starts_with("The run is saved, but not all of its log"));
    assert_eq!(store.saves(GAME).saves[0].summary().unwrap().turn, player.status().turn);

    store.refuses_pages.set(false);
    player.tap("Space");
    let log = stored_log(&store);
    assert_eq!((player.app.scene().warning, log.len() as u32), (None, log[0].serial));
}

#[test]
fn a_missing_or_damaged_page_costs_only_its_lines_and_the_log_says_so() {
    let export = long_game(4 * PAGE);
    let harms: [fn(&TestStore, &str); 2] =
        [TestStore::delete, |store, name| store.put(name, &store.get(name)[..40])];
    for harm in harms {
        let store = TestStore::default();
        drop(playing(&store, &export));
        harm(&store, &store.names("logs/")[1]);
        add_lines(&mut Player::in_run(&store, GAME, None), 40, 1);

        let elsewhere = TestStore::default();
        playing(&elsewhere, &store.export(GAME, None).bytes());
        for log in [stored_log(&store), stored_log(&elsewhere)] {
            let (gap, kept): (Vec<_>, Vec<_>) = log[40..].iter().cloned().partition(|it| it.serial == 1024);
            assert!(gap[0].text.starts_with("Lines 513 to 1024 are lost"), "{gap:?}");
            assert!(log_in(&export).into_iter().filter(|it| !(513..=1024).contains(&it.serial)).eq(kept));
        }
    }
}

#[test]
fn the_last_good_copy_and_a_salvaged_dungeon_have_the_whole_log() {
    let export = long_game(3 * PAGE);
    for damaged in [&[SAVE][..], &[SAVE, "deathward.save.bak"]] {
        let store = TestStore::default();
        drop(playing(&store, &export));
        for name in damaged {
            store.put(name, store.get(name).split_last().unwrap().1);
        }
        Player::in_run(&store, GAME, None).tap("g");
        assert!(stored_log(&store).ends_with(&log_in(&export)));
    }
}

#[test]
fn no_page_is_pruned_while_a_save_that_may_name_it_cannot_be_read() {
    let (store, export) = (TestStore::default(), long_game(2 * PAGE));
    drop(playing(&store, &export));
    store.delete("deathward.save.bak");
    store.unreadable.set(Some(SAVE));
    Player::in_run(&store, GAME, Some("lantern")).tap("Space");
    store.unreadable.set(None);
    assert_eq!(stored_log(&store), log_in(&export));
}
