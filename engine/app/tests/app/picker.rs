use crate::player::{Player, TIME, games};
use crate::test_store::TestStore;
use stairwell_catalogue::GAMES;
use stairwell_scene::{Phase, Poster};
use stairwell_storage::{Playback, Replay, SaveFile};
use std::collections::HashSet;

impl Player {
    fn labels(&self) -> Vec<String> {
        self.app.scene().card.unwrap().choices().map(|choice| choice.label.to_string()).collect()
    }

    /// Those of a game on the picker, each as its label and its value.
    pub fn records(&self, game: &str) -> Vec<String> {
        let card = self.app.scene().card.unwrap();
        let showcase =
            card.choices().filter_map(|it| it.showcase()).find(|it| it.poster.game == game).unwrap();
        showcase.records.iter().map(|record| format!("{} {}", record.label, record.value)).collect()
    }
}

fn a_minute_passes() {
    TIME.set(TIME.get() + 60);
}

#[test]
fn a_newcomer_is_offered_deathward_first_with_nothing_to_continue_and_no_records() {
    let store = TestStore::default();
    Player::launch(&store, Some("deathward"), None).app.close();
    let picker = store.picker();
    assert_eq!(picker.labels()[..3], ["Deathward", "FlipRogue", "Dungeon of Ash"]);
    assert_eq!(picker.selected(), "Deathward");
    games().for_each(|game| assert_eq!(picker.records(game), [""; 0], "{game}"));
}

#[test]
fn every_poster_fills_any_shape_and_its_sketch_its_columns() {
    for poster in GAMES.iter().map(|game| game.info().poster) {
        for size in [[0, 0], [1, 900], [2000, 3], [90, 100], [370, 120]] {
            let surface = poster.surface(size);
            assert_eq!([surface.width(), surface.height()], size.map(|side| side.max(1)));
            let colours: HashSet<_> = surface.rgba().chunks(4).collect();
            assert!(colours.iter().all(|pixel| pixel[3] == u8::MAX), "{} at {size:?}", poster.game);
            assert!(size.iter().any(|&side| side < 90) || colours.len() > 8, "{} at {size:?}", poster.game);
        }
        assert_eq!(poster.sketch.map(|row| row.chars().count()), [Poster::SKETCH_COLUMNS.into(); 4]);
    }
}

#[test]
fn it_lists_each_game_with_its_line_and_whether_a_run_waits() {
    let store = TestStore::default();
    let picker = Player::launch(&store, None, None);
    GAMES.iter().for_each(|game| picker.assert_card_says(game.info().blurb));
    assert!(!picker.card().contains("Run waiting"));

    for game in games() {
        let store = TestStore::default();
        let mut player = Player::in_run(&store, game, None);
        store.picker().assert_card_says("Run waiting");
        store.picker().assert_card_says(&player.status().summary);
        player.play_to_the_end();
        assert!(!Player::launch(&store, None, None).card().contains("Run waiting"), "{game}");
    }
}

#[test]
fn one_press_continues_the_run_that_was_played_last_whatever_its_game_or_seed() {
    let store = TestStore::default();
    for (game, seed) in
        [None, Some("cold iron"), None].into_iter().flat_map(|seed| games().map(move |it| (it, seed)))
    {
        a_minute_passes();
        let mut player = Player::in_run(&store, game, seed);
        player.play_turns(1);
        let digest = player.digest();
        player.app.close();

        let mut picker = store.picker();
        picker.tap("Enter");
        assert_eq!((picker.digest(), picker.app.scene().card), (digest, None), "{game}, {seed:?}");
        picker.app.close();
    }
}

#[test]
fn a_run_that_is_over_gives_way_to_one_that_waits_but_a_dungeon_between_lives_is_continued() {
    let store = TestStore::default();
    Player::in_run(&store, "fliprogue", None).app.close();
    for (game, continued) in [("ash", "FlipRogue · "), ("deathward", "Deathward · ")] {
        a_minute_passes();
        Player::in_run(&store, game, None).play_to_the_end();
        store.picker().assert_card_says(continued);
    }
    let mut picker = store.picker();
    picker.choose("Continue");
    assert_eq!((picker.status().phase, picker.status().life), (Phase::Over, 1));
}

