//! Writing each run's replay as it is played.
//!
//! Invariant: a run has one replay, with no gaps. Where some of it could not be
//! written, it starts again from the game as it then stands.

use super::archive;
use super::file::{Record, Replay};
use crate::storage::{ReplayLink, Store};
use stairwell_scene::{Game, Outcome, Title};

pub(crate) struct Recorder {
    title: &'static dyn Title,
    current: Tape,
    /// Runs that ended since the last flush.
    ended: Vec<Tape>,
    next_number: u32,
}

#[derive(Default)]
struct Tape {
    /// Given with the first Action, so that a run with none leaves no file.
    number: Option<u32>,
    stored: u64,
    pending: Vec<u8>,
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
        let current =
            match link.filter(|link| link.length > 0 && link.rules_version == title.about().rules_version) {
                Some(link) => Tape { number, stored: link.length, pending: Vec::new() },
                None => Tape { number, ..Tape::starting_at(title, game) },
            };
        Self { title, current, ended: Vec::new(), next_number: highest.saturating_add(1) }
    }

    /// The run's, once it has made a move.
    pub fn number(&self) -> Option<u32> {
        self.current.number
    }

    pub fn record(&mut self, game: &dyn Game, outcome: &Outcome) {
        if outcome.began {
            self.ended.push(std::mem::replace(&mut self.current, Tape::starting_at(self.title, game)));
        } else if let Some(action) = &outcome.action {
            if self.current.number.is_none() {
                self.current.number = Some(self.next_number);
                self.next_number = self.next_number.saturating_add(1);
            }
            Record { action, check: Record::check_of(game) }.write(&mut self.current.pending);
        }
    }

    /// Stores what was recorded, and says how much of which replay leads to `game`.
    pub fn flush(&mut self, store: &mut dyn Store, game: &dyn Game) -> Option<ReplayLink> {
        for mut tape in self.ended.drain(..) {
            tape.store(store, self.title);
        }
        if !self.current.store(store, self.title) {
            self.current = Tape { number: self.current.number, ..Tape::starting_at(self.title, game) };
        }
        let rules_version = self.title.about().rules_version;
        Some(ReplayLink { number: self.current.number?, length: self.current.stored, rules_version })
    }
}

impl Tape {
    fn starting_at(title: &'static dyn Title, game: &dyn Game) -> Self {
        Self { pending: Replay::header(title, game), ..Self::default() }
    }

    /// False if there is now a gap. The save that follows reports a store's troubles.
    fn store(&mut self, store: &mut dyn Store, title: &dyn Title) -> bool {
        let Some(number) = self.number.filter(|_| !self.pending.is_empty()) else { return true };
        let length = self.stored.saturating_add(self.pending.len() as u64);
        if length > Replay::MAX_BYTES as u64
            || store.append(&archive::name(title, number), self.stored, &self.pending).is_err()
        {
            return false;
        }
        self.stored = length;
        self.pending.clear();
        true
    }
}
