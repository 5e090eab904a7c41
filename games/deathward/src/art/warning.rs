//! The tiles that a monster's tell threatens, for pixels and cells alike.

use super::palette::{ARCANE, BILE, BLOOD, ICE};
use crate::content::Kind;
use crate::senses::{Intent, Sighting};
use stairwell_grid::Point;
use stairwell_scene::Rgb;

#[derive(Clone, Copy)]
pub struct Warning {
    pub peril: Peril,
    pub from: Point,
    pub to: Point,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Peril {
    Smash,
    Bile,
    Lance,
    Gaze,
    Ray,
}

impl Warning {
    pub fn of(monster: &Sighting, hero: Point) -> Option<Self> {
        let (peril, to) = match monster.tell?.intent? {
            Intent::Smash(tile) => (Peril::Smash, tile),
            Intent::Line { end } if monster.kind == Some(Kind::Warden) => (Peril::Lance, end),
            Intent::Line { end } => (Peril::Bile, end),
            Intent::Gaze => (Peril::Gaze, hero),
            Intent::Ray => (Peril::Ray, hero),
            Intent::Helpless | Intent::Fleeing | Intent::Hunting | Intent::Calm => return None,
        };
        Some(Self { peril, from: monster.at, to })
    }

    pub fn tiles(self) -> impl Iterator<Item = Point> {
        let way = self.from.line_to(self.to);
        let between = move |&at: &Point| self.peril != Peril::Smash && at != self.from && at != self.to;
        way.filter(between).chain([self.to])
    }
}

impl Peril {
    pub fn colour(self) -> Rgb {
        match self {
            Self::Smash => BLOOD,
            Self::Bile => BILE,
            Self::Lance => ARCANE,
            Self::Gaze | Self::Ray => ICE,
        }
    }
}
