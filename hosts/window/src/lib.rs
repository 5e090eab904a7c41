//! The native window host.
//!
//! The view is made of egui's widgets. Keys go from winit straight to the app, except in a text field.
//! A frame is drawn for input, for the app's ticks, for typed-out text, a banner and a pulsing lamp, and for nothing else.
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

mod clipboard;
mod dropped;
mod events;
mod host;
mod keys;
mod offscreen;
mod open;
mod shutdown;
#[cfg_attr(not(has_sound), path = "silence.rs")]
mod sound;
mod speech;
mod textures;
mod view;

pub use offscreen::Offscreen;
pub use open::{WindowError, has_display, run};
