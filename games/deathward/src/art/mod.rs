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
mod shading;
mod sheet;
mod sprite;
mod staging;
#[cfg(test)]
mod tests;
mod view;
mod warning;

pub use cells::{board, monster_glyph};
pub use painter::Painter;
pub use palette::PALETTE;
pub use sheet::contact_sheet;
pub use sprite::{Beast, Prop, Sprite};
pub use view::{Cursor, View};
pub use warning::perils_at;
