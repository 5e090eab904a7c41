//! Twelve monsters and the Warden; and for Wild, eight more and its bosses.

use super::{Percent, Span};
use minicbor::{Decode, Encode};
use strum::{EnumCount, EnumIter, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode)]
#[derive(EnumIter, EnumCount, VariantArray)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum MonsterKind {
    #[n(0)] AngryRat,
    #[n(1)] PlagueRat,
    #[n(2)] Kobold,
    #[n(3)] Spitter,
    #[n(4)] Brute,
    #[n(5)] Wraith,
    #[n(6)] Mimic,
    #[n(7)] Orc,
    #[n(8)] Flicker,
    #[n(9)] Beholder,
    #[n(10)] Golem,
    #[n(11)] Poltergeist,
    #[n(12)] Warden,
    // Wild.
    #[n(13)] Tusker,
    #[n(14)] Cutpurse,
    #[n(15)] Angler,
    #[n(16)] Puffball,
    #[n(17)] Rattler,
    #[n(18)] Sexton,
    #[n(19)] Stoker,
    #[n(20)] Turnkey,
    #[n(21)] Cellarer,
    #[n(22)] DrownedMother,
    #[n(23)] BoneBishop,
    /// It fights so differently that it has its own lessons.
    #[n(24)] WildWarden,
}

pub struct Breed {
    pub hp: u16,
    pub damage: Span<u16>,
    pub speed: i16,
    /// Its blows ignore defence.
    pub pierces: bool,
    /// It passes through walls, springs no trap, and sees the invisible.
    pub ethereal: bool,
    /// It lives in water, which does not slow it.
    pub swims: bool,
    pub fireproof: bool,
    pub loot_chance: Percent,
    pub loot_rolls: Span<u16>,
}

#[inline]
const fn breed(hp: u16, damage: Span<u16>, speed: i16, loot_chance: Percent) -> Breed {
    Breed {
        hp,
        damage,
        speed,
        pierces: false,
        ethereal: false,
        swims: false,
        fireproof: false,
        loot_chance,
        loot_rolls: Span(1, 1),
    }
}

impl MonsterKind {
    #[inline]
    pub const fn breed(self) -> &'static Breed {
        match self {
            Self::AngryRat => const { &breed(3, Span(1, 2), 115, 18) },
            Self::PlagueRat => const { &breed(4, Span(1, 3), 150, 20) },
            Self::Kobold => const { &breed(11, Span(3, 6), 100, 45) },
            Self::Spitter => const { &Breed { pierces: true, ..breed(9, Span(3, 6), 90, 35) } },
            Self::Brute => const { &Breed { loot_rolls: Span(1, 2), ..breed(26, Span(8, 15), 55, 60) } },
            Self::Wraith => {
                const { &Breed { pierces: true, ethereal: true, ..breed(10, Span(4, 7), 70, 40) } }
            }
            Self::Mimic => const { &Breed { loot_rolls: Span(1, 3), ..breed(18, Span(6, 11), 100, 95) } },
            Self::Orc => const { &breed(9, Span(2, 5), 105, 25) },
            Self::Flicker => const { &breed(16, Span(3, 6), 100, 25) },
            Self::Beholder => const { &breed(20, Span(5, 9), 75, 25) },
            Self::Golem => const { &breed(34, Span(9, 16), 90, 25) },
            Self::Poltergeist => {
                const { &Breed { pierces: true, ethereal: true, ..breed(16, Span(1, 3), 90, 25) } }
            }
            Self::Warden => const { &Breed { loot_rolls: Span(1, 4), ..breed(70, Span(7, 13), 95, 100) } },
            Self::Tusker => const { &breed(11, Span(2, 4), 100, 35) },
            Self::Cutpurse => const { &breed(7, Span(1, 3), 110, 50) },
            Self::Angler => const { &Breed { swims: true, ..breed(14, Span(5, 8), 100, 60) } },
            Self::Puffball => const { &breed(2, Span(5, 8), 70, 15) },
            Self::Rattler => const { &breed(11, Span(7, 11), 100, 30) },
            Self::Sexton => const { &breed(20, Span(9, 14), 90, 55) },
            Self::Stoker => const { &Breed { fireproof: true, ..breed(16, Span(8, 12), 90, 40) } },
            Self::Turnkey => const { &breed(24, Span(11, 15), 100, 50) },
            Self::Cellarer => const { &Breed { loot_rolls: Span(2, 3), ..breed(85, Span(5, 8), 100, 100) } },
            Self::DrownedMother => {
                const { &Breed { swims: true, loot_rolls: Span(2, 3), ..breed(150, Span(7, 11), 100, 100) } }
            }
            Self::BoneBishop => {
                const { &Breed { loot_rolls: Span(2, 3), ..breed(120, Span(8, 12), 100, 100) } }
            }
            Self::WildWarden => const { &Breed { fireproof: true, ..breed(280, Span(11, 15), 100, 100) } },
        }
    }

    pub const fn is_ethereal(self) -> bool {
        self.breed().ethereal
    }

    /// Once awake, it never gives up.
    pub const fn is_tireless(self) -> bool {
        matches!(self, Self::Golem) || self.is_boss()
    }

    /// A guardian, or either Warden.
    pub const fn is_boss(self) -> bool {
        self.is_warden() || matches!(self, Self::Cellarer | Self::DrownedMother | Self::BoneBishop)
    }

    /// Its death wins the run.
    pub const fn is_warden(self) -> bool {
        matches!(self, Self::Warden | Self::WildWarden)
    }

    /// Whether fire on the ground harms it.
    pub const fn fears_fire(self) -> bool {
        !self.breed().fireproof && !self.is_ethereal()
    }
}

/// Actions out of sight, after which a monster that has seen the player sleeps again.
pub const PATIENCE: u8 = 30;

pub const KOBOLD_FLEES_AT: u16 = 3;
pub const KOBOLD_PARTING_BLOW: Percent = 35;
pub const KOBOLD_CRY_RADIUS: i16 = 9;
pub const KOBOLD_SAFE_DISTANCE: i16 = 7;
pub const SPIT_RANGE: i16 = 4;
pub const SPITTER_SHY_WITHIN: i16 = 2;
pub const ORC_SIGHT: i16 = 10;
pub const ORC_HUDDLE: i16 = 1;
pub const FLICKER_REACH: i16 = 6;
pub const FLICKER_RETREAT: Span<u16> = Span(3, 6);
pub const GAZE_RANGE: i16 = 7;
pub const GAZE_FREEZE: u8 = 2;
pub const BEHOLDER_REST: u8 = 3;
pub const GOLEM_WAKES_WITHIN: i16 = 4;
/// The percentage of damage that a golem takes from weapons, and from fire.
pub const GOLEM_STEEL: u32 = 25;
pub const GOLEM_FIRE: u32 = 200;
pub const LANCE_RANGE: i16 = 9;
/// Any boss's smash, in hundredths of its damage.
pub const WARDEN_SMASH: u32 = 140;
/// A cutpurse takes one part in this many of the hero's gold.
pub const CUTPURSE_SHARE: u32 = 2;
/// It runs for so many steps, and then counts its takings for so many actions.
pub const CUTPURSE_RUN: u8 = 3;
pub const CUTPURSE_COUNTING: u8 = 2;
pub const CUTPURSE_SHY_WITHIN: i16 = 6;
/// How far a rattler's bones fly, and the actions that they lie for.
pub const RATTLER_SCATTER: i16 = 2;
pub const RATTLER_RISES_AFTER: u8 = 5;
/// After so many, it dies as anything else does.
pub const RATTLER_RISINGS: u8 = 3;
