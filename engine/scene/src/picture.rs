//! Small pictures for cards and the HUD.

use crate::{Rgb, Surface};
use std::hash::{Hash, Hasher};

/// A square picture that a host may ask for at any size. Equal values always give equal
/// pixels, so hosts can cache them.
#[derive(Clone, Copy, Debug)]
pub struct Picture {
    /// The id of the game that draws it.
    pub game: &'static str,
    pub id: u32,
    /// Draws the game's picture of this id, so many pixels square.
    pub draw: fn(id: u32, side: u32) -> Surface,
    /// What stands for it where there are no pixels.
    pub glyph: char,
    pub ink: Rgb,
}

impl Picture {
    pub fn surface(self, side: u32) -> Surface {
        (self.draw)(self.id, side)
    }

    /// Function pointers do not compare reliably, and `game` already says which it is.
    fn key(self) -> (&'static str, u32, char, Rgb) {
        (self.game, self.id, self.glyph, self.ink)
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Picture {}

impl Hash for Picture {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}
