//! The games' own questions before an input that may be regretted.

use crate::player::Player;
use crate::test_store::TestStore;
use stairwell_app::{App, Signal};
use stairwell_catalogue::find_game;
use stairwell_scene::Input;
use stairwell_storage::{MemoryStore, Session};

#[test]
fn ash_asks_before_a_restart_in_mid_run_and_a_second_r_says_yes() {
    let mut player = Player::in_run(&TestStore::default(), "ash", None);
    player.play_turns(2);
    for refusal in ["Escape", "Enter"] {
        player.tap("r");
        player.assert_card_says("Restart the run?");
        player.tap(refusal);
        assert_eq!((player.status().turn, player.card().as_str()), (2, ""));
    }
    player.after(1000, Signal::Click(Input::Menu));
    player.choose("Restart the run");
    assert_eq!(player.status().turn, 2);
    player.tap("r");
    assert_eq!((player.status().turn, player.card().as_str()), (0, ""));

    player.play_to_the_end();
    player.tap("r");
    assert_eq!((player.status().turn, player.card().as_str()), (0, ""));
}

#[test]
fn a_potion_known_to_be_harmful_is_drunk_only_after_a_question() {
    let session = Session::wizard(find_game("deathward").unwrap(), 87.into(), None, true).unwrap();
    let mut player = Player::of(App::playing(Box::<MemoryStore>::default(), session, None, &Player::start()));
    for shortcut in ["Wizard: know everything", "Wizard: fill the pack"] {
        player.after(1000, Signal::Click(Input::Menu));
        player.choose(shortcut);
    }
    let (slots, digest) = (player.app.scene().slots, player.digest());
    let venom = slots.iter().find(|slot| slot.detail.contains("Venom")).unwrap();
    player.tap(&venom.key);
    player.assert_card_says("Venom");
    player.tap("Enter");
    assert_eq!((player.digest(), player.card().as_str()), (digest, ""));
    player.tap(&venom.key);
    player.tap(&venom.key);
    assert_ne!(player.digest(), digest);
}
