//! Merging a backup into a store.
//!
//! Invariant: a save that is here gives up its place only if it is unplayed, or the backup has it further on.
//! Whichever of the two has no place goes to the removed saves. Restoring the same backup again changes nothing.

use super::numbers::RunNumbers;
use super::{Backup, GameBackup};
use crate::log::LogWriter;
use crate::replay::archive;
use crate::{AppendError, ERASED_PROFILES_KEPT, EditError, History, REMOVED_SAVES_KEPT, Run, StoreError};
use crate::{Reason, SaveEditor, SaveFile, SaveList, Slot, Store, StoredSave, profile, removed};
use stairwell_scene::counted;
use std::collections::BTreeSet;

/// What a backup added to one game.
#[derive(Default)]
pub struct Restored {
    pub game: &'static str,
    /// The merged profile in a few words, if it has gained anything.
    profile: Option<String>,
    saves: usize,
    past_runs: usize,
    /// Saves of the backup that went to the removed ones, as others have their places.
    displaced: usize,
    /// Saves from here that went there.
    replaced: usize,
    /// Past runs, from here or from the backup, for which the history had no room.
    dropped_runs: usize,
    /// Those of runs that were here without them.
    replays: usize,
    /// Removed saves that found no room.
    left_out: usize,
    failure: Option<EditError>,
}

enum Placement {
    In(Slot),
    AmongRemoved,
    /// It has nothing that the store lacks, or its run has died since.
    Nowhere,
}

impl Backup {
    /// Its [`Backup::games`] must be claimed, and none may be open. A failure in one does not stop the others.
    pub fn restore(&self, store: &mut dyn Store) -> Vec<Restored> {
        let restore = |game: &GameBackup| {
            let mut restored = Restored { game: game.factory.info().name, ..Restored::default() };
            restored.failure = SaveEditor::new(store, game.factory).merge(game, &mut restored).err();
            restored
        };
        self.games.iter().map(restore).collect()
    }
}

