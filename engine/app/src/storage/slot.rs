//! The names under which games are stored.
//!
//! Invariant: each chosen seed has a slot of its own, so playing one never
//! replaces the player's own run or profile, nor another seed's.

use super::store::write_and_wait;
use super::{Note, SaveFile, Store, StoreError};
use crate::History;
use stairwell_grid::sort_few;
use stairwell_scene::{Seed, Title};
use std::cmp::Reverse;

/// Finished games on chosen seeds that are kept, for each game. Waiting runs are all kept.
const FINISHED_SEEDS_KEPT: usize = 20;
const EXTENSION: &str = ".save";

#[derive(Clone)]
pub(crate) struct Slot {
    pub title: &'static dyn Title,
    /// None for the player's own game.
    pub seed: Option<Seed>,
}

impl Slot {
    pub fn own(title: &'static dyn Title) -> Self {
        Self { title, seed: None }
    }

    /// The slot that was saved to last.
    pub fn last_played(store: &mut dyn Store, title: &'static dyn Title) -> Self {
        let text =
            store.read(&Self::pointer(title)).ok().flatten().and_then(|bytes| String::from_utf8(bytes).ok());
        Self { title, seed: text.and_then(|text| text.parse().ok()) }
    }

    /// Where a start without a seed goes on: the slot last played, unless its run is over.
    pub fn to_resume(store: &mut dyn Store, title: &'static dyn Title) -> Self {
        let last = Self::last_played(store, title);
        if last.seed.is_some() && last.waiting(store).is_some() { last } else { Self::own(title) }
    }

    pub fn mark_last_played(&self, store: &mut dyn Store) -> Result<(), StoreError> {
        let pointer = Self::pointer(self.title);
        match &self.seed {
            Some(seed) => store.write(&pointer, seed.to_string().as_bytes()),
            None => store.remove(&pointer),
        }
    }

    pub fn file(&self) -> String {
        match &self.seed {
            Some(seed) => format!("{}{}{EXTENSION}", self.seeded_prefix(), seed.value()),
            None => format!("{}{EXTENSION}", self.title.about().id),
        }
    }

    /// The last good copy.
    pub fn backup(&self) -> String {
        format!("{}.bak", self.file())
    }

    /// The stored file, if it is whole. The game is not asked to load it.
    pub fn peek(&self, store: &mut dyn Store) -> Option<SaveFile> {
        let file = SaveFile::decode(&store.read(&self.file()).ok()??).ok()?;
        (file.title.about().code == self.title.about().code).then_some(file)
    }

    /// The waiting run, in a few words.
    pub fn waiting(&self, store: &mut dyn Store) -> Option<String> {
        self.peek(store)?.note.waiting
    }

    /// Whether it is known to hold nothing, or only a run that is over.
    pub fn is_vacant(&self, store: &mut dyn Store) -> bool {
        store.read(&self.file()) == Ok(None)
            || self.peek(store).is_some_and(|file| file.note.waiting.is_none())
    }

    /// Writes `file` here and as the last good copy.
    pub fn replace(&self, store: &mut dyn Store, file: &SaveFile) -> Result<(), StoreError> {
        let bytes = file.encode();
        store.write(&self.file(), &bytes)?;
        store.write(&self.backup(), &bytes)
    }

    /// Ends the run without loading it. The profile stays, and the old file is kept under the name returned.
    pub fn set_run_aside(&self, store: &mut dyn Store) -> Result<String, StoreError> {
        let file = self
            .peek(store)
            .ok_or_else(|| StoreError(format!("{} cannot be read", store.locate(&self.file()))))?;
        let spare = spare_name(store, &self.file(), "set-aside");
        write_and_wait(store, &spare, &file.encode())?;
        let file = self.as_successor(store, file.without_run());
        self.replace(store, &file)?;
        Ok(spare)
    }

    /// `file`, bearing what the history must learn from the save that it is about to replace.
    pub fn as_successor(&self, store: &mut dyn Store, mut file: SaveFile) -> SaveFile {
        if let Some(old) = self.peek(store).and_then(|old| old.note.ledger) {
            let history = History::read(store, self.title);
            file.note.ledger = Some(file.note.ledger.unwrap_or_default().succeeding(old, &history));
        }
        file
    }

    pub fn remove(&self, store: &mut dyn Store) -> Result<(), StoreError> {
        store.remove(&self.backup())?;
        store.remove(&self.file())
    }

    /// The slots of chosen seeds that hold a whole save, each with its note, latest run first.
    pub fn all_seeded(store: &mut dyn Store, title: &'static dyn Title) -> Vec<(Self, Note)> {
        let prefix = Self::own(title).seeded_prefix();
        let mut names = store.list(&prefix);
        sort_few(&mut names, String::clone);
        let seeds =
            names.iter().filter_map(|name| name[prefix.len()..].strip_suffix(EXTENSION)?.parse().ok());
        let read = |seed: Seed| {
            let file = Self { title, seed: Some(seed.clone()) }.peek(store)?;
            Some((Self { title, seed: Some(file.note.chosen_seed.clone().unwrap_or(seed)) }, file.note))
        };
        let mut slots: Vec<_> = seeds.filter_map(read).collect();
        sort_few(&mut slots, |(_, note)| Reverse(note.replay.map(|link| link.number)));
        slots
    }

    /// Forgets the oldest finished games on chosen seeds, so that dailies cannot fill a browser's storage.
    pub fn prune_seeded(store: &mut dyn Store, title: &'static dyn Title) {
        let finished = Self::all_seeded(store, title).into_iter().filter(|(_, note)| note.waiting.is_none());
        for (slot, _) in finished.skip(FINISHED_SEEDS_KEPT) {
            // One that cannot be removed only takes up room.
            let _ = slot.remove(store);
        }
    }

    fn seeded_prefix(&self) -> String {
        format!("{}-seed-", self.title.about().id)
    }

    fn pointer(title: &dyn Title) -> String {
        format!("{}.last", title.about().id)
    }
}

/// An unused name under which to keep what the file of this `name` held, and `why`.
pub(crate) fn spare_name(store: &mut dyn Store, name: &str, why: &str) -> String {
    let stem = format!("{name}.{why}-");
    let highest = store.list(&stem).iter().filter_map(|name| name[stem.len()..].parse::<u32>().ok()).max();
    format!("{stem}{}", u64::from(highest.unwrap_or(0)) + 1)
}
