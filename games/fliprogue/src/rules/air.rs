//! The fire and gas on a floor: a counter for each tile that has any.
//!
//! Invariant: cells are in reading order, one at most to a tile.

use crate::content::wild::{HAZARD_RESERVE, MAX_HAZARDS, THICKEST};
use crate::content::{HEIGHT, Hazard, WIDTH};
use heapless::Vec;
use stairwell_grid::Point;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Air(Vec<Cell, MAX_HAZARDS>);

/// From the top: eleven bits of tile, two of hazard, and three of strength less one.
/// Any sixteen bits are a cell, and saves hold them as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub u16);

const STRENGTH_BITS: u32 = THICKEST.ilog2();
const TILE_SHIFT: u32 = STRENGTH_BITS + Hazard::ALL.len().ilog2();
const _: () = assert!((WIDTH * HEIGHT) << TILE_SHIFT == 1 << u16::BITS);

impl Cell {
    pub fn at(self) -> Point {
        let tile = usize::from(self.0 >> TILE_SHIFT);
        Point::new((tile % WIDTH) as i16, (tile / WIDTH) as i16)
    }

    pub fn hazard(self) -> Hazard {
        Hazard::ALL[usize::from(self.0 >> STRENGTH_BITS) % Hazard::ALL.len()]
    }

    /// The turns that a flame has left, or how thick a gas is.
    pub fn strength(self) -> u8 {
        self.0 as u8 % THICKEST + 1
    }
}

impl Air {
    pub const CLEAR: Self = Self(Vec::new());

    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    pub fn cell(&self, at: Point) -> Option<Cell> {
        self.0.get(self.place_of(at)).copied().filter(|cell| cell.at() == at)
    }

    pub fn holds(&self, at: Point, hazard: Hazard) -> bool {
        self.cell(at).is_some_and(|cell| cell.hazard() == hazard)
    }

    pub fn has_room_to_spread(&self) -> bool {
        self.0.len() < MAX_HAZARDS - HAZARD_RESERVE
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// A strength of 0 clears the tile. When every place is taken, a clear tile stays clear.
    pub fn set(&mut self, at: Point, hazard: Hazard, strength: u8) {
        let place = self.place_of(at);
        let cell =
            Cell(first_cell_of(at) | (hazard as u16) << STRENGTH_BITS | u16::from(strength.max(1) - 1));
        match (self.0.get_mut(place).filter(|held| held.at() == at), strength) {
            (Some(_), 0) => drop(self.0.remove(place)),
            (Some(held), _) => *held = cell,
            (None, 0) => {}
            (None, _) => drop(self.0.insert(place, cell)),
        }
    }

    /// Where the tile's cell is, or would go.
    fn place_of(&self, at: Point) -> usize {
        self.0.partition_point(|cell| cell.0 < first_cell_of(at))
    }
}

fn first_cell_of(at: Point) -> u16 {
    ((at.y * WIDTH as i16 + at.x) as u16) << TILE_SHIFT
}
