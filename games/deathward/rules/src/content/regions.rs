//! The four regions of the dungeon. No rule of Classic depends on them.

use super::FLOORS;
use super::dungeon::Floors;
use strum::{EnumCount, EnumIter, VariantArray};

/// From the top down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, EnumIter, VariantArray)]
pub enum Region {
    Undercroft,
    Caves,
    Ossuary,
    Gaol,
}

const FLOORS_EACH: u8 = FLOORS / Region::COUNT as u8;

impl Region {
    /// A floor beyond either end of the dungeon belongs to the nearest region.
    pub fn of(floor: u8) -> Self {
        Self::VARIANTS[usize::from((floor.clamp(1, FLOORS) - 1) / FLOORS_EACH)]
    }

    pub fn floors(self) -> Floors {
        let above = self as u8 * FLOORS_EACH;
        above + 1..=above + FLOORS_EACH
    }
}
