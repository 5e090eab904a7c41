//! Maps, dice and digests for every game, with no heap.
//!
//! Invariant: nothing here depends on the width of `usize`, on a clock or on
//! floating point, so a seed means the same on x86-64, wasm32 and Cortex-M4.
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.
//!
//! On a device, where code costs RAM, a few much-used helpers are kept from being inlined.

#![no_std]

mod bit_grid;
mod dice;
mod digest;
mod distance_map;
mod point;
mod rect;
mod scratch;
mod span;

pub use bit_grid::BitGrid;
pub use dice::Dice;
pub use digest::{Digest, digest_of};
pub use distance_map::{DistanceMap, Moves};
pub use point::{Dir, Point};
pub use rect::Rect;
pub use scratch::Scratch;
pub use span::Span;
