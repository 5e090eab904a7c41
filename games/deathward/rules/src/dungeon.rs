//! What outlives a death: the terrain, the map, marked traps, corpses and magical pieces.

use super::decode::is_default;
use super::{Corpse, Landscape, Piece, Tiles, strict};
use crate::content::{Gear, Ruleset, Trap};
use minicbor::{Decode, Encode};
use stairwell_grid::{Dice, Point, Rect};
use strum::EnumCount;

#[derive(Clone, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub struct Dungeon {
    /// It also decides the looks of potions and scrolls.
    #[n(0)] pub seed: u64,
    /// How many times a winner has started over in a new dungeon.
    #[n(1)] pub age: u32,
    /// How many runs have begun.
    #[n(2)] pub runs: u32,
    /// One for each floor ever reached, from the first.
    #[n(3)] pub places: Vec<Place>,
    /// A bit for each [`Gear`]: the magical pieces that exist.
    #[n(4)] pub made: u64,
    #[n(5)] #[cbor(skip_if = "is_default", decode_with = "strict")] pub ruleset: Ruleset,
}

#[derive(Clone, PartialEq, Eq, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub struct Place {
    #[n(0)] pub terrain: Terrain,
    #[n(1)] pub explored: Tiles,
    /// A bit for each of the terrain's traps: those that the player has sprung.
    #[n(2)] pub marked: u32,
    #[n(3)] #[cbor(decode_with = "strict")] pub corpse: Option<Corpse>,
    /// Magical pieces lying on the floor.
    #[n(4)] pub relics: Vec<(Point, Piece)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub struct Terrain {
    /// The tiles that can be walked on.
    #[n(0)] pub open: Tiles,
    /// Without their walls.
    #[n(1)] pub rooms: Vec<Rect>,
    /// The gate on floor 1, and the stairs up below it.
    #[n(2)] pub entrance: Point,
    /// None on the last floor.
    #[n(3)] pub stairs: Option<Point>,
    /// At most 32.
    #[n(4)] pub traps: Vec<(Point, Trap)>,
    /// None in Classic.
    #[n(5)] #[cbor(decode_with = "strict")] pub landscape: Option<Box<Landscape>>,
}

const _: () = assert!(Gear::COUNT <= u64::BITS as usize, "`Dungeon::made` has too few bits");

impl Dungeon {
    pub fn new(seed: u64, ruleset: Ruleset) -> Self {
        Self { seed, age: 0, runs: 0, places: Vec::new(), made: 0, ruleset }
    }

    /// The same game, with new terrain and nothing left in it.
    pub fn regenerated(&self) -> Self {
        Self { age: self.age.wrapping_add(1), runs: self.runs, ..Self::new(self.seed, self.ruleset) }
    }

    pub(super) fn terrain_dice(&self, floor: u8) -> Dice {
        self.stone_dice("stone", floor)
    }

    /// A stream that is the same for each run, until a winner starts over.
    pub(super) fn stone_dice(&self, purpose: &str, index: u8) -> Dice {
        Dice::stream(self.seed, purpose, self.age << u8::BITS | u32::from(index))
    }

    /// A stream that differs for each run.
    pub(super) fn run_dice(&self, purpose: &str, floor: u8) -> Dice {
        Dice::stream(self.seed, purpose, self.runs << u8::BITS | u32::from(floor))
    }
}

impl Place {
    pub(super) fn new(terrain: Terrain) -> Self {
        Self { terrain, explored: Tiles::EMPTY, marked: 0, corpse: None, relics: Vec::new() }
    }

    /// Where earlier lives have left something.
    pub(super) fn tiles_kept(&self) -> Tiles {
        self.relics.iter().map(|&(at, _)| at).chain(self.corpse.as_ref().map(|corpse| corpse.at)).collect()
    }
}

impl Terrain {
    /// `None` in a corridor.
    pub fn room_of(&self, at: Point) -> Option<u8> {
        self.rooms.iter().position(|room| room.contains(at)).map(|index| index as u8)
    }
}
