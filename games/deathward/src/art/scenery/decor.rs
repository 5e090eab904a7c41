//! The kinds of room that each region has. A new kind is a new row.

use super::Hanging::*;
use super::{Cover, Flooring, Hanging, Litter};
use crate::content::Region;

pub struct Decor {
    /// Laid over the middle of the room.
    pub flooring: Option<Flooring>,
    pub cover: Option<Cover>,
    pub litter: Litter,
    /// At 1, about a third of the tiles along the walls have litter.
    pub untidiness: f32,
    /// A pattern that repeats along the north wall.
    pub hangings: &'static [Option<Hanging>],
}

pub fn of(region: Region) -> &'static [Decor; 6] {
    match region {
        Region::Undercroft => &[HALL, LIBRARY, CELLAR, RUIN, CHAPEL, LUMBER_ROOM],
        Region::Caves => &[POOL, GROVE, THICKET, GEODE, DEN, DIGGINGS],
        Region::Ossuary => &[CRYPT, VIGIL, SHRINE, LUMBER_ROOM, SUMP, LIBRARY],
        Region::Gaol => &[CELLS, DUNGEON, FORGE, COURT, ASH_PIT, GUARDROOM],
    }
}

pub const CORRIDOR: Decor = Decor {
    flooring: None,
    cover: None,
    litter: Litter::Cracks,
    untidiness: 0.4,
    hangings: &[None, None, None, None, None, None, Some(Fissure)],
};

const fn laid(flooring: Flooring, litter: Litter, hangings: &'static [Option<Hanging>]) -> Decor {
    Decor { flooring: Some(flooring), cover: None, litter, untidiness: 0.7, hangings }
}

const fn covered(cover: Cover, litter: Litter, hangings: &'static [Option<Hanging>]) -> Decor {
    Decor { flooring: None, cover: Some(cover), litter, untidiness: 1.0, hangings }
}

const fn strewn(litter: Litter, hangings: &'static [Option<Hanging>]) -> Decor {
    Decor { flooring: None, cover: None, litter, untidiness: 1.6, hangings }
}

const HALL: Decor = laid(Flooring::Carpet, Litter::Cracks, &[Some(Banner), None, Some(Torch), None]);
const LIBRARY: Decor = laid(Flooring::Boards, Litter::Wax, &[Some(Shelves), Some(Shelves), Some(Candles)]);
const CELLAR: Decor =
    covered(Cover::Hay, Litter::Straw, &[Some(Casks), Some(Casks), None, Some(Torch), None]);
const RUIN: Decor =
    covered(Cover::Moss, Litter::Rubble, &[Some(Roots), None, Some(Roots), Some(Fissure), None]);
const CHAPEL: Decor =
    laid(Flooring::Mosaic, Litter::Wax, &[Some(Pilaster), Some(Candles), Some(Pilaster), Some(Niche)]);
const LUMBER_ROOM: Decor = covered(Cover::Dust, Litter::Bones, &[Some(Cobweb), None, Some(Niche), None]);

const POOL: Decor = covered(Cover::Water, Litter::Rubble, &[Some(Trickle), None, None]);
const GROVE: Decor = covered(Cover::Moss, Litter::Toadstools, &[Some(Fungus), None, Some(Roots)]);
const THICKET: Decor = strewn(Litter::Roots, &[Some(Roots), Some(Roots), None]);
const GEODE: Decor = covered(Cover::Water, Litter::Toadstools, &[Some(Crystals), None]);
const DEN: Decor =
    covered(Cover::Dust, Litter::Bones, &[Some(Cobweb), None, Some(Fissure), Some(Cobweb), None]);
const DIGGINGS: Decor = strewn(Litter::Rubble, &[Some(Timbers), Some(Torch), Some(Timbers), None]);

const CRYPT: Decor = strewn(Litter::Bones, &[Some(Niche), None, Some(Candles), None]);
const VIGIL: Decor = laid(Flooring::Carpet, Litter::Wax, &[Some(Banner), None, Some(Candles), None]);
const SHRINE: Decor = laid(Flooring::Mosaic, Litter::Cracks, &[Some(Pilaster), None, Some(Crystals), None]);
const SUMP: Decor = covered(Cover::Water, Litter::Rubble, &[Some(Trickle), None, None, Some(Pilaster), None]);

const CELLS: Decor = covered(Cover::Hay, Litter::Straw, &[Some(Bars), Some(Bars), Some(Torch)]);
const DUNGEON: Decor = covered(Cover::Soot, Litter::Bones, &[Some(Chains), None, Some(Chains), Some(Bars)]);
const FORGE: Decor = covered(Cover::Soot, Litter::Cinders, &[Some(Furnace), None, None]);
const COURT: Decor = laid(Flooring::Carpet, Litter::Cracks, &[Some(Banner), None, Some(Brazier), None]);
const ASH_PIT: Decor = covered(Cover::Dust, Litter::Cinders, &[Some(Brazier), None, Some(Fissure), None]);
const GUARDROOM: Decor =
    laid(Flooring::Boards, Litter::Straw, &[Some(Casks), Some(Brazier), Some(Chains), None]);
