//! A handheld in the app: long presses, travel by the minimap, and the bare setting.

use crate::player::{PAUSE, Player, key};
use crate::test_store::TestStore;
use stairwell_app::Signal;
use stairwell_scene::{AssistCommand, Ground, Input, Point};

fn in_run() -> Player {
    Player::in_run(&TestStore::default(), "fliprogue", Some("7"))
}

/// Away from the stairs, where OK rests.
fn exploring() -> Player {
    let mut player = in_run();
    player.after(PAUSE, Signal::Click(Input::Assist(AssistCommand::Explore)));
    player.wait(10 * PAUSE);
    player
}

fn is_looking(player: &Player) -> bool {
    player.app.scene().prompt.is_some_and(|prompt| prompt.starts_with("You"))
}

#[test]
fn ok_rests_as_it_comes_up_and_held_it_looks_and_takes_no_turn() {
    let by_key = (Signal::KeyDown(key("Enter")), Signal::KeyUp(key("Enter")));
    for (down, up) in [by_key, (Signal::Hold(Input::Confirm), Signal::LetGo)] {
        let mut player = exploring();
        let turn = player.status().turn;
        player.after(PAUSE, down);
        player.wait(200);
        assert_eq!(player.status().turn, turn);
        assert!(player.after(0, up));
        assert_eq!((player.status().turn, is_looking(&player)), (turn + 1, false));

        player.after(PAUSE, down);
        player.wait(PAUSE);
        player.after(0, up);
        assert_eq!((player.status().turn, is_looking(&player)), (turn + 1, true));
    }
}

#[test]
fn held_back_goes_to_the_title_and_no_farther() {
    let mut player = in_run();
    player.after(PAUSE, Signal::KeyDown(key("Escape")));
    player.wait(5 * PAUSE);
    player.after(0, Signal::KeyUp(key("Escape")));
    player.assert_card_says("Continue");
    assert!(player.card().starts_with("FlipRogue"));
}

#[test]
fn a_second_key_ends_a_press_as_a_tap_and_a_loss_of_focus_drops_it() {
    let mut player = exploring();
    let turn = player.status().turn;
    player.after(PAUSE, Signal::KeyDown(key("Enter")));
    player.after(50, Signal::LetGo);
    player.wait(PAUSE);
    assert_eq!((player.status().turn, is_looking(&player)), (turn, false));
    player.after(PAUSE, Signal::KeyDown(key("Enter")));
    player.after(50, Signal::KeyDown(key("i")));
    assert_eq!(player.status().turn, turn + 1);
    player.assert_card_says("Inventory");
}

#[test]
fn where_releases_go_unreported_a_keys_repeats_are_a_long_press() {
    let hold = |name| {
        let mut player = exploring();
        for delay in [PAUSE, 500].into_iter().chain([30; 40]) {
            player.wait(delay);
            player.after(0, Signal::KeyTyped(key(name)));
        }
        player.wait(PAUSE);
        player
    };
    assert!(is_looking(&hold("Enter")));
    assert!(hold("Escape").card().starts_with("FlipRogue"));
}

#[test]
fn a_press_on_the_minimap_walks_to_the_nearest_ground_and_never_into_the_unknown() {
    let mut player = in_run();
    let floor = player.app.known().unwrap().clone();
    let mut leftward = (1..).map(|steps| floor.hero - Point::new(steps, 0));
    let wall = leftward.find(|&at| floor.ground(at) == Ground::Blocked).unwrap();
    player.after(PAUSE, Signal::Travel(wall));
    player.wait(PAUSE);
    let (hero, turn) = (player.app.known().unwrap().hero, player.status().turn);
    assert!(hero != floor.hero && hero.manhattan(wall) == 1, "{hero:?} {wall:?}");

    player.after(PAUSE, Signal::Travel(Point::new(-20, -20)));
    assert_eq!(
        (player.app.scene().notice.unwrap(), player.status().turn),
        ("You know no way there.".into(), turn)
    );
}

#[test]
fn the_bare_setting_takes_the_minimap_away_and_is_kept() {
    let store = TestStore::default();
    let mut player = Player::in_run(&store, "fliprogue", None);
    assert!(player.app.scene().minimap.is_some());
    player.open_more("Settings");
    player.choose("Bare handheld");
    assert_eq!(player.app.scene().minimap, None);
    player.app.close();
    assert_eq!(Player::in_run(&store, "fliprogue", None).app.scene().minimap, None);
}
