//! The large picture by which a game is chosen.

use crate::{Rgb, Surface};

/// Equal values always give equal pixels, so hosts can cache them.
#[derive(Clone, Copy, Debug)]
pub struct Poster {
    /// The id of the game that paints it.
    pub game: &'static str,
    /// Fills so many pixels across and down, with its subject in the middle whatever the shape.
    pub paint: fn(width: u32, height: u32) -> Surface,
    /// What stands for it where there are no pixels: rows of [`Poster::SKETCH_COLUMNS`] glyphs.
    pub sketch: [&'static str; 4],
    pub ink: fn(glyph: char) -> Rgb,
}

impl Poster {
    pub const SKETCH_COLUMNS: u16 = 16;
    /// In pixels. It bounds the work and the memory, whatever a host asks for.
    const LONGEST_SIDE: u32 = 4096;

    pub fn surface(self, size: [u32; 2]) -> Surface {
        let [width, height] = size.map(|side| side.clamp(1, Self::LONGEST_SIDE));
        (self.paint)(width, height)
    }
}

/// Function pointers do not compare reliably, and `game` already says which it is.
impl PartialEq for Poster {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game
    }
}

impl Eq for Poster {}
