use crate::player::{Player, games};
use crate::test_store::TestStore;
use proptest::prelude::*;
use stairwell_app::Signal;
use stairwell_scene::Phase;
use stairwell_storage::{Claim, SaveFile};

const FORMAT_BYTE: usize = 5;

/// A store with a run of `game` that was closed properly, its file's name and its digest.
fn suspended(game: &str) -> (TestStore, String, u64) {
    let store = TestStore::default();
    let mut player = Player::in_run(&store, game, None);
    player.play_turns(7);
    let digest = player.digest();
    player.app.close();
    (store, format!("{game}.save"), digest)
}

#[test]
fn vanishing_after_any_turn_loses_nothing() {
    for game in games() {
        let store = TestStore::default();
        let mut player = Player::in_run(&store, game, None);
        for _ in 0..30 {
            player.play_random_input();
            assert_eq!(Player::launch(&store, Some(game), None).digest(), player.digest(), "{game}");
        }
    }
}

#[test]
fn a_death_is_final_even_if_the_save_is_then_damaged() {
    for game in games() {
        let store = TestStore::default();
        Player::in_run(&store, game, None).play_to_the_end();
        assert_ne!(Player::launch(&store, Some(game), None).status().phase, Phase::Running, "{game}");
        store.put(&format!("{game}.save"), b"scribble");
        assert_ne!(Player::launch(&store, Some(game), None).status().phase, Phase::Running, "{game}");
    }
}

#[test]
fn a_death_is_stored_before_the_host_can_show_it() {
    for game in games() {
        let store = TestStore::default();
        let mut player = Player::in_run(&store, game, None);
        while player.status().phase == Phase::Running {
            player.app.save();
            let input = player.any_input();
            player.click_unsaved(input);
        }
        assert_eq!(Player::launch(&store, Some(game), None).status().phase, Phase::Over, "{game}");
    }
}

#[test]
fn a_save_cut_or_flipped_anywhere_is_set_aside_and_the_last_good_copy_resumes() {
    for game in games() {
        let (store, name, digest) = suspended(game);
        let whole = store.get(&name);
        let places = (0..whole.len()).filter(|place| place % (whole.len() / 200 + 1) == 0);
        for place in places.filter(|&place| place != FORMAT_BYTE) {
            let mut flipped = whole.clone();
            flipped[place] ^= 0x10;
            for damaged in [&whole[..place], &flipped] {
                store.put(&name, damaged);
                let player = Player::launch(&store, Some(game), None);
                player.assert_card_says("last good copy");
                assert_eq!(player.digest(), digest, "{game}, byte {place}");
                assert_eq!(store.get(&format!("{name}.damaged-1")), damaged);
                store.delete(&format!("{name}.damaged-1"));
            }
        }
    }
}

#[test]
fn with_no_good_copy_the_game_starts_afresh_and_keeps_every_damaged_file() {
    for game in games() {
        let store = TestStore::default();
        for attempt in ["first", "second"] {
            store.put(&format!("{game}.save"), attempt.as_bytes());
            let player = Player::launch(&store, Some(game), None);
            player.assert_card_says("is not a Stairwell save");
            player.assert_card_says("starts afresh");
        }
        assert_eq!(store.get(&format!("{game}.save.damaged-1")), b"first");
        assert_eq!(store.get(&format!("{game}.save.damaged-2")), b"second");
    }
}

#[test]
fn a_damaged_save_that_cannot_be_moved_is_never_overwritten() {
    let store = TestStore::default();
    store.put("ash.save", b"scribble");
    store.full.set(true);
    let mut player = Player::in_run(&store, "ash", None);
    store.full.set(false);
    player.play_turns(3);
    assert!(player.app.scene().warning.is_some());
    assert_eq!(store.get("ash.save"), b"scribble");
}

#[test]
fn a_last_good_copy_that_cannot_be_read_just_now_is_never_overwritten() {
    for game in games() {
        let (store, name, digest) = suspended(game);
        store.delete(&name);
        store.unreadable.set(Some(".bak"));
        let mut player = Player::in_run(&store, game, None);
        player.play_turns(2);
        assert!(player.app.close().unwrap().contains("cannot read"));
        store.unreadable.set(None);
        assert_eq!(Player::launch(&store, Some(game), None).digest(), digest, "{game}");
    }
}

#[test]
fn restarting_onto_a_seed_whose_save_cannot_be_read_leaves_that_save_alone() {
    let store = TestStore::default();
    let taken = format!("ash-seed-{}.save", stairwell_scene::Seed::from(7).next().value());
    store.put(&taken, b"scribble");
    let mut player = Player::in_run(&store, "ash", Some("7"));
    player.give_up();
    player.play_turns(2);
    let seed = player.app.address().seed.unwrap().to_string();
    assert_eq!(Player::launch(&store, Some("ash"), Some(&seed)).digest(), player.digest());
    assert_eq!(store.get(&taken), b"scribble");
}

