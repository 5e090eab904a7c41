//! Writing each run's replay as it is played.
//!
//! Invariant: a run has one replay, with no gaps. What could not be written is tried
//! again. Only if a part is gone for good does it start afresh, from the game as it stands.

use super::archive;
use super::file::{Record, Replay};
use crate::storage::{AppendError, ReplayLink, Store, StoreError};
use stairwell_scene::{Game, Outcome, Title};

pub(crate) struct Recorder {
    title: &'static dyn Title,
    current: Tape,
    /// Runs that have ended and are not all stored.
    ended: Vec<Tape>,
    next_number: u32,
    failure: Option<StoreError>,
}

#[derive(Default)]
struct Tape {
    /// Given with the first Action, so that a run with none leaves no file.
    number: Option<u32>,
    /// The file's length when the game was opened.
    inherited: u64,
    /// All that follows. A store may tell of a failure late, so none of it is let go.
    recorded: Vec<u8>,
    /// How much of that the store has taken.
    stored: usize,
}

impl Recorder {
    /// `highest` is the highest number that any run is known to have.
    pub fn resume(
        store: &mut dyn Store,
        title: &'static dyn Title,
        game: &dyn Game,
        link: Option<ReplayLink>,
        highest: u32,
    ) -> Self {
        let number = link.map(|link| link.number);
        let highest = archive::numbers(store, title).into_iter().chain(number).fold(highest, u32::max);
        let current = match link.filter(|link| link.length > 0) {
            Some(link) => Tape { number, inherited: link.length, ..Tape::default() },
            None => Tape { number, ..Tape::starting_at(title, game) },
        };
        Self { title, current, ended: Vec::new(), next_number: highest.saturating_add(1), failure: None }
    }

    /// The run's, once it has made a move.
    pub fn number(&self) -> Option<u32> {
        self.current.number
    }

    /// Why the last flush left something unstored.
    pub fn failure(&self) -> Option<&StoreError> {
        self.failure.as_ref()
    }

    pub fn record(&mut self, game: &dyn Game, outcome: &Outcome) {
        if outcome.began {
            self.ended.push(std::mem::replace(&mut self.current, Tape::starting_at(self.title, game)));
        } else if let Some(action) = &outcome.action {
            if self.current.number.is_none() {
                self.current.number = Some(self.next_number);
                self.next_number = self.next_number.saturating_add(1);
            }
            Record { action, check: Record::check_of(game) }.write(&mut self.current.recorded);
        }
    }

    /// Stores what was recorded, and says how much of which replay leads to `game`.
    pub fn flush(&mut self, store: &mut dyn Store, game: &dyn Game) -> Option<ReplayLink> {
        self.failure = None;
        self.ended.retain_mut(|tape| {
            let Err(AppendError::Failed(cause)) = tape.store(store, self.title) else { return false };
            self.failure = Some(cause);
            true
        });
        let mut length = 0;
        match self.current.store(store, self.title) {
            Ok(()) => length = self.current.length(),
            Err(AppendError::Failed(cause)) => self.failure = Some(cause),
            Err(AppendError::Gap) => {
                self.current = Tape { number: self.current.number, ..Tape::starting_at(self.title, game) };
            }
        }
        Some(ReplayLink { number: self.current.number?, length, rules_version: game.status().revision })
    }
}

impl Tape {
    fn starting_at(title: &'static dyn Title, game: &dyn Game) -> Self {
        Self { recorded: Replay::header(title, game), ..Self::default() }
    }

    fn length(&self) -> u64 {
        self.inherited.saturating_add(self.recorded.len() as u64)
    }

    fn store(&mut self, store: &mut dyn Store, title: &dyn Title) -> Result<(), AppendError> {
        let Some(number) = self.number.filter(|_| self.stored < self.recorded.len()) else { return Ok(()) };
        if self.length() > Replay::MAX_BYTES as u64 {
            return Err(AppendError::Gap);
        }
        let name = archive::name(title, number);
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
