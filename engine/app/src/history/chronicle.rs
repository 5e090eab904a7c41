//! Following an open game, to notice each run's end.

use super::{History, Run};
use crate::{Clock, Store};
use minicbor::{Decode, Encode};
use stairwell_scene::{Game, Outcome, Phase, Title};

const GIVEN_UP: &str = "Given up";
const SET_ASIDE: &str = "Set aside";

/// What a save tells the history.
#[rustfmt::skip]
#[derive(Clone, Debug, Default, Encode, Decode)]
#[cbor(map)]
pub(crate) struct Ledger {
    /// The save's own run, once it has made a move here.
    #[n(0)] current: Option<Run>,
    /// The last to end here, after any that the history file may lack.
    #[n(1)] ended: Vec<Run>,
    /// Of the save's own run.
    #[n(2)] pub is_retry: bool,
}

pub(crate) struct Chronicle {
    pub ledger: Ledger,
    history: History,
    clock: Clock,
    is_chosen: bool,
    /// A run has ended since the history file was written.
    is_due: bool,
}

impl Ledger {
    /// For a save that moves to another store, where these runs' numbers mean others.
    pub fn abroad(self) -> Self {
        Self { is_retry: self.is_retry, ..Self::default() }
    }

    pub fn without_run(self) -> Self {
        Self { ended: self.ended, ..Self::default() }
    }

    /// Takes over from the ledger of a save that is being replaced, whose run ends there.
    pub fn succeeding(self, mut old: Self, history: &History) -> Self {
        old.close_run(SET_ASIDE, history);
        Self { ended: old.ended, ..self }
    }

    pub(super) fn into_ended(self) -> Vec<Run> {
        self.ended
    }

    /// Says whether that is news.
    fn close_run(&mut self, fate: &str, history: &History) -> bool {
        self.is_retry = false;
        let Some(run) = self.current.take() else { return false };
        let fate = if run.fate.is_empty() { fate.into() } else { run.fate };
        self.end(Run { fate, ..run }, history)
    }

    /// Says whether that is news.
    fn end(&mut self, run: Run, history: &History) -> bool {
        if self.ended.last().is_some_and(|last| (last.number, last.turns) == (run.number, run.turns)) {
            return false;
        }
        let latest = self.ended.iter().chain(&history.runs).map(|run| run.order).max();
        self.ended.push(Run { order: latest.unwrap_or(0).saturating_add(1), ..run });
        self.ended.drain(..self.ended.len().saturating_sub(History::RUNS_KEPT));
        true
    }
}

impl Chronicle {
    pub fn new(ledger: Ledger, history: History, clock: Clock, is_chosen: bool) -> Self {
        Self { ledger, history, clock, is_chosen, is_due: false }
    }

    /// `number` is the run's, which it has from its first move. Says whether a run has ended.
    pub fn follow(&mut self, game: &dyn Game, outcome: &Outcome, number: Option<u32>) -> bool {
        let (status, ledger) = (game.status(), &mut self.ledger);
        let mut has_ended = false;
        if outcome.began || (status.phase == Phase::Before && ledger.current.is_some()) {
            has_ended = ledger.close_run(GIVEN_UP, &self.history);
        } else if let (Some(number), Some(_)) = (number, &outcome.action) {
            let earlier = ledger.current.take();
            let mut ended = ledger.ended.iter().chain(&self.history.runs);
            ledger.is_retry |= earlier.is_none()
                && status.seed.is_daily()
                && ended.any(|run| run.seed.value() == status.seed.value());
            // A win stands, whatever befalls a victor who walks on.
            let fate = earlier.map(|run| run.fate).filter(|fate| !fate.is_empty());
            let run = Run {
                number,
                order: 0,
                date: self.clock.today(),
                seed: status.seed,
                class: status.class.into(),
                depth: status.depth,
                turns: status.turn,
                fate: fate.unwrap_or_else(|| status.fate.into()),
                is_chosen: self.is_chosen,
                is_retry: ledger.is_retry,
                is_wild: status.ruleset.id == stairwell_scene::Ruleset::WILD,
            };
            has_ended = status.phase != Phase::Running && ledger.end(run.clone(), &self.history);
            ledger.current = Some(run);
        }
        self.is_due |= has_ended;
        has_ended
    }

    /// Once the ledger is saved. If this fails, the ledger keeps its runs for the next attempt.
    pub fn file(&mut self, store: &mut dyn Store, title: &'static dyn Title) {
        if std::mem::take(&mut self.is_due) {
            self.history = History::read(store, title);
            if self.history.store(store).is_ok() {
                // The last stays, as a store may yet find that its write has failed.
                self.ledger.ended.drain(..self.ledger.ended.len().saturating_sub(1));
            }
        }
    }
}
