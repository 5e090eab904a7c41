//! The numbers that a backup's runs get in this store, whose own runs may have had theirs.

use super::GameBackup;
use crate::{Run, SaveFile};
use std::collections::{BTreeMap, BTreeSet};

/// From the number in the backup to the number here. The order is kept.
pub(super) struct RunNumbers(BTreeMap<u32, u32>);

impl RunNumbers {
    /// Each is above `highest`, and stays as it was if it can.
    pub fn above(mut highest: u32, game: &GameBackup) -> Self {
        let notes = game.saves.iter().chain(&game.removed).map(|file| &file.note);
        let runs = game.history.runs.iter().chain(notes.clone().flat_map(|note| &note.runs.current));
        let links = notes.flat_map(|note| note.replay).map(|link| link.number);
        let numbers: BTreeSet<u32> = runs.map(|run| run.number).chain(links).collect();
        let mut place = |number: u32| {
            highest = number.max(highest.saturating_add(1));
            (number, highest)
        };
        Self(numbers.into_iter().filter(|&number| number != Run::UNNUMBERED).map(&mut place).collect())
    }

    pub fn here(&self, number: u32) -> u32 {
        self.0.get(&number).copied().unwrap_or(Run::UNNUMBERED)
    }

    pub fn of_run(&self, run: &Run) -> Run {
        let mut run = run.clone();
        run.number = self.here(run.number);
        run
    }

    /// The runs that ended in it are left to the history, which has them all.
    pub fn of_save(&self, file: &SaveFile) -> SaveFile {
        let mut file = file.clone();
        file.note.runs.ended.clear();
        file.note.runs.current = file.note.runs.current.map(|run| self.of_run(&run));
        file.note.replay.iter_mut().for_each(|link| link.number = self.here(link.number));
        file
    }
}
