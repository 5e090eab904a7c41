//! A save as a file to take elsewhere, with the whole profile and the whole log in it.

use crate::log::LogLink;
use crate::profile::{self, Profile};
use crate::{History, SaveError, SaveFile, SaveList, Slot, Store, StoreError, StoredSave};
use stairwell_scene::{GameFactory, Ruleset, Seed};

pub struct Export {
    file: SaveFile,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("there is no stored game of {0} to export")]
    NothingStored(&'static str),
    #[error("{place} {cause}; it has not been changed")]
    Unreadable { place: String, cause: SaveError },
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Export {
    pub(crate) fn of(mut file: SaveFile, history: &History) -> Self {
        file.note.dailies = history.dailies.earliest().map(|_| history.dailies.clone());
        (file.note.replay, file.note.removed, file.log) = (None, None, LogLink::default());
        Self { file }
    }

    /// The save on `seed`. Without one: the player's own, else the one last played, else the profile alone.
    pub fn find(
        store: &mut dyn Store,
        factory: &'static dyn GameFactory,
        seed: Option<&Seed>,
        ruleset: Option<&'static Ruleset>,
    ) -> Result<Self, ExportError> {
        let list = SaveList::read(store, factory);
        list.ensure_complete()?;
        let last_played = list.last_played.as_ref().and_then(|slot| list.at(slot));
        let latest = || last_played.into_iter().chain(&list.saves).find(|save| !save.is_apart_from(ruleset));
        let save = match seed {
            Some(seed) => list.on_seed(seed, list.ruleset_meant(ruleset).map(|ruleset| ruleset.id)),
            None => list.at(&Slot::own_under(factory, ruleset)).or_else(latest),
        };
        if let Some(save) = save {
            return Self::of_stored(store, &list, save);
        }
        let profile = Profile::read(store, &list).as_file();
        if seed.is_some() || profile.snapshot.profile.is_none() {
            return Err(ExportError::NothingStored(factory.info().name));
        }
        Ok(Self::of(profile, &History::beside(store, &list)))
    }

    /// Its run is not loaded, so even one that cannot be played can be exported.
    pub fn of_stored(store: &mut dyn Store, list: &SaveList, save: &StoredSave) -> Result<Self, ExportError> {
        let unreadable = |cause| ExportError::Unreadable { place: store.locate(&save.name), cause };
        let mut file = save.file.clone().map_err(unreadable)?;
        file.note.chosen_seed = save.chosen_seed();
        file.load_log(store);
        // A removed save keeps the profile that it was removed with.
        if save.removed.is_none() {
            Profile::read(store, list).copy_into(&mut file);
        }
        Ok(Self::of(file, &History::beside(store, list)))
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.file.encode()
    }

    pub fn describe(&self) -> String {
        self.file.describe()
    }

    /// Its profile in a few words, in a game that has one.
    pub fn describe_profile(&self) -> Option<String> {
        self.file.describe_profile()
    }

    /// A name for its file that differs from save to save, without an extension.
    pub fn stem(&self) -> String {
        let (factory, mut stem) = (self.file.factory, self.file.factory.info().id.to_owned());
        let ruleset = self.file.note.summary.as_ref().and_then(|it| factory.info().ruleset(&it.ruleset));
        stem.extend(Slot::own_under(factory, ruleset).ruleset().map(|ruleset| format!("-{}", ruleset.id)));
        stem.extend(self.file.note.chosen_seed.as_ref().map(|seed| format!("-seed-{}", seed.value())));
        stem
    }

    /// Whether `old` is an earlier copy of the same save, so that overwriting it loses nothing.
    pub fn supersedes(&self, old: &SaveFile) -> bool {
        self.file.supersedes(old)
    }
}

impl SaveFile {
    /// Whether this is `old` as far on or further, with all of its profile.
    pub(crate) fn supersedes(&self, old: &SaveFile) -> bool {
        let new = self;
        let seed = |file: &SaveFile| file.note.chosen_seed.as_ref().map(Seed::value);
        if old.factory.info() != new.factory.info() || seed(old) != seed(new) || !profile::includes(new, old)
        {
            return false;
        }
        let run = |file: &SaveFile| Some(file.note.runs.current.as_ref()?.id);
        let summaries = new.summary().zip(old.summary());
        let is_further = summaries.as_ref().is_some_and(|(new, old)| new.could_follow(old));
        let is_same_dungeon =
            new.snapshot.dungeon.is_some() && summaries.is_some_and(|it| it.0.has_dungeon_of(&it.1));
        match old.note.save_id {
            _ if old.has_state_of(new) => true,
            None => is_further,
            id if id != new.note.save_id => false,
            _ if is_same_dungeon || (run(old).is_some() && run(old) == run(new)) => is_further,
            _ => old.note.saved_at <= new.note.saved_at,
        }
    }
}
