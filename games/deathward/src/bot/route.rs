//! Shortest paths over the floor as the bot remembers it.

use super::floor_memory::FloorMemory;
use crate::rules::Tiles;
use stairwell_grid::{Dir, DistanceMap, Moves, Point};

/// The last path found, which is kept for as long as it still leads to a goal.
#[derive(Clone, Default)]
pub struct Route {
    /// The goal first, and the next step last.
    steps: Vec<Point>,
}

impl Route {
    /// The first step to the nearest goal, round hazards if that can be done.
    pub fn toward(&mut self, map: &FloorMemory, from: Point, goals: &Tiles) -> Option<Dir> {
        let has_lurkers = !map.lurkers.is_empty();
        self.safely_toward(map, from, goals)
            .or_else(|| has_lurkers.then(|| self.round(map, from, goals, &map.fires))?)
            .or_else(|| self.find(map, from, goals, map.walkable.clone()))
    }

    pub fn safely_toward(&mut self, map: &FloorMemory, from: Point, goals: &Tiles) -> Option<Dir> {
        if self.steps.last() == Some(&from) {
            self.steps.pop();
        }
        match (self.steps.first(), self.steps.last()) {
            (Some(&goal), Some(&next))
                if goals.contains(goal)
                    && next.chebyshev(from) == 1
                    && map.is_open(next)
                    && !map.dangers().contains(next) =>
            {
                Dir::of(next - from)
            }
            _ if goals.is_empty() => None,
            _ => self.find(map, from, goals, map.walkable.clone().without(&map.dangers())),
        }
    }

    /// Also avoids `shunned` tiles. They may have moved since the last step, so it always searches again.
    pub fn round(&mut self, map: &FloorMemory, from: Point, goals: &Tiles, shunned: &Tiles) -> Option<Dir> {
        self.find(map, from, goals, !&(map.hazards.clone() | shunned) & &map.walkable)
    }

    /// The steps left on the last path found.
    pub fn length(&self) -> usize {
        self.steps.len()
    }

    fn find(&mut self, map: &FloorMemory, from: Point, goals: &Tiles, mut open: Tiles) -> Option<Dir> {
        map.vendor.into_iter().filter(|&at| !goals.contains(at)).for_each(|at| open.remove(at));
        let mut distances = DistanceMap::new(from, open, Moves::King);
        let goal = distances.nearest(goals, usize::MAX)?;
        self.steps.clear();
        // A tie goes to dry ground, and then to a visited tile, which hides no trap.
        self.steps
            .extend(distances.path_back(goal, |_, to| (map.water.contains(to), !map.visited.contains(to))));
        Dir::of(*self.steps.last()? - from)
    }
}
