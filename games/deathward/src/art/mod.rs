//! How the dungeon looks: polygons drawn at run time and cached, light, motion, and cells.
//!
//! Invariant: all of it is made from [`crate::perception`], so it can show nothing unknown.

mod animation;
mod backdrop;
mod blending;
mod camera;
mod canvas;
mod cells;
mod clock;
mod contact_sheet;
mod creatures;
mod effects;
mod features;
mod figures;
mod frame;
mod ghost;
mod ground;
mod hoard;
mod light;
mod markers;
mod marks;
mod numerals;
mod painter;
mod palette;
mod poster;
mod props;
mod regions;
mod renderer;
mod scenery;
mod shading;
mod signs;
mod slides;
mod sprite;
mod stone;
mod sweep;
mod terrain;
#[cfg(test)]
mod tests;
mod timeline;
mod view;
mod warnings;
pub use cells::board;
pub use contact_sheet::contact_sheet;
pub use ghost::ghost;
pub use palette::PALETTE;
pub use poster::POSTER;
pub use renderer::Renderer;
pub use slides::STRIDE;
pub use sprite::{Creature, Prop, Sprite};
use stairwell_scene::{Dock, Frame, Ornament, PlayArea, Skin, Typeface};
pub use view::{Cursor, View};

pub const SKIN: Skin = Skin {
    palette: &PALETTE,
    typeface: Typeface::Serif,
    ornament: Ornament::Engraved,
    play_area: Some(PlayArea {
        width: 3840,
        height: 2160,
        frame: Frame::None,
        dock: Dock::Below,
        lists_monsters: true,
    }),
};
