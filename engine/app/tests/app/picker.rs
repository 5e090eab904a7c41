use crate::player::{Player, games};
use crate::test_store::TestStore;
use stairwell_catalogue::GAMES;
use stairwell_scene::Phase;
use stairwell_storage::SaveFile;

#[test]
fn it_lists_each_game_with_its_line_and_whether_a_run_waits() {
    let store = TestStore::default();
    let picker = Player::launch(&store, None, None);
    GAMES.iter().for_each(|game| picker.assert_card_says(game.info().blurb));
    assert!(!picker.card().contains("Run waiting"));

    for game in games() {
        let store = TestStore::default();
        let mut player = Player::in_run(&store, game, None);
        Player::launch(&store, None, None)
            .assert_card_says(&format!("Run waiting: {}", player.status().summary));
        player.play_to_the_end();
        assert!(!Player::launch(&store, None, None).card().contains("Run waiting"), "{game}");
    }
}

#[test]
fn a_run_on_a_chosen_seed_has_a_row_of_its_own() {
    let store = TestStore::default();
    let digest = Player::in_run(&store, "ash", Some("cold iron")).digest();
    let mut picker = Player::launch(&store, None, None);
    picker.assert_card_says("Dungeon of Ash, seed cold iron");
    GAMES.iter().for_each(|_| picker.tap("ArrowDown"));
    picker.tap("Enter");
    assert_eq!(picker.digest(), digest);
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
