//! Moving a save between machines and hosts.

use super::store::write_and_wait;
use super::{SaveError, SaveFile, Slot, Store, StoreError, spare_name};
use crate::session::claim;
use crate::{OpenError, Wanted};
use stairwell_scene::{Opening, Seed, Title};

#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error("there is no stored game of {0} to export")]
    NothingStored(&'static str),
    #[error("{place} {cause}; it has not been changed")]
    Unreadable { place: String, cause: SaveError },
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
    let slot = match (&seed, Slot::to_resume(store, title)) {
        (Some(_), _) => Slot { title, seed },
        (None, resumed) if store.read(&resumed.file())?.is_some() => resumed,
        (None, _) => Slot::last_played(store, title),
    };
    export_slot(store, &slot)
}

pub(crate) fn export_slot(store: &mut dyn Store, slot: &Slot) -> Result<Vec<u8>, TransferError> {
    let bytes = store.read(&slot.file())?.ok_or(TransferError::NothingStored(slot.title.about().name))?;
    let unreadable = |cause| TransferError::Unreadable { place: store.locate(&slot.file()), cause };
    Ok(SaveFile::decode(&bytes).map_err(unreadable)?.abroad().encode())
}

/// A save that has been checked, and is ready to be put in its slot.
#[derive(Clone)]
pub struct Import {
    slot: Slot,
    file: SaveFile,
}

impl Import {
    pub fn check(bytes: &[u8]) -> Result<Self, SaveError> {
        let mut file = SaveFile::decode(bytes)?.abroad();
        let slot = Slot { title: file.title, seed: file.note.chosen_seed.clone() };
        let opening = Opening { skip_title: false, ..Opening::fresh(Seed::from(0)) };
        let status = file.open(&opening)?.status();
        file.note.waiting = status.phase.is_waiting().then(|| status.summary.into());
        Ok(Self { slot, file })
    }

    /// The game and its waiting run, in a few words.
    pub fn describe(&self) -> String {
        let name = self.slot.title.about().name;
        self.file.note.waiting.as_ref().map_or_else(|| name.into(), |run| format!("{name} ({run})"))
    }

    /// Describes what importing would replace, if anything.
    pub fn replaces(&self, store: &mut dyn Store) -> Result<Option<String>, StoreError> {
        let place = store.locate(&self.slot.file());
        let run = self.slot.waiting(store).map(|run| format!(" ({run})")).unwrap_or_default();
        Ok(store.read(&self.slot.file())?.map(|_| format!("{place}{run}")))
    }

    /// Asks for the game's files, which [`Import::commit`] needs.
    pub fn claim(&self, store: &mut dyn Store) -> Result<(), OpenError> {
        claim(store, self.slot.title)
    }

    /// Stores the save, and says where the one that it replaced is kept.
    pub fn commit(self, store: &mut dyn Store) -> Result<Option<String>, StoreError> {
        let (name, bytes) = (self.slot.file(), self.slot.as_successor(store, self.file).encode());
        let kept = store.read(&name)?.map(|_| spare_name(store, &name, "replaced"));
        if let Some(kept) = &kept {
            store.rename(&name, kept)?;
        }
        if let Err(error) = write_and_wait(store, &name, &bytes) {
            kept.iter().try_for_each(|kept| store.rename(kept, &name))?;
            return Err(error);
        }
        store.write(&self.slot.backup(), &bytes)?;
        self.slot.mark_last_played(store)?;
        Ok(kept.map(|kept| store.locate(&kept)))
    }

    pub(crate) fn title(&self) -> &'static dyn Title {
        self.slot.title
    }

    /// What opens its slot.
    pub(crate) fn wanted(&self) -> Wanted {
        self.slot.seed.clone().map_or(Wanted::Own, Wanted::Seed)
    }
}
