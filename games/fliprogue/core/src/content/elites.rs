//! Wild's elites: where each bars the stairs, what marks it, and what it guards.

use super::dungeon::{ALWAYS, Chance, LootKind, Room, Site};
use super::{Dose, Species, Status, Terrain, Wand};

pub struct Elite {
    pub species: Species,
    pub floor: u8,
    /// The ground that gives it [`BANE`].
    pub bane: Terrain,
}

pub static ELITES: [Elite; 5] = [
    Elite { species: Species::KingGnaw, floor: 3, bane: Terrain::Puddle },
    Elite { species: Species::MotherBog, floor: 6, bane: Terrain::Sand },
    Elite { species: Species::SirRust, floor: 9, bane: Terrain::Puddle },
    Elite { species: Species::OldQuiver, floor: 12, bane: Terrain::Puddle },
    Elite { species: Species::DameSilk, floor: 15, bane: Terrain::Sand },
];

impl Species {
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn elite(self) -> Option<&'static Elite> {
        ELITES.get((self as usize).wrapping_sub(ELITES[0].species as usize))
    }
}

/// One tile of its bane is laid here, in case a pool has drowned the floor's own.
pub const BANE_SITE: Site = Site::Inside(Room::D);
pub const BANE: Dose = Dose(Status::Slowed, 10);
/// The most that a blow does to an elite, before its Mark. Steel alone is no answer to one.
pub const HEAVIEST_BLOW: u8 = 3;
/// What a marked monster loses on top of any damage.
pub const MARK_DAMAGE: u8 = 1;
/// For each of its actions.
pub const MENDING: u8 = 3;
/// All that a blow or a missile does through plate.
pub const PLATED_DAMAGE: u8 = 1;

/// Arrows come last, so that the class moves nothing else.
pub const HOARD: [(LootKind, Chance, Site); 4] = [
    (LootKind::Gear, ALWAYS, Site::ByTheWayDown),
    (LootKind::HoardWand, ALWAYS, Site::ByTheWayDown),
    (LootKind::Ration, ALWAYS, Site::ByTheWayDown),
    (LootKind::Arrows(6), ALWAYS, Site::ByTheWayDown),
];
/// Each is an answer to the next elite.
pub const HOARD_WANDS: [Wand; 4] = [Wand::Fire, Wand::Frost, Wand::Venom, Wand::Force];
