//! What the hero may try, and what can come of it.
//!
//! Replays store Actions and saved logs store Events and Refusals, so no number here is ever reused.

use crate::content::{Colour, Effect, Loot, Species, Trick};
use minicbor::{Decode, Encode};
use stairwell_grid::{Dir, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub enum Action {
    /// Walks, or strikes the enemy in the way.
    #[n(0)] Step(#[n(0)] Dir),
    #[n(1)] Wait,
    /// Strikes the weakest adjacent enemy.
    #[n(2)] Attack,
    /// A potion that is known to heal.
    #[n(3)] Drink,
    /// An uncertain potion, whatever it does.
    #[n(4)] Taste(#[n(0)] Colour),
    #[n(5)] Read,
    #[n(6)] UseTrick,
}

/// What came of an Action.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Turn {
    pub events: Vec<Event>,
    pub moves: Vec<Move>,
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
    /// This floor is the first to have them.
    #[n(10)] Warned { #[n(0)] of: Species },
    #[n(11)] FoundKnown { #[n(0)] effect: Effect },
    /// `hp` is what it gave or took.
    #[n(12)] Tasted { #[n(0)] colour: Colour, #[n(1)] effect: Effect, #[n(2)] hp: u16 },
    #[n(13)] Read,
    #[n(14)] Named { #[n(0)] colour: Colour, #[n(1)] effect: Effect },
    #[n(15)] UsedTrick { #[n(0)] trick: Trick },
    #[n(16)] TrickReady { #[n(0)] trick: Trick },
    #[n(17)] Reappeared,
    #[n(18)] Aimed { #[n(0)] by: Species },
    #[n(19)] Blasted { #[n(0)] by: Species },
    #[n(20)] Burned { #[n(0)] target: Species, #[n(1)] damage: u16 },
    #[n(21)] Drained { #[n(0)] hunger: u8 },
    #[n(22)] Won,
}

/// Where something happened, so that it can be shown. It is never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Stepped {
        from: Point,
        to: Point,
    },
    /// A blow or a bite.
    Lunged {
        from: Point,
        to: Point,
    },
    Wounded {
        at: Point,
    },
    Dissolved {
        at: Point,
        species: Species,
    },
    Burned {
        at: Point,
    },
    Chilled {
        at: Point,
    },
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
    #[n(4)] Over,
    #[n(5)] NoHealing,
    #[n(6)] NoScroll,
    #[n(7)] NothingToLearn,
    #[n(8)] TrickNotReady,
    #[n(9)] NoEnemyInRange,
}
