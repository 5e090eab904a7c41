//! One arena for every search: two sets of tiles and a queue.
//!
//! Invariant: no search needs more than this. Floods work on whole rows and cannot
//! run out, and the one search that queues tiles has a fallback.

use crate::{BitGrid, Dir, Point};
use heapless::Deque;

const QUEUE: usize = 64;

/// Nothing in it lasts from one use to the next.
#[derive(Clone)]
pub struct Scratch<const WIDTH: usize, const HEIGHT: usize> {
    /// The tiles that a search may cross. The caller fills it in first.
    pub open: BitGrid<WIDTH, HEIGHT>,
    pub reached: BitGrid<WIDTH, HEIGHT>,
    queue: Deque<Point, QUEUE>,
}

impl<const WIDTH: usize, const HEIGHT: usize> Scratch<WIDTH, HEIGHT> {
    pub const EMPTY: Self = Self { open: BitGrid::EMPTY, reached: BitGrid::EMPTY, queue: Deque::new() };

    /// The first step of a shortest path along rows and columns. Neither end need be open.
    /// Ties go first to [`Point::steps_toward`], then clockwise from up.
    pub fn first_step(&mut self, from: Point, goal: Point) -> Option<Dir> {
        let [longer, shorter] = from.steps_toward(goal);
        if self.is_open_dogleg(from, longer?, goal) {
            return longer;
        }
        self.reached.clear();
        self.reached.insert(goal);
        let mut rows = (goal.y, goal.y);
        loop {
            let beside = self.reached.row(from.y - 1) | self.reached.row(from.y + 1);
            let level = self.reached.row(from.y);
            if (beside | level << 1 | level >> 1) >> from.x & 1 == 1 {
                let leads_there = |&dir: &Dir| self.reached.contains(from + dir);
                let direct = longer.filter(leads_there).or(shorter.filter(leads_there));
                return direct.or_else(|| Dir::CARDINAL.iter().copied().find(leads_there));
            }
            rows = self.widen::<false>(rows)?;
        }
    }

    /// As [`Scratch::first_step`], by king's moves, of a path of at most `limit` of them.
    /// Ties go to the step that ends nearest to the goal, then in the order of [`Dir::ALL`].
    pub fn first_king_step(&mut self, from: Point, goal: Point, limit: i16) -> Option<Dir> {
        let straight = Dir::of(goal - from)?;
        let onward = |&at: &Point| Some(at + Dir::of(goal - at)?).filter(|&next| next != goal);
        if core::iter::successors(Some(from), onward).skip(1).all(|at| self.open.contains(at)) {
            return Some(straight);
        }
        self.reached.clear();
        self.reached.insert(goal);
        let mut rows = (goal.y, goal.y);
        for _ in 0..limit {
            let near = self.reached.row(from.y - 1) | self.reached.row(from.y) | self.reached.row(from.y + 1);
            if (near | near << 1 | near >> 1) >> from.x & 1 == 1 {
                let ways = Dir::ALL.into_iter().filter(|&dir| self.reached.contains(from + dir));
                return ways.min_by_key(|&dir| (from + dir).squared_distance(goal));
            }
            rows = self.widen::<true>(rows)?;
        }
        None
    }

    /// Makes `reached` all the open tiles joined to `start`, and `start` itself.
    pub fn flood(&mut self, start: Point) {
        self.reached.clear();
        self.reached.insert(start);
        let mut rows = Some((start.y, start.y));
        while let Some(grown) = rows {
            rows = self.widen::<false>(grown);
        }
    }

    /// The tile fewest steps from `start` that `suits`. If none is found before the
    /// queue fills or empties, the nearest open one as the crow flies.
    pub fn nearest(&mut self, start: Point, suits: &dyn Fn(Point) -> bool) -> Option<Point> {
        self.reached.clear();
        self.queue.clear();
        let mut next = Some(start);
        while let Some(at) = next.filter(|_| self.queue.len() + Dir::CARDINAL.len() <= QUEUE) {
            if suits(at) {
                return Some(at);
            }
            for &dir in &Dir::CARDINAL {
                let beside = at + dir;
                if self.open.contains(beside) && !self.reached.contains(beside) {
                    self.reached.insert(beside);
                    self.queue.push_back(beside).ok();
                }
            }
            next = self.queue.pop_front();
        }
        let (mut best, mut least) = (None, i16::MAX);
        for at in self.open.points() {
            if at.manhattan(start) < least && suits(at) {
                (best, least) = (Some(at), at.manhattan(start));
            }
        }
        best
    }

    /// Whether the path that sets out along `first` and turns once is open. None is shorter.
    fn is_open_dogleg(&self, from: Point, first: Dir, goal: Point) -> bool {
        let corner =
            if first.offset().x == 0 { Point::new(from.x, goal.y) } else { Point::new(goal.x, from.y) };
        let is_open = |from: Point, to: Point| {
            let step = Point::new((to.x - from.x).signum(), (to.y - from.y).signum());
            let mut at = from;
            (0..from.manhattan(to)).all(|_| {
                at = at + step;
                at == goal || self.open.contains(at)
            })
        };
        is_open(from, corner) && is_open(corner, goal)
    }

