//! A monster in view, as far as the player knows it.

use crate::{Point, Rgb, Text};

/// Whatever the player does not know is `None`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VisibleMonster {
    /// On the floor, so it may lie beyond the [`crate::Board`].
    pub at: Point,
    pub glyph: char,
    pub ink: Rgb,
    pub name: Option<&'static str>,
    pub health: Option<u16>,
    pub max_health: Option<u16>,
    /// A stable name in snake case for what it is doing, such as `asleep`.
    pub intent: Option<&'static str>,
    /// All of that in a few words, with whatever its glyph covers.
    pub description: Text,
}
