//! Floors from the seed.

use super::Scratch;
use super::floor::Floor;
use crate::content::{Class, Terrain};
use stairwell_grid::{Point, Rect};

/// Saves name it, as they hold only a floor's changes. A released generator never changes.
pub const VERSION: u8 = 1;

/// Makes `floor` afresh, in place.
pub fn cut(floor: &mut Floor, _: &mut Scratch, _seed: u64, number: u8, _: Class) {
    floor.empty();
    floor.map.fill_in();
    floor.map.carve(Rect::new(1, 1, 30, 10));
    (floor.number, floor.up, floor.down) = (number, Point::new(3, 3), Point::new(20, 6));
    floor.map.lay(floor.up, Terrain::StairsUp);
    floor.map.lay(floor.down, Terrain::StairsDown);
}
