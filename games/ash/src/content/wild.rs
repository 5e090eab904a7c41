//! What only Wild has. A figure that a later revision changes moves into `Rules`.

use super::Loot;
use minicbor::{Decode, Encode};
use strum::VariantArray;

// Potions. One colour heals, and the others have two of the other effects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, VariantArray)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Colour {
    #[n(0)] Crimson,
    #[n(1)] Green,
    #[n(2)] Milky,
}

pub const COLOURS: usize = Colour::VARIANTS.len();

impl Colour {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Crimson => "Crimson",
            Self::Green => "Green",
            Self::Milky => "Milky",
        }
    }

    pub const fn loot(self) -> Loot {
        match self {
            Self::Crimson => Loot::Potion,
            Self::Green => Loot::GreenPotion,
            Self::Milky => Loot::MilkyPotion,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, VariantArray)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Effect {
    #[n(0)] Healing,
    #[n(1)] Fire,
    #[n(2)] Frost,
    #[n(3)] Rage,
}

impl Effect {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Healing => "Healing",
            Self::Fire => "Fire",
            Self::Frost => "Frost",
            Self::Rage => "Rage",
        }
    }
}

// A range is in steps, through walls too. A power multiplies the hero's attack.
/// Of the hero's most HP.
pub const HEALING_PERCENT: u16 = 50;
pub const FIRE_RANGE: i16 = 3;
pub const FIRE_POWER: u16 = 2;
pub const FROST_RANGE: i16 = 5;
pub const FROST_TURNS: u8 = 5;
/// It costs half of the HP that the hero has, and lasts until the stairs.
pub const RAGE_POWER: u16 = 2;

/// In steps, there and back.
pub const LEAST_BREAD_DETOUR: u16 = 12;

// Tricks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, VariantArray)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Trick {
    #[n(0)] Bash,
    #[n(1)] Bolt,
    #[n(2)] Vanish,
}

impl Trick {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bash => "Bash",
            Self::Bolt => "Bolt",
            Self::Vanish => "Vanish",
        }
    }

    /// The kills that make it ready again, not counting its own.
    pub const fn kills_to_ready(self) -> u8 {
        match self {
            Self::Bash => 5,
            Self::Bolt | Self::Vanish => 2,
        }
    }
}

pub const BASH_TURNS: u8 = 2;
pub const BOLT_RANGE: i16 = 5;
pub const BOLT_POWER: u16 = 2;
pub const VANISH_TURNS: u8 = 8;
/// Of the blow that ends a Vanish.
pub const AMBUSH_POWER: u16 = 3;

/// An attack that marks its tiles for one turn, and then hurts whoever stands on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blast {
    /// Toward the hero, until a wall.
    Line,
    /// The eight tiles around the enemy, which it does not survive.
    Ring,
    /// A line each way.
    Cross,
}

pub const BLAST_RANGE: usize = 4;
/// It multiplies the enemy's attack.
pub const BLAST_POWER: u16 = 2;
/// After a blast, the turns in which its maker only chases and bites.
pub const RELOAD_TURNS: u8 = 3;
