//! The kinds of attack, and the ground that each covers once it is wound up.

use super::monsters::{LANCE_RANGE, SPIT_RANGE};
use minicbor::{Decode, Encode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum AttackKind {
    #[n(0)] Blow,
    #[n(1)] Smash,
    #[n(2)] Spit,
    #[n(3)] Lance,
    #[n(4)] Gaze,
    #[n(5)] Ray,
    /// The attacker runs down the line, and is dazed if anything but a creature stops it.
    #[n(6)] Charge,
    /// It drags the hero to the attacker's side.
    #[n(7)] Hook,
    /// A puffball's death.
    #[n(8)] Burst,
    #[n(9)] Reap,
    /// It sets the ground on fire.
    #[n(10)] Coals,
    /// A raised guard. It answers a blow, and leaves the attacker dazed if none comes.
    #[n(11)] Riposte,
    /// The attacker lands on the middle tile, and is dazed if that is dry.
    #[n(12)] Pounce,
    #[n(13)] Wave,
    /// It brings minions, and does no damage.
    #[n(14)] Call,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// It covers no ground.
    None,
    /// The tile that was aimed at.
    Tile,
    /// That tile, and the four that share a side with it.
    Cross,
    /// That tile, and those beside both it and the attacker.
    Arc,
    Line {
        has_diagonals: bool,
    },
    /// Every tile from `nearest` steps from the attacker out to its range.
    Ring {
        nearest: i16,
    },
}

pub struct Attack {
    pub shape: Shape,
    pub range: i16,
    /// In hundredths of the attacker's damage.
    pub force: u32,
    pub pierces: bool,
    /// The actions for which the attacker is helpless after it.
    pub recovery: u8,
}

const MELEE: Attack = Attack { shape: Shape::Tile, range: 1, force: 100, pierces: false, recovery: 0 };
const STRAIGHT: Shape = Shape::Line { has_diagonals: false };
const ANY_LINE: Shape = Shape::Line { has_diagonals: true };

impl AttackKind {
    /// Whether it can leave its own attacker dazed.
    pub const fn can_daze(self) -> bool {
        matches!(self, Self::Charge | Self::Riposte | Self::Pounce)
    }
    #[inline]
    pub const fn spec(self) -> Attack {
        match self {
            Self::Blow | Self::Smash | Self::Gaze | Self::Ray => MELEE,
            Self::Spit => Attack { shape: STRAIGHT, range: SPIT_RANGE, ..MELEE },
            Self::Lance => Attack { shape: STRAIGHT, range: LANCE_RANGE, pierces: true, ..MELEE },
            Self::Charge => Attack { shape: ANY_LINE, range: 6, force: 150, ..MELEE },
            Self::Hook => Attack { shape: ANY_LINE, range: 5, force: 50, pierces: true, recovery: 2 },
            Self::Burst => Attack { shape: Shape::Ring { nearest: 1 }, pierces: true, ..MELEE },
            Self::Reap => Attack { shape: Shape::Arc, recovery: 1, ..MELEE },
            Self::Coals => Attack { shape: Shape::Cross, range: 5, force: 70, pierces: true, recovery: 1 },
            Self::Riposte => Attack { shape: Shape::None, force: 150, ..MELEE },
            Self::Pounce => Attack { shape: Shape::Cross, range: 5, force: 130, ..MELEE },
            Self::Wave => Attack { shape: Shape::Ring { nearest: 2 }, range: 3, pierces: true, ..MELEE },
            Self::Call => Attack { shape: Shape::None, range: i16::MAX, force: 0, ..MELEE },
        }
    }
}

/// For how many actions a monster is dazed, and the hundredths of a blow that it then takes.
pub const DAZE: u8 = 3;
pub const DAZED_DAMAGE: u32 = 200;
