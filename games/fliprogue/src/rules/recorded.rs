//! Actions as replays keep them. No verb's number is ever reused.

use super::{Action, Place};
use crate::content::Perk;
use stairwell_grid::{Dir, Point};

/// A verb, then a place, an index or a direction, then a tile.
pub type Recorded = [u8; 4];

impl Action {
    pub fn record(self) -> Recorded {
        let (verb, which, at) = match self {
            Self::Go(dir) => (0, dir as u8, None),
            Self::Interact => (1, 0, None),
            Self::Eat => (2, 0, None),
            Self::Use(place) => (3, place.0, None),
            Self::Aim(place, at) => (4, place.0, Some(at)),
            Self::Drop(place) => (5, place.0, None),
            Self::Target(at) => (6, 0, Some(at)),
            Self::Identify(place) => (7, place.0, None),
            Self::Take(offer) => (8, offer, None),
            Self::Learn(perk) => (9, perk as u8, None),
            Self::Cancel => (10, 0, None),
            Self::Jump => (11, 0, None),
        };
        let at: Point = at.unwrap_or_default();
        [verb, which, at.x as u8, at.y as u8]
    }

    pub fn recall([verb, which, x, y]: Recorded) -> Option<Self> {
        let (place, at) = (Place(which), Point::new(x.into(), y.into()));
        Some(match verb {
            0 => Self::Go(*Dir::CARDINAL.get(usize::from(which))?),
            1 => Self::Interact,
            2 => Self::Eat,
            3 => Self::Use(place),
            4 => Self::Aim(place, at),
            5 => Self::Drop(place),
            6 => Self::Target(at),
            7 => Self::Identify(place),
            8 => Self::Take(which),
            9 => Self::Learn(*Perk::ALL.get(usize::from(which))?),
            10 => Self::Cancel,
            11 => Self::Jump,
            _ => return None,
        })
    }
}
