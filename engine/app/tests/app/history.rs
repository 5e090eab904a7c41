use crate::player::{Player, games};
use crate::test_store::TestStore;
use stairwell_app::{HostRequest, Signal};
use stairwell_catalogue::find_game;
use stairwell_scene::Phase;
use stairwell_storage::{Playback, Replay};

const FORMAT_BYTE: usize = 4;

fn fates(store: &TestStore) -> Vec<(u32, String)> {
    store.runs("ash").into_iter().map(|run| (run.number, run.fate)).collect()
}

fn give_up(player: &mut Player, runs: u32) {
    for _ in 0..runs {
        player.tap("Space");
        player.give_up();
    }
}

/// In the second run of Ash, on the card of the first.
fn on_a_past_run(store: &TestStore) -> Player {
    let mut player = Player::in_run(store, "ash", None);
    player.play_turns(4);
    player.give_up();
    player.play_turns(2);
    player.open_more("History");
    player.choose("Given up");
    player
}

#[test]
fn a_run_is_listed_as_it_ended_in_whichever_slot() {
    for game in games() {
        let store = TestStore::default();
        for seed in [None, Some("7")] {
            let mut player = Player::in_run(&store, game, seed);
            player.play_to_the_end();
            let (status, run) = (player.status(), store.runs(game).remove(0));
            assert!(!run.fate.is_empty() && run.depth > 0, "{run:?}");
            assert_eq!((&run.seed, run.turns, run.depth), (&status.seed, status.turn, status.depth));
            assert_eq!(
                (&*run.class, &*run.fate, run.is_chosen),
                (&*status.class, &*status.fate, seed.is_some())
            );
        }
        let mut picker = Player::launch(&store, None, None);
        picker.choose("History");
        picker.assert_card_says("2 runs, the latest on 2026-12-25");
        picker.choose(find_game(game).unwrap().info().name);
        ["seed 7", "Chosen seed", "keeps up to 50 runs"]
            .into_iter()
            .for_each(|words| picker.assert_card_says(words));
    }
}

#[test]
fn wherever_the_program_stops_at_a_death_the_save_history_and_replay_agree() {
    for game in games() {
        let rehearsal = &mut Player::in_run(&TestStore::default(), game, Some("7"));
        let mut inputs = Vec::new();
        while rehearsal.status().phase == Phase::Running {
            inputs.push(rehearsal.any_input());
            rehearsal.click_unsaved(inputs[inputs.len() - 1]);
        }
        let (&fatal, before) = inputs.split_last().unwrap();
        for writes in 0..5 {
            let store = TestStore::default();
            let mut player = Player::in_run(&store, game, Some("7"));
            before.iter().for_each(|&input| player.click_unsaved(input));
            player.app.save();
            store.writes_left.set(Some(writes));
            player.click_unsaved(fatal);
            store.writes_left.set(None);

            let is_waiting = Player::launch(&store, None, Some("7")).card().contains("Run waiting");
            assert_eq!(store.runs(game).len(), usize::from(!is_waiting), "{game} after {writes} writes");
            let mut player = Player::in_run(&store, game, Some("7"));
            if is_waiting {
                player.play_to_the_end();
            }
            let [run] = &store.runs(game)[..] else { panic!("{game} after {writes} writes") };
            let replay = Replay::decode(
                &store.get(&format!("replays/{game}-000001.replay")),
                stairwell_catalogue::GAMES,
            )
            .unwrap();
            let mut playback = Playback::new(replay).unwrap();
            playback.finish().unwrap();
            let end = playback.game().status();
            assert_eq!((end.phase, end.turn), (Phase::Over, run.turns));
            assert_eq!(store.names(&format!("{game}.history")).len(), 1);
        }
    }
}

#[test]
fn a_run_given_up_or_set_aside_is_listed_as_such_unless_it_never_moved() {
    let store = TestStore::default();
    let mut player = Player::in_run(&store, "ash", None);
    player.give_up();
    player.play_turns(2);
    let mut player = Player::in_run(&store, "ash", None);
    player.give_up();
    player.play_turns(1);
    let mut picker = Player::launch(&store, None, None);
    for label in ["Saves", "Dungeon of Ash, your own", "Set the run aside", "Set it aside"] {
        picker.choose(label);
    }
    Player::in_run(&store, "ash", None).play_turns(1);
    assert_eq!(fates(&store), [(2, "Set aside".into()), (1, "Given up".into())]);
}

#[test]
fn fifty_runs_are_kept_with_their_replays_and_a_waiting_run_keeps_its_own() {
    let store = TestStore::default();
    Player::in_run(&store, "ash", Some("7")).play_turns(1);
    let mut own = Player::launch(&store, None, None);
    own.choose("Dungeon of Ash");
    own.choose("Mage");
    give_up(&mut own, 55);
    give_up(&mut Player::in_run(&store, "ash", Some("7")), 1);
    let mut numbers: Vec<u32> = store.runs("ash").iter().map(|run| run.number).collect();
    assert_eq!(numbers, [1].into_iter().chain((8..=56).rev()).collect::<Vec<_>>());
    numbers.sort_unstable();
    let replays: Vec<_> = numbers.iter().map(|number| format!("replays/ash-{number:06}.replay")).collect();
    assert_eq!(store.names("replays/"), replays);
}

