//! Deathward: twenty floors where dying is the only progression.
//!
//! Imports point only downward in this list:
//!
//! | module | job |
//! |---|---|
//! | `factory`, `game`, `harness` | the engine's three traits |
//! | `bot` | plays from what its Kodex lets it perceive |
//! | `screens` | turns Input into Actions; builds the parts of the Scene; saves |
//! | `art` | polygons, light and motion; the board as cells |
//! | `text` | names, log lines and lessons |
//! | `perception`, `kodex` | what has been learned, and the world as far as that explains it |
//! | `rules`, `content` | the world: Actions in, Events out; every tuning number |
//!
//! The last two rows are crates of their own, and this one depends only on `perception`. So the rules
//! cannot name the Kodex, and nothing here can name the world: `rules` is only the part that hides nothing.
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

mod art;
mod bot;
mod census;
mod factory;
mod game;
mod harness;
pub mod measure;
mod screens;
mod text;

pub use art::contact_sheet;
pub use bot::find_win;
pub use factory::Deathward;
pub use screens::sound::beat;

use stairwell_deathward_perception::{self as perception, content, kodex, rules};

/// The game's name on the command line, in addresses and in storage.
const ID: &str = "deathward";
