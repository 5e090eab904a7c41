//! The Saves screen, and Recently removed.

use crate::player::{Player, games};
use crate::profile::with_lessons;
use crate::shelf::Shelf;
use stairwell_app::{ERASED_PROFILES_KEPT, REMOVED_SAVES_KEPT, Reason, SaveFile, Signal};
use stairwell_catalogue::{find_game, find_harness};
use stairwell_scene::Input;

fn own_row(game: &str) -> String {
    format!("{}, your own", find_game(game).unwrap().info().name)
}

fn set_run_aside(shelf: &Shelf, game: &str) {
    let mut picker = shelf.picker();
    ["Saves", &own_row(game), "Set the run aside", "Set it aside"]
        .into_iter()
        .for_each(|label| picker.choose(label));
}

fn reason_for_giving_up(game: &str) -> &'static str {
    if game == "deathward" { "Erased" } else { "Given up" }
}

#[test]
fn every_save_has_a_row_of_its_own_and_can_be_resumed_from_it() {
    let shelf = Shelf::default();
    let play = |seed: u32| {
        let mut player = Player::in_run(&shelf, "fliprogue", Some(&format!("ember {seed}")));
        player.play_turns(seed);
        player.digest()
    };
    for (seed, digest) in (1..=6).zip((1..=6).map(play).collect::<Vec<_>>()) {
        let mut picker = shelf.picker();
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
        let shelf = Shelf::default();
        let mut player = Player::in_run(&shelf, game, seed);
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
        assert_eq!(shelf.runs(game).len(), 1);
        player.restore(reason_for_giving_up(game));
        assert_eq!((player.digest(), player.app.address()), (digest, address), "{game}");
        assert_eq!(shelf.runs(game), []);

        player.begin_run();
        player.play_to_the_end();
        let [run] = &shelf.runs(game)[..] else { panic!("{:?}", shelf.runs(game)) };
        assert_eq!(run.fate, player.status().fate);
        let replay = stairwell_app::Replay::decode(
            &shelf.get(&shelf.names("replays/")[0]),
            stairwell_catalogue::GAMES,
        );
        let mut playback = stairwell_app::Playback::new(replay.unwrap()).unwrap();
        assert_eq!((playback.game().status().turn, playback.finish()), (0, Ok(())));
        assert_eq!(playback.game().digest(), player.digest());
    }
}

#[test]
fn a_save_that_was_removed_or_set_aside_is_restored_and_only_after_a_question() {
    let edits = [("Remove", "Remove it", "Removed"), ("Set the run aside", "Set it aside", "Set aside")];
    for (game, (edit, yes, reason)) in games().flat_map(|game| edits.map(|edit| (game, edit))) {
        let shelf = Shelf::default();
        let mut player = Player::in_run(&shelf, game, None);
        player.play_turns(4);
        let (digest, profile) = (player.digest(), shelf.profile(game));
        player.open_saves();
        player.choose(&own_row(game));
        player.choose(edit);
        player.tap("Enter");
        assert!(shelf.saves(game).removed.is_empty());
        player.choose(edit);
        player.choose(yes);
        assert!(shelf.saves(game).saves.iter().all(|save| save.waiting().is_none()));
        assert_eq!(shelf.runs(game)[0].fate, "Set aside");
        if game != "ash" {
            assert_eq!(shelf.profile(game), profile);
        }
        let mut picker = shelf.picker();
        picker.restore(reason);
        assert_eq!((picker.digest(), shelf.runs(game)), (digest, Vec::new()), "{game}, {edit}");
    }
}

#[test]
fn restoring_asks_before_it_replaces_a_run_and_keeps_that_one_too() {
    let shelf = Shelf::default();
    let mut player = Player::in_run(&shelf, "ash", None);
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
        let (shelf, other) = (Shelf::default(), Shelf::default());
        Player::in_run(&shelf, game, None).play_turns(3);
        let mut abroad = other.picker();
        abroad.import(&shelf.export(game, None).bytes());
        abroad.begin_run();
        abroad.play_turns(3);
        let mut player = shelf.picker();
        player.import(&other.export(game, None).bytes());
        assert!(shelf.saves(game).removed[0].waiting().is_some());
        player.begin_run();
        player.play_to_the_end();

        assert!(shelf.saves(game).removed.is_empty(), "{game}");
    }
}

#[test]
fn a_run_that_was_set_aside_here_and_died_elsewhere_cannot_be_restored() {
    for game in games() {
        let (shelf, other) = (Shelf::default(), Shelf::default());
        Player::in_run(&shelf, game, None).play_turns(3);
        let mut abroad = other.picker();
        abroad.import(&shelf.export(game, None).bytes());
        abroad.begin_run();
        abroad.play_to_the_end();
        set_run_aside(&shelf, game);
        shelf.picker().import(&other.export(game, None).bytes());
        assert!(shelf.saves(game).removed.iter().all(|copy| copy.waiting().is_none()), "{game}");
        assert_eq!(
            shelf.runs(game).iter().map(|run| &*run.fate).collect::<Vec<_>>(),
            [&*abroad.status().fate]
        );
    }
}

