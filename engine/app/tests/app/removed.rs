//! The Saves screen, and Recently removed.

use crate::player::{Player, games};
use crate::profile::with_lessons;
use crate::test_store::TestStore;
use stairwell_app::Signal;
use stairwell_catalogue::{find_game, find_harness};
use stairwell_scene::Input;
use stairwell_storage::{ERASED_PROFILES_KEPT, REMOVED_SAVES_KEPT, Reason, SaveFile};

fn own_row(game: &str) -> String {
    format!("{}, your own", find_game(game).unwrap().info().name)
}

fn set_run_aside(store: &TestStore, game: &str) {
    let mut picker = store.picker();
    ["Saves", &own_row(game), "Set the run aside", "Set it aside"]
        .into_iter()
        .for_each(|label| picker.choose(label));
}

fn reason_for_giving_up(game: &str) -> &'static str {
    if game == "deathward" { "Erased" } else { "Given up" }
}

#[test]
fn every_save_has_a_row_of_its_own_and_can_be_resumed_from_it() {
    let store = TestStore::default();
    let play = |seed: u32| {
        let mut player = Player::in_run(&store, "fliprogue", Some(&format!("ember {seed}")));
        player.play_turns(seed);
        player.digest()
    };
    for (seed, digest) in (1..=6).zip((1..=6).map(play).collect::<Vec<_>>()) {
        let mut picker = store.picker();
        picker.open_saves();
        picker
            .assert_card_says(&format!("Warrior, level 1, floor 1 · turn {seed} · Classic · 2026-12-25 · "));
        picker.choose(&format!("FlipRogue, seed ember {seed}"));
        picker.assert_card_says(" KB");
        picker.choose("Resume");
        assert_eq!(picker.digest(), digest);
        assert_eq!(picker.app.scene().save_label.unwrap(), format!("Seed ember {seed}"));
    }
}

#[test]
fn a_run_that_was_given_up_is_restored_to_its_last_turn_and_ends_only_once() {
    for (game, seed) in games().flat_map(|game| [(game, None), (game, Some("7"))]) {
        let store = TestStore::default();
        let mut player = Player::in_run(&store, game, seed);
        player.play_turns(3);
        // These turns are thrown away before any host has saved them.
        while player.status().turn < 6 {
            let input = player.any_input();
            player.click_unsaved(input);
        }
        let (digest, address) = (player.digest(), player.app.address());
        if game == "ash" {
            for label in ["Restart the run", "Restart"] {
                if label == "Restart the run" {
                    player.click_unsaved(Input::Menu);
                }
                let offers = player.app.scene().offers();
                player.click_unsaved(offers.iter().find(|offer| offer.label == label).unwrap().input);
            }
            player.app.save();
        } else {
            player.give_up();
        }
        assert_eq!(store.runs(game).len(), 1);
        player.restore(reason_for_giving_up(game));
        assert_eq!((player.digest(), player.app.address()), (digest, address), "{game}");
        assert_eq!(store.runs(game), []);

        player.begin_run();
        player.play_to_the_end();
        let [run] = &store.runs(game)[..] else { panic!("{:?}", store.runs(game)) };
        assert_eq!(run.fate, player.status().fate);
        let replay = stairwell_storage::Replay::decode(
            &store.get(&store.names("replays/")[0]),
            stairwell_catalogue::GAMES,
        );
        let mut playback = stairwell_storage::Playback::new(replay.unwrap()).unwrap();
        assert_eq!((playback.game().status().turn, playback.finish()), (0, Ok(())));
        assert_eq!(playback.game().digest(), player.digest());
    }
}

#[test]
fn a_save_that_was_removed_or_set_aside_is_restored_and_only_after_a_question() {
    let edits = [("Remove", "Remove it", "Removed"), ("Set the run aside", "Set it aside", "Set aside")];
    for (game, (edit, yes, reason)) in games().flat_map(|game| edits.map(|edit| (game, edit))) {
        let store = TestStore::default();
        let mut player = Player::in_run(&store, game, None);
        player.play_turns(4);
        let (digest, profile) = (player.digest(), store.profile(game));
        player.open_saves();
        player.choose(&own_row(game));
        player.choose(edit);
        player.tap("Enter");
        assert!(store.saves(game).removed.is_empty());
        player.choose(edit);
        player.choose(yes);
        assert!(store.saves(game).saves.iter().all(|save| save.waiting().is_none()));
        assert_eq!(store.runs(game)[0].fate, "Set aside");
        if game != "ash" {
            assert_eq!(store.profile(game), profile);
        }
        let mut picker = store.picker();
        picker.restore(reason);
        assert_eq!((picker.digest(), store.runs(game)), (digest, Vec::new()), "{game}, {edit}");
    }
}