#[test]
fn the_deepest_run_stays_with_its_replay_however_many_follow_it() {
    let store = TestStore::default();
    store.put("ash.save", include_bytes!("../../../../cli/tests/samples/ash-1-deep.save"));
    let mut player = Player::launch(&store, Some("ash"), None);
    let depth = player.status().depth;
    give_up(&mut player, 55);
    player.app.close();

    let runs = store.runs("ash");
    let oldest = runs.last().unwrap();
    assert_eq!((runs.len(), oldest.depth, runs[0].depth), (50, depth, 1));
    assert!(store.names("replays/").contains(&format!("replays/ash-{:06}.replay", oldest.number)));
    assert_eq!(store.picker().records("ash"), [format!("Deepest floor {depth}")]);
}

#[test]
fn a_history_cut_or_flipped_anywhere_is_set_aside_and_its_replays_stay() {
    let store = TestStore::default();
    give_up(&mut Player::in_run(&store, "ash", None), 3);
    let whole = store.get("ash.history");
    for place in (0..whole.len()).filter(|&place| place != FORMAT_BYTE) {
        let mut flipped = whole.clone();
        flipped[place] ^= 0x10;
        for damaged in [&whole[..place], &flipped] {
            store.put("ash.history", damaged);
            Player::launch(&store, Some("ash"), None).assert_card_says("Recently removed");
            assert_eq!(store.get("ash.history.damaged-1"), damaged);
            store.delete("ash.history.damaged-1");
        }
    }
    give_up(&mut Player::in_run(&store, "ash", None), 1);
    assert_eq!(fates(&store).first(), Some(&(4, "Given up".into())));
    assert_eq!(store.names("replays/").len(), 4);
}

#[test]
fn a_newer_history_is_left_alone_and_new_runs_are_still_listed() {
    let store = TestStore::default();
    store.put("ash.history", b"STWH\x03 and who knows what");
    let mut player = Player::in_run(&store, "ash", None);
    give_up(&mut player, 3);
    player.open_more("History");
    player.assert_card_says("ash.history is from a newer Stairwell");
    assert_eq!((fates(&store).len(), store.get("ash.history").len()), (3, 24));
}

#[test]
fn only_the_first_try_at_a_daily_goes_unmarked() {
    let store = TestStore::default();
    for seed in ["daily 2026-12-25", "daily 2026-12-25", "daily 2026-12-25"] {
        Player::in_run(&store, "ash", Some(seed)).play_turns(1);
        Player::in_run(&store, "ash", Some(seed)).play_to_the_end();
    }
    let marks: Vec<_> =
        store.runs("ash").iter().map(|run| run.marks(find_game("ash").unwrap().info())).collect();
    assert_eq!(marks, ["Daily, tried before", "Daily, tried before", "Daily"]);
}

#[test]
fn a_summary_is_shown_as_well_as_copied_and_its_seed_can_be_played() {
    let store = TestStore::default();
    let mut player = on_a_past_run(&store);
    let seed = store.runs("ash").remove(0).seed;
    player.choose("Copy this summary");
    let summary = format!(
        "Dungeon of Ash, 2026-12-25\nGiven up: Warrior, floor 1, 4 turns\nSeed {seed}\nstairwell ash --seed {seed} --rules classic"
    );
    player.assert_card_says(&summary);
    assert_eq!(player.app.take_host_request(), Some(HostRequest::Copy(summary)));
    player.choose("Back");
    player.choose("Play this seed");
    assert_eq!((player.status().seed, player.status().phase), (seed, Phase::Before));
    assert_eq!(fates(&store).len(), 1, "the run that was open still waits");
}

#[test]
fn watching_from_a_game_leaves_it_as_it_was() {
    let store = TestStore::default();
    let mut player = on_a_past_run(&store);
    let (digest, address, save) = (player.digest(), player.app.address(), store.get("ash.save"));
    player.choose("Watch the replay");
    player.wait(5000);
    assert_eq!((player.status().turn, player.app.address()), (4, address));
    assert!(!player.card().contains("Quit"));
    player.choose("Back to the history");
    player.assert_card_says("Watch the replay");
    assert_eq!((player.digest(), store.get("ash.save")), (digest, save));
}

#[test]
fn a_replay_that_is_slow_to_read_is_waited_for_unless_the_player_goes_back() {
    let store = TestStore::default();
    let mut player = on_a_past_run(&store);
    for (goes_back, turn) in [(true, 2), (false, 0)] {
        store.is_slow.set(true);
        player.choose("Watch the replay");
        player.after(1, Signal::Tick);
        player.assert_card_says("Reading the replay");
        if goes_back {
            player.tap("Escape");
        }
        store.is_slow.set(false);
        player.after(1, Signal::Tick);
        assert_eq!(player.status().turn, turn);
    }
}

#[test]
fn a_missing_or_damaged_replay_is_explained() {
    let (store, name) = (TestStore::default(), "replays/ash-000001.replay");
    let mut player = on_a_past_run(&store);
    store.put(name, &store.get(name)[..20]);
    player.choose("Watch the replay");
    player.assert_card_says("cut short");
    player.choose("Back");
    store.delete(name);
    player.choose("Export the replay");
    player.assert_card_says("there is no replay of run 1");
}
