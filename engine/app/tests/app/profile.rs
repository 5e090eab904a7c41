//! One profile for each game, whichever save is played.

use crate::player::{CHRISTMAS_NOON, Player, TIME};
use crate::test_store::TestStore;
use stairwell_app::{App, Launch};
use stairwell_scene::Phase;

const DAILY: Option<&str> = Some("daily 2026-12-25");
const NEW_KODEX: &str = "Kodex 3 of 144";

/// Its own Deathward dungeon has seen a death, and its next run is waiting.
pub fn with_lessons() -> (TestStore, Player, String) {
    let store = TestStore::default();
    let mut player = Player::in_run(&store, "deathward", None);
    player.play_to_the_end();
    player.begin_run();
    player.play_turns(2);
    let kodex = store.profile("deathward");
    assert_ne!(kodex, NEW_KODEX);
    (store, player, kodex)
}

fn kodex_on_screen(player: &Player) -> String {
    let stats = player.app.scene().stats;
    format!("Kodex {}", stats.iter().find(|stat| stat.label == "Kodex").unwrap().value.replace('/', " of "))
}

#[test]
fn lessons_of_a_daily_reach_a_run_that_was_waiting_in_the_own_save() {
    let store = TestStore::default();
    let digest = Player::in_run(&store, "deathward", None).digest();
    let mut daily = Player::in_run(&store, "deathward", DAILY);
    daily.play_to_the_end();
    let own = Player::in_run(&store, "deathward", None);
    assert_ne!(kodex_on_screen(&own), NEW_KODEX);
    assert_eq!((kodex_on_screen(&own), own.digest()), (kodex_on_screen(&daily), digest));
}

#[test]
fn scores_and_the_sound_setting_are_the_same_on_every_seed() {
    let store = TestStore::default();
    Player::launch(&store, Some("fliprogue"), None).choose("Sound: On");
    Player::in_run(&store, "fliprogue", DAILY).play_to_the_end();
    Player::in_run(&store, "fliprogue", Some("7")).play_to_the_end();
    Player::launch(&store, Some("fliprogue"), Some("8")).choose("Sound: Off");
    let mut own = Player::launch(&store, Some("fliprogue"), None);
    own.assert_card_says("Sound: On");
    own.choose("High Scores");
    ["[daily]", "[seed]"].into_iter().for_each(|mark| own.assert_card_says(mark));
    assert_eq!(store.profile("fliprogue"), "2 high scores");
}

#[test]
fn wherever_the_program_stops_at_a_death_the_profile_has_it_only_if_the_save_does() {
    for (game, fresh) in [("deathward", NEW_KODEX), ("fliprogue", "no high scores")] {
        let mut outcomes = Vec::new();
        for writes in 0..6 {
            let store = TestStore::default();
            let mut player = Player::in_run(&store, game, Some("7"));
            let mut before = fresh.to_owned();
            while player.status().phase == Phase::Running {
                player.app.save();
                before = store.profile(game);
                store.writes_left.set(Some(writes));
                player.play_random_input();
                store.writes_left.set((player.status().phase != Phase::Running).then_some(0));
            }
            store.writes_left.set(None);
            let has_died = store.saves(game).saves[0].waiting().is_none();
            assert_eq!(store.profile(game) != before, has_died, "{game} after {writes} writes");
            outcomes.push(has_died);
        }
        assert!(outcomes.contains(&true) && outcomes.contains(&false));
    }
}

#[test]
fn an_erased_kodex_does_not_come_back_from_other_saves_and_their_dungeons_stay() {
    let store = TestStore::default();
    Player::in_run(&store, "deathward", DAILY).play_to_the_end();
    Player::in_run(&store, "deathward", None).give_up();
    assert_eq!(store.profile("deathward"), NEW_KODEX);
    let daily = Player::in_run(&store, "deathward", DAILY);
    assert_eq!((kodex_on_screen(&daily).as_str(), daily.status().life), (NEW_KODEX, 2));
}

#[test]
fn wherever_the_program_stops_in_an_erasure_all_is_kept_or_all_can_be_restored() {
    for writes in 0..6 {
        let (store, mut player, kodex) = with_lessons();
        let digest = player.digest();
        store.writes_left.set(Some(writes));
        player.give_up();
        store.writes_left.set(None);
        let mut next = Player::in_run(&store, "deathward", None);
        if next.digest() != digest {
            assert_eq!(kodex_on_screen(&next), NEW_KODEX, "after {writes} writes");
            next.restore("Erased");
            next.begin_run();
        }
        assert_eq!((next.digest(), kodex_on_screen(&next)), (digest, kodex), "after {writes} writes");
    }
}

