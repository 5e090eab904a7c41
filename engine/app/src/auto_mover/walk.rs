//! Following a route to a goal, and finding another when that one is spoiled.
//!
//! Invariant: a walk keeps to one route until that ends. It remembers each hazard that has turned it
//! back, even out of sight. So it can never pace between two places.

use super::goals;
use super::memory::Memory;
use super::route::{self, RouteError};
use super::stop::Stop;
use super::stop::StopReason::*;
use super::words::{self, bearing};
use stairwell_scene::{Dir, Ground, KnownFloor, Point};

/// Says what is on a tile.
pub type Name<'a> = &'a dyn Fn(Point) -> String;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Tile(Point),
    /// As a tile, but a hazard on it is walked up to.
    Thing(Point),
    /// Whatever exploring should see next.
    Unexplored,
}

#[derive(Clone, Default)]
pub struct Walk {
    /// What is left of it, the next tile last.
    route: Vec<Point>,
    /// The hazards at which it has had to turn back.
    avoided: Vec<Point>,
}

impl Walk {
    pub fn route(&self) -> &[Point] {
        &self.route
    }

    /// Notes that a step was taken, and returns where it should have led.
    pub fn advance(&mut self) -> Option<Point> {
        self.route.pop()
    }

    /// Gives up the route, as there may now be a better goal.
    pub fn reconsider(&mut self) {
        self.route.clear();
    }

    /// A step that cannot be taken back is given only if it `is_first`.
    pub fn step(
        &mut self,
        goal: Goal,
        is_first: bool,
        floor: &KnownFloor,
        memory: &Memory,
        name: Name,
    ) -> Result<Dir, Stop> {
        if !self.is_route_good(goal, floor, memory) {
            self.route = self.replan(goal, floor, memory).map_err(|why| explain(why, goal, floor, name))?;
            self.route.reverse();
        }
        let way = self.route.last().and_then(|&next| Dir::of(next - floor.hero)).ok_or_else(Stop::arrived)?;
        let next = floor.hero + way;
        if floor.ground(next) == Ground::Final && !is_first {
            return Err(LastStep.saying(format!("{}: one more step.", name(next))));
        }
        Ok(way)
    }

    fn replan(&mut self, goal: Goal, floor: &KnownFloor, memory: &Memory) -> Result<Vec<Point>, RouteError> {
        let plan = |terrain: &KnownFloor| match goal {
            Goal::Tile(tile) => goals::route_to_tile(terrain, tile),
            Goal::Thing(thing) => goals::route_to_thing(floor, terrain, thing),
            Goal::Unexplored => goals::route_to_explore(floor, terrain, memory),
        };
        let obstacle = self.route.iter().copied().rfind(|&at| route::is_hazard(floor, at));
        self.avoided.extend(obstacle);
        if self.avoided.is_empty() {
            return plan(floor);
        }
        let mut with_avoided = floor.clone();
        for &at in self.avoided.iter().filter(|&&at| floor.ground(at) != Ground::Blocked) {
            with_avoided.ground[(at.y * floor.width + at.x) as usize] = Ground::Harmful;
        }
        plan(&with_avoided).or_else(|cause| match obstacle {
            Some(at) if cause != RouteError::Unreachable => Err(RouteError::Obstructed(at)),
            _ => plan(floor),
        })
    }

    fn is_route_good(&self, goal: Goal, floor: &KnownFloor, memory: &Memory) -> bool {
        let (Some(&end), Some(&next)) = (self.route.first(), self.route.last()) else { return false };
        let is_clear = |&at: &Point| floor.ground(at) != Ground::Blocked && !route::is_hazard(floor, at);
        (goal != Goal::Unexplored || goals::is_worth_a_visit(floor, memory, end))
            && Dir::of(next - floor.hero).is_some_and(|way| !floor.barred.contains(&way))
            && self.route.iter().all(is_clear)
    }
}

fn explain(cause: RouteError, goal: Goal, floor: &KnownFloor, name: Name) -> Stop {
    match (cause, goal) {
        (RouteError::Obstructed(at), _) => Obstructed
            .saying(format!("The only way is past this: {}, {}.", name(at), bearing(floor.hero, at)))
            .about(at),
        _ if !floor.barred.is_empty() => WouldAttack.saying("A step that way would be an attack."),
        (RouteError::Unreachable, Goal::Unexplored) => Explored.saying(words::explored(floor)),
        (RouteError::Unreachable, Goal::Tile(_) | Goal::Thing(_)) => NoRoute.saying("You know no way there."),
    }
}
