//! The game as it stood before the last input, for when that input throws it away.
//!
//! A snapshot before every input would slow play, so this is the last one saved and the Actions since.

use stairwell_scene::{Game, GameFactory, Outcome, Seed, Snapshot, StartOptions, Status};

pub(super) struct Checkpoint {
    snapshot: Snapshot,
    seed: Seed,
    actions: Vec<Vec<u8>>,
}

impl Checkpoint {
    pub fn new(snapshot: Snapshot, status: &Status) -> Self {
        Self { snapshot, seed: status.seed.clone(), actions: Vec::new() }
    }

    pub fn follow(&mut self, outcome: &Outcome) {
        self.actions.extend(outcome.action.clone());
    }

    pub fn rebuild(&self, factory: &dyn GameFactory) -> Option<Box<dyn Game>> {
        let mut game = factory.open(StartOptions::at_title(self.seed.clone()).with(&self.snapshot)).ok()?;
        self.actions.iter().try_for_each(|action| game.apply(action)).ok()?;
        Some(game)
    }
}
