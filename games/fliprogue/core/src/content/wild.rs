//! What the Wild rules add: hazards, chasms, ice, lures and merchants.

use super::dungeon::{Chance, EVENS, Room, Site, odds};
use super::{Percent, Potion, Span, Species, Trap, Wand};
use strum::{EnumCount, EnumIter, VariantArray};

/// What can hang over a tile. All but fire are gases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter, VariantArray)]
pub enum Hazard {
    Fire,
    Poison,
    Smoke,
    Marsh,
}

/// The tiles of a floor that can hold a hazard at once.
pub const MAX_HAZARDS: usize = 160;
/// Nothing spreads into the last of those places, so that a burst or a flask still has room.
pub const HAZARD_RESERVE: usize = 18;
/// Of a gas where it is let out. It loses one for each tile that it spreads.
pub const THICKEST: u8 = 8;
pub const VENT_STRENGTH: u8 = 5;
pub const FLAME_TURNS: u8 = 4;
/// Added to the poison of whoever breathes it, as the last dose runs out.
pub const GAS_POISONING: u8 = 6;

impl Hazard {
    pub const fn is_harmful(self) -> bool {
        matches!(self, Self::Fire | Self::Poison)
    }

    /// It loses one of its strength once in this many turns.
    pub const fn thinning_period(self) -> u32 {
        match self {
            Self::Fire => 1,
            Self::Smoke => 2,
            Self::Poison => 3,
            Self::Marsh => 8,
        }
    }
}

impl Species {
    /// It keeps out of fire and poison.
    pub const fn is_clever(self) -> bool {
        matches!(self, Self::Kobold | Self::Goblin | Self::Archer | Self::Wight)
    }

    pub const fn can_fall(self) -> bool {
        !matches!(self, Self::Bat | Self::Wisp)
    }
}

pub const FALL_DAMAGE: Span<u8> = Span(3, 6);
/// Monsters and items that have fallen and are yet to be found, in a whole run.
pub const MAX_FALLEN: usize = 12;
pub const SLIDE_CHANCE: Percent = 80;
pub const DRIFT_PERIOD: u32 = 2;

pub const CHASM: Chance = EVENS.on(2, 17);
pub const CHASM_WIDTH: Span<u8> = Span(2, 5);
pub const CHASM_HEIGHT: Span<u8> = Span(1, 3);
pub const ICY_BRINK: Chance = EVENS;
pub const FROZEN_RUN: Chance = odds(1, 3).from(3);
pub const FROZEN_LENGTH: i16 = 3;
pub const ICE_TRAPS: [Trap; 3] = [Trap::Snare, Trap::Fire, Trap::Arrow];
pub const MEADOW: Chance = odds(2, 3);
pub const MEADOW_WIDTH: Span<u8> = Span(5, 8);
pub const MEADOW_HEIGHT: i16 = 3;
pub const MEADOW_DENSITY: Percent = 85;
pub const VENT: Chance = odds(1, 3).from(3);
pub const GAS_TRAP: (Trap, Chance, Site) = (Trap::Poison, odds(1, 3).on(3, 9), Site::Inside(Room::D));
pub const FLASK: Chance = EVENS;
pub const FLASKS: [Potion; 4] = [Potion::Flame, Potion::Flame, Potion::Venom, Potion::Smoke];
pub const LURE: Chance = odds(1, 10).from(5);

/// Each has a stall on one of these floors.
pub const MERCHANTS: [Span<u8>; 3] = [Span(3, 5), Span(8, 11), Span(13, 16)];
pub const WARES: usize = 3;
/// Of a staple, a piece of gear and a weapon, at the first stall.
pub const PRICES: [u8; WARES] = [15, 40, 30];
/// What each stall asks beyond the one before.
pub const MARKUP: u8 = 10;
pub const WANDS_FOR_SALE: [Wand; 4] = [Wand::Fire, Wand::Frost, Wand::Force, Wand::Blink];
pub const ARROWS_FOR_SALE: u8 = 10;
