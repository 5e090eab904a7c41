//! The last dozen turns, as a copy of an earlier world and the Actions since.
//!
//! Invariant: playing the Actions on that copy gives the real world. It is renewed only now and then,
//! so recording costs a turn next to nothing.

use minicbor::{Decode, Encode};
use stairwell_deathward_rules::{Action, EarlierWorld, World};

const TURNS: u32 = 12;
/// Between two copies of the world. It is well over [`TURNS`], as some Actions take no turn.
const ACTIONS_A_COPY: usize = 48;

#[derive(Clone)]
pub struct LastTurns {
    start: World,
    /// As of [`ACTIONS_A_COPY`] Actions after `start`, which it replaces after as many again.
    next_start: Option<World>,
    /// Each with the turn that it left the world at.
    actions: Vec<(Action, u32)>,
}

#[derive(Encode, Decode)]
pub struct StoredTurns(#[n(0)] EarlierWorld, #[n(1)] Vec<Action>);

impl LastTurns {
    pub fn begin(world: &World) -> Self {
        Self { start: world.clone(), next_start: None, actions: Vec::new() }
    }

    pub fn follow(&mut self, action: Action, now: &World) {
        self.actions.push((action, now.turn()));
        if self.actions.len().is_multiple_of(ACTIONS_A_COPY)
            && let Some(start) = self.next_start.replace(now.clone())
        {
            self.start = start;
            self.actions.drain(..ACTIONS_A_COPY);
        }
    }

    /// The world before the first of [`Self::actions`].
    pub fn rewound(&self) -> World {
        let mut world = self.start.clone();
        for &(action, _) in &self.actions[..self.too_old()] {
            let played = world.act(action);
            debug_assert!(played.is_ok(), "the real world accepted {action:?}");
        }
        world
    }

    pub fn actions(&self) -> impl ExactSizeIterator<Item = Action> + '_ {
        self.actions[self.too_old()..].iter().map(|&(action, _)| action)
    }

    pub fn stored(&self, now: &World) -> StoredTurns {
        let actions = self.actions.iter().map(|&(action, _)| action);
        StoredTurns(EarlierWorld::between(&self.start, now), actions.collect())
    }

    /// `None` unless they lead to `now`.
    pub fn restored(StoredTurns(start, actions): StoredTurns, now: &World) -> Option<Self> {
        let mut world = start.restored(now).filter(|_| actions.len() < 2 * ACTIONS_A_COPY)?;
        let mut turns = Self::begin(&world);
        for action in actions {
            world.act(action).ok()?;
            turns.follow(action, &world);
        }
        (world.digest() == now.digest()).then_some(turns)
    }

    /// How many of the Actions came before the last dozen turns.
    fn too_old(&self) -> usize {
        let first_turn = self.actions.last().and_then(|&(_, turn)| turn.checked_sub(TURNS));
        self.actions.partition_point(|&(_, turn)| Some(turn) <= first_turn)
    }
}