    /// Adds one step to `reached`, which last grew in these rows. Gives the rows in which it grew now.
    fn widen<const DIAGONALLY: bool>(&mut self, (first, last): (i16, i16)) -> Option<(i16, i16)> {
        let (reached, open) = (&mut self.reached.rows, &self.open.rows);
        let (mut grown, mut above) = (None, 0);
        for y in (first - 1).max(0) as usize..HEIGHT.min((last + 2).max(0) as usize) {
            let (level, below) = (reached[y], if y + 1 < HEIGHT { reached[y + 1] } else { 0 });
            let beside = if DIAGONALLY { above | level | below } else { level };
            let fresh = (above | below | beside << 1 | beside >> 1) & open[y] & !level;
            if fresh != 0 {
                reached[y] |= fresh;
                grown = Some((grown.map_or(y as i16, |(top, _)| top), y as i16));
            }
            above = level;
        }
        grown
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use super::*;
    use crate::Dice;
    use proptest::prelude::*;

    type Arena = Scratch<24, 12>;
    type Tiles = BitGrid<24, 12>;

    fn cave(dice: &mut Dice) -> Arena {
        Arena { open: Tiles::BOUNDS.points().filter(|_| dice.percent(70)).collect(), ..Arena::EMPTY }
    }

    /// By the plainest flood.
    fn distance(open: &Tiles, from: Point, goal: Point) -> Option<u32> {
        let mut reached = Tiles::from_iter([goal]);
        (0..Tiles::BOUNDS.points().count() as u32).find(|_| {
            let has_arrived = reached.contains(from);
            reached = (reached.spread() & open) | &reached;
            has_arrived
        })
    }

    proptest! {
        #[test]
        fn a_first_step_is_the_preferred_one_of_a_shortest_path(seed: u64) {
            let mut dice = Dice::stream(seed, "cave", 0);
            let mut arena = cave(&mut dice);
            let (from, goal) = (dice.point_in(Tiles::BOUNDS), dice.point_in(Tiles::BOUNDS));
            let ways = from.steps_toward(goal).into_iter().flatten().chain(Dir::CARDINAL);
            let lengths = ways.filter_map(|dir| Some((distance(&arena.open, from + dir, goal)?, dir)));
            let best = lengths.min_by_key(|&(length, _)| length).filter(|_| from != goal);
            prop_assert_eq!(arena.first_step(from, goal), best.map(|(_, dir)| dir));
        }

        #[test]
        fn king_steps_arrive_in_as_few_moves_as_there_can_be(seed: u64) {
            let mut dice = Dice::stream(seed, "cave", 0);
            let mut arena = cave(&mut dice);
            let (from, goal) = (dice.pick(arena.open.points()).unwrap(), dice.pick(arena.open.points()).unwrap());
            let mut reached = Tiles::from_iter([goal]);
            let fewest = (0..100).find(|_| {
                let has_arrived = reached.contains(from);
                reached = reached.points().flat_map(|at| crate::Rect::around(at, 1).points()).collect::<Tiles>() & &arena.open;
                has_arrived
            });
            let path: std::vec::Vec<Point> =
                core::iter::successors(Some(from), |&at| Some(at + arena.first_king_step(at, goal, 100)?)).take(200).collect();
            prop_assert_eq!((path.last() == Some(&goal)).then_some(path.len() - 1), fewest);
        }

        #[test]
        fn a_flood_reaches_the_whole_region(seed: u64) {
            let mut dice = Dice::stream(seed, "cave", 0);
            let mut arena = cave(&mut dice);
            let start = dice.pick(arena.open.points()).unwrap();
            arena.flood(start);
            prop_assert_eq!(&arena.reached, &arena.open.region_of(start));
        }
    }

    #[test]
    fn the_nearest_tile_is_by_walking_and_else_by_flight() {
        let mut arena = Arena { open: !&Tiles::EMPTY, ..Arena::EMPTY };
        (0..12).for_each(|y| arena.open.remove(Point::new(2, y)));
        let (start, beyond_the_wall, down_the_hall) = (Point::new(1, 0), Point::new(3, 0), Point::new(1, 9));
        assert_eq!(
            arena.nearest(start, &|at| at == beyond_the_wall || at == down_the_hall),
            Some(down_the_hall)
        );
        assert_eq!(arena.nearest(start, &|at| at == beyond_the_wall), Some(beyond_the_wall));
    }

    #[test]
    fn a_full_queue_falls_back_to_flight() {
        let mut arena = Scratch::<64, 64> { open: !&BitGrid::EMPTY, ..Scratch::EMPTY };
        let corner = Point::new(63, 63);
        assert_eq!(arena.nearest(Point::new(32, 32), &|at| at == corner), Some(corner));
        assert!(!arena.reached.contains(corner));
    }
}