#[test]
fn restoring_asks_before_it_replaces_a_run_and_keeps_that_one_too() {
    let store = TestStore::default();
    let mut player = Player::in_run(&store, "ash", None);
    player.play_turns(4);
    player.give_up();
    player.play_turns(2);
    let second = player.digest();
    player.open_removed("Given up");
    player.choose("Restore");
    ["floor 1, turn 4", "floor 1, turn 2"].into_iter().for_each(|side| player.assert_card_says(side));
    player.choose("Restore it");
    player.choose("Play it");
    player.restore("Replaced");
    assert_eq!(player.digest(), second);
}

#[test]
fn a_copy_of_a_run_that_has_since_died_never_brings_it_back() {
    for game in games() {
        let (store, other) = (TestStore::default(), TestStore::default());
        Player::in_run(&store, game, None).play_turns(3);
        let mut elsewhere = other.picker();
        elsewhere.import(&store.export(game, None).bytes());
        elsewhere.begin_run();
        elsewhere.play_turns(3);
        let mut player = store.picker();
        player.import(&other.export(game, None).bytes());
        assert!(store.saves(game).removed[0].waiting().is_some());
        player.begin_run();
        player.play_to_the_end();

        assert!(store.saves(game).removed.is_empty(), "{game}");
    }
}

#[test]
fn a_run_that_was_set_aside_here_and_died_elsewhere_cannot_be_restored() {
    for game in games() {
        let (store, other) = (TestStore::default(), TestStore::default());
        Player::in_run(&store, game, None).play_turns(3);
        let mut elsewhere = other.picker();
        elsewhere.import(&store.export(game, None).bytes());
        elsewhere.begin_run();
        elsewhere.play_to_the_end();
        set_run_aside(&store, game);
        store.picker().import(&other.export(game, None).bytes());
        assert!(store.saves(game).removed.iter().all(|copy| copy.waiting().is_none()), "{game}");
        assert_eq!(
            store.runs(game).iter().map(|run| &*run.fate).collect::<Vec<_>>(),
            [&*elsewhere.status().fate]
        );
    }
}

#[test]
fn a_run_that_was_set_aside_cannot_be_restored_over_a_later_death_in_its_dungeon() {
    let store = TestStore::default();
    Player::in_run(&store, "deathward", None).play_turns(3);
    set_run_aside(&store, "deathward");
    let mut next_life = Player::in_run(&store, "deathward", None);
    assert_eq!(store.saves("deathward").removed.len(), 1);
    next_life.play_to_the_end();
    assert!(store.saves("deathward").removed.is_empty());
}

#[test]
fn removing_an_erased_kodex_for_good_says_that_it_goes() {
    let (_, mut player, kodex) = with_lessons();
    player.give_up();
    player.open_removed("Erased");
    player.choose("Remove for good");
    player.assert_card_says(&format!("with the erased {kodex}"));
}

#[test]
fn no_number_of_runs_given_up_pushes_out_a_save_that_was_replaced() {
    let (store, elsewhere) = (TestStore::default(), TestStore::default());
    Player::in_run(&elsewhere, "ash", None).play_turns(2);
    let mut player = Player::in_run(&store, "ash", None);
    player.play_turns(5);
    player.import(&elsewhere.export("ash", None).bytes());
    for _ in 0..REMOVED_SAVES_KEPT + 3 {
        player.play_turns(1);
        player.give_up();
    }
    let reasons: Vec<_> = store.saves("ash").removed.iter().filter_map(|copy| copy.removed).collect();
    assert_eq!(reasons, [vec![Reason::GivenUp; REMOVED_SAVES_KEPT - 1], vec![Reason::Replaced]].concat());
}

#[test]
fn no_number_of_runs_or_of_new_games_pushes_out_an_erased_kodex() {
    let (store, mut player, kodex) = with_lessons();
    let few_lessons = store.export("deathward", None).bytes();
    for _ in 0..REMOVED_SAVES_KEPT + 3 {
        player.give_up();
    }
    assert_eq!(store.saves("deathward").removed.len(), REMOVED_SAVES_KEPT + 1);
    let erased = |store: &TestStore| -> Vec<String> {
        store.saves("deathward").removed.iter().filter_map(|copy| copy.erased_profile()).collect()
    };
    assert_eq!(erased(&store), [kodex]);

    let deathward = find_harness("deathward").unwrap();
    player.import(&SaveFile::of(deathward, deathward.bot_start(1, 0).save()).encode());
    for _ in 0..ERASED_PROFILES_KEPT + 2 {
        player.begin_run();
        player.give_up();
        player.import(&few_lessons);
    }
    assert!(
        erased(&store).len() == ERASED_PROFILES_KEPT
            && erased(&store).contains(&"Kodex 144 of 144 in Classic, 190 of 190 in Wild".into())
    );
}

