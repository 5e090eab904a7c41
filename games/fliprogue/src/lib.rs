//! FlipRogue: a pocket RPG on 128 x 64 dots and six buttons.
//!
//! Imports point only downward in this list. All below `bot` has no heap.
//!
//! | module | job |
//! |---|---|
//! | `desk` | the game as the desktop hosts see it |
//! | `bot` | plays from what a player could see |
//! | `screens` | turns buttons into Actions; every menu |
//! | `scores` | the high scores and the sound setting, and their files |
//! | `words` | names, log phrases and help |
//! | `art` | the one-bit frame: fonts, sprites and motion |
//! | `rules` | the world: Actions in, Events out |
//! | `content` | every tuning number |
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

#![cfg_attr(not(any(test, feature = "desk")), no_std)]
#![cfg_attr(not(feature = "desk"), allow(dead_code, unused_imports, reason = "the desk uses the rest"))]

mod art;
mod bits;
#[cfg(feature = "desk")]
mod bot;
mod content;
#[cfg(feature = "desk")]
mod desk;
#[cfg(feature = "desk")]
pub mod measure;
mod rules;
mod scores;
mod screens;
mod words;

#[cfg(feature = "desk")]
pub use bot::find_win;
pub use content::Ruleset;
#[cfg(feature = "desk")]
pub use desk::FlipRogue;
pub use screens::{Beat, Cue, HandheldGame, Led, Notice, Press, Response, Unreadable};
pub use stairwell_grid::Dir;
pub use {
    art::Frame,
    bits::Damaged,
    scores::{Scores, read_sound, write_sound},
};

/// A reading of the host's clock, in milliseconds. It may wrap.
pub type Millis = u32;

/// The shorter of two waits, where `None` is for ever.
pub fn sooner(first: Option<Millis>, second: Option<Millis>) -> Option<Millis> {
    match (first, second) {
        (Some(first), Some(second)) => Some(first.min(second)),
        _ => first.or(second),
    }
}
