//! How Wild's floors are generated and populated, and what its vendors ask.

use super::consumables::Rarity;
use super::dungeon::{Floors, Size, Weighted};
use super::{Consumable, MonsterKind, Percent, Potion, Region, Span};
use crate::content::Scroll;

// Terrain.

/// The set piece included.
pub const ROOMS: usize = 10;

pub const fn room_sizes(region: Region) -> [Weighted<Size>; 3] {
    const fn size(width: Span<u16>, height: Span<u16>) -> Size {
        Size { width, height }
    }
    let (large, middling, small) = match region {
        Region::Undercroft => (25, 40, 35),
        Region::Caves => (50, 50, 0),
        Region::Ossuary => (40, 45, 15),
        Region::Gaol => (40, 40, 20),
    };
    [
        (size(Span(11, 15), Span(8, 10)), large),
        (size(Span(7, 10), Span(6, 8)), middling),
        (size(Span(4, 6), Span(4, 5)), small),
    ]
}

pub const DOOR_CHANCE: Percent = 60;
pub const POOL_CHANCE: Percent = 70;
/// That a room of the Ossuary is an island in a chasm.
pub const ISLAND_CHANCE: Percent = 45;
pub const BRAZIERS: Span<u16> = Span(1, 2);

pub fn trap_count(floor: u8) -> Span<u16> {
    let least = 2 + u16::from(floor / 3);
    Span(least, least + 1)
}

// Monsters.

/// Those of the set piece aside.
pub fn monster_count(floor: u8) -> Span<u16> {
    let least = match floor {
        ..=2 => 4,
        3 => 7,
        4 => 9,
        5..=7 => 12,
        8..=15 => 14,
        _ => 17,
    };
    Span(least, least + 2)
}

/// Each kind, the floors that it lives on, and its weight there.
#[rustfmt::skip]
pub const ROSTER: [(MonsterKind, Floors, u8); 18] = [
    (MonsterKind::AngryRat,    1..=2,   2),
    (MonsterKind::PlagueRat,   2..=4,   1),
    (MonsterKind::Cutpurse,    2..=7,   2),
    (MonsterKind::Tusker,      2..=7,   2),
    (MonsterKind::Spitter,     2..=9,   2),
    (MonsterKind::Kobold,      3..=9,   4),
    (MonsterKind::Brute,       3..=7,   1),
    (MonsterKind::Angler,      6..=9,   3),
    (MonsterKind::Puffball,    6..=12,  3),
    (MonsterKind::Flicker,     7..=14,  3),
    (MonsterKind::Wraith,      8..=19,  3),
    (MonsterKind::Rattler,     11..=17, 4),
    (MonsterKind::Sexton,      11..=18, 3),
    (MonsterKind::Poltergeist, 12..=19, 1),
    (MonsterKind::Beholder,    12..=19, 1),
    (MonsterKind::Golem,       16..=19, 1),
    (MonsterKind::Stoker,      16..=19, 3),
    (MonsterKind::Turnkey,     16..=19, 4),
];

pub fn spawn_weights(floor: u8) -> impl Iterator<Item = Weighted<MonsterKind>> + Clone {
    ROSTER
        .into_iter()
        .filter(move |(_, floors, _)| floors.contains(&floor))
        .map(|(kind, _, weight)| (kind, weight))
}

/// Above this, a mimic in a set piece is an honest chest, and there is none elsewhere.
pub const FIRST_MIMIC_FLOOR: u8 = 3;

// Loot.

/// How many of a floor's chests its set piece stands in for.
pub const CHESTS_FOR_SET_PIECE: u16 = 1;
pub const RESTORATIVES: [Weighted<Potion>; 3] =
    [(Potion::Healing, 3), (Potion::Regeneration, 1), (Potion::Vigor, 1)];

/// One pile in a set piece.
pub fn treasure(floor: u8) -> Span<u16> {
    let depth = 3 * u16::from(floor);
    Span(10 + depth, 25 + depth)
}

/// A vendor sells only what is of use in the fight ahead, and nothing that teaches.
pub fn is_for_sale(kind: Consumable) -> bool {
    match kind {
        Consumable::Potion(potion) => {
            potion.coating().is_none() && !matches!(potion, Potion::Insight | Potion::Levitation)
        }
        Consumable::Scroll(
            Scroll::Identify | Scroll::Mapping | Scroll::Light | Scroll::DetectTreasure | Scroll::Descent,
        ) => false,
        Consumable::Scroll(_) => !kind.is_curse(),
    }
}

/// What an antechamber's vendor has.
pub struct Stock {
    pub restoratives: u8,
    pub potions: &'static [Rarity],
    pub scrolls: &'static [Rarity],
    /// Of a potion and of a scroll. Neither depends on the kind, so neither gives it away.
    pub prices: [u32; 2],
}

pub const fn stock(region: Region) -> Stock {
    use Rarity::{Rare, Uncommon};
    const COMMON: Rarity = Rarity::Common { weight: 1 };
    let (potions, scrolls, prices): (&[_], &[_], _) = match region {
        Region::Undercroft => (&[COMMON, COMMON], &[COMMON, COMMON], [160, 140]),
        Region::Caves => (&[COMMON, Uncommon, Uncommon], &[Uncommon, Uncommon], [260, 240]),
        Region::Ossuary => (&[Uncommon, Uncommon, Rare], &[Uncommon, Rare], [300, 280]),
        Region::Gaol => (&[Uncommon, Rare, Rare], &[Rare, Rare], [480, 440]),
    };
    Stock { restoratives: 2, potions, scrolls, prices }
}

pub fn price(consumable: Consumable, floor: u8) -> u32 {
    stock(Region::of(floor)).prices[usize::from(matches!(consumable, Consumable::Scroll(_)))]
}

/// The vendor pays one part in this many of its own price.
pub const RESALE: u32 = 5;
/// How many of the latest sales the vendor keeps to sell back: a whole pack.
pub const SALES_KEPT: usize = super::PACK_SLOTS * super::STACK as usize;
