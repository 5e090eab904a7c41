//! The runs that have ended, in whichever slot or host they were played.
//!
//! Invariant: a run's ending is in its save before it is in the history file, and the history is
//! read from both. So wherever the program stops, each run is listed once.

mod chronicle;
mod file;
mod run;

pub(crate) use chronicle::{Chronicle, Ledger};
pub use run::Run;

use crate::replay::archive;
use crate::storage::{Slot, Store, StoreError, spare_name};
use file::HistoryError;
use stairwell_scene::{Seed, Title};

pub struct History {
    title: &'static dyn Title,
    /// The last to end comes first.
    runs: Vec<Run>,
    /// The numbers of the runs that the saves hold, which may yet go on.
    held: Vec<u32>,
    /// What the file holds, which may lag behind the saves.
    filed: Result<Vec<Run>, HistoryError>,
}

impl History {
    /// For each game, with their replays.
    pub const RUNS_KEPT: usize = 50;

    /// Writes nothing, so the game may be open elsewhere.
    pub fn read(store: &mut dyn Store, title: &'static dyn Title) -> Self {
        let filed = match store.read(&name(title)) {
            Ok(stored) => stored.map_or(Ok(Vec::new()), |bytes| file::decode(&bytes)),
            Err(cause) => Err(HistoryError::Unreadable(cause)),
        };
        let mut history = Self { title, runs: Vec::new(), held: Vec::new(), filed: filed.clone() };
        filed.into_iter().flatten().for_each(|run| history.add(run));
        let own = Slot::own(title).peek(store).map(|file| file.note);
        for note in Slot::all_seeded(store, title).into_iter().map(|(_, note)| note).chain(own) {
            history.held.extend(note.replay.filter(|_| note.waiting.is_some()).map(|link| link.number));
            note.ledger.into_iter().flat_map(Ledger::into_ended).for_each(|run| history.add(run));
        }
        history
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// Why runs may be missing, as a sentence.
    pub fn trouble(&self, store: &dyn Store) -> Option<String> {
        let cause = self.filed.as_ref().err()?;
        Some(format!("{} {cause}, so older runs are not listed.", store.locate(&name(self.title))))
    }

    /// The earliest run on this seed that is still listed.
    pub(crate) fn first_on(&self, seed: &Seed) -> Option<&Run> {
        self.runs.iter().rev().find(|run| run.seed.value() == seed.value())
    }

    pub(crate) fn highest_number(&self) -> u32 {
        self.runs.iter().map(|run| run.number).chain(self.held.iter().copied()).max().unwrap_or(0)
    }

    /// Brings the file and the replays into step with the saves. The game must be claimed.
    /// The text, if any, tells of a damaged file and must be shown.
    pub(crate) fn store(&self, store: &mut dyn Store) -> Result<Option<String>, StoreError> {
        let (name, mut notice) = (name(self.title), None);
        match &self.filed {
            Ok(filed) if *filed == self.runs => return Ok(None),
            Ok(_) => {}
            Err(HistoryError::Damaged) => {
                let spare = spare_name(store, &name, "damaged");
                store.rename(&name, &spare)?;
                let kept = format!(" It has been set aside as {}.", store.locate(&spare));
                notice = self.trouble(store).map(|trouble| trouble + &kept);
            }
            Err(cause) => return Err(StoreError(format!("{name} {cause}"))),
        }
        store.write(&name, &file::encode(&self.runs))?;
        let is_wanted =
            |number| self.held.contains(&number) || self.runs.iter().any(|run| run.number == number);
        // Replays that a damaged history listed stay until their room is needed.
        archive::prune(store, self.title, &is_wanted, Self::RUNS_KEPT - self.runs.len());
        Ok(notice)
    }

    /// Of two endings of one run, as when a victor walks on, the later stands.
    fn add(&mut self, run: Run) {
        if self.runs.iter().any(|listed| listed.number == run.number && listed.order >= run.order) {
            return;
        }
        self.runs.retain(|listed| listed.number != run.number);
        let place = self.runs.partition_point(|listed| listed.order >= run.order);
        self.runs.insert(place, run.made_printable());
        self.runs.truncate(Self::RUNS_KEPT);
    }
}

fn name(title: &dyn Title) -> String {
    format!("{}.history", title.about().id)
}
