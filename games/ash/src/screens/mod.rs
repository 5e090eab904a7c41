//! The parts of a Scene, the keys, and the run that turns Input into Actions.

pub mod cards;
pub mod hud;
pub mod keys;
pub mod log;
pub mod run;
