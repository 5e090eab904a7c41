//! Ways across a floor as it is known.
//!
//! Invariant: a route never enters a tile that is unknown, harmful or held by a monster,
//! and crosses awkward ground only where no other route exists.

use super::Tiles;
use stairwell_scene::{Ground, KnownFloor, Point};
use std::collections::VecDeque;

/// The worst that a search will put up with.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tolerance {
    /// Open ground, clear of every monster's reach.
    Easy,
    Awkward,
    /// Only to learn whether harm is all that is in the way.
    Harm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRoute {
    /// The first harmful tile, or monster, on the only way.
    Through(Point),
    None,
}

/// The tiles after the hero's on a shortest walk to one that `is_goal`.
pub fn to_nearest(floor: &KnownFloor, is_goal: &dyn Fn(Point) -> bool) -> Result<Vec<Point>, NoRoute> {
    let search = |tolerance| search(floor, tolerance, is_goal);
    search(Tolerance::Easy).or_else(|| search(Tolerance::Awkward)).ok_or_else(|| {
        search(Tolerance::Harm)
            .and_then(|route| route.into_iter().find(|&at| is_peril(floor, at)))
            .map_or(NoRoute::None, NoRoute::Through)
    })
}

/// Harm, or a monster.
pub fn is_peril(floor: &KnownFloor, at: Point) -> bool {
    floor.ground(at) == Ground::Harmful || floor.has_monster_at(at)
}

fn search(floor: &KnownFloor, tolerance: Tolerance, is_goal: &dyn Fn(Point) -> bool) -> Option<Vec<Point>> {
    let held: Tiles = floor.monsters().map(|monster| monster.at).collect();
    let within_reach = held.spread();
    let demand = |at| match floor.ground(at) {
        Ground::Unknown | Ground::Blocked => None,
        Ground::Final if !is_goal(at) => None,
        _ if held.contains(at) => Some(Tolerance::Harm),
        Ground::Harmful => Some(Tolerance::Harm),
        Ground::Awkward => Some(Tolerance::Awkward),
        _ if within_reach.contains(at) => Some(Tolerance::Awkward),
        Ground::Open | Ground::Final => Some(Tolerance::Easy),
    };

    // Each tile reached, with the place in this list of the one before it.
    let mut trail = vec![(floor.hero, 0)];
    let (mut reached, mut queue) = (Tiles::from_iter([floor.hero]), VecDeque::from([0]));
    while let Some(place) = queue.pop_front() {
        let from = trail[place].0;
        if place > 0 && is_goal(from) {
            let back = std::iter::successors(Some(place), |&place| {
                Some(trail[place].1).filter(|&before| before > 0)
            });
            let mut route: Vec<Point> = back.map(|place| trail[place].0).collect();
            route.reverse();
            return Some(route);
        }
        for way in floor.ways.iter().filter(|way| place > 0 || !floor.barred.contains(way)) {
            let to = from + *way;
            if !reached.contains(to) && demand(to).is_some_and(|demand| demand <= tolerance) {
                reached.insert(to);
                queue.push_back(trail.len());
                trail.push((to, place));
            }
        }
    }
    None
}
