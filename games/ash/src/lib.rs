//! Dungeon of Ash: a tiny turn-based descent. `ARCHITECTURE.md` gives the job of each module.
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

mod art;
mod bot;
mod content;
mod factory;
mod game;
mod harness;
mod perception;
mod rules;
mod screens;
#[cfg(test)]
mod tests;
mod text;

pub use bot::Style;
pub use factory::Ash;