#[test]
fn seeded_runs_add_no_rows_and_are_resumed_from_saves() {
    let store = TestStore::default();
    let digest = Player::in_run(&store, "ash", Some("cold iron")).digest();
    let rows = store.picker().labels();
    a_minute_passes();
    games().for_each(|game| _ = Player::in_run(&store, game, Some("7")).app.close());
    let mut picker = store.picker();
    assert!(picker.labels() == rows && !picker.card().contains("cold iron"));
    ["Saves", "Dungeon of Ash, seed cold iron", "Resume"].into_iter().for_each(|label| picker.choose(label));
    assert_eq!(picker.digest(), digest);
}

#[test]
fn the_cursor_stays_on_its_choice_when_continue_comes_or_goes_above_it() {
    let store = TestStore::default();
    Player::in_run(&store, "ash", None).play_turns(2);
    let mut picker = store.picker();
    for label in ["Saves", "Dungeon of Ash, your own", "Remove", "Remove it", "Back"] {
        picker.choose(label);
    }
    assert_eq!([&picker.labels()[0], &picker.selected()], ["Deathward", "Saves"]);
}

#[test]
fn each_game_shows_its_own_records_from_any_save() {
    let store = TestStore::default();
    for (game, own) in [("deathward", Some("Kodex ")), ("fliprogue", Some("Best score ")), ("ash", None)] {
        let mut player = Player::in_run(&store, game, Some("7"));
        player.play_to_the_end();
        let mut records = store.picker().records(game);
        assert_eq!(records.pop(), Some(format!("Deepest floor {}", player.status().depth)), "{game}");
        assert_eq!(records.len(), usize::from(own.is_some()), "{records:?}");
        assert!(records.iter().zip(own).all(|(record, label)| record.starts_with(label)), "{records:?}");
    }
}

#[test]
fn a_win_from_before_the_history_still_counts() {
    let wins: [(&[u8], &str); 2] = [
        (include_bytes!("../../../../games/fliprogue/wins/wild.replay"), "Deepest floor 18"),
        (include_bytes!("../../../../games/deathward/wins/wild-1.replay"), "Deepest floor 20"),
    ];
    for (win, deepest) in wins {
        let replay = Replay::decode(win, GAMES).unwrap();
        let (factory, mut playback) = (replay.start().factory, Playback::new(replay).unwrap());
        while playback.step().unwrap() {}
        let (store, game) = (TestStore::default(), factory.info().id);
        store.put(&format!("{game}.save"), &SaveFile::of(factory, playback.game().save()).encode());
        assert_eq!(store.picker().records(game).last().unwrap(), deepest);
    }
}

#[test]
fn a_seed_given_without_a_game_goes_to_the_game_that_is_picked() {
    let mut picker = Player::launch(&TestStore::default(), None, Some("7"));
    picker.choose("Dungeon of Ash");
    assert_eq!(picker.status().seed.to_string(), "7");
}

#[test]
fn a_run_that_cannot_be_loaded_can_still_be_exported_and_set_aside() {
    for factory in GAMES {
        let (store, game) = (TestStore::default(), factory.info().id);
        Player::in_run(&store, game, None).play_turns(2);
        let name = format!("{game}.save");
        let mut poisoned = SaveFile::decode(&store.get(&name), GAMES).unwrap();
        poisoned.snapshot.run = Some(b"poison".into());
        store.put(&name, &poisoned.encode());
        let mut picker = store.picker();
        picker.open_saves();
        picker.choose(&format!("{}, your own", factory.info().name));
        for label in ["Export", "Back", "Set the run aside", "Set it aside"] {
            picker.choose(label);
        }
        for copy in [&store.names("home/")[0], &format!("{game}.removed-1")] {
            assert_eq!(SaveFile::decode(&store.get(copy), GAMES).unwrap().snapshot, poisoned.snapshot);
        }
        assert_eq!(
            SaveFile::decode(&store.get(&name), GAMES).unwrap().snapshot.profile,
            poisoned.snapshot.profile
        );
        assert_eq!(Player::launch(&store, Some(game), None).status().phase, Phase::Before);
    }
}
