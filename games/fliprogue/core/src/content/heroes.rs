//! The three classes, their growth, and the clocks that they live by.

use super::{Percent, Perk};
use strum::{EnumCount, EnumIter, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter, VariantArray)]
pub enum Class {
    Warrior,
    Ranger,
    Mage,
}

/// Gear is never removed, only improved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumCount, EnumIter, VariantArray)]
pub enum Slot {
    /// A sword or a dagger.
    Blade,
    /// A shield, a bow or a staff.
    Offhand,
    Head,
    Body,
    Feet,
}

/// Only the hero is ever stunned or warded, and only a monster is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Burning,
    Poisoned,
    Slowed,
    Afraid,
    Blind,
    Confused,
    Stunned,
    Warded,
    Marked,
}

pub struct ClassStats {
    pub hp: u8,
    pub strength: u8,
    pub dexterity: u8,
    pub intellect: u8,
    /// See [`BLOW`].
    pub strength_per_damage: u8,
    /// Arrows or staff charges.
    pub shots: u8,
    /// Gained on first reaching each floor below the first.
    pub shots_a_floor: u8,
    /// What Enchant Weapon and the gift of level 6 improve.
    pub weapon: Slot,
    /// The gift of level 3. A class with no shots gets a better shield.
    pub bonus_shots: u8,
    pub search_bonus: Percent,
    pub knows_traps: bool,
    pub knows_scrolls: bool,
    pub perks: [Perk; 5],
}

impl Class {
    pub const fn stats(self) -> &'static ClassStats {
        const PLAIN: ClassStats = ClassStats {
            hp: 0,
            strength: 3,
            dexterity: 3,
            intellect: 3,
            strength_per_damage: 4,
            shots: 0,
            shots_a_floor: 0,
            weapon: Slot::Offhand,
            bonus_shots: 0,
            search_bonus: 0,
            knows_traps: false,
            knows_scrolls: false,
            perks: [Perk::IronHeart; 5],
        };
        match self {
            Self::Warrior => &ClassStats {
                hp: 24,
                strength: 6,
                strength_per_damage: 3,
                weapon: Slot::Blade,
                perks: [Perk::IronHeart, Perk::ShieldBash, Perk::Riposte, Perk::Cleave, Perk::HoldLine],
                ..PLAIN
            },
            Self::Ranger => &ClassStats {
                hp: 20,
                dexterity: 6,
                shots: 12,
                bonus_shots: 3,
                search_bonus: 40,
                knows_traps: true,
                perks: [Perk::PinShot, Perk::Hamstring, Perk::TrapEye, Perk::Vantage, Perk::DartHand],
                ..PLAIN
            },
            Self::Mage => &ClassStats {
                hp: 18,
                intellect: 6,
                shots: 7,
                shots_a_floor: 2,
                bonus_shots: 2,
                knows_scrolls: true,
                perks: [Perk::Overcharge, Perk::EmberStaff, Perk::FrostRune, Perk::QuartzMind, Perk::Veil],
                ..PLAIN
            },
        }
    }
}

/// The total XP for levels 2 and up.
pub const XP_TABLE: [u8; 5] = [10, 26, 50, 80, 115];
pub const TOP_LEVEL: u8 = XP_TABLE.len() as u8 + 1;
/// Each brings a class's gift and a perk.
pub const FIRST_GIFT_LEVEL: u8 = 3;
pub const SECOND_GIFT_LEVEL: u8 = 6;
pub const STARTING_OFFHAND: u8 = 1;
/// Only the gifts of levels pass it.
pub const GEAR_CAP: u8 = 3;

/// A blow does this, plus the blade, plus strength over the class's `strength_per_damage`.
pub const BLOW: u8 = 2;
/// A shot does this, plus the bow or staff, plus its attribute over `SKILL_PER_DAMAGE`.
pub const SHOT: u8 = 2;
pub const SKILL_PER_DAMAGE: u8 = 3;
/// The chance that a monster's blow misses, for each point of dexterity and of footwear.
pub const EVASION_A_POINT: Percent = 4;
/// Below this share of full health, heroes are warned and monsters may break.
pub const LOW_HEALTH: Percent = 30;
pub const REST_PERIOD: u32 = 3;

pub const STARTING_RATIONS: u8 = 3;
pub const STARTING_FULLNESS: u8 = 240;
pub const HUNGRY_BELOW: u8 = 128;
pub const RATION_FULLNESS: u8 = 180;
pub const RATION_HEALING: u8 = 3;

/// A number of turns, without the Orb and with it.
pub struct Period {
    pub descending: u32,
    pub with_orb: u32,
}

pub const HUNGER: Period = Period { descending: 2, with_orb: 10 };
pub const STARVATION: Period = Period { descending: 10, with_orb: 50 };

pub const STEP_SEARCH_RADIUS: i16 = 1;
pub const REST_SEARCH_RADIUS: i16 = 2;
pub const SEARCH_BASE: Percent = 20;
pub const SEARCH_PER_DEXTERITY: Percent = 5;
pub const SEARCH_CAP: Percent = 95;
pub const DEXTERITY_FOR_DOORS: u8 = 5;
pub const DEXTERITY_FOR_TRAPS: u8 = 6;
/// A frightened hero backs away from monsters this near.
pub const FEAR_RANGE: i16 = 8;
