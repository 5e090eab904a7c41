//! One walk or rest: its next ordinary input, and when it stops.
//!
//! Invariant: a walk keeps to one route until that ends, and stops if the hero is
//! not where the last step led. It remembers each hazard that has turned it back, even
//! out of sight. So it can never pace between two places.
//!
//! Invariant: danger is checked before every input, the first too, so starting again and again
//! never takes a turn that is known to kill.

use super::memory::Memory;
use super::route::{self, RouteError};
use super::stop::Stop;
use super::stop::StopReason::*;
use super::words::{self, bearing};
use stairwell_scene::{Dir, Ground, Input, KnownFloor, Point, Sight, SightKind};

const LONGEST_REST: u16 = 200;
const ARRIVED: &str = "You have arrived.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Explore,
    Travel(Point),
    /// Travel to the stairs, if they have been found.
    Stairs,
    Rest,
}

#[derive(Clone)]
pub struct AutoMove {
    purpose: Purpose,
    /// What is left of it, the next tile last.
    route: Vec<Point>,
    /// The hazards at which it has had to turn back.
    avoided: Vec<Point>,
    /// The floor before the last input.
    before: Option<KnownFloor>,
    inputs: u16,
}

impl AutoMove {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, route: Vec::new(), avoided: Vec::new(), before: None, inputs: 0 }
    }

    pub fn route(&self) -> &[Point] {
        &self.route
    }

    /// `name` says what is on a tile.
    pub fn next(
        &mut self,
        floor: KnownFloor,
        memory: &mut Memory,
        name: &dyn Fn(Point) -> String,
    ) -> Result<Input, Stop> {
        if self.purpose == Purpose::Stairs {
            self.purpose = Purpose::Travel(find_stairs(&floor)?);
        }
        let new_sight = memory.observe(&floor);
        if let Some(before) = self.before.take() {
            self.check_last_input(&before, &floor, new_sight)?;
        }
        self.check_threats(&floor)?;
        let input = match self.purpose {
            Purpose::Rest if self.inputs == LONGEST_REST => {
                return Err(RestLimit.saying("You have rested a long while."));
            }
            Purpose::Rest => floor.rest.clone().map_err(|why| CannotRest.saying(why))?,
            Purpose::Explore | Purpose::Travel(_) | Purpose::Stairs => self.step(&floor, memory, name)?,
        };
        check_danger(&floor, input)?;
        (self.before, self.inputs) = (Some(floor), self.inputs.saturating_add(1));
        Ok(input)
    }

    /// Stops if the last input brought anything that the player should know of.
    fn check_last_input(
        &mut self,
        before: &KnownFloor,
        floor: &KnownFloor,
        new_sight: Option<&Sight>,
    ) -> Result<(), Stop> {
        let expected = self.route.pop().unwrap_or(before.hero);
        let new_trouble = floor.troubles.iter().find(|trouble| !before.troubles.contains(trouble));
        let is_on_loot = before.sights.iter().any(|it| it.at == floor.hero && it.kind == SightKind::Loot);
        Err(match (new_sight, new_trouble) {
            _ if floor.number != before.number => NewFloor.saying("You are on another floor."),
            _ if floor.health < before.health => Hurt.saying(words::hurt(floor)),
            (Some(sight), _) => sighted(floor, sight),
            (_, Some(trouble)) => NewCondition.saying(format!("You stop: {}.", trouble.to_lowercase())),
            _ if floor.hero != expected => OffCourse.saying("That step did not go as planned."),
            _ if self.is_travel() && self.route.is_empty() => Arrived.saying(ARRIVED),
            _ if is_on_loot => ReachedLoot.saying("You have reached something to take."),
            _ => return Ok(()),
        })
    }

    /// With a threat in view, travel takes a single step, and nothing else starts.
    fn check_threats(&self, floor: &KnownFloor) -> Result<(), Stop> {
        match words::nearest_threat(floor) {
            Some(_) if self.inputs == 0 && self.is_travel() => Ok(()),
            Some(threat) => Err(enemy_near(floor, threat)),
            None => Ok(()),
        }
    }

    fn is_travel(&self) -> bool {
        matches!(self.purpose, Purpose::Travel(_))
    }

    fn step(
        &mut self,
        floor: &KnownFloor,
        memory: &Memory,
        name: &dyn Fn(Point) -> String,
    ) -> Result<Input, Stop> {
        if let Some(hindrance) = &floor.hindrance {
            return Err(Hindered.saying(hindrance.clone()));
        }
        if !self.is_route_good(floor, memory) {
            self.route = self.replan(floor, memory).map_err(|cause| self.explain(cause, floor, name))?;
            self.route.reverse();
        }
        let way = self.route.last().and_then(|&next| Dir::of(next - floor.hero));
        let way = way.ok_or_else(|| Arrived.saying(ARRIVED))?;
        let next = floor.hero + way;
        if floor.ground(next) == Ground::Final && self.inputs > 0 {
            return Err(LastStep.saying(format!("{}: one more step.", name(next))));
        }
        Ok(Input::Step(way))
    }

    fn replan(&mut self, floor: &KnownFloor, memory: &Memory) -> Result<Vec<Point>, RouteError> {
        let obstacle = self.route.iter().copied().rfind(|&at| route::is_hazard(floor, at));
        self.avoided.extend(obstacle);
        let mut with_avoided = floor.clone();
        for &at in self.avoided.iter().filter(|&&at| floor.ground(at) != Ground::Blocked) {
            with_avoided.ground[(at.y * floor.width + at.x) as usize] = Ground::Harmful;
        }
        plan(self.purpose, &with_avoided, memory).or_else(|cause| match obstacle {
            Some(at) if cause != RouteError::Unreachable => Err(RouteError::Obstructed(at)),
            _ => plan(self.purpose, floor, memory),
        })
    }

    fn is_route_good(&self, floor: &KnownFloor, memory: &Memory) -> bool {
        let (Some(&end), Some(&next)) = (self.route.first(), self.route.last()) else { return false };
        let is_clear = |&at: &Point| floor.ground(at) != Ground::Blocked && !route::is_hazard(floor, at);
        (self.purpose != Purpose::Explore || memory.is_worth_a_visit(floor, end))
            && Dir::of(next - floor.hero).is_some_and(|way| !floor.barred.contains(&way))
            && self.route.iter().all(is_clear)
    }

    fn explain(&self, cause: RouteError, floor: &KnownFloor, name: &dyn Fn(Point) -> String) -> Stop {
        match (cause, self.purpose) {
            (RouteError::Obstructed(at), _) => Obstructed
                .saying(format!("The only way is past this: {}, {}.", name(at), bearing(floor.hero, at)))
                .about(at),
            _ if !floor.barred.is_empty() => WouldAttack.saying("A step that way would be an attack."),
            (RouteError::Unreachable, Purpose::Explore) => {
                Explored.saying("Nothing is left to explore here.")
            }
            (RouteError::Unreachable, _) => NoRoute.saying("You know no way there."),
        }
    }
}

