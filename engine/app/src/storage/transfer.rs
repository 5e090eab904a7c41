//! Moving a save between machines and hosts.

use super::{Claim, SaveError, SaveFile, Slot, Store, StoreError};
use crate::OpenError;
use stairwell_scene::{Seed, Title};

#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error("there is no stored game of {0} to export")]
    NothingStored(&'static str),
    #[error("{place} {cause}; it has not been changed")]
    Unreadable { place: String, cause: SaveError },
    #[error(transparent)]
    Refused(#[from] OpenError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// The save of `seed`, or else the one that a start would resume. The game is
/// not asked to load it, so even a run that crashes it can be exported.
pub fn export(
    store: &mut dyn Store,
    title: &'static dyn Title,
    seed: Option<Seed>,
) -> Result<Vec<u8>, TransferError> {
    let slots = match seed {
        Some(_) => vec![Slot { title, seed }],
        None => vec![Slot::to_resume(store, title), Slot::last_played(store, title)],
    };
    for slot in slots {
        if let Some(bytes) = store.read(&slot.file())? {
            let unreadable = |cause| TransferError::Unreadable { place: store.locate(&slot.file()), cause };
            let mut file = SaveFile::decode(&bytes).map_err(unreadable)?;
            file.note.replay = None;
            return Ok(file.encode());
        }
    }
    Err(TransferError::NothingStored(title.about().name))
}

/// A save that has been checked, and is ready to be put in its slot.
pub struct Import {
    slot: Slot,
    file: SaveFile,
}

impl Import {
    pub fn check(bytes: &[u8]) -> Result<Self, SaveError> {
        let mut file = SaveFile::decode(bytes)?;
        let slot = Slot { title: file.title, seed: file.note.chosen_seed.clone() };
        let status = file.open(&Seed::from(0), false, false)?.status();
        file.note.waiting = status.phase.is_waiting().then(|| status.summary.into());
        // The replay that led here stayed behind, so a new one will start from this save.
        file.note.replay = None;
        Ok(Self { slot, file })
    }

    /// The game and its waiting run, in a few words.
    pub fn describe(&self) -> String {
        let name = self.slot.title.about().name;
        self.file.note.waiting.as_ref().map_or_else(|| name.into(), |run| format!("{name} ({run})"))
    }

    /// Claims the game's files, and describes what importing would replace, if anything.
    pub fn prepare(&self, store: &mut dyn Store) -> Result<Option<String>, TransferError> {
        let about = self.slot.title.about();
        if store.claim(about.id) != Claim::Granted {
            return Err(OpenError::Elsewhere(about.name).into());
        }
        let place = store.locate(&self.slot.file());
        let run = self.slot.waiting(store).map(|run| format!(" ({run})")).unwrap_or_default();
        Ok(store.read(&self.slot.file())?.map(|_| format!("{place}{run}")))
    }

    /// Stores the save, and says where the one that it replaced is kept.
    pub fn commit(self, store: &mut dyn Store) -> Result<Option<String>, TransferError> {
        let mut kept = None;
        if store.read(&self.slot.file())?.is_some() {
            kept = Some(self.slot.spare_name(store, "replaced"));
        }
        if let Some(kept) = &kept {
            store.rename(&self.slot.file(), kept)?;
        }
        if let Err(error) = store.write(&self.slot.file(), &self.file.encode()) {
            kept.iter().try_for_each(|kept| store.rename(kept, &self.slot.file()))?;
            return Err(error.into());
        }
        store.write(&self.slot.backup(), &self.file.encode())?;
        self.slot.mark_last_played(store)?;
        Ok(kept.map(|kept| store.locate(&kept)))
    }
}
