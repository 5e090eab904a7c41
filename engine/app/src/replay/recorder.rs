//! Writing each run's replay as it is played.
//!
//! Invariant: a stored replay has no gaps. Where some of it could not be
//! written, another starts from the game as it then stands.

use super::file::{Record, Replay};
use crate::storage::{ReplayLink, Store};
use stairwell_scene::{Game, Outcome, Title};

/// For each game; the oldest go first.
const REPLAYS_KEPT: u32 = 50;
const EXTENSION: &str = ".replay";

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
    pub fn resume(
        store: &mut dyn Store,
        title: &'static dyn Title,
        game: &dyn Game,
        link: Option<ReplayLink>,
    ) -> Self {
        let link = link.filter(|link| link.rules_version == title.about().rules_version);
        let highest = stored_numbers(store, title).into_iter().chain(link.map(|link| link.number)).max();
        let current = match link {
            Some(link) => Tape { number: Some(link.number), stored: link.length, pending: Vec::new() },
            None => Tape::starting_at(title, game),
        };
        Self { title, current, ended: Vec::new(), next_number: highest.unwrap_or(0).saturating_add(1) }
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
            self.current = Tape::starting_at(self.title, game);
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
            || store.append(&name(title, number), self.stored, &self.pending).is_err()
        {
            return false;
        }
        if self.stored == 0 {
            prune(store, title);
        }
        self.stored = length;
        self.pending.clear();
        true
    }
}

fn prefix(title: &dyn Title) -> String {
    format!("replays/{}-", title.about().id)
}

fn name(title: &dyn Title, number: u32) -> String {
    format!("{}{number:06}{EXTENSION}", prefix(title))
}

fn stored_numbers(store: &mut dyn Store, title: &dyn Title) -> Vec<u32> {
    let prefix = prefix(title);
    store
        .list(&prefix)
        .iter()
        .filter_map(|name| name[prefix.len()..].strip_suffix(EXTENSION)?.parse().ok())
        .collect()
}

fn prune(store: &mut dyn Store, title: &dyn Title) {
    let mut numbers = stored_numbers(store, title);
    numbers.sort_unstable();
    for &number in numbers.iter().rev().skip(REPLAYS_KEPT as usize) {
        // One that cannot be removed only takes up room.
        let _ = store.remove(&name(title, number));
    }
}
