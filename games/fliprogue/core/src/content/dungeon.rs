//! How floors are furnished and stocked.

use super::{FLOORS, Percent, Span, Species, Trap};
use Room::*;
use strum::{EnumCount, VariantArray};

/// The way up is in A, and the way down in E or F. Not every floor has G.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Room {
    A,
    B,
    C,
    D,
    E,
    F,
    G,
}

/// `times` in `of`, on some floors only.
#[derive(Clone, Copy, Debug)]
pub struct Chance {
    pub times: u8,
    pub of: u8,
    pub floors: Span<u8>,
}

pub(super) const fn odds(times: u8, of: u8) -> Chance {
    Chance { times, of, floors: Span(1, FLOORS) }
}

impl Chance {
    pub(super) const fn on(self, first: u8, last: u8) -> Self {
        Self { floors: Span(first, last), ..self }
    }

    pub(super) const fn from(self, first: u8) -> Self {
        self.on(first, FLOORS)
    }
}

pub(super) const ALWAYS: Chance = odds(1, 1);
pub const EVENS: Chance = odds(1, 2);

/// From the right and bottom edges of its room.
pub const DOWN_STAIRS_INSET: Span<u8> = Span(1, 3);
/// The most that a floor has, not counting hidden ones.
pub const DOORS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Special {
    /// The pool is certain.
    Flooded,
    Trapworks,
    /// Trapworks on the maze template.
    Maze,
    /// A second statue.
    Shrine,
    /// Bats.
    Nest,
}

/// One in 18 for each kind.
pub const SPECIAL: Chance = odds(Special::COUNT as u8, 18).on(4, 17);
pub const NEST: Chance = ALWAYS.on(7, 12);
pub const NEST_BATS: u8 = 3;

pub const SECRET_ROOM: Chance = odds(3, 4);
pub const SECRET_WIDTH: Span<u8> = Span(4, 6);
pub const SECRET_HEIGHT: Span<u8> = Span(3, 5);
/// Deep water before the hidden door.
pub const MOAT: Chance = odds(1, 3).from(4);
pub const MOAT_LENGTH: i16 = 3;
/// Where there is no moat.
pub const SECRET_GUARD: Chance = odds(1, 4).from(4);
/// Each with the floor from which it serves, deepest first.
pub const SECRET_GUARDS: [(u8, Species); 3] =
    [(13, Species::Ogre), (7, Species::Archer), (1, Species::Goblin)];

pub const GRASS_TUFTS: u8 = 5;
pub const PUDDLES: Span<u8> = Span(1, 5);
pub const SAND: Span<u8> = Span(3, 7);
pub const POOL: Chance = odds(1, 3).from(4);
pub const POOL_ROOM_WIDTH: i16 = 6;
pub const POOL_ROOM_HEIGHT: i16 = 5;
pub const EELS: Chance = EVENS;
pub const EEL_PACK: Span<u8> = Span(3, 4);
pub const CHEST: Chance = ALWAYS.from(2);
pub const MIMIC: Chance = odds(1, 8).from(5);
pub const STATUE: Chance = ALWAYS.from(3);
/// For the grass, and again for the puddles.
pub const LURKER: Chance = odds(1, 17).from(3);

pub const GRATE: Chance = odds(1, 4).from(5);
/// The least width and height of the room that a vault opens from.
pub const GRATE_ROOM_SIDE: i16 = 5;
pub const PRISONER: Chance = EVENS;
pub const PRISONERS: [Species; 2] = [Species::Rat, Species::Goblin];

/// Rolls on the spawn table in the first band of floors. Each later band has one more.
pub const SPAWNS: Span<u8> = Span(5, 8);
pub const FLOORS_A_BAND: u8 = 3;
/// What the weights of a band add up to.
pub const SPAWN_WEIGHT: u32 = 8;
pub const ROAM_CHANCE: Percent = 10;
/// No monster starts within this radius of the way up.
pub const LANDING_RADIUS: i16 = 2;

/// Who may bring others of its kind, and the equally likely numbers of them.
pub const ESCORTS: [(Species, Chance, &[u8]); 3] = [
    (Species::Kobold, odds(1, 4), &[1, 1, 2]),
    (Species::Bat, EVENS.on(7, 12), &[1, 1, 2]),
    (Species::Dragonling, ALWAYS, &[0, 1, 1, 2, 2, 3]),
];

/// Where on a floor something is put.
#[derive(Clone, Copy, Debug)]
pub enum Site {
    /// Anywhere off the room's edge.
    Inside(Room),
    Middle(Room),
    ByTheWayDown,
    SecretRoom,
}

pub const TRAPS: [(Trap, Chance, Site); 4] = [
    (Trap::Arrow, ALWAYS, Site::Inside(B)),
    (Trap::Snare, ALWAYS.from(4), Site::Middle(C)),
    (Trap::Fire, ALWAYS.from(7), Site::Inside(F)),
    (Trap::Poison, EVENS.from(10), Site::Inside(D)),
];

pub const TRAPWORKS: [(Trap, Chance, Site); 2] =
    [(Trap::Arrow, ALWAYS, Site::Inside(D)), (Trap::Snare, ALWAYS, Site::Inside(E))];

/// Where one stands for several items, they are equally likely.
#[derive(Clone, Copy, Debug)]
pub enum LootKind {
    Healing,
    Ration,
    Potion,
    Scroll,
    PotionOrScroll,
    /// With any number of charges but none.
    Wand,
    Charm,
    /// The wand has one charge.
    WandOrCharm,
    Missiles(Span<u8>),
    /// This much, plus the number of the floor.
    Gold(u8),
    Gear,
    /// Only a Ranger finds them.
    Arrows(u8),
    /// A full one, of those that elites guard.
    HoardWand,
}

/// Arrows come last, so that the class moves nothing else.
pub const LOOT: [(LootKind, Chance, Site); 17] = [
    (LootKind::Healing, ALWAYS, Site::Middle(B)),
    (LootKind::Ration, ALWAYS.on(1, 6), Site::Middle(B)),
    (LootKind::Ration, odds(6, 10).on(7, 12), Site::Middle(B)),
    (LootKind::Ration, odds(3, 10).from(13), Site::Middle(B)),
    (LootKind::Potion, EVENS, Site::Middle(C)),
    (LootKind::Missiles(Span(3, 8)), odds(2, 3), Site::Middle(C)),
    (LootKind::Scroll, odds(2, 3), Site::Middle(D)),
    (LootKind::Gear, EVENS.from(2), Site::Middle(D)),
    (LootKind::Wand, odds(1, 5), Site::Middle(E)),
    (LootKind::Charm, odds(1, 6), Site::Middle(E)),
    (LootKind::Gold(4), odds(2, 3), Site::ByTheWayDown),
    (LootKind::Gold(8), ALWAYS, Site::SecretRoom),
    (LootKind::PotionOrScroll, ALWAYS, Site::SecretRoom),
    (LootKind::WandOrCharm, EVENS, Site::SecretRoom),
    (LootKind::Arrows(4), odds(8, 10).on(1, 6), Site::Middle(C)),
    (LootKind::Arrows(3), odds(4, 10).on(7, 12), Site::Middle(C)),
    (LootKind::Arrows(3), odds(2, 10).from(13), Site::Middle(C)),
];
