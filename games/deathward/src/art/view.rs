//! Which part of the floor the board shows.

use super::palette::{BLOOD, LIFE};
use crate::content::{VIEW_COLUMNS, VIEW_ROWS};
use crate::rules::Tiles;
use stairwell_grid::{Point, Rect};
use stairwell_scene::Rgb;

#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    pub cursor: Option<Cursor>,
    pub is_whole_floor: bool,
}

/// Where a Scroll of Teleport is aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub at: Point,
    pub is_valid: bool,
}

impl View {
    pub const WHOLE_FLOOR: Self = Self { cursor: None, is_whole_floor: true };

    pub fn centre(self, hero: Point) -> Point {
        self.cursor.map_or(hero, |cursor| cursor.at)
    }

    /// Round its centre, and clamped to the map.
    pub fn window(self, hero: Point) -> Rect {
        let (centre, floor) = (self.centre(hero), Tiles::BOUNDS);
        let x = (centre.x - VIEW_COLUMNS / 2).clamp(0, floor.width - VIEW_COLUMNS);
        let y = (centre.y - VIEW_ROWS / 2).clamp(0, floor.height - VIEW_ROWS);
        if self.is_whole_floor { floor } else { Rect::new(x, y, VIEW_COLUMNS, VIEW_ROWS) }
    }
}

impl Cursor {
    pub(super) fn colour(self) -> Rgb {
        if self.is_valid { LIFE } else { BLOOD }
    }
}
