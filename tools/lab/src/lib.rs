//! Runs a game's bot many times, on every core, and sums up the results.
//!
//! Invariant: apart from the time taken, [`Findings`] depend only on the game, the seed
//! and the number of runs, however many threads share the work. They take no more
//! memory for more runs.
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

mod learning;
mod report;
mod summary;
mod tally;

pub use report::{ReportError, is_report};
pub use summary::Summary;

use learning::Learning;
use rayon::prelude::*;
use stairwell_scene::{BotHarness, BotMemory, BotRun, RunNotes};
use std::time::{Duration, Instant};
use strum::VariantArray;
use tally::Tally;

/// The seeds from `first_seed` upward, one run each.
#[derive(Clone, Copy)]
pub struct Study {
    pub harness: &'static dyn BotHarness,
    pub first_seed: u64,
    pub runs: u32,
    /// Also count what each run met, and play whole games where something is learned between runs.
    pub is_detailed: bool,
}

/// A piece of work that has just been done, on any thread and in any order.
pub enum Progress<'a> {
    Run { seed: u64, number: u32, run: &'a BotRun },
    Game,
}

pub struct Findings {
    study: Study,
    tally: Tally,
    learning: Option<Learning>,
    took: Duration,
}

impl Study {
    /// Stops at the first error that `on_progress` gives.
    pub fn run<E: Send>(self, on_progress: impl Fn(Progress) -> Result<(), E> + Sync) -> Result<Findings, E> {
        let started = Instant::now();
        let add_run = |tally: Tally, number: u32| {
            let (seed, mut notes) = (self.seed(number), RunNotes::default());
            let run = self.harness.bot_run(seed, number, self.is_detailed.then_some(&mut notes));
            on_progress(Progress::Run { seed, number, run: &run }).map(|()| tally.with(number, run, &notes))
        };
        let tally = (0..self.runs)
            .into_par_iter()
            .try_fold(Tally::default, add_run)
            .try_reduce(Tally::default, |left, right| Ok(left.merge(right)))?;
        let took = started.elapsed();
        let learning = (self.games() > 0)
            .then(|| Learning::measure(self, || on_progress(Progress::Game)))
            .transpose()?;
        Ok(Findings { study: self, tally, learning, took })
    }

    /// How many times [`Study::run`] will report progress.
    pub fn steps(self) -> u64 {
        u64::from(self.runs) + u64::from(self.games()) * BotMemory::VARIANTS.len() as u64
    }

    fn seed(self, number: u32) -> u64 {
        self.first_seed.wrapping_add(number.into())
    }

    /// The games of the learning curve, for each kind of memory.
    fn games(self) -> u32 {
        let learns = self.is_detailed
            && !self.harness.bot_lives(0, BotMemory::Forgets, 1, &mut RunNotes::default()).is_empty();
        if learns { learning::games_for(self.runs) } else { 0 }
    }
}
