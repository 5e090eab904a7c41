//! FlipRogue for the desktop hosts: the handheld game of `stairwell-fliprogue-core`, with a keyboard, a pointer,
//! Scenes, a longer log and a bot.
//!
//! Imports point only downward in this list. `content` and `rules` are the core's, and `text` and
//! `perception` add to the core's modules of those names.
//!
//! | module | job |
//! |---|---|
//! | `harness`, `factory`, `game` | implement `BotHarness`, `GameFactory` and `Game` |
//! | `bot` | plays from what a player could see |
//! | `save`, `profile`, `replay` | the stored formats |
//! | `screens` | turns Input into presses; builds the Scene |
//! | `perception` | what the player knows and remembers |
//! | `art` | the Skin, the board as cells, and the dots made large |
//! | `text` | names and messages |
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

mod art;
mod bot;
mod factory;
mod game;
mod harness;
pub mod measure;
mod perception;
mod profile;
pub mod replay;
mod save;
mod screens;
#[cfg(test)]
mod tests;
mod text;

pub use bot::{Means, Trial, find_win};
pub use content::Ruleset;
pub use factory::FlipRogue;
pub use stairwell_fliprogue_core::screens::HandheldGame;

const ID: &str = "fliprogue";

use stairwell_fliprogue_core::{content, rules};
