//! One walk or rest: its next ordinary input, and when it stops.
//!
//! Invariant: danger is checked before every input, the first too, so starting again and again
//! never takes a turn that is known to kill.
//!
//! Invariant: it stops if the hero is not where the last input led.

use super::goals;
use super::memory::{Memory, most_urgent};
use super::stop::Stop;
use super::stop::StopReason::*;
use super::walk::{Goal, Name, Walk};
use super::words;
use stairwell_scene::{Dir, Gathering, Input, KnownFloor, Point, Sight, SightKind};

const LONGEST_REST: u16 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Explore,
    Travel(Point),
    /// Travel to the stairs, if they have been found.
    Stairs,
    /// Travel to the corpse, or else down the stairs and on, for as long as the floors are known.
    Onward,
    Rest,
}

#[derive(Clone, Copy)]
enum Move {
    Step(Dir),
    Wait(Input),
    Gather(Gathering),
    Descend(Input),
}

#[derive(Clone)]
pub struct AutoMove {
    purpose: Purpose,
    walk: Walk,
    /// The last move, and the floor before it.
    last: Option<(Move, KnownFloor)>,
    inputs: u16,
}

impl AutoMove {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, walk: Walk::default(), last: None, inputs: 0 }
    }

    pub fn route(&self) -> &[Point] {
        self.walk.route()
    }

    pub fn next(&mut self, floor: KnownFloor, memory: &mut Memory, name: Name) -> Result<Input, Stop> {
        if self.purpose == Purpose::Stairs {
            self.purpose = Purpose::Travel(find_stairs(&floor)?);
        }
        match self.last.take() {
            Some((last, before)) => self.check_last_move(last, &before, &floor, memory)?,
            None => _ = memory.observe(&floor),
        }
        self.check_threats(&floor)?;
        let next = self.choose(&floor, memory, name)?;
        check_danger(&floor, next)?;
        (self.last, self.inputs) = (Some((next, floor)), self.inputs.saturating_add(1));
        Ok(match next {
            Move::Step(way) => Input::Step(way),
            Move::Wait(input) | Move::Descend(input) | Move::Gather(Gathering { input, .. }) => input,
        })
    }

    /// Stops if the last move brought anything that the player should know of.
    fn check_last_move(
        &mut self,
        last: Move,
        before: &KnownFloor,
        floor: &KnownFloor,
        memory: &mut Memory,
    ) -> Result<(), Stop> {
        let stepped_onto = memory.unsearched(before).find(|it| it.at == floor.hero && it.at != before.hero);
        let mut new_sight = memory.observe(floor);
        let expected = match last {
            Move::Step(_) => self.walk.advance(),
            Move::Wait(_) | Move::Gather(_) => Some(before.hero),
            Move::Descend(_) => {
                // The map of a known floor is no news. What lives and lies there in this life is.
                let is_news = |it: &&Sight| {
                    it.is_in_view
                        && !matches!(it.kind, SightKind::Corpse | SightKind::Feature | SightKind::Terrain)
                };
                new_sight = most_urgent(floor, floor.sights.iter().filter(is_news));
                self.walk = Walk::default();
                Some(floor.hero)
            }
        };
        if new_sight.take_if(|it| it.kind == SightKind::Gain && self.purpose == Purpose::Explore).is_some() {
            self.walk.reconsider();
        }
        let new_trouble = floor.troubles.iter().find(|trouble| !before.troubles.contains(trouble));
        let has_descended = matches!(last, Move::Descend(_));
        Err(match (new_sight, new_trouble, stepped_onto.filter(|_| !has_descended)) {
            _ if floor.number != before.number && !has_descended => {
                NewFloor.saying("You are on another floor.")
            }
            _ if floor.health < before.health => Hurt.saying(words::hurt(floor)),
            (Some(sight), ..) => sighted(floor, sight),
            (_, Some(trouble), _) => NewCondition.saying(format!("You stop: {}.", trouble.to_lowercase())),
            _ if Some(floor.hero) != expected => OffCourse.saying("That step did not go as planned."),
            _ if matches!(last, Move::Gather(Gathering { is_of_note: true, .. })) => {
                Gathered.saying("You have taken what was a plain gain.")
            }
            _ if matches!(self.purpose, Purpose::Travel(_)) && self.route().is_empty() => Stop::arrived(),
            (.., Some(thing)) if thing.kind == SightKind::Corpse => {
                ReachedCorpse.saying("You have reached your corpse.")
            }
            (.., Some(_)) if self.gathering(floor, memory).is_none() => {
                ReachedLoot.saying("You have reached something to take.")
            }
            _ => return Ok(()),
        })
    }

    /// With a threat in view, travel takes a single step, and nothing else starts.
    fn check_threats(&self, floor: &KnownFloor) -> Result<(), Stop> {
        let is_travel = matches!(self.purpose, Purpose::Travel(_) | Purpose::Onward);
        match words::nearest_threat(floor) {
            Some(_) if self.inputs == 0 && is_travel => Ok(()),
            Some(threat) => Err(enemy_near(floor, threat)),
            None => Ok(()),
        }
    }

    fn gathering(&self, floor: &KnownFloor, memory: &Memory) -> Option<Gathering> {
        let gathers = matches!(self.purpose, Purpose::Explore | Purpose::Onward);
        memory.gathering(floor).filter(|_| gathers && words::nearest_threat(floor).is_none())
    }

    fn choose(&mut self, floor: &KnownFloor, memory: &mut Memory, name: Name) -> Result<Move, Stop> {
        let goal = match self.purpose {
            Purpose::Rest if self.inputs == LONGEST_REST => {
                return Err(RestLimit.saying("You have rested a long while."));
            }
            Purpose::Rest => return floor.rest.clone().map(Move::Wait).map_err(|why| CannotRest.saying(why)),
            _ if let Some(hindrance) = &floor.hindrance => return Err(Hindered.saying(hindrance.clone())),
            _ if let Some(gathering) = self.gathering(floor, memory) => return Ok(Move::Gather(gathering)),
            Purpose::Explore => explore(floor, memory, name)?,
            Purpose::Travel(tile) => Goal::Tile(tile),
            Purpose::Onward if let Some(corpse) = find_corpse(floor, memory, name)? => Goal::Thing(corpse),
            Purpose::Onward if let Some(descent) = floor.descent => match floor.stairs {
                Some(stairs) if stairs == floor.hero => {
                    // Only a press that answers this stop goes down to a new floor.
                    if descent.is_charted || (!memory.announce(stairs) && self.inputs == 0) {
                        return Ok(Move::Descend(descent.input));
                    }
                    return Err(LastStep.saying("You have never been below here. Press again to go down."));
                }
                _ => Goal::Tile(find_stairs(floor)?),
            },
            Purpose::Onward | Purpose::Stairs => {
                let stairs = find_stairs(floor)?;
                self.purpose = Purpose::Travel(stairs);
                Goal::Tile(stairs)
            }
        };
        self.walk.step(goal, self.inputs == 0, floor, memory, name).map(Move::Step)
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

fn beside(floor: &KnownFloor, thing: Point, name: Name) -> Stop {
    let text = format!("{}, {}. That step is up to you.", name(thing), words::bearing(floor.hero, thing));
    BesideThing.saying(text).about(thing)
}

/// Stops once beside each chest, and beside a corpse that lies in harm.
fn explore(floor: &KnownFloor, memory: &mut Memory, name: Name) -> Result<Goal, Stop> {
    let reached = memory.unvisited(floor).map(|it| it.at).find(|&at| goals::is_at_last_step(floor, at));
    let Some(thing) = reached else { return Ok(Goal::Unexplored) };
    memory.announce(thing);
    Err(beside(floor, thing, name))
}

/// The corpse on this floor, until the hero has stood on it and gathered what there was.
fn find_corpse(floor: &KnownFloor, memory: &Memory, name: Name) -> Result<Option<Point>, Stop> {
    let corpse = memory.unsearched(floor).find(|it| it.kind == SightKind::Corpse).map(|it| it.at);
    match (corpse, words::nearest_threat(floor)) {
        (Some(at), Some(threat)) if at == floor.hero => Err(enemy_near(floor, threat)),
        (Some(at), _) if goals::is_at_last_step(floor, at) => Err(beside(floor, at, name)),
        _ => Ok(corpse),
    }
}

fn find_stairs(floor: &KnownFloor) -> Result<Point, Stop> {
    match floor.stairs {
        Some(stairs) if stairs == floor.hero => Err(OnStairs.saying("You are on the stairs.")),
        Some(stairs) => Ok(stairs),
        None => Err(StairsUnknown.saying("You have not found the stairs yet.")),
    }
}

/// Leaves to the player a turn that could be the last, or one of the last few.
fn check_danger(floor: &KnownFloor, next: Move) -> Result<(), Stop> {
    if !floor.is_turn_safe() {
        return Err(TooDangerous.saying(words::too_dangerous(floor)));
    }
    let Move::Step(way) = next else { return Ok(()) };
    let would_strike =
        |it: &&Sight| it.kind == SightKind::Threat && floor.is_one_step(it.at, floor.hero + way);
    match floor.monsters().find(would_strike).filter(|_| floor.is_health_low) {
        Some(threat) => Err(enemy_near(floor, threat)),
        None => Ok(()),
    }
}
