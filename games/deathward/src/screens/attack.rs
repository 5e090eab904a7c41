//! The key that attacks whatever is beside the hero.
//!
//! Invariant: the target is chosen by place alone, so it is the same whatever the Kodex knows.

use super::Screens;
use crate::perception::Percept;
use crate::rules::{Action, HeroEvent};
use stairwell_scene::{Dir, Outcome, Point, Tone};

impl Screens {
    pub(super) fn attack(&mut self) -> Outcome {
        if let Some(way) = self.way_to_target() {
            return self.act(Action::Step(way));
        }
        self.log.add("There is nothing beside you to attack.".into(), Tone::Muted);
        Outcome { stop: true, changed: true, ..Outcome::default() }
    }

    /// To the monster on the tile that was struck last, or else to the first in reading order.
    /// A disguised mimic is not in sight, so it is never chosen.
    pub(super) fn way_to_target(&self) -> Option<Dir> {
        let (senses, hero) = (self.senses(), self.senses().hero().at);
        let beside = senses.monsters().into_iter().map(|it| it.at).filter(|at| at.chebyshev(hero) == 1);
        Dir::of(beside.min_by_key(|&at| Some(at) != self.last_struck)? - hero)
    }
}

/// The tile that the hero struck, if any.
pub(super) fn struck(percepts: &[Percept]) -> Option<Point> {
    percepts.iter().find_map(|percept| match *percept {
        Percept::Hero(HeroEvent::Swung { at }) => Some(at),
        _ => None,
    })
}