#[test]
fn nothing_is_thrown_away_while_its_copy_cannot_be_stored() {
    let (store, mut player, kodex) = with_lessons();
    let digest = player.digest();
    store.capacity.set(Some(store.used() + 200));
    player.give_up();
    assert!(player.app.scene().warning.is_some());
    assert_eq!(
        (store.profile("deathward"), Player::in_run(&store, "deathward", None).digest()),
        (kodex, digest)
    );
}

#[test]
fn no_save_or_copy_is_overwritten_while_the_store_cannot_be_listed() {
    let store = TestStore::default();
    let mut first = Player::in_run(&store, "ash", Some("7"));
    first.play_turns(2);
    first.give_up();
    first.play_turns(3);
    let mut second = Player::in_run(&store, "ash", Some("7"));
    second.play_turns(1);
    let files = || Vec::from_iter(store.names("ash").iter().map(|name| store.get(name)));
    let before = files();
    store.is_unlisted.set(true);
    second.give_up();
    assert!(second.app.scene().warning.is_some() && files() == before);
    store.is_unlisted.set(false);
    second.play_turns(1);
    assert_eq!((store.saves("ash").saves.len(), store.saves("ash").removed.len()), (2, 2));
}

#[test]
fn removing_for_good_frees_a_full_store_without_closing_the_game_or_losing_a_lesson() {
    let store = TestStore::default();
    Player::in_run(&store, "deathward", Some("old")).play_to_the_end();
    let kodex = store.profile("deathward");
    store.delete("deathward.profile");
    store.capacity.set(Some(store.used()));
    let mut player = Player::in_run(&store, "ash", None);
    player.play_turns(3);
    assert!(player.app.scene().warning.is_some());
    player.open_saves();
    player.choose("Deathward, seed old");
    player.choose("Remove for good");
    player.choose("Remove it for good");
    assert_eq!((player.app.scene().warning, store.names("deathward-seed")), (None, Vec::new()));
    assert_eq!(Player::launch(&store, Some("ash"), None).digest(), player.digest());
    assert_eq!((store.profile("deathward"), store.saves("deathward").removed.len()), (kodex, 0));
}

#[test]
fn a_damaged_file_can_be_reached_exported_and_removed() {
    let store = TestStore::default();
    store.put("ash.save", b"scribble");
    Player::launch(&store, Some("ash"), None).assert_card_says("Recently removed");
    assert_eq!(store.saves("ash").removed[0].removed, Some(Reason::Damaged));
    let mut picker = store.picker();
    picker.open_removed("Damaged");
    assert!(!picker.card().contains("Restore"));
    picker.choose("Export");
    assert_eq!(store.get("home/ash-unreadable.save"), b"scribble");
    picker.choose("Back");
    picker.choose("Remove for good");
    picker.choose("Remove it for good");
    picker.assert_card_says("Nothing has been removed");
}

#[test]
fn every_way_out_of_a_game_that_cannot_be_saved_asks_first() {
    let menu = |player: &mut Player| _ = player.after(1000, Signal::Click(Input::Menu));
    let ways_out: [&dyn Fn(&mut Player); 3] = [
        &|player| {
            menu(player);
            player.choose("Games");
        },
        &|player| {
            player.open_more("Seeds and the daily dungeon");
            player.choose("Daily dungeon");
            player.choose("FlipRogue");
            player.choose("Play Classic");
        },
        &|player| {
            if player.app.request_quit() {
                player.app.close();
            }
        },
    ];
    for (game, leave) in games().flat_map(|game| ways_out.map(|leave| (game, leave))) {
        let store = TestStore::default();
        let mut player = Player::in_run(&store, game, None);
        store.full.set(true);
        player.play_turns(3);
        let digest = player.digest();
        leave(&mut player);
        player.assert_card_says("Leave without saving?");
        player.choose("Try again");
        player.choose("Stay");
        assert_eq!(player.digest(), digest);

        leave(&mut player);
        store.full.set(false);
        player.choose("Try again");
        assert_ne!(player.app.digest(), Some(digest));
        assert_eq!(Player::launch(&store, Some(game), None).digest(), digest);
    }
}

#[test]
fn a_player_who_has_been_asked_can_leave_anyway() {
    let store = TestStore::default();
    let mut player = Player::in_run(&store, "ash", None);
    assert!(player.app.request_quit());
    store.full.set(true);
    player.play_turns(1);
    assert_eq!([player.app.request_quit(), player.app.request_quit()], [false, true]);
    player.choose("Leave anyway");
    assert!(player.app.is_finished());
}
