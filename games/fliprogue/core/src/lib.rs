//! FlipRogue as a Flipper Zero runs it: six buttons in, 128 x 64 dots out, and no heap.
//!
//! Imports point only downward in this list.
//!
//! | module | job |
//! |---|---|
//! | [`screens`] | turns buttons into Actions; every menu |
//! | [`scores`] | the high scores and the sound setting, and their files |
//! | [`text`] | names, log phrases and help |
//! | [`art`] | the one-bit frame: fonts, sprites and motion |
//! | [`perception`] | what the player may know of the world |
//! | [`rules`] | the world: Actions in, Events out |
//! | [`content`] | every tuning number |
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

#![cfg_attr(not(any(test, feature = "testing")), no_std)]

pub mod art;
mod bits;
pub mod content;
pub mod rules;
pub mod scores;
pub mod screens;
pub mod text;

pub use bits::{DecodeError, Sink, Source};
pub use rules::perception;
pub use stairwell_grid::Dir;

/// A reading of the host's clock, in milliseconds. It may wrap.
pub type Millis = u32;

/// The shorter of two waits, where `None` is for ever.
pub fn sooner(first: Option<Millis>, second: Option<Millis>) -> Option<Millis> {
    match (first, second) {
        (Some(first), Some(second)) => Some(first.min(second)),
        _ => first.or(second),
    }
}
