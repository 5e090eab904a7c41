//! Every name and tuning number, once. The numbers in `#[n(..)]` are stored in saves and never change.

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
pub const STEPS_PER_HUNGER: u32 = 4;
pub const STARVING_DAMAGE: u16 = 1;

// Blows: attack, less defense, plus luck.
pub const HERO_LUCK: RangeInclusive<i16> = -1..=1;
pub const ENEMY_LUCK: RangeInclusive<i16> = 0..=1;
pub const LEAST_DAMAGE: u16 = 1;

// Enemies. The two species differ only in looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, VariantArray)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Species {
    #[n(0)] Rat,
    #[n(1)] Wraith,
}

impl Species {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Rat => "rat",
            Self::Wraith => "wraith",
        }
    }

    pub const fn glyph(self) -> char {
        match self {
            Self::Rat => 'r',
            Self::Wraith => 'w',
        }
    }
}

pub const WRAITH_ONE_IN: u32 = 4;
pub const CHASE_RANGE: i16 = 6;
pub const MOST_ENEMIES: u16 = 10;
pub const ENEMY_COUNT: ByFloor = ByFloor { base: 4, floors_per_point: 1 };
pub const ENEMY_HP: ByFloor = ByFloor { base: 4, floors_per_point: 1 };
pub const ENEMY_ATTACK: ByFloor = ByFloor { base: 1, floors_per_point: 2 };
pub const ENEMY_XP: ByFloor = ByFloor { base: 2, floors_per_point: 1 };

/// A figure that grows with depth.
pub struct ByFloor {
    base: u16,
    floors_per_point: u16,
}

impl ByFloor {
    pub const fn on(&self, floor: u16) -> u16 {
        self.base.saturating_add(floor / self.floors_per_point)
    }
}

// Items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Loot {
    #[n(0)] Potion,
    #[n(1)] Scroll,
    #[n(2)] Gold,
}

impl Loot {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Potion => "crimson potion",
            Self::Scroll => "sealed scroll",
            Self::Gold => "gold coins",
        }
    }

    pub const fn glyph(self) -> char {
        match self {
            Self::Potion => '!',
            Self::Scroll => '?',
            Self::Gold => '$',
        }
    }
}

/// One of each kind.
pub const LOOT_PER_FLOOR: [Loot; 3] = [Loot::Potion, Loot::Scroll, Loot::Gold];
pub const GOLD_XP: u16 = 1;
