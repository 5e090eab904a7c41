//! The tiles that a monster's tell threatens, for pixels and cells alike.

use super::palette::{ARCANE, BILE, BLOOD, ICE};
use crate::content::Kind;
use crate::senses::{Ground, Intent, Senses, Sighting};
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

/// What is about to befall a tile, in words.
pub fn perils_at(senses: Senses, at: Point) -> impl Iterator<Item = &'static str> {
    let (hero, is_open) = (senses.hero().at, senses.ground(at).is_some_and(|it| it != Ground::Wall));
    let warnings = senses.monsters().into_iter().filter_map(move |monster| Warning::of(&monster, hero));
    warnings.filter(move |it| is_open && it.tiles().any(|tile| tile == at)).map(|it| it.peril.words())
}

impl Peril {
    pub fn words(self) -> &'static str {
        match self {
            Self::Smash => "about to be smashed",
            Self::Bile => "in the line of the bile",
            Self::Lance => "in the line of the lance",
            Self::Gaze => "in the gaze",
            Self::Ray => "in the line of the ray",
        }
    }

    pub fn colour(self) -> Rgb {
        match self {
            Self::Smash => BLOOD,
            Self::Bile => BILE,
            Self::Lance => ARCANE,
            Self::Gaze | Self::Ray => ICE,
        }
    }
}
