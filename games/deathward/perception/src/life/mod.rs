//! What the inquest needs of a life: its wounds, health, lessons and last turns.
//!
//! Invariant: it holds each wound's true cause, and gives out only what today's Kodex can name.

mod health;
mod last_turns;

pub use health::HealthHistory;

use crate::kodex::Lesson;
use crate::{Percept, Play, Senses, Threat};
use last_turns::{LastTurns, StoredTurns};
use minicbor::{Decode, Encode};
use stairwell_deathward_rules::{Action, Cause, Event, HitResult, MonsterEvent};
use std::cmp::Reverse;

#[derive(Clone)]
pub struct Life {
    tally: Tally,
    last_turns: LastTurns,
}

#[derive(Clone, Encode, Decode)]
#[rustfmt::skip]
struct Tally {
    /// Each cause once.
    #[n(0)] wounds: Vec<(Cause, u32)>,
    #[n(1)] health: HealthHistory,
    #[n(2)] lessons: Vec<Lesson>,
}

impl Life {
    /// A record that starts now.
    pub fn begin(play: &Play) -> Self {
        let tally =
            Tally { wounds: Vec::new(), health: HealthHistory::begin(play.senses()), lessons: Vec::new() };
        Self { tally, last_turns: LastTurns::begin(&play.world) }
    }

    /// `play` is as `action` left it.
    pub fn follow(&mut self, action: Action, play: &Play) {
        let Tally { wounds, health, lessons } = &mut self.tally;
        for (cause, damage) in play.world.events().iter().filter_map(wound) {
            add(wounds, cause, damage.into());
        }
        health.follow(play.senses());
        lessons.extend(play.percepts().iter().filter_map(Percept::lesson));
        self.last_turns.follow(action, &play.world);
    }

    /// Damage by source, the worst first. All that has no name yet counts as one monster or one trap.
    pub fn wounds(&self, senses: Senses) -> Vec<(Threat, u32)> {
        let mut wounds = Vec::new();
        self.tally.wounds.iter().for_each(|&(cause, damage)| add(&mut wounds, senses.threat(cause), damage));
        wounds.sort_by_key(|&(_, damage)| Reverse(damage));
        wounds
    }

    pub fn health(&self) -> &HealthHistory {
        &self.tally.health
    }

    /// In the order in which they came.
    pub fn lessons(&self) -> &[Lesson] {
        &self.tally.lessons
    }

    /// The Actions of the last dozen turns, or of as many as were recorded.
    pub fn last_actions(&self) -> impl ExactSizeIterator<Item = Action> + '_ {
        self.last_turns.actions()
    }

    /// The world before the first of those, seen with the Kodex of `now`, which learns nothing from it.
    pub fn rewound(&self, now: &Play) -> Play {
        Play::for_practice(self.last_turns.rewound(), now.senses().kodex().clone())
    }

    pub fn encode(&self, play: &Play) -> Vec<u8> {
        minicbor::to_vec((&self.tally, self.last_turns.stored(&play.world)))
            .expect("a Vec accepts every write")
    }

    /// `None` unless the bytes are a record that leads to `play`.
    pub fn decode(bytes: &[u8], play: &Play) -> Option<Self> {
        let (tally, turns): (Tally, StoredTurns) = minicbor::decode(bytes).ok()?;
        let last_turns = LastTurns::restored(turns, &play.world)?;
        tally.health.is_valid(play.senses()).then_some(Self { tally, last_turns })
    }
}

fn wound(event: &Event) -> Option<(Cause, u16)> {
    match *event {
        Event::Suffered { cause, damage: damage @ 1.., .. } => Some((cause, damage)),
        Event::Monster { who, what: MonsterEvent::Attacked { result: HitResult::Wounded(damage), .. } } => {
            Some((Cause::Monster(who.kind), damage))
        }
        _ => None,
    }
}

fn add<Source: PartialEq>(wounds: &mut Vec<(Source, u32)>, source: Source, damage: u32) {
    match wounds.iter_mut().find(|(other, _)| *other == source) {
        Some((_, total)) => *total = total.saturating_add(damage),
        None => wounds.push((source, damage)),
    }
}