impl SaveEditor<'_> {
    /// The most precious comes first, in case the store fills.
    fn merge(mut self, game: &GameBackup, restored: &mut Restored) -> Result<(), EditError> {
        self.list.ensure_complete()?;
        let stored_replays = archive::numbers(self.store, game.factory);
        let highest = stored_replays.into_iter().fold(self.history.highest_number(), u32::max);
        let numbers = RunNumbers::above(highest, game);

        let is_news = !profile::includes(&self.profile.as_file(), &game.profile);
        self.profile.merge(&game.profile)?;
        self.profile.store(self.store)?;
        restored.profile = self.profile.as_file().describe_profile().filter(|_| is_news);

        let runs = game.history.runs.iter().map(|run| numbers.of_run(run)).collect();
        let ids: BTreeSet<u64> = self.history.runs().chain(&game.history.runs).map(|run| run.id).collect();
        let mut wanted_replays = self.history.merge(runs, game.history.dailies.clone());
        restored.dropped_runs = ids.len().saturating_sub(History::RUNS_KEPT);
        // A history that cannot be stored, such as a newer release's, must not stop a rescue.
        let history = self.history.store(self.store);
        restored.past_runs = if history.is_ok() { wanted_replays.len() } else { 0 };

        let displaced =
            self.merge_saves(game.saves.iter().map(|it| numbers.of_save(it)), &mut wanted_replays, restored)?;
        let copies = displaced.into_iter().chain(game.removed.iter().map(|it| numbers.of_save(it)));
        self.merge_removed(copies, &mut wanted_replays, restored)?;

        let replays = self.merge_replays(game, &numbers, &wanted_replays, restored);
        self.finish()?;
        Ok(history.and(replays)?)
    }

    /// Those that are `wanted` by their numbers here, and those that an earlier try left out.
    fn merge_replays(
        &mut self,
        game: &GameBackup,
        numbers: &RunNumbers,
        wanted: &BTreeSet<u32>,
        restored: &mut Restored,
    ) -> Result<(), StoreError> {
        let stored = archive::numbers(self.store, game.factory);
        let saves = self.list.saves.iter().filter_map(StoredSave::whole);
        let ours: Vec<&Run> = self.history.runs().chain(saves.flat_map(|it| &it.note.runs.current)).collect();
        let theirs = game.history.runs.iter().chain(game.saves.iter().flat_map(|it| &it.note.runs.current));
        let lacking = |number: u32| {
            let run = theirs.clone().find(|run| run.number == number)?;
            let same = ours.iter().find(|it| (it.id, it.turns) == (run.id, run.turns))?;
            Some(same.number).filter(|number| *number != Run::UNNUMBERED && !stored.contains(number))
        };
        for (&number, bytes) in &game.replays {
            let new = Some(numbers.here(number)).filter(|here| wanted.contains(here));
            let Some(here) = new.or_else(|| lacking(number)) else { continue };
            if let Err(AppendError::Failed(cause)) =
                self.store.append(&archive::name(game.factory, here), 0, bytes)
            {
                return Err(cause);
            }
            restored.replays += usize::from(new.is_none());
        }
        Ok(())
    }

    /// Gives those that belong among the removed saves.
    fn merge_saves(
        &mut self,
        saves: impl Iterator<Item = SaveFile>,
        wanted_replays: &mut BTreeSet<u32>,
        restored: &mut Restored,
    ) -> Result<Vec<SaveFile>, EditError> {
        let mut displaced = Vec::new();
        for mut file in saves {
            self.profile.copy_into(&mut file);
            match self.placement(&file) {
                Placement::In(slot) => {
                    let is_worth_keeping = |old: &SaveFile| {
                        has_been_played(old) && !removed::has_died_since(old, None, &self.history)
                    };
                    let replaces_ours =
                        self.list.at(&slot).is_some_and(|old| old.whole().is_none_or(is_worth_keeping));
                    file.note.removed = None;
                    self.install(Some(&slot), file.clone())?;
                    restored.saves += 1;
                    restored.replaced += usize::from(replaces_ours);
                    wanted_replays.extend(file.note.replay.map(|link| link.number));
                    self.list.note_written(self.store, &slot);
                }
                Placement::AmongRemoved if self.has_copy_of(&file) => {}
                Placement::AmongRemoved => {
                    file.note.removed = Some(Reason::Replaced);
                    displaced.push(file);
                }
                Placement::Nowhere => {}
            }
        }
        self.list.last_played.iter().try_for_each(|slot| slot.mark_last_played(self.store))?;
        restored.displaced = displaced.len();
        Ok(displaced)
    }

    fn placement(&self, file: &SaveFile) -> Placement {
        let is_dead = removed::has_died_since(file, None, &self.history);
        let Some(usual) = self.list.slot_to_restore(file).filter(|_| !is_dead) else {
            return Placement::Nowhere;
        };
        let mut alike =
            self.list.saves.iter().filter(|save| save.is_seeded() == file.note.chosen_seed.is_some());
        let is_same_save = |save: &&StoredSave| {
            let has_same_id =
                |it: &SaveFile| it.note.save_id.is_some() && it.note.save_id == file.note.save_id;
            let has_same_place = save
                .slot()
                .is_some_and(|slot| slot.seed() == usual.seed() && slot.ruleset() == usual.ruleset());
            has_same_place && save.whole().is_some_and(|it| has_same_id(it) || it.has_state_of(file))
        };
        let same = alike.find(is_same_save);
        let slot = same.and_then(StoredSave::slot).unwrap_or(usual);
        let Some(stored) = self.list.at(&slot) else { return Placement::In(slot) };
        match stored.whole() {
            Some(ours) if ours.has_state_of(file) => Placement::Nowhere,
            Some(ours) if same.is_some() && file.supersedes(ours) => Placement::In(slot),
            _ if !has_been_played(file) => Placement::Nowhere,
            Some(ours) if !has_been_played(ours) => Placement::In(slot),
            // A seed has room for any number of saves.
            _ => match file.note.chosen_seed.as_ref().filter(|_| same.is_none()) {
                Some(seed) => Placement::In(self.list.vacant_slot(seed)),
                None => Placement::AmongRemoved,
            },
        }
    }

    /// Takes the first of `copies` that there is room for, so that none from here is pushed out.
    fn merge_removed(
        &mut self,
        copies: impl Iterator<Item = SaveFile>,
        wanted_replays: &mut BTreeSet<u32>,
        restored: &mut Restored,
    ) -> Result<(), EditError> {
        self.list = SaveList::read(self.store, self.list.factory);
        let is_erased = |reason: Option<Reason>| reason == Some(Reason::ErasedWithProfile);
        let erased = self.list.removed.iter().filter(|copy| is_erased(copy.removed)).count();
        let mut room_for_erased = ERASED_PROFILES_KEPT.saturating_sub(erased);
        let mut room_for_others = REMOVED_SAVES_KEPT.saturating_sub(self.list.removed.len() - erased);
        let mut taken = Vec::new();
        for file in copies.filter(|file| !self.has_copy_of(file)) {
            let reason = file.note.removed;
            let room = if is_erased(reason) { &mut room_for_erased } else { &mut room_for_others };
            match room.checked_sub(1) {
                _ if !is_erased(reason) && removed::has_died_since(&file, reason, &self.history) => {}
                Some(left) => {
                    *room = left;
                    taken.push(file);
                }
                None => restored.left_out += 1,
            }
        }
        for mut file in taken.into_iter().rev() {
            LogWriter::new(file.factory).store(self.store, &mut file);
            wanted_replays.extend(file.note.replay.map(|link| link.number));
            let reason = file.note.removed.unwrap_or(Reason::Removed);
            removed::keep(self.store, file, reason)?;
        }
        Ok(())
    }

    fn has_copy_of(&self, file: &SaveFile) -> bool {
        let is_erased = file.note.removed == Some(Reason::ErasedWithProfile);
        let mut copies = self.list.removed.iter().filter_map(StoredSave::whole);
        copies.any(|copy| match is_erased {
            true => copy.note.removed == file.note.removed && profile::includes(copy, file),
            false => copy.has_state_of(file),
        })
    }
}

