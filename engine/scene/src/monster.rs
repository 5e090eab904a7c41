//! A monster in view, as far as the player knows it.

use crate::{Bar, Picture, Point, Rgb, Text, Tone};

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
    /// How a list with pictures shows it, in a game whose [`crate::PlayArea::lists_monsters`].
    pub listing: Option<Listing>,
}

impl VisibleMonster {
    /// That of its listing, unless it is empty.
    pub fn forecast(&self) -> Option<&str> {
        self.listing.as_ref().map(|listing| &*listing.forecast).filter(|forecast| !forecast.is_empty())
    }

    pub fn health_bar(&self) -> Option<Bar> {
        Some(Bar { filled: self.health?.into(), of: self.max_health?.into(), tone: Tone::Danger })
    }

    /// What to show over the board, if it is a boss whose health is known.
    pub fn boss_bar(&self) -> Option<(&Listing, Bar)> {
        let listing = self.listing.as_ref().filter(|listing| listing.is_boss)?;
        Some((listing, self.health_bar()?))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub picture: Picture,
    /// Its name, or what stands for one.
    pub heading: Text,
    /// What it is doing, in a word or two; may be empty.
    pub state: Text,
    /// Whether that is an attack on its way.
    pub is_urgent: bool,
    /// How a fight with it would go, in a short line; may be empty.
    pub forecast: Text,
    /// Its health, if known, is also a wide bar over the board.
    pub is_boss: bool,
}
