//! The layers of Wild's water, chasms and doorways.

use super::Scenery;
use crate::art::stone::{Layer, Phase, Sides};
use crate::art::terrain::is_sideways;
use crate::content::TerrainKind;
use crate::perception::Senses;
use crate::rules::Tiles;
use stairwell_grid::{Dir, Point};

/// As far as it is explored.
pub struct Landscape {
    water: Tiles,
    chasms: Tiles,
    /// The floor that has a chasm on two opposite sides.
    bridges: Tiles,
    /// The doors that are seen from the front. The masonry runs on behind them.
    pub arches: Tiles,
    /// All of the above, and every other door and brazier. It has no decor.
    pub bare: Tiles,
}

impl Landscape {
    pub fn of(senses: Senses) -> Self {
        use TerrainKind::*;
        let [doors, water, chasms, braziers] = [Door, Water, Chasm, Brazier].map(|kind| senses.terrain(kind));
        let banks = (chasms.spread() & &senses.walkable()).without(&water).without(&doors);
        let is_bridge =
            |&at: &Point| lies_between(&chasms, at, Dir::Up) || lies_between(&chasms, at, Dir::Left);
        let bridges: Tiles = banks.points().filter(is_bridge).collect();
        let arches = doors.points().filter(|&at| !is_sideways(senses, at)).collect();
        Self { bare: doors | &water | &chasms | &braziers | &bridges, water, chasms, bridges, arches }
    }
}

impl Scenery {
    /// What lies over the paving of a bare tile.
    pub(super) fn hollow(&self, at: Point) -> [Option<Layer>; 2] {
        let Landscape { water, chasms, bridges, .. } = &self.landscape;
        let is_drop = |it| chasms.contains(it) || bridges.contains(it);
        if water.contains(at) {
            let dry = Sides::of(at, |it| self.open.contains(it) && !water.contains(it));
            return [Some(Layer::Pool(Phase::of(at), dry)), None];
        }
        let ground = Sides::of(at, |it| (self.open.contains(it) || self.walls.contains(it)) && !is_drop(it));
        [
            is_drop(at).then_some(Layer::Chasm(Phase::of(at), ground)),
            bridges.contains(at).then(|| Layer::Bridge { runs_down: lies_between(chasms, at, Dir::Left) }),
        ]
    }
}

fn lies_between(tiles: &Tiles, at: Point, side: Dir) -> bool {
    tiles.contains(at + side) && tiles.contains(at - side.offset())
}
