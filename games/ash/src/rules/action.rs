//! What the hero may try, and what can come of it.
//!
//! Replays store Actions and saved logs store the rest, so no number here is ever reused.

use crate::content::{Loot, Species};
use minicbor::{Decode, Encode};
use stairwell_grid::Dir;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub enum Action {
    /// Walks, or strikes the enemy in the way.
    #[n(0)] Step(#[n(0)] Dir),
    #[n(1)] Wait,
    /// Strikes the weakest adjacent enemy.
    #[n(2)] Attack,
    #[n(3)] Drink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub enum Event {
    #[n(0)] Arrived { #[n(0)] floor: u16 },
    #[n(1)] Descended,
    #[n(2)] Waited,
    #[n(3)] Found { #[n(0)] loot: Loot },
    #[n(4)] Drank { #[n(0)] healed: u16 },
    #[n(5)] Struck { #[n(0)] target: Species, #[n(1)] damage: u16 },
    #[n(6)] Slew { #[n(0)] target: Species, #[n(1)] xp: u16 },
    #[n(7)] Levelled { #[n(0)] level: u16 },
    #[n(8)] Hurt { #[n(0)] by: Cause, #[n(1)] damage: u16 },
    #[n(9)] Died { #[n(0)] by: Cause },
}

/// What hurt the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub enum Cause {
    #[n(0)] Enemy(#[n(0)] Species),
    #[n(1)] Hunger,
}

impl Cause {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Enemy(species) => species.name(),
            Self::Hunger => "hunger",
        }
    }
}

/// Why an Action took no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Refusal {
    #[n(0)] Wall,
    #[n(1)] NoPotion,
    #[n(2)] NoEnemy,
    #[n(3)] Diagonal,
    #[n(4)] Dead,
}
