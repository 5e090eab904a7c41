//! The fire and gas on a floor: a counter for each tile that has any.
//!
//! Invariant: cells are in reading order, one at most to a tile.

use crate::content::wild::{HAZARD_RESERVE, MAX_HAZARDS, THICKEST};
use crate::content::{HEIGHT, Hazard, WIDTH};
use heapless::Vec;
use stairwell_grid::Point;
use strum::{EnumCount, VariantArray};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Air {
    cells: Vec<Cell, MAX_HAZARDS>,
    /// The place of each row's first cell, from which a search need not go far.
    row_starts: [u8; HEIGHT],
}

/// From the top: eleven bits of tile, two of hazard, and three of strength less one.
/// Any sixteen bits are a cell, and saves hold them as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub u16);

const STRENGTH_BITS: u32 = THICKEST.ilog2();
const TILE_SHIFT: u32 = STRENGTH_BITS + Hazard::COUNT.ilog2();
const _: () = assert!((WIDTH * HEIGHT) << TILE_SHIFT == 1 << u16::BITS && MAX_HAZARDS <= u8::MAX as usize);

impl Cell {
    pub fn at(self) -> Point {
        let tile = usize::from(self.0 >> TILE_SHIFT);
        Point::new((tile % WIDTH) as i16, (tile / WIDTH) as i16)
    }

    pub fn hazard(self) -> Hazard {
        Hazard::VARIANTS[usize::from(self.0 >> STRENGTH_BITS) % Hazard::COUNT]
    }

    /// The turns that a flame has left, or how thick a gas is.
    pub fn strength(self) -> u8 {
        self.0 as u8 % THICKEST + 1
    }
}

impl Air {
    pub const CLEAR: Self = Self { cells: Vec::new(), row_starts: [0; HEIGHT] };

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn cell(&self, at: Point) -> Option<Cell> {
        self.cells.get(self.place_of(at)).copied().filter(|cell| cell.at() == at)
    }

    pub fn holds(&self, at: Point, hazard: Hazard) -> bool {
        self.cell(at).is_some_and(|cell| cell.hazard() == hazard)
    }

    pub fn has_room_to_spread(&self) -> bool {
        self.cells.len() < MAX_HAZARDS - HAZARD_RESERVE
    }

    pub fn clear(&mut self) {
        self.cells.clear();
        self.row_starts.fill(0);
    }

    /// A strength of 0 clears the tile. When every place is taken, a clear tile stays clear.
    pub fn set(&mut self, at: Point, hazard: Hazard, strength: u8) {
        let place = self.place_of(at);
        let cell =
            Cell(first_cell_of(at) | (hazard as u16) << STRENGTH_BITS | u16::from(strength.max(1) - 1));
        let added = match (self.cells.get_mut(place).filter(|held| held.at() == at), strength) {
            (Some(_), 0) => {
                self.cells.remove(place);
                -1
            }
            (Some(held), _) => return *held = cell,
            (None, 0) => return,
            (None, _) => self.cells.insert(place, cell).is_ok().into(),
        };
        for start in self.row_starts.iter_mut().skip(at.y as usize + 1) {
            *start = start.wrapping_add_signed(added);
        }
    }

    /// Where the tile's cell is, or would go.
    fn place_of(&self, at: Point) -> usize {
        let (mut place, first) = (usize::from(self.row_starts[at.y as usize % HEIGHT]), first_cell_of(at));
        while self.cells.get(place).is_some_and(|cell| cell.0 < first) {
            place += 1;
        }
        place
    }
}

fn first_cell_of(at: Point) -> u16 {
    ((at.y * WIDTH as i16 + at.x) as u16) << TILE_SHIFT
}
