//! Deathward: twenty floors where dying is the only progression.
//!
//! Imports point only downward in this list:
//!
//! | module | job |
//! |---|---|
//! | `census` | counts what a bot's run came across |
//! | `bot` | plays from what its Kodex lets it perceive |
//! | `screens` | turns Input into Actions; builds the Scene; saves |
//! | `art` | polygons, light and motion; the board as cells |
//! | `words` | names, log lines and lessons |
//! | `senses` | the one gate: the world as far as the Kodex makes sense of it |
//! | `kodex` | what has been learned, and what teaches it |
//! | `rules` | the world: Actions in, Events out |
//! | `content` | every tuning number |
//!
//! Nothing above `senses` touches a `World`, and `rules` cannot name the Kodex. A test reads the sources to prove both.
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

mod art;
mod bot;
mod census;
mod content;
mod harness;
mod kodex;
pub mod measure;
mod rules;
mod screens;
mod senses;
mod title;
mod words;

pub use art::contact_sheet;
pub use bot::find_win;
pub use title::Deathward;

/// The game's name on the command line, in addresses and in storage.
const ID: &str = "deathward";
