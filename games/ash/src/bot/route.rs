//! Shortest routes, found a whole ring of tiles at a time and kept until they are walked.

use crate::rules::Tiles;
use stairwell_grid::{Dir, Point};

#[derive(Default)]
pub struct Route {
    /// The last step first.
    steps: Vec<Dir>,
    /// `within[n]` holds the tiles at most `n` steps away. Kept only to reuse its memory.
    within: Vec<Tiles>,
}

impl Route {
    pub fn is_done(&self) -> bool {
        self.steps.is_empty()
    }

    pub fn next_step(&mut self) -> Option<Dir> {
        self.steps.pop()
    }

    /// Plans a way over `open` to the nearest of `goals`; of equals, the first in
    /// reading order. Says whether one lies within `most_steps`.
    pub fn plan(&mut self, from: Point, goals: &Tiles, open: &Tiles, most_steps: usize) -> bool {
        self.steps.clear();
        let Some(mut at) = self.search(from, goals, open, most_steps) else { return false };
        for nearer in self.within.iter().rev() {
            let came_by = Dir::CARDINAL.into_iter().find(|dir| nearer.contains(at - dir.offset()));
            let dir = came_by.expect("each ring touches the one inside it");
            self.steps.push(dir);
            at = at - dir.offset();
        }
        true
    }

    /// Finds the goal, and leaves in `within` every ring short of it.
    fn search(&mut self, from: Point, goals: &Tiles, open: &Tiles, most_steps: usize) -> Option<Point> {
        self.within.clear();
        if goals.is_empty() {
            return None;
        }
        let mut reached = Tiles::from_iter([from]);
        while self.within.len() < most_steps {
            let wider = reached.spread() & open;
            if wider == reached {
                break;
            }
            self.within.push(reached);
            if wider.overlaps(goals) {
                return (wider & goals).points().next();
            }
            reached = wider;
        }
        None
    }
}