#[test]
fn a_newer_save_is_refused_and_left_alone() {
    for game in games() {
        let (store, name, _) = suspended(game);
        let mut newer = store.get(&name);
        newer[FORMAT_BYTE] += 1;
        store.put(&name, &newer);
        let mut player = Player::launch(&store, Some(game), None);
        player.assert_card_says("newer Stairwell");
        player.choose("Games");
        assert_eq!((player.app.status(), store.get(&name)), (None, newer));
    }
}

#[test]
fn play_goes_on_under_a_warning_while_storage_is_full_and_is_saved_once_it_is_not() {
    for game in games() {
        let store = TestStore::default();
        let mut player = Player::in_run(&store, game, None);
        store.full.set(true);
        player.play_turns(2);
        assert_eq!(player.app.scene().warning.unwrap(), "This game is not being saved: the store is full");
        store.full.set(false);
        player.play_turns(1);
        assert_eq!(player.app.scene().warning, None);
        assert_eq!(Player::launch(&store, Some(game), None).digest(), player.digest());
    }
}

#[test]
fn a_game_that_is_open_elsewhere_opens_once_it_is_closed_there() {
    let (store, _, digest) = suspended("ash");
    store.claim.set(Some(Claim::Pending));
    let mut player = Player::launch(&store, Some("ash"), None);
    assert_eq!((player.card().as_str(), player.app.address().game), ("", Some("ash")));
    store.claim.set(Some(Claim::Elsewhere));
    player.after(1, Signal::Tick);
    player.assert_card_says("open elsewhere");
    store.claim.set(None);
    player.choose("Try again");
    assert_eq!(player.digest(), digest);
}

#[test]
fn no_chosen_seed_replaces_another_run() {
    for game in games() {
        let store = TestStore::default();
        let seeds = [Some("cold iron"), Some("7"), None];
        let digests = seeds.map(|seed| {
            let mut player = Player::in_run(&store, game, seed);

            player.play_turns(4);
            player.digest()
        });
        assert_eq!(seeds.map(|seed| Player::launch(&store, Some(game), seed).digest()), digests, "{game}");
    }
}

#[test]
fn a_seed_resumes_its_own_dungeon_however_often_it_was_restarted_from() {
    let store = TestStore::default();
    for _ in 0..3 {
        let mut player = Player::in_run(&store, "ash", Some("7"));
        assert_eq!(player.status().seed, 7.into());
        player.play_to_the_end();
        player.tap("r");
        player.begin_run();
        player.play_turns(2);
    }
}

#[test]
fn a_start_without_a_seed_opens_the_own_save_whatever_was_played_last() {
    for game in games() {
        let (store, _, own) = suspended(game);
        let mut seeded = Player::in_run(&store, game, Some("daily 2026-12-25"));
        seeded.play_turns(3);
        assert_eq!(seeded.app.scene().save_label.unwrap(), "Daily 2026-12-25");
        let player = Player::launch(&store, Some(game), None);
        assert_eq!((player.digest(), player.app.scene().save_label), (own, None));
    }
}

#[test]
fn a_seed_whose_run_is_over_is_played_again_from_the_start() {
    let store = TestStore::default();
    let mut player = Player::in_run(&store, "ash", Some("7"));
    let start = player.digest();
    player.play_to_the_end();
    assert_eq!(Player::in_run(&store, "ash", Some("7")).digest(), start);
}

#[test]
fn restarting_moves_the_address_to_the_new_seed_and_frees_the_old() {
    let store = TestStore::default();
    let mut player = Player::in_run(&store, "ash", Some("7"));
    let start = player.digest();
    player.give_up();
    player.play_turns(2);
    let seed = player.app.address().seed.unwrap().to_string();
    assert_ne!(seed, "7");

    let mut again = Player::in_run(&store, "ash", Some("7"));
    assert_eq!(again.digest(), start);
    again.give_up();
    let turns: Vec<_> = store.saves("ash").saves.iter().map(|save| save.summary().unwrap().turn).collect();
    assert!(turns.len() == 2 && turns.contains(&2), "the first run on that seed was replaced: {turns:?}");
    assert_eq!(Player::launch(&store, Some("ash"), Some(&seed)).digest(), again.digest());
}

#[test]
fn only_the_latest_twenty_finished_seeds_are_kept() {
    let store = TestStore::default();
    Player::in_run(&store, "ash", Some("999")).play_turns(1);
    for seed in 1..=23 {
        Player::in_run(&store, "ash", Some(&seed.to_string())).play_to_the_end();
    }
    let is_kept = |seed: &u32| !store.names(&format!("ash-seed-{seed}.")).is_empty();
    assert_eq!([999, 1, 3, 4, 23].map(|seed| is_kept(&seed)), [true, false, false, true, true]);
}

proptest! {
    #[test]
    fn no_bytes_after_the_magic_make_the_decoder_panic(code in 0u8..5, rest in prop::collection::vec(0u8..6, 0..40)) {
        let bytes = [SaveFile::MAGIC.as_slice(), &[code, 1], &rest].concat();
        if let Ok(file) = SaveFile::decode(&bytes, stairwell_catalogue::GAMES) {
            prop_assert_eq!(file.factory.info().code, code);
        }
    }
}
