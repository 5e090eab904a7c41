//! All that the game says.

mod line;

pub use line::Line;
