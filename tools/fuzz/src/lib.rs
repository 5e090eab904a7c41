//! Random play and fuzzing, of every game and of all that Stairwell parses.
//!
//! It knows the games only as a host does, so a new game is tried with no change here.
//! `docs/dev/reliability.md` has the commands and the figures.

mod fuzz;
mod midrun;
mod monkey;

pub use fuzz::{Target, forge_challenge, mutate};
pub use midrun::{Midrun, harnesses, reopen};
pub use monkey::Monkey;
