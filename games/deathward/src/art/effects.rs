//! The brief effects that there are, and how long each lasts.

mod drawing;

use super::Sprite;
use super::marks::Mark;
use super::painter::Spot;
use stairwell_grid::Point;
use stairwell_scene::{Millis, Rgb};

/// An effect in a place and a colour, which begins at a time of the host's clock.
#[derive(Clone, Copy)]
pub struct TimedEffect {
    pub effect: Effect,
    pub on: Anchor,
    pub colour: Rgb,
    pub begins: Millis,
}

/// What an effect is on. One that is on a figure goes where the figure goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    Tile(Point),
    Hero,
    /// The one that is now on this tile.
    Monster(Point),
}

#[derive(Clone, Copy, PartialEq)]
#[rustfmt::skip]
pub enum Effect {
    /// These five move or colour a figure.
    Lunge { toward: Point },
    Hop,
    Flash,
    Aura { lasts: Millis },
    /// The hero's death.
    Fall,
    /// These two move the view.
    Shake { tiles: f32, lasts: Millis },
    Entrance,
    /// `lane` stacks those that rise from one figure.
    Number { value: u16, style: Numeral, lane: u8 },
    Slash,
    /// An arrowhead on the side from which a wound came.
    Wound { from: Point },
    Missile { from: Point },
    Dart { from: Spot },
    Beam { from: Point },
    Lightning { from: Point },
    Trail { from: Point },
    Sparks { count: u8, reach: f32 },
    Motes,
    Cloud,
    Wave { reach: f32 },
    /// A ring that crosses the whole floor.
    Peal,
    Implosion,
    Sign(Mark),
    /// What is already gone from the world. It stands until this begins.
    Dissolve { sprite: Sprite, size: f32, is_flipped: bool },
    /// A figure that goes over an edge, from the tile beside it.
    Plunge { sprite: Sprite, size: f32, is_flipped: bool, from: Point },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Numeral {
    Plain,
    Large,
    Gain,
}

impl Anchor {
    pub fn tile(self, hero: Point) -> Point {
        match self {
            Self::Tile(at) | Self::Monster(at) => at,
            Self::Hero => hero,
        }
    }
}

impl Effect {
    pub const LIGHT_SHAKE: Self = Self::Shake { tiles: 0.07, lasts: 180 };
    pub const HEAVY_SHAKE: Self = Self::Shake { tiles: 0.17, lasts: 300 };

    pub fn length(self) -> Millis {
        match self {
            Self::Dart { .. } => 130,
            Self::Lunge { .. } | Self::Hop | Self::Missile { .. } => 150,
            Self::Flash | Self::Slash | Self::Trail { .. } => 220,
            Self::Beam { .. } | Self::Lightning { .. } | Self::Implosion => 300,
            Self::Sparks { .. } | Self::Wave { .. } | Self::Sign(_) | Self::Dissolve { .. } => 380,
            Self::Wound { .. } | Self::Motes | Self::Cloud | Self::Fall => 500,
            Self::Number { .. } | Self::Plunge { .. } => 650,
            Self::Peal => 1300,
            Self::Entrance => 1800,
            Self::Aura { lasts } | Self::Shake { lasts, .. } => lasts,
        }
    }
}

impl TimedEffect {
    pub fn end(&self) -> Millis {
        self.begins + self.effect.length()
    }

    /// From 0 to 1, while it plays.
    pub fn progress(&self, now: Millis) -> Option<f32> {
        let is_playing = (self.begins..self.end()).contains(&now);
        is_playing.then(|| (now - self.begins) as f32 / self.effect.length() as f32)
    }
}
