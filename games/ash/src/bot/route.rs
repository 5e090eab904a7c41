//! Shortest routes, kept until they are walked.

use crate::rules::Tiles;
use stairwell_grid::{Dir, DistanceMap, Moves, Point};

#[derive(Default)]
pub struct Route {
    /// The goal first.
    tiles: Vec<Point>,
}

impl Route {
    pub fn is_done(&self) -> bool {
        self.tiles.is_empty()
    }

    pub fn next_step(&mut self, from: Point) -> Option<Dir> {
        Dir::of(self.tiles.pop()? - from)
    }

    /// Plans a way over `open` to the nearest of `goals`. Says whether one lies within `most_steps`.
    pub fn plan(&mut self, from: Point, goals: &Tiles, open: &Tiles, most_steps: usize) -> bool {
        self.tiles.clear();
        if goals.is_empty() {
            return false;
        }
        let mut distances = DistanceMap::new(from, open.clone(), Moves::Cardinal);
        if let Some(goal) = distances.nearest(goals, most_steps) {
            let last_step = |at, before| Dir::CARDINAL.iter().position(|&dir| before + dir == at);
            self.tiles.extend(distances.path_back(goal, last_step));
        }
        !self.is_done()
    }
}
