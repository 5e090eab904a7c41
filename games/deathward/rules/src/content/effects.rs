//! Status effects on the player and on monsters.

use super::Percent;
use strum::{EnumCount, EnumIter, IntoStaticStr, VariantArray};

/// On the player, for a number of turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Effect {
    Swift,
    Mighty,
    Stoneskin,
    Regenerating,
    Vigor,
    Raging,
    Warded,
    Levitating,
    Heroic,
    Sanctuary,
    Poisoned,
    Weak,
    Confused,
    /// Counted in lost turns.
    Frozen,
}

/// On a monster, for a number of its actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, EnumCount)]
pub enum Affliction {
    Burning,
    Envenomed,
    Afraid,
    Confused,
    Enraged,
    Weak,
    /// Counted in the player's turns.
    Stunned,
}

impl Affliction {
    /// Whether it does [`WASTING_DAMAGE`].
    pub const fn is_wasting(self) -> bool {
        matches!(self, Self::Burning | Self::Envenomed)
    }
}

/// What an effect adds.
#[derive(Clone, Copy, Default)]
pub struct Boost {
    pub damage: u16,
    pub defence: u16,
    pub speed: i16,
}

impl Effect {
    pub const fn boost(self) -> Boost {
        const NONE: Boost = Boost { damage: 0, defence: 0, speed: 0 };
        match self {
            Self::Swift => Boost { speed: 50, ..NONE },
            Self::Mighty => Boost { damage: 3, ..NONE },
            Self::Stoneskin => Boost { defence: 4, ..NONE },
            Self::Raging => Boost { damage: 6, speed: 40, ..NONE },
            Self::Heroic => Boost { damage: 5, defence: 3, speed: 40 },
            Self::Regenerating | Self::Vigor | Self::Warded | Self::Levitating | Self::Sanctuary => NONE,
            Self::Poisoned | Self::Weak | Self::Confused | Self::Frozen => NONE,
        }
    }

    pub const fn is_harmful(self) -> bool {
        matches!(self, Self::Poisoned | Self::Weak | Self::Confused | Self::Frozen)
    }
}

/// Taken off each blow of a weakened attacker.
pub const WEAKNESS: u16 = 3;
pub const RAGE_WOUND: u16 = 2;
pub const REGENERATION: u16 = 2;
pub const VIGOR_SHIELD: u16 = 12;
pub const POISON_DAMAGE: u16 = 1;
/// The damage each action from burning, and from venom.
pub const WASTING_DAMAGE: u16 = 2;
/// The chance that a monster which cannot see the hidden player takes a step.
pub const GROPING_CHANCE: Percent = 60;
