//! What the player knows: the core's [`View`], and what the desktop makes of it for auto-move, speech and `pipe`.
//!
//! Invariant: all of it comes from a View and from Events, so none of it can tell a secret.

mod danger;
mod item_memory;
mod known;
mod look;
#[cfg(test)]
mod tests;
mod unseen;

pub use item_memory::{ItemMemory, ItemRecord};
pub use known::known_floor;
pub use look::{look, monsters, underfoot};
pub use stairwell_fliprogue_core::perception::*;
pub use unseen::{UnseenGround, UnseenRecord};