#[test]
fn a_run_that_was_set_aside_cannot_be_restored_over_a_later_death_in_its_dungeon() {
    let shelf = Shelf::default();
    Player::in_run(&shelf, "deathward", None).play_turns(3);
    set_run_aside(&shelf, "deathward");
    let mut next_life = Player::in_run(&shelf, "deathward", None);
    assert_eq!(shelf.saves("deathward").removed.len(), 1);
    next_life.play_to_the_end();
    assert!(shelf.saves("deathward").removed.is_empty());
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
fn no_number_of_runs_or_of_new_games_pushes_out_an_erased_kodex() {
    let (shelf, mut player, kodex) = with_lessons();
    let few_lessons = shelf.export("deathward", None).bytes();
    for _ in 0..REMOVED_SAVES_KEPT + 3 {
        player.give_up();
    }
    assert_eq!(shelf.saves("deathward").removed.len(), REMOVED_SAVES_KEPT + 1);
    let erased = |shelf: &Shelf| -> Vec<String> {
        shelf.saves("deathward").removed.iter().filter_map(|copy| copy.erased_profile()).collect()
    };
    assert_eq!(erased(&shelf), [kodex]);

    let deathward = find_harness("deathward").unwrap();
    player.import(&SaveFile::of(deathward, deathward.bot_start(1, 0).save()).encode());
    for _ in 0..ERASED_PROFILES_KEPT + 2 {
        player.begin_run();
        player.give_up();
        player.import(&few_lessons);
    }
    assert!(
        erased(&shelf).len() == ERASED_PROFILES_KEPT && erased(&shelf).contains(&"Kodex 144 of 144".into())
    );
}

#[test]
fn nothing_is_thrown_away_while_its_copy_cannot_be_stored() {
    let (shelf, mut player, kodex) = with_lessons();
    let digest = player.digest();
    shelf.capacity.set(Some(shelf.used() + 200));
    player.give_up();
    assert!(player.app.scene().warning.is_some());
    assert_eq!(
        (shelf.profile("deathward"), Player::in_run(&shelf, "deathward", None).digest()),
        (kodex, digest)
    );
}

#[test]
fn no_save_or_copy_is_overwritten_while_the_store_cannot_be_listed() {
    let shelf = Shelf::default();
    let mut first = Player::in_run(&shelf, "ash", Some("7"));
    first.play_turns(2);
    first.give_up();
    first.play_turns(3);
    let mut second = Player::in_run(&shelf, "ash", Some("7"));
    second.play_turns(1);
    let files = || Vec::from_iter(shelf.names("ash").iter().map(|name| shelf.get(name)));
    let before = files();
    shelf.is_unlisted.set(true);
    second.give_up();
    assert!(second.app.scene().warning.is_some() && files() == before);
    shelf.is_unlisted.set(false);
    second.play_turns(1);
    assert_eq!((shelf.saves("ash").saves.len(), shelf.saves("ash").removed.len()), (2, 2));
}

#[test]
fn removing_for_good_frees_a_full_store_without_closing_the_game_or_losing_a_lesson() {
    let shelf = Shelf::default();
    Player::in_run(&shelf, "deathward", Some("old")).play_to_the_end();
    let kodex = shelf.profile("deathward");
    shelf.delete("deathward.profile");
    shelf.capacity.set(Some(shelf.used()));
    let mut player = Player::in_run(&shelf, "ash", None);
    player.play_turns(3);
    assert!(player.app.scene().warning.is_some());
    player.open_saves();
    player.choose("Deathward, seed old");
    player.choose("Remove for good");
    player.choose("Remove it for good");
    assert_eq!((player.app.scene().warning, shelf.names("deathward-seed")), (None, Vec::new()));
    assert_eq!(Player::launch(&shelf, Some("ash"), None).digest(), player.digest());
    assert_eq!((shelf.profile("deathward"), shelf.saves("deathward").removed.len()), (kodex, 0));
}

#[test]
fn a_damaged_file_can_be_reached_exported_and_removed() {
    let shelf = Shelf::default();
    shelf.put("ash.save", b"scribble");
    Player::launch(&shelf, Some("ash"), None).assert_card_says("Recently removed");
    assert_eq!(shelf.saves("ash").removed[0].removed, Some(Reason::Damaged));
    let mut picker = shelf.picker();
    picker.open_removed("Damaged");
    assert!(!picker.card().contains("Restore"));
    picker.choose("Export");
    assert_eq!(shelf.get("home/ash-unreadable.save"), b"scribble");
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
        },
        &|player| {
            if player.app.request_quit() {
                player.app.close();
            }
        },
    ];
    for (game, leave) in games().flat_map(|game| ways_out.map(|leave| (game, leave))) {
        let shelf = Shelf::default();
        let mut player = Player::in_run(&shelf, game, None);
        shelf.full.set(true);
        player.play_turns(3);
        let digest = player.digest();
        leave(&mut player);
        player.assert_card_says("Leave without saving?");
        player.choose("Try again");
        player.choose("Stay");
        assert_eq!(player.digest(), digest);

        leave(&mut player);
        shelf.full.set(false);
        player.choose("Try again");
        assert_ne!(player.app.digest(), Some(digest));
        assert_eq!(Player::launch(&shelf, Some(game), None).digest(), digest);
    }
}

#[test]
fn a_player_who_has_been_asked_can_leave_anyway() {
    let shelf = Shelf::default();
    let mut player = Player::in_run(&shelf, "ash", None);
    assert!(player.app.request_quit());
    shelf.full.set(true);
    player.play_turns(1);
    assert_eq!([player.app.request_quit(), player.app.request_quit()], [false, true]);
    player.choose("Leave anyway");
    assert!(player.app.is_finished());
}
