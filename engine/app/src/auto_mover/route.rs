//! Routes across a floor as it is known.
//!
//! Invariant: a route never enters a tile that is unknown, harmful or held by a monster,
//! and crosses awkward ground only where no other route exists.

use stairwell_grid::{DistanceMap, Moves};
use stairwell_scene::{FloorTiles, Ground, KnownFloor, Point};

/// The worst tile that a search may cross.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tolerance {
    /// Open ground, clear of every monster's reach.
    Easy,
    Awkward,
    /// Only to learn whether a hazard is all that is in the way.
    Hazard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteError {
    /// The first hazard on the only route.
    Obstructed(Point),
    Unreachable,
}

/// The tiles after the hero's on a shortest walk to one that `is_goal`.
pub fn to_nearest(floor: &KnownFloor, is_goal: &dyn Fn(Point) -> bool) -> Result<Vec<Point>, RouteError> {
    let search = |tolerance| search(floor, &passable(floor, tolerance, is_goal), is_goal);
    search(Tolerance::Easy).or_else(|| search(Tolerance::Awkward)).ok_or_else(|| {
        search(Tolerance::Hazard)
            .and_then(|route| route.into_iter().find(|&at| is_hazard(floor, at)))
            .map_or(RouteError::Unreachable, RouteError::Obstructed)
    })
}

/// As [`to_nearest`], but only over open ground that no monster can reach.
pub fn easy_to_nearest(floor: &KnownFloor, is_goal: &dyn Fn(Point) -> bool) -> Option<Vec<Point>> {
    search(floor, &passable(floor, Tolerance::Easy, is_goal), is_goal)
}

/// Harmful ground, or a monster.
pub fn is_hazard(floor: &KnownFloor, at: Point) -> bool {
    floor.ground(at) == Ground::Harmful || floor.has_monster_at(at)
}

/// The tiles that a search may enter, which never include the hero's.
fn passable(floor: &KnownFloor, tolerance: Tolerance, is_goal: &dyn Fn(Point) -> bool) -> FloorTiles {
    let held: FloorTiles = floor.monsters().map(|monster| monster.at).collect();
    let within_reach = held.spread();
    let needs = |at| match floor.ground(at) {
        Ground::Unknown | Ground::Blocked => None,
        Ground::Final if !is_goal(at) => None,
        _ if held.contains(at) => Some(Tolerance::Hazard),
        Ground::Harmful => Some(Tolerance::Hazard),
        Ground::Awkward => Some(Tolerance::Awkward),
        _ if within_reach.contains(at) => Some(Tolerance::Awkward),
        Ground::Open | Ground::Final => Some(Tolerance::Easy),
    };
    let bounds = stairwell_grid::Rect::new(0, 0, floor.width, floor.ground.len() as i16 / floor.width);
    bounds.points().filter(|&at| at != floor.hero && needs(at).is_some_and(|it| it <= tolerance)).collect()
}

/// Of the shortest routes, the one whose steps come first in [`KnownFloor::ways`]. Keeping to one
/// direction for as long as it leads nearer makes a route look straight.
fn search(floor: &KnownFloor, open: &FloorTiles, is_goal: &dyn Fn(Point) -> bool) -> Option<Vec<Point>> {
    let moves = if floor.ways.iter().all(|way| way.is_cardinal()) { Moves::Cardinal } else { Moves::King };
    let rank = |from, to| floor.ways.iter().position(|&way| from + way == to);
    let barred: FloorTiles = floor.barred.iter().map(|&way| floor.hero + way).collect();
    let first_steps = floor.ways.iter().map(|&way| floor.hero + way).filter(|&at| !barred.contains(at));

    let mut from_hero = DistanceMap::new(floor.hero, open.clone(), moves);
    let mut ring = from_hero.widen_avoiding(&barred)?;
    while !ring.points().any(is_goal) {
        ring = from_hero.widen()?;
    }
    // A map ranks the steps that lead to its start, so each goal gets one of its own.
    let route_to = |goal| {
        let mut to_goal = DistanceMap::new(goal, open.clone(), moves);
        let mut first = first_steps.clone().find(|&at| at == goal);
        while first.is_none() {
            let ring = to_goal.widen()?;
            first = first_steps.clone().find(|&at| ring.contains(at));
        }
        let mut route: Vec<Point> = to_goal.path_back(first?, rank).chain([goal]).collect();
        route.dedup();
        Some(route)
    };
    let ranks = |route: &Vec<Point>| {
        let steps = [&floor.hero].into_iter().chain(route).zip(route);
        Vec::from_iter(steps.map(|(&from, &to)| rank(from, to)))
    };
    ring.points().filter(|&at| is_goal(at)).filter_map(route_to).min_by_key(ranks)
}