pub fn plan(purpose: Purpose, floor: &KnownFloor, memory: &Memory) -> Result<Vec<Point>, RouteError> {
    match purpose {
        // What cannot be stood on is walked up to.
        Purpose::Travel(goal) if floor.ground(goal) == Ground::Blocked || floor.has_monster_at(goal) => {
            route::to_nearest(floor, &|at| floor.ground(at) != Ground::Final && floor.is_one_step(at, goal))
        }
        Purpose::Travel(goal) => route::to_nearest(floor, &|at| at == goal),
        _ => route::to_nearest(floor, &|at| memory.is_worth_a_visit(floor, at)),
    }
}

/// The stop for a sight that has just come into view.
pub fn sighted(floor: &KnownFloor, sight: &Sight) -> Stop {
    let reason = if sight.is_monster() { MonsterSeen } else { ThingSeen };
    reason.saying(words::sight(floor, sight)).about(sight.at)
}

fn enemy_near(floor: &KnownFloor, threat: &Sight) -> Stop {
    EnemyNear.saying(format!("An enemy is near: {}", words::sight(floor, threat))).about(threat.at)
}

fn find_stairs(floor: &KnownFloor) -> Result<Point, Stop> {
    match floor.stairs {
        Some(stairs) if stairs == floor.hero => Err(OnStairs.saying("You are on the stairs.")),
        Some(stairs) => Ok(stairs),
        None => Err(StairsUnknown.saying("You have not found the stairs yet.")),
    }
}

/// Leaves to the player a turn that could be the last, or one of the last few.
fn check_danger(floor: &KnownFloor, input: Input) -> Result<(), Stop> {
    if !floor.is_turn_safe() {
        return Err(TooDangerous.saying(words::too_dangerous(floor)));
    }
    let Input::Step(way) = input else { return Ok(()) };
    let would_strike =
        |it: &&Sight| it.kind == SightKind::Threat && floor.is_one_step(it.at, floor.hero + way);
    match floor.monsters().find(would_strike).filter(|_| floor.is_health_low) {
        Some(threat) => Err(enemy_near(floor, threat)),
        None => Ok(()),
    }
}
