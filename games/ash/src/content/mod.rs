//! Every name and tuning number, once. The numbers in `#[n(..)]` are stored in saves and never change.

mod rulesets;
mod wild;

pub use rulesets::{Revision, Rules};
pub use wild::*;

use minicbor::{Decode, Encode};
use std::ops::RangeInclusive;
use strum::VariantArray;

/// The game's name on the command line, in addresses and in storage.
pub const ID: &str = "ash";

// The map.
pub const MAP_WIDTH: usize = 32;
pub const MAP_HEIGHT: usize = 22;
pub const ROOMS: RangeInclusive<usize> = 7..=8;
pub const ROOM_WIDTH: RangeInclusive<i16> = 4..=7;
pub const ROOM_HEIGHT: RangeInclusive<i16> = 3..=5;
/// Tiles this many steps from the hero are revealed, through walls too.
pub const SIGHT: i16 = 5;

// Survivors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, VariantArray)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Class {
    #[n(0)] Warrior,
    #[n(1)] Mage,
    #[n(2)] Rogue,
}

/// A survivor at level 1.
pub struct Figures {
    pub hp: u16,
    pub attack: u16,
    pub defense: u16,
    pub potion_heals: u16,
}

impl Class {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Warrior => "Warrior",
            Self::Mage => "Mage",
            Self::Rogue => "Rogue",
        }
    }

    pub const fn trick(self) -> Trick {
        match self {
            Self::Warrior => Trick::Bash,
            Self::Mage => Trick::Bolt,
            Self::Rogue => Trick::Vanish,
        }
    }

    pub const fn figures(self) -> Figures {
        match self {
            Self::Warrior => Figures { hp: 18, attack: 4, defense: 2, potion_heals: 5 },
            Self::Mage => Figures { hp: 12, attack: 5, defense: 1, potion_heals: 6 },
            Self::Rogue => Figures { hp: 14, attack: 3, defense: 1, potion_heals: 5 },
        }
    }
}

pub const STARTING_POTIONS: u16 = 2;
pub const STARTING_SCROLLS: u16 = 1;

// Levels.
/// Leaving a level costs this much XP, times the level.
pub const XP_PER_LEVEL: u16 = 6;
pub const HP_PER_LEVEL: u16 = 2;
pub const ATTACK_PER_LEVEL: u16 = 1;

// Hunger, a percentage that falls from full.
pub const FULL_HUNGER: u8 = 100;
pub const STARVING_DAMAGE: u16 = 1;

// Blows: attack, less defense, plus luck.
pub const HERO_LUCK: RangeInclusive<i16> = -1..=1;
pub const ENEMY_LUCK: RangeInclusive<i16> = 0..=1;
pub const LEAST_DAMAGE: u16 = 1;

// Enemies. Each ruleset has its own Breed of a species.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, VariantArray)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Species {
    #[n(0)] Rat,
    #[n(1)] Wraith,
    #[n(2)] Spitter,
    #[n(3)] Cinder,
    #[n(4)] Ghoul,
    #[n(5)] King,
}

impl Species {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Rat => "rat",
            Self::Wraith => "wraith",
            Self::Spitter => "spitter",
            Self::Cinder => "cinder",
            Self::Ghoul => "ghoul",
            Self::King => "Ash King",
        }
    }

    pub const fn glyph(self) -> char {
        match self {
            Self::Rat => 'r',
            Self::Wraith => 'w',
            Self::Spitter => 's',
            Self::Cinder => 'c',
            Self::Ghoul => 'g',
            Self::King => 'K',
        }
    }
}

pub const CHASE_RANGE: i16 = 6;

// Items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, VariantArray)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Loot {
    /// Crimson.
    #[n(0)] Potion,
    #[n(1)] Scroll,
    #[n(2)] Gold,
    #[n(3)] GreenPotion,
    #[n(4)] MilkyPotion,
    #[n(5)] Bread,
}

impl Loot {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Potion => "crimson potion",
            Self::Scroll => "sealed scroll",
            Self::Gold => "gold coins",
            Self::GreenPotion => "green potion",
            Self::MilkyPotion => "milky potion",
            Self::Bread => "loaf of bread",
        }
    }

    pub const fn glyph(self) -> char {
        match self {
            Self::Potion | Self::GreenPotion | Self::MilkyPotion => '!',
            Self::Scroll => '?',
            Self::Gold => '$',
            Self::Bread => '%',
        }
    }

    /// None unless it is a potion.
    pub fn colour(self) -> Option<Colour> {
        Colour::VARIANTS.iter().copied().find(|colour| colour.loot() == self)
    }
}

pub const GOLD_XP: u16 = 1;
