//! Shortest routes, kept until they are walked.

use crate::rules::{Tiles, View};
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

    /// The tile that the next step enters.
    pub fn ahead(&self) -> Option<Point> {
        self.tiles.last().copied()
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

/// What makes a route worth planning anew when it changes.
#[derive(Default, PartialEq, Eq)]
pub struct Landmarks {
    floor: u16,
    items: usize,
    stairs: bool,
}

impl Landmarks {
    pub fn of(view: View) -> Self {
        Self { floor: view.floor(), items: view.items().count(), stairs: view.stairs().is_some() }
    }
}
