//! How the dungeon looks: polygons drawn at run time and cached, light, motion, and cells.
//!
//! Invariant: all of it is made from [`crate::senses`], so it can show nothing unknown.

mod beasts;
mod painter;
mod palette;
mod pen;
mod props;
mod sheet;
mod sprite;

pub use painter::{Painter, backdrop, board};
pub use palette::PALETTE;
pub use sheet::contact_sheet;
pub use sprite::{Beast, Prop, Sprite};

use stairwell_grid::Point;

/// Where a Scroll of Teleport is aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub at: Point,
    pub is_valid: bool,
}