/// Whether it holds progress, and more than a game that was only opened.
fn has_been_played(file: &SaveFile) -> bool {
    file.holds_progress() && file.summary().is_none_or(|it| it.has_been_played())
}

impl Restored {
    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// A few sentences.
    pub fn in_words(&self) -> String {
        let some = |count, noun| (count > 0).then(|| counted(count, noun));
        let gains = [
            self.profile.clone(),
            some(self.saves, "save"),
            some(self.past_runs, "past run"),
            some(self.replays, "replay"),
        ];
        let gains: Vec<_> = gains.into_iter().flatten().collect();
        let is_all = self.displaced + self.left_out + self.dropped_runs == 0 && !self.has_failed();
        let sentences = [
            (!gains.is_empty()).then(|| format!("{}.", gains.join(", "))),
            (gains.is_empty() && is_all).then(|| "Nothing new.".into()),
            some(self.replaced, "earlier save")
                .map(|saves| format!("{saves} from here went to Recently removed.")),
            some(self.displaced, "save").map(|saves| {
                format!("Your own stayed in place, so look for {saves} of the backup in Recently removed.")
            }),
            some(self.dropped_runs, "older run").map(|runs| {
                format!("The history keeps {} runs, which leaves out {runs}.", History::RUNS_KEPT)
            }),
            some(self.left_out, "save")
                .map(|saves| format!("There was no room for {saves} in Recently removed. Keep the backup.")),
            self.failure
                .as_ref()
                .map(|cause| format!("The rest failed: {cause}. Keep the backup, and try again.")),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
