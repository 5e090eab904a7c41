//! The last dozen turns, as a second world that trails the real one.
//!
//! Invariant: playing the Actions on the trailing world gives the real one. Each Action is thus played
//! twice, which is far cheaper than copying a world every turn.

use minicbor::{Decode, Encode};
use stairwell_deathward_rules::{Action, EarlierWorld, World};
use std::collections::VecDeque;

const TURNS: u32 = 12;
/// Some Actions take no turn, such as trading.
const MOST_ACTIONS: usize = 60;

#[derive(Clone)]
pub struct LastTurns {
    start: World,
    actions: VecDeque<Action>,
}

#[derive(Encode, Decode)]
pub struct StoredTurns(#[n(0)] EarlierWorld, #[n(1)] VecDeque<Action>);

impl LastTurns {
    pub fn begin(world: &World) -> Self {
        Self { start: world.clone(), actions: VecDeque::new() }
    }

    pub fn follow(&mut self, action: Action, now: &World) {
        self.actions.push_back(action);
        while (now.turn() - self.start.turn() > TURNS || self.actions.len() > MOST_ACTIONS)
            && let Some(oldest) = self.actions.pop_front()
        {
            let played = self.start.act(oldest);
            debug_assert!(played.is_ok(), "the real world accepted {oldest:?}");
        }
    }

    pub fn start(&self) -> &World {
        &self.start
    }

    pub fn actions(&self) -> impl ExactSizeIterator<Item = Action> + '_ {
        self.actions.iter().copied()
    }

    pub fn stored(&self, now: &World) -> StoredTurns {
        StoredTurns(EarlierWorld::between(&self.start, now), self.actions.clone())
    }

    /// `None` unless they lead to `now`.
    pub fn restored(StoredTurns(start, actions): StoredTurns, now: &World) -> Option<Self> {
        let start = start.restored(now).filter(|_| actions.len() <= MOST_ACTIONS)?;
        let mut end = start.clone();
        actions.iter().try_for_each(|&action| end.act(action)).ok()?;
        (end.digest() == now.digest()).then_some(Self { start, actions })
    }
}
