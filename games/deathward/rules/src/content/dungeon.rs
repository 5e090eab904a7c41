//! How floors are generated and populated.

use super::consumables::FIRST_VENDOR_FLOOR;
use super::{FLOORS, Gear, MonsterKind, Percent, Scroll, Span, Trap};
use std::ops::RangeInclusive;

pub type Floors = RangeInclusive<u8>;

/// An outcome and its weight.
pub type Weighted<T> = (T, u8);

// Terrain.

/// The size of a room, without its walls.
#[derive(Clone, Copy)]
pub struct Size {
    pub width: Span<u16>,
    pub height: Span<u16>,
}

pub const HALL: Size = Size { width: Span(14, 20), height: Span(9, 13) };
pub const HALL_COUNTS: [Weighted<u8>; 3] = [(0, 40), (1, 40), (2, 20)];
pub const ROOM_SIZES: [Weighted<Size>; 4] = [
    (Size { width: Span(11, 14), height: Span(7, 9) }, 20),
    (Size { width: Span(8, 11), height: Span(6, 8) }, 40),
    (Size { width: Span(5, 7), height: Span(4, 6) }, 30),
    (Size { width: Span(3, 5), height: Span(3, 4) }, 10),
];
pub const ROOM_TRIES: u32 = 400;
pub const LOOPS: u8 = 2;
/// The quarter of the map that holds the stairs: whether it is across from the entrance's, and below it.
pub const STAIRS_QUARTERS: [Weighted<(bool, bool)>; 3] =
    [((true, true), 2), ((true, false), 1), ((false, true), 1)];
/// The pillars' distance from each corner of the arena, on both axes.
pub const PILLAR_INSET: i16 = 2;
/// The least distance from the entrance to a trap, a monster or loot.
pub const CLEARING: i16 = 7;
pub const TRAPS: [Weighted<Trap>; 5] =
    [(Trap::Dart, 2), (Trap::Pit, 2), (Trap::Gas, 1), (Trap::Alarm, 1), (Trap::Glyph, 1)];

/// Halls included.
pub fn room_count(floor: u8) -> usize {
    9 + usize::from(floor.min(5))
}

pub fn trap_count(floor: u8) -> Span<u16> {
    let least = 3 + u16::from(floor / 2);
    if floor == FLOORS { Span(4, 4) } else { Span(least, least + 2) }
}

// Monsters.

pub fn monster_count(floor: u8) -> Span<u16> {
    let least = u16::from(match floor {
        ..=1 => return Span(4, 6),
        FLOORS => return Span(4, 4),
        // These are fought with little gear or none.
        2 => 4,
        3..=5 => 2 * floor - 1,
        6..=10 => 5 + floor,
        _ => 15 + (floor - 10) / 2,
    });
    Span(least, least + 3)
}

#[rustfmt::skip]
pub fn spawn_weights(floor: u8) -> impl Iterator<Item = Weighted<MonsterKind>> + Clone {
    use MonsterKind::*;
    let kinds =     [AngryRat, PlagueRat, Kobold, Spitter, Brute, Wraith, Flicker, Poltergeist, Golem, Beholder];
    kinds.into_iter().zip(match floor {
        ..=1 =>     [1,        0,         0,      0,       0,     0,      0,       0,           0,     0],
        2 =>        [0,        3,         1,      4,       0,     0,      0,       0,           0,     0],
        3 =>        [0,        2,         1,      4,       2,     0,      0,       0,           0,     0],
        4 =>        [0,        1,         1,      2,       1,     1,      0,       0,           0,     0],
        5 =>        [0,        0,         1,      1,       1,     2,      0,       0,           0,     0],
        6 =>        [0,        0,         1,      2,       1,     1,      1,       0,           0,     0],
        7 =>        [0,        0,         1,      1,       2,     1,      1,       0,           0,     0],
        8 =>        [0,        0,         2,      2,       2,     2,      2,       0,           0,     0],
        9 =>        [0,        0,         2,      2,       3,     3,      2,       0,           0,     0],
        10 =>       [0,        0,         1,      2,       3,     3,      2,       1,           0,     0],
        11 =>       [0,        0,         1,      2,       4,     4,      2,       1,           2,     0],
        12 =>       [0,        0,         1,      2,       4,     4,      2,       2,           2,     0],
        13 | 14 =>  [0,        0,         0,      2,       5,     5,      2,       2,           2,     1],
        15 | 16 =>  [0,        0,         0,      2,       6,     6,      2,       2,           3,     1],
        17 | 18 =>  [0,        0,         0,      2,       7,     7,      2,       3,           3,     1],
        19.. =>     [0,        0,         0,      2,       8,     8,      2,       3,           4,     1],
    })
}

