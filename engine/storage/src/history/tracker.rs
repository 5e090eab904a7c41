//! Following an open game, to notice each run's end.

use super::run::GIVEN_UP;
use super::{History, Run};
use crate::Clock;
use minicbor::{Decode, Encode};
use stairwell_scene::{Outcome, Phase, SeedKind, Status};

/// What a save tells the history.
#[rustfmt::skip]
#[derive(Clone, Debug, Default, Encode, Decode)]
#[cbor(map)]
pub(crate) struct RunNotes {
    /// The save's own run, once it has made a move.
    #[n(0)] pub current: Option<Run>,
    /// The last to end here, after any that the history file may lack.
    #[n(1)] pub ended: Vec<Run>,
    /// All that an export of the first release says of its run.
    #[n(2)] pub was_retry: Option<bool>,
}

pub(crate) struct RunTracker {
    pub notes: RunNotes,
    pub history: History,
    clock: Clock,
    is_chosen: bool,
    /// Differs from session to session, and so sets apart the ids of runs on one seed.
    entropy: u64,
}

impl RunNotes {
    pub fn upgraded(self) -> Self {
        let ended = self.ended.into_iter().map(Run::upgraded).collect();
        Self { current: self.current.map(Run::upgraded), ended, ..self }
    }
}

impl RunTracker {
    pub fn new(notes: RunNotes, history: History, clock: Clock, is_chosen: bool, entropy: u64) -> Self {
        Self { notes: RunNotes { was_retry: None, ..notes }, history, clock, is_chosen, entropy }
    }

    pub fn seed_kind(&self) -> SeedKind {
        let undated = if self.is_chosen { SeedKind::Chosen } else { SeedKind::Fresh };
        self.notes.current.as_ref().map_or(undated, Run::seed_kind)
    }

    /// A number that no other run or save is likely to have.
    pub fn new_id(&mut self) -> u64 {
        self.entropy =
            stairwell_grid::digest_of(&(self.entropy, self.clock.now(), self.history.highest_number()));
        self.entropy
    }

    /// `number` is the run's, which it has from its first move. Says whether a run has ended.
    pub fn follow(&mut self, status: &Status, has_won: bool, outcome: &Outcome, number: Option<u32>) -> bool {
        if outcome.began || status.phase == Phase::Before {
            let numbered = self.notes.current.take().filter(|run| run.number != Run::UNNUMBERED);
            return numbered.is_some_and(|run| self.end(run.abandoned(GIVEN_UP)));
        }
        let Some(number) = number.filter(|_| outcome.action.is_some()) else { return false };
        let mut run = match self.notes.current.take() {
            Some(run) => run.moved_to(status, self.clock.today()),
            None => Run::new(self.new_id(), status, self.kind_of_new_run(status), self.clock.today()),
        };
        (run.number, run.has_won) = (number, run.has_won || has_won);
        self.notes.current = Some(run.clone());
        status.phase != Phase::Running && self.end(run)
    }

    /// Once the history file has them. The last stays, for an export to tell of.
    pub fn forget_stored_runs(&mut self) {
        self.notes.ended.drain(..self.notes.ended.len().saturating_sub(1));
    }

    fn kind_of_new_run(&self, status: &Status) -> SeedKind {
        let seed = status.seed.value();
        let mut earlier = self.notes.ended.iter().chain(self.history.runs());
        let today = self.clock.today();
        match seed == today.daily_seed().value() {
            true if earlier.any(|run| run.seed.value() == seed)
                || self.history.dailies.on(today).is_some() =>
            {
                SeedKind::DailyRetry
            }
            true => SeedKind::Daily,
            false => self.seed_kind(),
        }
    }

    /// Says whether that is news.
    fn end(&mut self, run: Run) -> bool {
        let ended = &mut self.notes.ended;
        let is_noted = |last: &Run| (last.id, last.turns, last.ending) == (run.id, run.turns, run.ending);
        if ended.last().is_some_and(is_noted) {
            return false;
        }
        let latest = ended.iter().map(|run| run.order).fold(self.history.latest_order(), u32::max);
        ended.push(Run { order: latest.saturating_add(1), ..run });
        ended.drain(..ended.len().saturating_sub(History::RUNS_KEPT));
        true
    }
}
