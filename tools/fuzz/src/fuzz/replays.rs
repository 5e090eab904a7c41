//! Replays, verified and watched.

use super::{SIGNALS, app_on};
use crate::{Midrun, Monkey, harnesses, reopen};
use stairwell_app::Launch;
use stairwell_scene::{BotHarness, Snapshot};
use stairwell_storage::{MemoryStore, Playback, Replay};
use std::sync::LazyLock;

const STARTS_A_GAME: u32 = 3;
const SAMPLE_ACTIONS: usize = 30;

struct Start {
    harness: &'static dyn BotHarness,
    snapshot: Snapshot,
    actions: Vec<Vec<u8>>,
}

static STARTS: LazyLock<Vec<Start>> = LazyLock::new(|| {
    let start = |harness: &'static dyn BotHarness, seed| {
        let Midrun { game, mut rest } = Midrun::of(harness, seed);
        rest.truncate(SAMPLE_ACTIONS);
        Start { harness, snapshot: game.save(), actions: rest }
    };
    harnesses().flat_map(|harness| (0..STARTS_A_GAME).map(move |seed| start(harness, seed))).collect()
});

impl Start {
    fn replay_of(&self, actions: &[impl AsRef<[u8]>]) -> Vec<u8> {
        let mut game = reopen(self.harness, &self.snapshot).expect("it was saved");
        Replay::record(self.harness, game.as_mut(), actions).expect("each has been played")
    }
}

pub fn samples() -> Vec<Vec<u8>> {
    STARTS.iter().map(|start| start.replay_of(&start.actions)).collect()
}

/// A byte that picks the start, then each Action behind its length.
pub fn samples_to_forge() -> Vec<Vec<u8>> {
    let behind_length = |action: &Vec<u8>| [&[action.len() as u8], action.as_slice()].concat();
    let sample = |(index, start): (u8, &Start)| {
        [index].into_iter().chain(start.actions.iter().flat_map(behind_length)).collect()
    };
    (0..).zip(STARTS.iter()).map(sample).collect()
}

pub fn attempt(file: &[u8], monkey: &mut Monkey) -> bool {
    let mut app = app_on(&MemoryStore::default(), Launch::new(stairwell_catalogue::GAMES));
    app.take_file(file);
    monkey.wander(&mut app, SIGNALS / 2);
    Replay::decode(file, stairwell_catalogue::GAMES)
        .and_then(Playback::new)
        .and_then(|mut playback| playback.finish())
        .is_ok()
}

/// No Action breaks an invariant, and those before the first to be refused make a replay that verifies.
pub fn attempt_forged(bytes: &[u8], monkey: &mut Monkey) -> bool {
    let Some((&index, mut rest)) = bytes.split_first() else { return false };
    let start = &STARTS[usize::from(index) % STARTS.len()];
    let mut game = reopen(start.harness, &start.snapshot).expect("it was saved");
    let (mut played, mut is_whole) = (Vec::new(), true);
    while let Some((&length, after)) = rest.split_first() {
        let action;
        (action, rest) = after.split_at(after.len().min(length.into()));
        is_whole &= game.apply(action).is_ok();
        played.extend(is_whole.then_some(action));
        assert_eq!(game.check(), Ok(()));
    }
    monkey.look_at(game.as_ref());
    let file = start.replay_of(&played);
    let mut playback = Replay::decode(&file, stairwell_catalogue::GAMES)
        .and_then(Playback::new)
        .expect("it was just recorded");
    assert_eq!(playback.finish(), Ok(()));
    is_whole && (!monkey.dice.one_in(8) || attempt(&file, monkey))
}
