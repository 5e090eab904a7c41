//! The one-bit frame, and all that is drawn on it: fonts, sprites and motion.
//!
//! Invariant: the world is seen only through a `View` and its Events, so nothing hidden can be drawn.

mod board;
mod effect;
mod floor_map;
mod font;
mod frame;
mod glyphs;
mod icon;
mod motion;
mod picture;
mod portrait;
mod stage;
#[cfg(test)]
mod tests;
mod title;

pub use board::board;
pub use floor_map::floor_map;
pub use font::Font;
pub use frame::Frame;
pub use icon::{CELL, Icon};
pub use motion::Motion;
pub use portrait::{Portrait, portrait};
pub use stage::BOUNDS as STAGE;
pub use title::title_scene;
