//! Exploring, travelling and resting: the next ordinary input, and when to stop.
//!
//! Invariant: an errand keeps to one route until that ends, and stops if the hero is
//! not where the last step led. Nor does it forget what has turned it back, even out of
//! sight. So it can never pace between two places.
//!
//! Invariant: danger is weighed before every input, the first too, so starting again and again
//! never takes a turn that is known to kill.

use super::memory::Memory;
use super::route::{self, NoRoute};
use super::words::{self, bearing};
use stairwell_scene::{Dir, Ground, Input, KnownFloor, Point, Sight, SightKind, Text};

const LONGEST_REST: u16 = 200;
pub const ALL_EXPLORED: &str = "Nothing is left to explore here.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Explore,
    Travel(Point),
    Rest,
}

pub struct AutoMove {
    purpose: Purpose,
    /// What is left of it, the next tile last.
    route: Vec<Point>,
    /// The tiles at which it has had to turn back.
    shunned: Vec<Point>,
    /// The floor before the last input.
    before: Option<KnownFloor>,
    inputs: u16,
}

/// Why an errand has ended, if that needs saying.
pub type Halt = Option<Text>;

impl AutoMove {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, route: Vec::new(), shunned: Vec::new(), before: None, inputs: 0 }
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
    ) -> Result<Input, Halt> {
        let news = memory.observe(&floor);
        if let Some(before) = self.before.take() {
            self.review(&before, &floor, news)?;
        }
        self.heed_threats(&floor)?;
        let input = match self.purpose {
            Purpose::Rest if self.inputs == LONGEST_REST => {
                return Err(Some("You have rested a long while.".into()));
            }
            Purpose::Rest => floor.rest.clone().map_err(Some)?,
            _ => self.step(&floor, memory, name)?,
        };
        heed_danger(&floor, input)?;
        (self.before, self.inputs) = (Some(floor), self.inputs.saturating_add(1));
        Ok(input)
    }

    /// Ends the errand if the last input brought anything that the player should know of.
    fn review(&mut self, before: &KnownFloor, floor: &KnownFloor, news: Option<Text>) -> Result<(), Halt> {
        let expected = self.route.pop().unwrap_or(before.hero);
        let trouble = floor.troubles.iter().find(|trouble| !before.troubles.contains(trouble));
        Err(match (trouble, news) {
            _ if floor.number != before.number => None,
            _ if floor.health < before.health => Some(words::hurt(floor).into()),
            (_, Some(news)) => Some(news),
            (Some(trouble), _) => Some(format!("You stop: {}.", trouble.to_lowercase()).into()),
            _ if floor.hero != expected => Some("That step did not go as planned.".into()),
            _ if matches!(self.purpose, Purpose::Travel(_)) && self.route.is_empty() => None,
            _ if before.sights.iter().any(|it| it.at == floor.hero && it.kind == SightKind::Loot) => None,
            _ => return Ok(()),
        })
    }

    /// With a threat in view, travel goes one step at a time, and nothing else goes at all.
    fn heed_threats(&self, floor: &KnownFloor) -> Result<(), Halt> {
        match words::nearest_threat(floor) {
            Some(_) if self.inputs == 0 && matches!(self.purpose, Purpose::Travel(_)) => Ok(()),
            Some(threat) => Err(Some(words::enemy_near(floor, threat).into())),
            None => Ok(()),
        }
    }

    fn step(
        &mut self,
        floor: &KnownFloor,
        memory: &Memory,
        name: &dyn Fn(Point) -> String,
    ) -> Result<Input, Halt> {
        if let Some(hindrance) = &floor.hindrance {
            return Err(Some(hindrance.clone()));
        }
        if !self.is_route_good(floor, memory) {
            self.route = self.replan(floor, memory).map_err(|cause| Some(self.excuse(cause, floor, name)))?;
            self.route.reverse();
        }
        let next = *self.route.last().ok_or(None)?;
        if floor.ground(next) == Ground::Final && self.inputs > 0 {
            return Err(Some(format!("{}: one more step.", name(next)).into()));
        }
        Dir::of(next - floor.hero).map(Input::Step).ok_or(None)
    }

    fn replan(&mut self, floor: &KnownFloor, memory: &Memory) -> Result<Vec<Point>, NoRoute> {
        let obstacle = self.route.iter().copied().rfind(|&at| route::is_peril(floor, at));
        self.shunned.extend(obstacle);
        let mut wary = floor.clone();
        for &at in self.shunned.iter().filter(|&&at| floor.ground(at) != Ground::Blocked) {
            wary.ground[(at.y * floor.width + at.x) as usize] = Ground::Harmful;
        }
        plan(self.purpose, &wary, memory).or_else(|cause| match obstacle {
            Some(at) if cause != NoRoute::None => Err(NoRoute::Through(at)),
            _ => plan(self.purpose, floor, memory),
        })
    }

    fn is_route_good(&self, floor: &KnownFloor, memory: &Memory) -> bool {
        let (Some(&end), Some(&next)) = (self.route.first(), self.route.last()) else { return false };
        let is_clear = |&at: &Point| floor.ground(at) != Ground::Blocked && !route::is_peril(floor, at);
        (self.purpose != Purpose::Explore || memory.is_worth_a_visit(floor, end))
            && Dir::of(next - floor.hero).is_some_and(|way| !floor.barred.contains(&way))
            && self.route.iter().all(is_clear)
    }

    fn excuse(&self, cause: NoRoute, floor: &KnownFloor, name: &dyn Fn(Point) -> String) -> Text {
        match (cause, self.purpose) {
            (NoRoute::Through(at), _) => {
                format!("The only way is past this: {}, {}.", name(at), bearing(floor.hero, at)).into()
            }
            _ if !floor.barred.is_empty() => "A step that way would be an attack.".into(),
            (NoRoute::None, Purpose::Explore) => ALL_EXPLORED.into(),
            (NoRoute::None, _) => "You know no way there.".into(),
        }
    }
}

/// Leaves to the player a turn that could be the last, or one of the last few.
fn heed_danger(floor: &KnownFloor, input: Input) -> Result<(), Halt> {
    if !floor.is_turn_safe() {
        return Err(Some(words::too_dangerous(floor).into()));
    }
    let Input::Step(way) = input else { return Ok(()) };
    let would_strike =
        |it: &&Sight| it.kind == SightKind::Threat && floor.is_one_step(it.at, floor.hero + way);
    match floor.monsters().find(would_strike).filter(|_| floor.is_health_low) {
        Some(threat) => Err(Some(words::enemy_near(floor, threat).into())),
        None => Ok(()),
    }
}

pub fn plan(purpose: Purpose, floor: &KnownFloor, memory: &Memory) -> Result<Vec<Point>, NoRoute> {
    match purpose {
        // What cannot be stood on is walked up to.
        Purpose::Travel(goal) if floor.ground(goal) == Ground::Blocked || floor.has_monster_at(goal) => {
            route::to_nearest(floor, &|at| floor.ground(at) != Ground::Final && floor.is_one_step(at, goal))
        }
        Purpose::Travel(goal) => route::to_nearest(floor, &|at| at == goal),
        _ => route::to_nearest(floor, &|at| memory.is_worth_a_visit(floor, at)),
    }
}