#[test]
fn a_new_dungeon_on_a_chosen_seed_keeps_the_kodex_and_moves_the_address_at_once() {
    let (store, _, kodex) = with_lessons();
    let mut player = Player::in_run(&store, "deathward", Some("7"));
    player.tap("Escape");
    player.tap("n");
    let new_dungeon = player.app.scene().offers().into_iter().find(|it| it.label == "New dungeon").unwrap();
    player.click_unsaved(new_dungeon.input);
    assert_ne!(player.status().seed, 7.into());
    assert_eq!((player.app.address().seed, kodex_on_screen(&player)), (Some(player.status().seed), kodex));
}

#[test]
fn a_damaged_profile_is_kept_and_rebuilt_from_the_saves() {
    let (store, mut player, kodex) = with_lessons();
    player.app.close();
    store.put("deathward.profile", b"scribble");
    Player::launch(&store, Some("deathward"), Some("7")).assert_card_says("Recently removed");
    assert_eq!(
        (store.profile("deathward"), store.get("deathward.profile.damaged-1")),
        (kodex, b"scribble".into())
    );
}

#[test]
fn a_profile_that_is_newer_or_out_of_reach_is_never_overwritten() {
    let (store, mut player, _) = with_lessons();
    player.app.close();
    let mut stored = store.get("deathward.profile");
    store.unreadable.set(Some(".profile"));
    let mut player = Player::in_run(&store, "deathward", Some("7"));
    player.play_to_the_end();
    assert!(player.app.scene().warning.is_some());
    store.unreadable.set(None);
    assert_eq!(store.get("deathward.profile"), stored);

    stored[5] += 1;
    store.put("deathward.profile", &stored);
    Player::launch(&store, Some("deathward"), None).assert_card_says("newer Stairwell");
    assert_eq!(store.get("deathward.profile"), stored);
}

#[test]
fn a_seeded_dungeon_between_lives_stays_in_the_picker_and_outlasts_any_number_of_others() {
    let store = TestStore::default();
    Player::in_run(&store, "deathward", Some("lantern")).play_to_the_end();
    store.picker().assert_card_says("Deathward, seed lantern");
    let (mut edited, factory) = (store.clone(), store.saves("deathward").factory);
    for seed in 0..25 {
        Player::in_run(&store, "deathward", Some(&seed.to_string())).app.close();
        let editor = stairwell_storage::SaveEditor::new(&mut edited, factory);
        editor.set_run_aside(&format!("deathward-seed-{seed}.save")).unwrap();
    }
    assert_eq!(Player::in_run(&store, "deathward", Some("lantern")).status().life, 2);
}

#[test]
fn only_a_run_begun_on_its_own_date_is_a_daily() {
    let store = TestStore::default();
    for seed in ["daily 2026-12-24", "daily 2026-12-26"] {
        Player::in_run(&store, "fliprogue", Some(seed)).play_to_the_end();
    }
    Player::in_run(&store, "fliprogue", DAILY).play_turns(1);
    TIME.set(CHRISTMAS_NOON + 24 * 3600);
    for seed in [DAILY, DAILY, Some("daily 2026-12-26")] {
        Player::in_run(&store, "fliprogue", seed).play_to_the_end();
    }
    TIME.set(CHRISTMAS_NOON);
    let info = store.saves("fliprogue").factory.info();
    let marks: Vec<_> = store.runs("fliprogue").iter().rev().map(|run| run.marks(info)).collect();
    assert_eq!(marks, ["Chosen seed", "Chosen seed", "Daily", "Chosen seed", "Daily, tried before"]);
    let mut own = Player::launch(&store, Some("fliprogue"), None);
    own.choose("High Scores");
    assert_eq!(["[seed]", "[daily]", "[retry]"].map(|mark| own.card().matches(mark).count()), [3, 1, 1]);
}

#[test]
fn a_seed_has_a_save_for_each_ruleset_and_its_address_and_link_say_which() {
    let store = TestStore::default();
    let open = |rules| {
        let launch = Launch { page: Some("index.html".into()), ..Player::start() };
        let launch = launch.invited(Some("fliprogue"), Some("7"), Some(rules));
        let mut player = Player::of(App::new(Box::new(store.clone()), launch));
        assert_eq!(player.app.address().ruleset, Some(rules));
        player.begin_run();
        assert_eq!(player.status().ruleset.id, rules);
        player
    };
    let digests = ["classic", "wild"].map(|rules| {
        let mut player = open(rules);
        player.play_turns(3);
        player.open_more("Seeds and the daily dungeon");
        player.choose("Copy a link to it");
        player.assert_card_says(&format!("index.html?game=fliprogue&seed=7&rules={rules}"));
        player.digest()
    });
    assert_eq!(["classic", "wild"].map(|rules| open(rules).digest()), digests);
}
