//! The parts of a Scene, the keys, and the run that turns Input into Actions.

pub mod ending;
pub mod hud;
pub mod keys;
pub mod log;
pub mod run;
pub mod survivors;
