//! Where a walk leads: what exploring visits first, and the route for each purpose.
//!
//! Goals are chosen on the `floor`. Routes cross `terrain`, which may hold hazards that are out of sight now.

use super::memory::Memory;
use super::route::{self, RouteError};
use stairwell_scene::{FloorTiles, Ground, KnownFloor, Point, SightKind};

type Route = Result<Vec<Point>, RouteError>;

/// What cannot be stood on is walked up to.
pub fn route_to_tile(floor: &KnownFloor, goal: Point) -> Route {
    if floor.ground(goal) == Ground::Blocked || floor.has_monster_at(goal) {
        route::to_nearest(floor, &|at| floor.ground(at) != Ground::Final && floor.is_one_step(at, goal))
    } else {
        route::to_nearest(floor, &|at| at == goal)
    }
}

/// The tile that a press on a small map was meant for: the stairs if it is next to them, or else the
/// nearest that can be walked on.
pub fn tile_meant(floor: &KnownFloor, pressed: Point) -> Option<Point> {
    const REACH: i16 = 3;
    let near = (-REACH..=REACH).flat_map(|y| (-REACH..=REACH).map(move |x| pressed + Point::new(x, y)));
    let open = near.filter(|&at| matches!(floor.ground(at), Ground::Open | Ground::Awkward));
    let stairs = floor.stairs.filter(|&stairs| stairs.chebyshev(pressed) <= 1 && stairs != floor.hero);
    stairs.or_else(|| open.min_by_key(|at| at.squared_distance(pressed)))
}

/// Onto a thing, or beside it where the last step is the player's to take.
pub fn route_to_thing(floor: &KnownFloor, terrain: &KnownFloor, thing: Point) -> Route {
    let ends: FloorTiles = approaches(floor, thing).collect();
    route::to_nearest(terrain, &|at| ends.contains(at))
}

/// The corpse, then loot and chests, then ground that has not been seen. Loot that is awkward to
/// reach waits its turn among the last, so that nobody swims for a coin with dry rooms left.
pub fn route_to_explore(floor: &KnownFloor, terrain: &KnownFloor, memory: &Memory) -> Route {
    let corpse = ends_of_visits(floor, memory, |kind| kind == SightKind::Corpse);
    if !corpse.is_empty()
        && let Ok(route) = route::to_nearest(terrain, &|at| corpse.contains(at))
    {
        return Ok(route);
    }
    let things = ends_of_visits(floor, memory, |_| true);
    if !things.is_empty()
        && let Some(route) = route::easy_to_nearest(terrain, &|at| things.contains(at))
    {
        return Ok(route);
    }
    route::to_nearest(terrain, &|at| things.contains(at) || memory.is_edge(floor, at))
}

/// Whether exploring still has a reason to end a route here.
pub fn is_worth_a_visit(floor: &KnownFloor, memory: &Memory, at: Point) -> bool {
    memory.is_edge(floor, at) || ends_of_visits(floor, memory, |_| true).contains(at)
}

/// Whether the hero stands beside a thing that no walk steps onto.
pub fn is_at_last_step(floor: &KnownFloor, thing: Point) -> bool {
    !can_be_entered(floor, thing) && floor.is_one_step(floor.hero, thing)
}

fn ends_of_visits(floor: &KnownFloor, memory: &Memory, is_sought: fn(SightKind) -> bool) -> FloorTiles {
    let sought = memory.unvisited(floor).filter(|sight| is_sought(sight.kind));
    sought.flat_map(|sight| approaches(floor, sight.at)).collect()
}

/// The tiles on which a walk to `thing` may end.
fn approaches(floor: &KnownFloor, thing: Point) -> impl Iterator<Item = Point> {
    let is_entered = can_be_entered(floor, thing);
    let beside = floor.ways.iter().map(move |&way| thing + way);
    let beside = beside.filter(move |&at| !is_entered && floor.ground(at) != Ground::Final);
    is_entered.then_some(thing).into_iter().chain(beside)
}

fn can_be_entered(floor: &KnownFloor, at: Point) -> bool {
    matches!(floor.ground(at), Ground::Open | Ground::Awkward)
}
