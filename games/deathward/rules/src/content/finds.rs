//! The gear that is found on each floor.

use super::dungeon::Floors;
use super::gear::FIRST_MAGICAL_TIER;
use super::{Gear, Percent, Slot};

/// The chance of a floor's one ordinary piece for a slot.
pub fn ordinary_chance(slot: Slot, floor: u8) -> Percent {
    match (slot, floor) {
        (Slot::Weapon, 2..=7) => 80,
        (Slot::Weapon, 8..=14) => (15 - floor) * 10,
        (Slot::Armour, 2..=4) => 55,
        (Slot::Armour, 5..=8) => 65,
        (Slot::Armour, 9..=12) => 75,
        (Slot::Armour, 13..=15) => 80,
        (Slot::Boots, 2..=15) => 50,
        _ => 0,
    }
}

/// Whether a piece can be a floor's ordinary find.
pub fn lies_on(gear: Gear, floor: u8) -> bool {
    let floors: Floors = match (gear.spec().slot, gear.spec().tier) {
        (_, 0 | FIRST_MAGICAL_TIER..) => return false,
        (Slot::Weapon, 1) => 2..=2,
        (Slot::Weapon, 2) => 3..=4,
        (Slot::Weapon, 3) => 5..=14,
        (Slot::Armour | Slot::Boots, 1) => 2..=10,
        (Slot::Armour | Slot::Boots, 2) => 3..=15,
        (Slot::Armour | Slot::Boots, 3) => 5..=15,
    };
    floors.contains(&floor)
}

/// The bonus of an ordinary piece.
pub struct Masterwork {
    pub chance: Percent,
    /// Tried in this order. A masterwork that misses both is +1.
    pub plus_three: Percent,
    pub plus_two: Percent,
}

pub const fn masterwork(slot: Slot, floor: u8) -> Masterwork {
    match (slot, floor) {
        (Slot::Weapon, 2..=7) => Masterwork { chance: (floor - 1) * 10, plus_three: 0, plus_two: 25 },
        (Slot::Weapon, 8..=14) => Masterwork { chance: 100, plus_three: (floor - 7) * 5, plus_two: 35 },
        (Slot::Armour, 8..=15) => {
            Masterwork { chance: 25 + 5 * (floor - 8), plus_three: 0, plus_two: 15 + 5 * (floor - 8) }
        }
        _ => Masterwork { chance: 0, plus_three: 0, plus_two: 0 },
    }
}

pub const LESSER_MAGIC: u8 = 4;
pub const GREATER_MAGIC: u8 = 5;

/// How a floor's one magical piece for a slot is rolled.
pub enum Magic {
    /// Whether there is one, and then whether it is of the greater tier.
    Split { chance: Percent, greater: Percent },
    /// The greater tier first, and on a miss the lesser.
    InTurn { greater: Percent, lesser: Percent },
}

pub const fn magic(slot: Slot, floor: u8) -> Magic {
    match (slot, floor) {
        (Slot::Weapon, 8..=11) => Magic::Split { chance: 18, greater: 20 },
        (Slot::Weapon, 12..=15) => Magic::Split { chance: 15, greater: 40 },
        (Slot::Weapon, 16..=19) => Magic::Split { chance: 12, greater: 65 },
        (Slot::Boots, 8..=11) => Magic::Split { chance: 14, greater: 20 },
        (Slot::Boots, 12..=15) => Magic::Split { chance: 12, greater: 40 },
        (Slot::Boots, 16..=19) => Magic::Split { chance: 10, greater: 65 },
        (Slot::Armour, 8..=9) => Magic::InTurn { greater: 0, lesser: 20 },
        (Slot::Armour, 10..=11) => Magic::InTurn { greater: 8, lesser: 12 },
        (Slot::Armour, 12..=13) => Magic::InTurn { greater: 8, lesser: 10 },
        (Slot::Armour, 14..=15) => Magic::InTurn { greater: 12, lesser: 10 },
        (Slot::Armour, 16..=17) => Magic::InTurn { greater: 12, lesser: 6 },
        (Slot::Armour, 18..=19) => Magic::InTurn { greater: 20, lesser: 6 },
        _ => Magic::Split { chance: 0, greater: 0 },
    }
}
