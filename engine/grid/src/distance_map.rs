//! Distances from one tile, found a ring at a time, and shortest paths back along them.

use crate::{BitGrid, Dir, Point};

/// Neighbours differ in distance by at most one, so the distance modulo three tells which is nearer.
const LAYERS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    Cardinal,
    /// Diagonals too.
    King,
}

/// A breadth-first search that grows only as far as it is asked to.
#[derive(Clone)]
pub struct DistanceMap<const WIDTH: usize, const HEIGHT: usize> {
    moves: Moves,
    /// The open tiles that no ring has reached.
    unreached: BitGrid<WIDTH, HEIGHT>,
    /// The tiles at `radius` steps, and the first and last row that hold any.
    ring: BitGrid<WIDTH, HEIGHT>,
    rows: (i16, i16),
    radius: usize,
    /// Every tile reached, by its distance modulo [`LAYERS`].
    layers: [BitGrid<WIDTH, HEIGHT>; LAYERS],
}

impl<const WIDTH: usize, const HEIGHT: usize> DistanceMap<WIDTH, HEIGHT> {
    /// `start` need not be open.
    pub fn new(start: Point, mut open: BitGrid<WIDTH, HEIGHT>, moves: Moves) -> Self {
        open.remove(start);
        let ring = BitGrid::from_iter([start]);
        let layers = [ring.clone(), BitGrid::EMPTY, BitGrid::EMPTY];
        Self { moves, unreached: open, ring, rows: (start.y, start.y), radius: 0, layers }
    }

    /// The tiles one step farther out, or `None` when all that can be reached have been.
    pub fn widen(&mut self) -> Option<&BitGrid<WIDTH, HEIGHT>> {
        self.widen_avoiding(&BitGrid::EMPTY)
    }

    /// As [`DistanceMap::widen`], but this step may not enter `barred`. A later one may.
    pub fn widen_avoiding(&mut self, barred: &BitGrid<WIDTH, HEIGHT>) -> Option<&BitGrid<WIDTH, HEIGHT>> {
        let (ring, layer) = (&mut self.ring.rows, &mut self.layers[(self.radius + 1) % LAYERS].rows);
        let (mut grown, mut above) = (None, 0);
        for y in (self.rows.0 - 1).max(0) as usize..HEIGHT.min((self.rows.1 + 2).max(0) as usize) {
            let (level, below) = (ring[y], ring.get(y + 1).copied().unwrap_or(0));
            let beside = if self.moves == Moves::King { above | level | below } else { level };
            ring[y] = (above | below | beside << 1 | beside >> 1) & self.unreached.rows[y] & !barred.rows[y];
            if ring[y] != 0 {
                self.unreached.rows[y] &= !ring[y];
                layer[y] |= ring[y];
                grown = Some((grown.map_or(y as i16, |(top, _)| top), y as i16));
            }
            above = level;
        }
        self.rows = grown?;
        self.radius += 1;
        Some(&self.ring)
    }

    /// Widens until a ring holds one of `goals`, which must be open, and gives the first in reading order.
    pub fn nearest(&mut self, goals: &BitGrid<WIDTH, HEIGHT>, most_steps: usize) -> Option<Point> {
        while self.radius < most_steps {
            if let Some(goal) = self.widen()?.first_shared(goals) {
                return Some(goal);
            }
        }
        None
    }

    /// A shortest path from `goal`, a tile of the last ring, back to the tile after the start.
    /// Of the tiles that are one step nearer, it takes the one of least `rank(from, to)`, and of
    /// equals the first in the order of [`Dir::CARDINAL`] or [`Dir::ALL`].
    pub fn path_back<K: Ord>(
        &self,
        goal: Point,
        rank: impl Fn(Point, Point) -> K,
    ) -> impl Iterator<Item = Point> {
        let ways: &[Dir] = if self.moves == Moves::King { &Dir::ALL } else { &Dir::CARDINAL };
        let nearer = move |&(at, distance): &(Point, usize)| {
            let distance = distance.checked_sub(1).filter(|&distance| distance > 0)?;
            let tiles =
                ways.iter().map(|&way| at + way).filter(|&to| self.layers[distance % LAYERS].contains(to));
            Some((tiles.min_by_key(|&to| rank(at, to))?, distance))
        };
        core::iter::successors(Some((goal, self.radius)), nearer).map(|(at, _)| at)
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::*;
    use crate::{Dice, Rect};
    use proptest::prelude::*;
    use std::vec::Vec;

    type Tiles = BitGrid<24, 12>;

    proptest! {
        #[test]
        fn a_path_is_open_unbroken_and_as_short_as_a_plain_flood_finds(seed: u64, is_king: bool) {
            let mut dice = Dice::stream(seed, "cave", 0);
            let open: Tiles = Tiles::BOUNDS.points().filter(|_| dice.percent(70)).collect();
            let start = dice.point_in(Tiles::BOUNDS);
            let goal = dice.pick(open.points().filter(|&at| at != start)).unwrap();
            let is_step = |from: Point, to| if is_king { from.chebyshev(to) == 1 } else { from.manhattan(to) == 1 };
            let mut reached = Tiles::from_iter([start]);
            let fewest = (1..100).find(|_| {
                let steps = |at| Rect::around(at, 1).points().filter(move |&to| is_step(at, to));
                reached = reached.points().flat_map(steps).collect::<Tiles>() & &open;
                reached.contains(goal)
            });

            let mut map = DistanceMap::new(start, open.clone(), if is_king { Moves::King } else { Moves::Cardinal });
            let found = map.nearest(&Tiles::from_iter([goal]), 99);
            let path: Option<Vec<Point>> = found.map(|goal| map.path_back(goal, |_, _| ()).collect());
            prop_assert_eq!(path.as_ref().map(Vec::len), fewest);
            let path = path.unwrap_or_default();
            let earlier = path.iter().skip(1).chain([&start]);
            prop_assert!(path.iter().zip(earlier).all(|(&at, &before)| open.contains(at) && is_step(before, at)));
        }
    }

    #[test]
    fn a_tile_barred_to_the_first_step_is_reached_the_long_way_round() {
        let (start, goal) = (Point::new(0, 0), Tiles::from_iter([Point::new(1, 0)]));
        let mut map = DistanceMap::new(start, !&Tiles::EMPTY, Moves::Cardinal);
        map.widen_avoiding(&goal);
        let found = map.nearest(&goal, 9).unwrap();
        assert!(map.path_back(found, |_, _| ()).eq([(1, 0), (1, 1), (0, 1)].map(|(x, y)| Point::new(x, y))));
    }
}
