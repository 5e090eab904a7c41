//! The tiles that can still be given a trap, a monster or loot.
//!
//! Invariant: a spot is in a room, well away from the entrance, and is handed out once.

use super::rooms::tiles_of;
use super::terrain::arena;
use crate::content::dungeon::CLEARING;
use crate::{Terrain, Tiles};
use stairwell_grid::{Dice, DistanceMap, Moves, Point, Rect};

pub struct Spots(Tiles);

impl Spots {
    /// The stairs, the traps, the Warden's place, doors, water and the set piece are taken already.
    pub fn of(terrain: &Terrain) -> Self {
        let traps = terrain.traps.iter().map(|&(at, _)| at);
        let mut taken: Tiles = traps.chain(terrain.stairs).chain(arena(terrain).map(Rect::centre)).collect();
        taken.fill(Rect::around(terrain.entrance, CLEARING - 1));
        if let Some(landscape) = &terrain.landscape {
            taken = taken | &landscape.doors | &landscape.water;
            landscape.set_piece.iter().for_each(|(_, placement)| taken.fill(placement.area.grown(1)));
        }
        Self(tiles_of(&terrain.rooms) & &terrain.open & &!&taken)
    }

    pub fn count_in(&self, area: Rect) -> usize {
        self.within(area).len() as usize
    }

    pub fn forbid(&mut self, tiles: &Tiles) {
        self.0 = !tiles & &self.0;
    }

    pub fn take(&mut self, dice: &mut Dice, area: Rect) -> Option<Point> {
        self.take_among(dice, &self.within(area))
    }

    pub fn take_among(&mut self, dice: &mut Dice, tiles: &Tiles) -> Option<Point> {
        let spots = self.0.clone() & tiles;
        let at = spots.points().nth(dice.below(spots.len()) as usize);
        at.inspect(|&at| self.0.remove(at))
    }

    pub fn take_nearest(&mut self, near: Point, area: Rect) -> Option<Point> {
        let at = self.within(area).points().min_by_key(|at| at.squared_distance(near));
        at.inspect(|&at| self.0.remove(at))
    }

    /// The spot that is the longest walk from the entrance.
    pub fn take_farthest(&mut self, terrain: &Terrain) -> Option<Point> {
        let mut distances = DistanceMap::new(terrain.entrance, terrain.open.clone(), Moves::King);
        let mut farthest = None;
        while let Some(ring) = distances.widen() {
            farthest = ring.first_shared(&self.0).or(farthest);
        }
        farthest.inspect(|&at| self.0.remove(at))
    }

    fn within(&self, area: Rect) -> Tiles {
        tiles_of(&[area]) & &self.0
    }
}

/// The tiles that no corridor touches, where someone can stand in nobody's way.
pub fn away_from_doorways(terrain: &Terrain) -> Tiles {
    let corridors = !&tiles_of(&terrain.rooms) & &terrain.open;
    !&corridors.spread_eight_ways()
}
