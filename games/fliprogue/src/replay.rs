//! Actions as replays keep them: a verb, then a place, an index or a direction, then a tile.
//!
//! Invariant: no verb's number is ever reused.

use crate::content::Perk;
use crate::rules::{Action, Place};
use stairwell_grid::{Dir, Point};
use strum::VariantArray;

pub fn encode(action: Action) -> [u8; 4] {
    let nowhere = Point::default();
    let (verb, which, at) = match action {
        Action::Go(dir) => (0, dir as u8, nowhere),
        Action::Interact => (1, 0, nowhere),
        Action::Eat => (2, 0, nowhere),
        Action::Use(place) => (3, place.0, nowhere),
        Action::Aim(place, at) => (4, place.0, at),
        Action::Drop(place) => (5, place.0, nowhere),
        Action::Target(at) => (6, 0, at),
        Action::Identify(place) => (7, place.0, nowhere),
        Action::Take(offer) => (8, offer, nowhere),
        Action::Learn(perk) => (9, perk as u8, nowhere),
        Action::Cancel => (10, 0, nowhere),
        Action::Jump => (11, 0, nowhere),
    };
    [verb, which, at.x as u8, at.y as u8]
}

pub fn decode(bytes: &[u8]) -> Option<Action> {
    let &[verb, which, x, y] = bytes else { return None };
    let (place, at) = (Place(which), Point::new(x.into(), y.into()));
    Some(match verb {
        0 => Action::Go(*Dir::CARDINAL.get(usize::from(which))?),
        1 => Action::Interact,
        2 => Action::Eat,
        3 => Action::Use(place),
        4 => Action::Aim(place, at),
        5 => Action::Drop(place),
        6 => Action::Target(at),
        7 => Action::Identify(place),
        8 => Action::Take(which),
        9 => Action::Learn(*Perk::VARIANTS.get(usize::from(which))?),
        10 => Action::Cancel,
        11 => Action::Jump,
        _ => return None,
    })
}
