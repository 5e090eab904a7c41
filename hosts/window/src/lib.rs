//! The native window host.
//!
//! egui supplies text, shapes and the accessibility tree, but none of its widgets'
//! looks and none of its key handling: keys go from winit straight to the app.
//! A frame is drawn for input, for the app's ticks and for a pulsing lamp, and for nothing else.
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

mod desk;
mod events;
mod host;
mod keys;
mod offscreen;
mod open;
mod pointer;
mod signals;
mod sound;
mod speech;
mod textures;
mod view;

pub use offscreen::Offscreen;
pub use open::{WindowError, has_display, run};
