//! The pictures on cards.

use super::{Frame, Icon};
use crate::content::{Class, Species, Terrain};
use crate::rules::Thing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Portrait {
    Hero(Class),
    Monster(Species),
    Orb,
    Grave,
}

pub fn portrait(frame: &mut Frame, x: i16, top: i16, portrait: Portrait) {
    let icon = match portrait {
        Portrait::Hero(_) => Icon::Hero,
        Portrait::Monster(species) => Icon::Monster(species),
        Portrait::Orb => Icon::Thing(Thing::Orb),
        Portrait::Grave => Icon::Terrain(Terrain::Statue),
    };
    frame.icon(x + 5, top + 5, icon);
}
