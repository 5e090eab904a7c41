//! The counts that the title, the autopsy and the victory show.

use crate::perception::{Fate, Percept, Senses};
use crate::rules::{HitResult, MonsterEvent};
use minicbor::{Decode, Encode};

/// Over a whole game.
#[derive(Clone, Copy, Default, Encode, Decode)]
#[cbor(map)]
#[rustfmt::skip]
pub struct Totals {
    #[n(0)] pub deaths: u32,
    #[n(1)] pub wins: u32,
    #[n(2)] pub deepest: u8,
    #[n(3)] pub damage_taken: u32,
    /// The Kodex's count of kills, less those of this run.
    #[n(4)] kills_before_run: u32,
}

impl Totals {
    pub fn begin_run(&mut self, senses: Senses) {
        self.kills_before_run = senses.kodex().all_kills();
        self.count(&[], senses);
    }

    pub fn count(&mut self, percepts: &[Percept], senses: Senses) {
        self.deepest = self.deepest.max(senses.deepest());
        for percept in percepts {
            let (total, amount) = match *percept {
                Percept::Ended(Fate::Won) => (&mut self.wins, 1),
                Percept::Ended(Fate::Died(_)) => (&mut self.deaths, 1),
                Percept::Suffered { damage, .. }
                | Percept::Monster {
                    what: MonsterEvent::Attacked { result: HitResult::Wounded(damage), .. },
                    ..
                } => (&mut self.damage_taken, damage.into()),
                _ => continue,
            };
            *total = total.saturating_add(amount);
        }
    }

    /// Keeps this run's kills as they were, when the Kodex's count has gone from `then` to `now` in other saves.
    pub fn rebased(self, then: u32, now: u32) -> Self {
        Self { kills_before_run: now.saturating_sub(then.saturating_sub(self.kills_before_run)), ..self }
    }

    pub fn kills_in_run(&self, senses: Senses) -> u32 {
        senses.kodex().all_kills().saturating_sub(self.kills_before_run)
    }
}
