//! Writing each run's replay as it is played.
//!
//! Invariant: a run has one replay, with no gaps. What could not be written is tried
//! again. Only if a part is gone for good does it start afresh, from the game as it stands.
//! One that reaches the limit of size is kept, and ends there.

use super::archive;
use super::file::{Record, Replay};
use crate::note::ReplayLink;
use crate::{AppendError, Store, StoreError};
use stairwell_scene::{Game, GameFactory, Outcome};

pub(crate) struct Recorder {
    factory: &'static dyn GameFactory,
    current: Recording,
    /// Runs that have ended and are not all stored.
    ended: Vec<Recording>,
    next_number: u32,
    failure: Option<StoreError>,
}

#[derive(Default)]
struct Recording {
    /// Given with the first Action, so that a run with none leaves no file.
    number: Option<u32>,
    /// The file's length when the game was opened.
    inherited: u64,
    /// The bytes since then. All are kept, as a store may report a failed write late.
    recorded: Vec<u8>,
    /// How much of that the store has taken.
    stored: usize,
    /// The last attempt to store it failed.
    is_behind: bool,
    is_full: bool,
}

impl Recorder {
    /// `highest` is the highest number that any run is known to have.
    pub fn resume(
        store: &mut dyn Store,
        factory: &'static dyn GameFactory,
        game: &dyn Game,
        link: Option<ReplayLink>,
        highest: u32,
    ) -> Self {
        let number = link.map(|link| link.number);
        let highest = archive::numbers(store, factory).into_iter().chain(number).fold(highest, u32::max);
        let current = match link.filter(|link| link.length > 0) {
            Some(link) => {
                Recording { number, inherited: link.length, is_full: link.is_full, ..Recording::default() }
            }
            None => Recording { number, ..Recording::starting_at(factory, game) },
        };
        Self { factory, current, ended: Vec::new(), next_number: highest.saturating_add(1), failure: None }
    }

    /// How much of which replay leads to the game, once its run has made a move.
    pub fn link(&self) -> Option<ReplayLink> {
        let Recording { number, is_behind, is_full, .. } = self.current;
        // With no length, the next session starts the replay again.
        let length = if is_behind { 0 } else { self.current.length() };
        Some(ReplayLink { number: number?, length, is_full })
    }

    /// Whether the last flush left something unstored.
    pub fn is_failing(&self) -> bool {
        self.failure.is_some()
    }

    pub fn warning(&self) -> Option<String> {
        let full = || {
            format!("The run is saved, but its replay ends at the limit of {} MiB", Replay::MAX_BYTES >> 20)
        };
        let failure =
            self.failure.as_ref().map(|cause| format!("The run is saved, but not its replay: {cause}"));
        failure.or_else(|| self.current.is_full.then(full))
    }

    pub fn record(&mut self, game: &dyn Game, outcome: &Outcome) {
        if outcome.began {
            self.ended.push(std::mem::replace(&mut self.current, Recording::starting_at(self.factory, game)));
        } else if let Some(action) = &outcome.action {
            if self.current.number.is_none() {
                self.current.number = Some(self.next_number);
                self.next_number = self.next_number.saturating_add(1);
            }
            self.current.add(&Record { action, check: Record::check_of(game) });
        }
    }

    /// Stores what was recorded. If `is_thorough`, it asks even with nothing new, to learn of a late failure.
    pub fn flush(&mut self, store: &mut dyn Store, game: &dyn Game, is_thorough: bool) {
        self.failure = None;
        self.ended.retain_mut(|recording| {
            let Err(AppendError::Failed(cause)) = recording.store(store, self.factory, true) else {
                return false;
            };
            self.failure = Some(cause);
            true
        });
        let stored = self.current.store(store, self.factory, is_thorough);
        self.current.is_behind = stored.is_err();
        match stored {
            Ok(()) => {}
            Err(AppendError::Failed(cause)) => self.failure = Some(cause),
            Err(AppendError::Gap) => {
                let number = self.current.number;
                self.current =
                    Recording { number, is_behind: true, ..Recording::starting_at(self.factory, game) };
            }
        }
    }
}

impl Recording {
    fn starting_at(factory: &'static dyn GameFactory, game: &dyn Game) -> Self {
        Self { recorded: Replay::header(factory, game), ..Self::default() }
    }

    fn add(&mut self, record: &Record) {
        let before = self.recorded.len();
        record.write(&mut self.recorded);
        self.is_full |= self.length() > Replay::MAX_BYTES as u64;
        if self.is_full {
            self.recorded.truncate(before);
        }
    }

    fn length(&self) -> u64 {
        self.inherited.saturating_add(self.recorded.len() as u64)
    }

    fn store(
        &mut self,
        store: &mut dyn Store,
        factory: &dyn GameFactory,
        is_thorough: bool,
    ) -> Result<(), AppendError> {
        let is_due = if is_thorough { !self.recorded.is_empty() } else { self.stored < self.recorded.len() };
        let Some(number) = self.number.filter(|_| is_due) else { return Ok(()) };

        let name = archive::name(factory, number);
        let mut append_from =
            |start| store.append(&name, self.inherited + start as u64, &self.recorded[start..]);
        match append_from(self.stored) {
            Err(AppendError::Gap) if self.stored > 0 => append_from(0)?,
            result => result?,
        }
        self.stored = self.recorded.len();
        Ok(())
    }
}
