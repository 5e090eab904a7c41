//! Finding and walking routes over remembered ground.

use super::Bot;
use crate::content::{HEIGHT, Status, Terrain, WIDTH};
use crate::perception::View;
use crate::rules::{Action, Hunger, Thing, Tiles};
use stairwell_grid::{Dir, DistanceMap, Moves, Point};

type Scratch = stairwell_grid::Scratch<WIDTH, HEIGHT>;

pub fn distances(start: Point, open: Tiles) -> DistanceMap<WIDTH, HEIGHT> {
    DistanceMap::new(start, open, Moves::Cardinal)
}

/// `start`, then the `open` tiles at one step from it, and so on.
pub fn rings(start: Point, open: &Tiles) -> impl Iterator<Item = Tiles> {
    let mut map = distances(start, open.clone());
    std::iter::once(Tiles::from_iter([start])).chain(std::iter::from_fn(move || map.widen().cloned()))
}

pub fn first_step(from: Point, goal: Point, open: Tiles) -> Option<Dir> {
    let mut scratch = Scratch::EMPTY;
    scratch.open = open;
    scratch.first_step(from, goal)
}

/// The tiles of a shortest walk, from `goal` back to `start`. Neither need be open.
fn route(start: Point, goal: Point, open: Tiles) -> Option<Vec<Point>> {
    if goal == start {
        return Some(vec![start]);
    }
    let goals = Tiles::from_iter([goal]);
    let mut map = distances(start, open | &goals);
    map.nearest(&goals, usize::MAX)?;
    // Ties go to the most direct step.
    let rank = |from: Point, to| from.steps_toward(start).map(|way| way != Dir::of(to - from));
    Some(map.path_back(goal, rank).chain([start]).collect())
}

pub fn crowd(view: View) -> Tiles {
    view.monsters().map(|monster| monster.at).collect()
}

impl Bot {
    /// Keeps dry if it can, and waits for flames to die and gas to thin. It strikes whatever stands in the way.
    pub(super) fn walk(&mut self, view: View, goal: Point) -> Option<Action> {
        let at = view.hero().at;
        self.route.pop_if(|last| *last != at);
        let is_on_course = self.route.first() == Some(&goal) && self.route.last() == Some(&at);
        if !is_on_course || view.monsters().next().is_some() {
            self.route =
                route(at, goal, self.memory.dry()).or_else(|| route(at, goal, self.memory.passable()))?;
        }
        let next = *self.route.iter().nth_back(1)?;
        if self.memory.heat.contains(next) && !self.memory.heat.contains(at) && !view.hero().has_orb {
            return self.wait(view);
        }
        Dir::of(next - at).map(Action::Go)
    }

    /// A step toward `goal` by a path on which nothing in sight can land a blow.
    pub(super) fn slip_toward(&self, view: View, goal: Point) -> Option<Action> {
        let (at, peril) = (view.hero().at, crowd(view).spread() | &self.memory.heat);
        let way = first_step(at, goal, self.memory.dry().without(&peril))?;
        (!peril.contains(at + way)).then_some(Action::Go(way))
    }

    pub(super) fn leave_harm(&self, view: View) -> Option<Action> {
        let (at, heat) = (view.hero().at, &self.memory.heat);
        if !heat.contains(at) {
            return None;
        }
        let open = self.memory.passable().without(&crowd(view));
        let cool = open.clone().without(heat);
        let refuge = distances(at, open.clone()).nearest(&cool, usize::MAX)?;
        first_step(at, refuge, open).map(Action::Go)
    }

    /// Makes for a puddle, if it would get there before the burning stops.
    pub(super) fn douse(&self, view: View) -> Option<Action> {
        let (at, turns) = (view.hero().at, view.hero().statuses.left(Status::Burning).checked_sub(1)?);
        let open = self.memory.dry().without(&self.memory.heat);
        let is_wet = |&at: &Point| open.contains(at) && view.terrain(at) == Some(Terrain::Puddle);
        let puddle =
            rings(at, &open).skip(1).take(turns.into()).find_map(|ring| ring.points().find(is_wet))?;
        first_step(at, puddle, open).map(Action::Go)
    }

    /// Lets a turn pass: by resting or, where OK would do something else, by stepping aside.
    pub(super) fn wait(&self, view: View) -> Option<Action> {
        let at = view.hero().at;
        if can_rest(view) {
            return Some(Action::Interact);
        }
        let open = self.memory.passable();
        let ways = Dir::CARDINAL.into_iter().filter(|&way| open.contains(at + way));
        ways.min_by_key(|&way| (view.is_aflame(at + way), view.shot_toward(way).is_some())).map(Action::Go)
    }
}

pub fn can_rest(view: View) -> bool {
    let at = view.hero().at;
    view.hero().hunger() != Hunger::Starving
        && !matches!(view.terrain(at), Some(Terrain::StairsUp | Terrain::StairsDown | Terrain::PressedButton))
        && Dir::CARDINAL.into_iter().all(|side| view.thing(at + side) != Some(Thing::Chest))
}
