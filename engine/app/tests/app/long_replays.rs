//! A replay too long to play through between two keys.

use crate::player::Player;
use crate::replays::replays;
use crate::test_store::TestStore;
use stairwell_app::{App, Signal};
use stairwell_catalogue::GAMES;
use stairwell_storage::{Playback, Replay};
use std::sync::LazyLock;

const TURNS: u32 = 45_000;

/// Nobody goes hungry in Deathward, and on this seed nothing finds a hero who only waits.
static WAITING: LazyLock<Replay> = LazyLock::new(|| {
    let store = TestStore::default();
    Player::in_run(&store, "deathward", Some("1")).tap("Space");
    let short = Replay::decode(&replays(&store)[0], GAMES).unwrap();
    let wait = short.actions().last().unwrap();
    let actions: Vec<_> = short.actions().chain((1..TURNS).map(|_| wait)).collect();
    let start = Playback::new(short.clone()).unwrap();
    let mut game = dyn_clone::clone_box(start.game());
    Replay::decode(&Replay::record(short.start().factory, game.as_mut(), &actions).unwrap(), GAMES).unwrap()
});

fn paused() -> Player {
    let playback = Playback::new(WAITING.clone()).unwrap();
    let mut viewer = Player::of(App::watching(Box::new(TestStore::default()), playback, &Player::start()));
    viewer.choose("Pause");
    viewer
}

#[test]
fn listing_the_floors_shows_its_progress_and_can_be_cancelled_and_taken_up_again() {
    let mut viewer = paused();
    viewer.choose("Floors");
    viewer.assert_card_says("4% of the way");
    viewer.after(0, Signal::Tick);
    viewer.assert_card_says("8% of the way");
    viewer.tap("Escape");
    assert_eq!((viewer.status().turn, viewer.app.wake_at()), (0, None));

    viewer.choose("Floors");
    viewer.assert_card_says("13% of the way");
    viewer.wait(0);
    viewer.assert_card_says("The last moves");
}

#[test]
fn a_jump_lands_only_if_it_is_left_to_finish() {
    let mut viewer = paused();
    viewer.choose("Next");
    while viewer.card().contains("Finding the floors") {
        viewer.after(0, Signal::Tick);
    }
    viewer.assert_card_says("Jumping");
    viewer.choose("Cancel");
    assert_eq!(viewer.status().turn, 0);

    viewer.choose("Next");
    viewer.wait(0);
    assert_eq!((viewer.status().turn, viewer.app.wake_at()), (TURNS - 15, None));
}

#[test]
fn the_autopsy_is_worked_out_between_keys_and_a_reader_is_spared_the_count() {
    let mut viewer = paused();
    viewer.tap("Escape");
    viewer.app.take_speech();
    viewer.choose("Open the autopsy");
    assert!(viewer.app.take_speech().join(" ").contains("Opening the autopsy"));
    viewer.after(0, Signal::Tick);
    assert!(viewer.app.is_working() && viewer.app.take_speech().is_empty());
    viewer.wait(0);
    viewer.assert_card_says("does not end in a death");
}
