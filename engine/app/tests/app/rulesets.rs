//! A dungeon of one's own under each of Deathward's rulesets.

use crate::player::Player;
use crate::test_store::TestStore;
use stairwell_catalogue::find_game;
use stairwell_scene::Phase;
use stairwell_storage::SaveList;

fn at_title(store: &TestStore, seed: Option<&str>) -> Player {
    Player::launch(store, Some("deathward"), seed)
}

/// Chooses `row` on the title, plays a little and closes. Gives the digest.
fn play(store: &TestStore, seed: Option<&str>, row: &str) -> u64 {
    let mut player = at_title(store, seed);
    player.choose(row);
    player.play_turns(3);
    let digest = player.digest();
    assert_eq!(player.app.close(), None);
    digest
}

fn saves(store: &TestStore) -> SaveList {
    SaveList::read(&mut store.clone(), find_game("deathward").unwrap())
}

#[test]
fn a_newcomer_is_offered_both_and_gets_only_the_one_chosen() {
    let store = TestStore::default();
    let mut player = at_title(&store, None);
    for ruleset in find_game("deathward").unwrap().info().rulesets {
        player.assert_card_says(&format!("Begin {}\n{}", ruleset.name, ruleset.description));
    }
    player.choose("Begin Wild");
    assert_eq!((player.status().phase, player.status().ruleset.id), (Phase::Running, "wild"));
    assert!(player.app.scene().stats.iter().any(|stat| stat.value == "Wild"));
    assert_eq!(player.app.address().ruleset, Some("wild"));
    player.play_turns(1);
    assert_eq!(Vec::from_iter(saves(&store).saves.iter().map(|save| &save.name)), ["deathward-wild.save"]);
}

#[test]
fn switching_keeps_both_dungeons_and_removes_nothing() {
    for seed in [None, Some("embers")] {
        let store = TestStore::default();
        let (classic, wild) = (play(&store, seed, "Begin Classic"), play(&store, seed, "Begin Wild"));
        let mut player = at_title(&store, seed);
        for (digest, name, other) in [(classic, "Classic", "Wild"), (wild, "Wild", "Classic")] {
            assert_eq!(player.digest(), digest);
            player.assert_card_says(&format!("{name} rules"));
            player.choose(&format!("Switch to {other}"));
        }
        assert_eq!(player.digest(), classic);
        assert_eq!((saves(&store).saves.len(), saves(&store).removed.len()), (2, 0));
    }
}

#[test]
fn the_question_before_a_new_game_offers_wild_with_the_same_kodex() {
    let store = TestStore::default();
    let mut player = Player::in_run(&store, "deathward", None);
    player.play_to_the_end();
    player.app.close();
    let mut player = at_title(&store, None);
    player.choose("New Game");
    player.choose("Begin Wild");
    let stats = player.app.scene().stats;
    assert!(stats.iter().any(|stat| stat.label == "Kodex" && !stat.value.starts_with("0/")));
    assert_eq!(player.status().ruleset.id, "wild");
    assert!(saves(&store).removed.is_empty());
}

#[test]
fn the_picker_goes_on_with_the_one_played_last_and_saves_has_the_other() {
    let store = TestStore::default();
    let (classic, wild) = (play(&store, None, "Begin Classic"), play(&store, None, "Begin Wild"));
    let pick = |rows: &[&str]| {
        let mut player = Player::launch(&store, None, None);
        rows.iter().for_each(|row| player.choose(row));
        let digest = player.digest();
        player.app.close();
        digest
    };
    assert_eq!([pick(&["Continue"]), pick(&["Deathward"])], [wild, wild]);
    assert_eq!(pick(&["Saves", "Deathward, your own", "Resume"]), classic);
    let classic = play(&store, None, "Continue");
    assert_eq!(
        [pick(&["Deathward"]), pick(&["Saves", "Wild Deathward, your own", "Resume"])],
        [classic, wild]
    );
}

#[test]
fn erasing_a_wild_dungeon_cuts_another_and_leaves_the_classic_one() {
    let store = TestStore::default();
    let (classic, _) = (play(&store, None, "Begin Classic"), play(&store, None, "Begin Wild"));
    let mut player = at_title(&store, None);
    ["Switch to Wild", "New Game", "Erase it"].into_iter().for_each(|row| player.choose(row));
    assert_eq!((player.status().ruleset.id, player.status().turn), ("wild", 0));
    player.app.close();
    assert_eq!(at_title(&store, None).digest(), classic);
}
