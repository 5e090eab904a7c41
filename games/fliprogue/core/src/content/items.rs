//! Potions, scrolls, wands, Charms and things to throw.

use super::heroes::Period;
use super::{Dose, Percent, Span, Status};
use strum::{EnumCount, EnumIter, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter, VariantArray)]
pub enum Potion {
    Healing,
    Strength,
    Antidote,
    FireWard,
    Quickness,
    Venom,
    Flame,
    Frost,
    Blindness,
    Smoke,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter, VariantArray)]
pub enum Scroll {
    Identify,
    EnchantWeapon,
    EnchantArmor,
    FireBloom,
    Blink,
    Mapping,
    Fear,
    Charge,
    Phase,
    RevealSecrets,
    Decurse,
    Call,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumCount, EnumIter, VariantArray)]
pub enum Wand {
    Fire,
    Frost,
    Force,
    Blink,
    Venom,
    Fear,
    Arc,
    Reveal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumCount, EnumIter, VariantArray)]
pub enum Charm {
    Dew,
    AshBead,
    ScoutLoop,
    Fang,
    QuartzRing,
    EmptyLocket,
    Cinder,
    Glass,
    Hungry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, VariantArray)]
pub enum Missile {
    Stone,
    Dart,
}

pub const PACK_PLACES: usize = 20;
pub const MISSILE_STACK: u8 = 20;
/// Two name each scroll and one each Charm, and none is used twice.
pub const RUNE_WORDS: usize = 34;
pub const CHEST_OFFERS: usize = 3;
pub const CHEST_WAND_CHARGES: u8 = 2;

impl Potion {
    /// What it gives whoever drinks it or is splashed by it.
    pub const fn doses(self) -> &'static [Dose] {
        match self {
            Self::Venom => &[Dose(Status::Poisoned, 12)],
            Self::Frost => &[Dose(Status::Slowed, 10)],
            Self::Blindness => &[Dose(Status::Blind, 8)],
            Self::Smoke => &[Dose(Status::Confused, 8), Dose(Status::Blind, 4)],
            Self::Healing
            | Self::Strength
            | Self::Antidote
            | Self::FireWard
            | Self::Quickness
            | Self::Flame => &[],
        }
    }

    pub const fn splash_healing(self) -> u8 {
        match self {
            Self::Healing => HEALING,
            Self::Strength => 1,
            _ => 0,
        }
    }

    pub const fn splash_cures(self) -> &'static [Status] {
        match self {
            Self::Antidote | Self::Quickness => &[Status::Poisoned, Status::Slowed],
            Self::FireWard => &[Status::Burning],
            _ => &[],
        }
    }

    /// Whether it is better thrown than drunk.
    pub const fn is_harmful(self) -> bool {
        match self {
            Self::Venom | Self::Flame | Self::Frost | Self::Blindness | Self::Smoke => true,
            Self::Healing | Self::Strength | Self::Antidote | Self::FireWard | Self::Quickness => false,
        }
    }
}

pub const HEALING: u8 = 8;
pub const FIRE_WARD: Dose = Dose(Status::Warded, 10);

pub const SCROLL_FEAR: Dose = Dose(Status::Afraid, 8);
pub const SCROLL_STAFF_CHARGES: u8 = 2;
pub const SCROLL_REVEAL_RADIUS: i16 = 8;
pub const PHASE_STEPS: usize = 120;
pub const PHASE_STRAY: Percent = 10;

impl Wand {
    pub const fn max_charges(self) -> u8 {
        match self {
            Self::Blink | Self::Reveal => 2,
            Self::Fire | Self::Frost | Self::Force | Self::Venom | Self::Fear | Self::Arc => 3,
        }
    }

    pub const fn dose(self) -> Option<Dose> {
        match self {
            Self::Fire => Some(Dose(Status::Burning, 8)),
            Self::Frost => Some(Dose(Status::Slowed, 10)),
            Self::Venom => Some(Dose(Status::Poisoned, 8)),
            Self::Fear => Some(Dose(Status::Afraid, 8)),
            Self::Force | Self::Blink | Self::Arc | Self::Reveal => None,
        }
    }
}

/// Of the wands of Fire and Arc.
pub const BOLT_DAMAGE: u8 = 2;
pub const WAND_REVEAL_RADIUS: i16 = 2;

impl Charm {
    pub const fn is_found_cursed(self) -> bool {
        matches!(self, Self::Cinder | Self::Glass | Self::Hungry)
    }
}

pub const DEW_CHARM_ONE_IN: u32 = 5;
pub const ASH_BEAD_DAMAGE: u8 = 1;
pub const SCOUT_LOOP_BONUS: Percent = 25;
pub const FANG_CHANCE: Percent = 5;
pub const FANG_FEAR: Dose = Dose(Status::Afraid, 5);
pub const QUARTZ_RING_CHANCE: Percent = 25;
pub const LOCKET_HUNGER: Period = Period { descending: 3, with_orb: 11 };
pub const HUNGRY_CHARM_HUNGER: Period = Period { descending: 1, with_orb: 9 };
pub const CINDER_PERIOD: u32 = 10;
pub const CINDER_DAMAGE: Span<u8> = Span(1, 2);

impl Missile {
    pub const fn damage(self) -> Span<u8> {
        match self {
            Self::Stone => Span(1, 2),
            Self::Dart => Span(3, 5),
        }
    }
}
