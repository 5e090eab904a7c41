//! Changing a game's saves from outside play: removing, restoring and importing.
//!
//! Invariant: whatever a change takes away is first copied, and the profile and the history have
//! first learned all that it held. Only [`SaveEditor::delete`] keeps no copy.

use crate::history::SET_ASIDE;
use crate::log::{self, LogWriter};
use crate::profile::Profile;
use crate::removed::{self, Reason};
use crate::{History, Import, SaveError, SaveFile, SaveList, Slot, Store, StoreError, StoredSave};
use stairwell_scene::{GameFactory, LoadError};

/// The game must be claimed, and the save that is changed must not be open.
pub struct SaveEditor<'a> {
    pub(crate) store: &'a mut dyn Store,
    pub(crate) list: SaveList,
    pub(crate) profile: Profile,
    pub(crate) history: History,
}

#[derive(Debug, thiserror::Error)]
pub enum EditError {
    #[error("there is no such save")]
    Missing,
    #[error("the save {0}")]
    Unreadable(#[from] SaveError),
    #[error("it has been removed already")]
    AlreadyRemoved,
    #[error("it has not been removed, or is damaged")]
    NotRestorable,
    #[error("you have since died in that dungeon, and a death is never undone")]
    RunEnded,
    #[error("no run is waiting in it")]
    NoRun,
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl From<LoadError> for EditError {
    fn from(cause: LoadError) -> Self {
        Self::Unreadable(cause.into())
    }
}

impl<'a> SaveEditor<'a> {
    pub fn new(store: &'a mut dyn Store, factory: &'static dyn GameFactory) -> Self {
        let list = SaveList::read(store, factory);
        let (profile, history) = (Profile::read(store, &list), History::beside(store, &list));
        Self { store, list, profile, history }
    }

    /// Moves a save to the removed ones.
    pub fn remove(mut self, name: &str) -> Result<(), EditError> {
        let save = self.find(name)?;
        let slot = save.slot().ok_or(EditError::AlreadyRemoved)?;
        self.retire(&save, Reason::Removed)?;
        if save.file.is_err() && self.store.read(&slot.good_copy())?.is_some() {
            removed::keep_damaged(self.store, &slot.good_copy())?;
        }
        slot.remove(self.store)?;
        self.finish()
    }

    /// Ends a save's run without loading it. Its dungeon stays.
    pub fn set_run_aside(mut self, name: &str) -> Result<(), EditError> {
        let save = self.find(name)?;
        let slot = save.slot().ok_or(EditError::AlreadyRemoved)?;
        let file = save.file.clone()?;
        file.note.waiting.as_ref().ok_or(EditError::NoRun)?;
        self.retire(&save, Reason::SetAside)?;
        slot.write(self.store, &file.without_run())?;
        self.finish()
    }

    /// Deletes a save or a removed one for good. It needs no room, so it frees a store that is full.
    pub fn delete(mut self, name: &str) -> Result<(), EditError> {
        let save = self.find(name)?;
        let Some(slot) = save.slot() else {
            self.store.remove(name)?;
            return self.sync();
        };
        self.record_end_of_run(&save);
        self.store.remove(&slot.good_copy())?;
        let stored = self.store_profile_and_history();
        slot.remove(self.store)?;
        // There may be room for them only now. If there is none, the save is gone all the same.
        let _ = stored.or_else(|_| self.store_profile_and_history());
        self.sync()
    }

    /// Puts a removed save back, and gives its slot. Its profile is merged, and what was in the slot is removed.
    pub fn restore(mut self, name: &str) -> Result<Option<Slot>, EditError> {
        let was_waiting = self.find(name)?.waiting().is_some();
        removed::drop_dead_runs(self.store, &mut self.list, &self.history)?;
        let copy =
            Some(self.find(name)?).filter(StoredSave::can_be_restored).ok_or(EditError::NotRestorable)?;
        let mut file = copy.file?;
        if was_waiting && file.note.waiting.is_none() {
            self.install(None, file)?;
            return Err(EditError::RunEnded);
        }
        // The history has moved on, and may have let these runs go.
        (file.note.removed, file.note.runs.ended) = (None, Vec::new());
        let slot = self.list.slot_to_restore(&file);
        self.install(slot.as_ref(), file)?;
        self.store.remove(name)?;
        self.finish().map(|()| slot)
    }

    /// Stores an imported save, and gives its slot. Its profile is merged, and what was in the slot is removed.
    pub fn import(mut self, import: &Import) -> Result<Option<Slot>, EditError> {
        let (slot, file) = import.place_in(&self.list, &mut self.history);
        self.install(slot.as_ref(), file)?;
        self.finish().map(|()| slot)
    }

    fn find(&self, name: &str) -> Result<StoredSave, EditError> {
        self.list.ensure_complete()?;
        self.list.named(name).cloned().ok_or(EditError::Missing)
    }

    /// Without a slot, the file holds only a profile.
    pub(crate) fn install(&mut self, slot: Option<&Slot>, mut file: SaveFile) -> Result<(), EditError> {
        self.profile.merge(&file)?;
        self.profile.copy_into(&mut file);
        let Some(slot) = slot else { return Ok(self.store_profile_and_history()?) };
        let is_other = |old: &&StoredSave| old.whole().is_none_or(|old| !old.has_state_of(&file));
        match self.list.at(slot).filter(is_other).cloned() {
            Some(old) => self.retire(&old, Reason::Replaced)?,
            None => self.store_profile_and_history()?,
        }
        if !file.snapshot.log.is_empty() {
            // A log that cannot be stored must not stop a rescue. It will say which lines it lacks.
            LogWriter::new(file.factory).store(self.store, &mut file);
        }
        slot.write(self.store, &file)?;
        Ok(slot.mark_last_played(self.store)?)
    }

    /// All that must be stored before `save` is overwritten or removed.
    fn retire(&mut self, save: &StoredSave, reason: Reason) -> Result<(), EditError> {
        self.record_end_of_run(save);
        self.store_profile_and_history()?;
        match &save.file {
            Ok(file) if file.holds_progress() || reason == Reason::Removed => {
                let mut copy = file.clone();
                copy.note.chosen_seed = save.chosen_seed();
                removed::keep(self.store, copy, reason)?;
            }
            Ok(_) | Err(SaveError::Missing) => {}
            Err(_) => _ = removed::keep_damaged(self.store, &save.name)?,
        }
        Ok(())
    }

    /// The history leaves it out for as long as the run is still waiting in some save.
    fn record_end_of_run(&mut self, save: &StoredSave) {
        let waiting = save.whole().filter(|file| file.note.waiting.is_some());
        let run = waiting.and_then(|file| file.note.runs.current.clone());
        if let Some(run) = run {
            self.history.record(run.abandoned(SET_ASIDE));
        }
    }

    fn store_profile_and_history(&mut self) -> Result<(), StoreError> {
        self.profile.store(self.store)?;
        // A history that cannot be stored, such as a newer release's, must not stop a rescue.
        let _ = self.history.store(self.store);
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<(), EditError> {
        let mut list = SaveList::read(self.store, self.list.factory);
        removed::tidy(self.store, &mut list, &self.history)?;
        self.sync()
    }

    /// Makes the change last, and then lets go of the pages that it has left unnamed.
    fn sync(self) -> Result<(), EditError> {
        self.store.sync()?;
        log::prune(self.store, self.list.factory);
        Ok(())
    }
}