/// How many plague rats share a room.
pub const NEST: RangeInclusive<usize> = 3..=5;
/// Each row is one possible pack: its floors and its chance.
pub const ORC_PACKS: [(Floors, Percent); 2] = [(8..=19, 50), (14..=19, 40)];
pub const ORC_PACK: Span<u16> = Span(3, 5);
/// In tiles.
pub const SMALLEST_ORC_CAMP: i16 = 18;

pub const CHESTS: Span<u16> = Span(2, 4);
pub const LOOSE_LOOT: Span<u16> = Span(1, 3);
pub const MIMIC_CHANCE: Percent = 55;
pub const ARENA_CHESTS: u8 = 2;
/// The arena's chests hold the loot of this floor.
pub const ARENA_CHEST_FLOOR: u8 = 8;
/// One of these always lies on floor 1.
pub const FIRST_UPGRADES: [Gear; 2] = [Gear::BoneSword, Gear::LeatherJerkin];

pub struct Hoard {
    pub piles: u8,
    pub gold: Span<u16>,
    pub guards: u8,
    /// Its chest holds the loot of this floor.
    pub chest_floor: u8,
}

pub const HOARD_IN_A_HALL: Percent = 70;

pub fn hoard(floor: u8) -> Hoard {
    let depth = 5 * u16::from(floor);
    Hoard {
        piles: 2 + floor.min(10) / 2,
        gold: Span(12 + depth, 30 + depth),
        guards: (2 + floor.min(9) / 3).min(floor - 1),
        chest_floor: floor + 2,
    }
}

pub const STOCKED_POTIONS: Span<u16> = Span(2, 3);
pub const STOCKED_SCROLLS: Span<u16> = Span(1, 2);

pub fn vendor_chance(floor: u8) -> Percent {
    if (FIRST_VENDOR_FLOOR..FLOORS).contains(&floor) { 5 + 3 * (floor - FIRST_VENDOR_FLOOR) } else { 0 }
}

// Loot.

#[derive(Clone, Copy)]
pub enum Find {
    Gold(Span<u16>),
    Potion,
    Scroll,
}

pub fn finds(floor: u8) -> [Weighted<Find>; 4] {
    let depth = 6 * u16::from(floor);
    [
        (Find::Gold(Span(8 + depth, 22 + depth)), 30),
        (Find::Gold(Span(10, 25)), 26),
        (Find::Potion, 28),
        (Find::Scroll, 16),
    ]
}

pub const CHEST_ROLLS: [Weighted<u8>; 3] = [(1, 25), (2, 50), (3, 25)];
pub const ENCHANTMENTS: [Scroll; 2] = [Scroll::EnchantWeapon, Scroll::EnchantArmour];

/// Tried in this order. What misses all three is common.
pub struct Rarities {
    pub enchantment: Percent,
    pub rare: Percent,
    pub uncommon: Percent,
}

pub const fn rarities(floor: u8) -> Rarities {
    match floor {
        ..8 => Rarities { enchantment: 0, rare: 0, uncommon: 0 },
        8..12 => Rarities { enchantment: 15, rare: 0, uncommon: 30 },
        12.. => Rarities { enchantment: 15, rare: 10, uncommon: 30 },
    }
}
