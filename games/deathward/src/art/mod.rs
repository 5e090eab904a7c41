//! How the dungeon looks: polygons drawn at run time and cached, light, motion, and cells.
//!
//! Invariant: all of it is made from [`crate::senses`], so it can show nothing unknown.

mod backdrop;
mod beasts;
mod canvas;
mod cells;
mod clock;
mod effects;
mod figures;
mod frame;
mod furniture;
mod ground;
mod light;
mod marks;
mod masonry;
mod painter;
mod palette;
mod pen;
mod props;
mod sheet;
mod sprite;
mod staging;
#[cfg(test)]
mod tests;
mod warning;

pub use backdrop::backdrop;
pub use cells::board;
pub use painter::Painter;
pub use palette::PALETTE;
pub use sheet::contact_sheet;
pub use sprite::{Beast, Prop, Sprite};
pub use warning::perils_at;

use stairwell_grid::Point;
use stairwell_scene::Rgb;

/// Where a Scroll of Teleport is aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub at: Point,
    pub is_valid: bool,
}

impl Cursor {
    fn colour(self) -> Rgb {
        if self.is_valid { palette::LIFE } else { palette::BLOOD }
    }
}
