//! What the player has learned and scored in a game, whichever save it was in.
//!
//! Each save carries a copy of the profile, and the profile is its own file merged with those copies.
//! So a save that was written just before a stop, or by the first release, adds what it holds.
//! Erasing the profile begins a new generation, and copies from an earlier one add nothing.

use crate::note::Note;
use crate::removed::{self, Reason};
use crate::{SaveError, SaveFile, SaveList, Store, StoreError};
use stairwell_scene::{GameFactory, LoadError, Snapshot};

pub(crate) struct Profile {
    factory: &'static dyn GameFactory,
    generation: u32,
    /// None in a game that has no profile, and before any play.
    bytes: Option<Vec<u8>>,
    /// What its file holds, which may lag behind the saves.
    in_file: Result<Option<SaveFile>, SaveError>,
}

impl Profile {
    pub fn read(store: &mut dyn Store, list: &SaveList) -> Self {
        let factory = list.factory;
        let in_file = match list.ensure_complete().and_then(|()| store.read(&name(factory))) {
            Ok(stored) => stored.map(|bytes| decode(factory, &bytes)).transpose(),
            Err(StoreError(cause)) => Err(SaveError::Unreadable(cause)),
        };
        let own_file = in_file.as_ref().ok().and_then(Option::as_ref);
        // Where only one can stand, the first does. The save last played may be ahead of the file.
        let ahead = own_file.and(list.last_played.as_ref()).and_then(|slot| list.at(slot)?.whole());
        let copies =
            ahead.into_iter().chain(own_file).chain(list.saves.iter().filter_map(|save| save.whole()));
        let generation = copies.clone().map(|file| file.note.generation).max().unwrap_or(0);
        let mut profile = Self { factory, generation, bytes: None, in_file: in_file.clone() };
        for copy in copies {
            // A copy that is damaged is reported when its save is opened.
            let _ = profile.merge_copy(copy);
        }
        if let Some(seeded) = sum_of_seeded_profiles(list) {
            let _ = profile.merge_copy(&seeded);
        }
        profile
    }

    /// Why the file must be left alone, if it must.
    pub fn fault(&self) -> Option<&SaveError> {
        let cause = self.in_file.as_ref().err()?;
        matches!(cause, SaveError::Newer { .. } | SaveError::Unreadable(_)).then_some(cause)
    }

    pub fn name(&self) -> String {
        name(self.factory)
    }

    /// Adds the copy in a save of this store.
    pub fn merge_copy(&mut self, file: &SaveFile) -> Result<(), LoadError> {
        if file.note.generation == self.generation { self.merge(file) } else { Ok(()) }
    }

    /// Adds the copy in a save that the player has imported or restored, whatever its generation.
    pub fn merge(&mut self, file: &SaveFile) -> Result<(), LoadError> {
        if let Some(theirs) = &file.snapshot.profile {
            self.bytes = Some(self.factory.merge_profiles(self.bytes.as_ref().unwrap_or(theirs), theirs)?);
        }
        Ok(())
    }

    /// Gives `file` this profile in place of its own copy.
    pub fn copy_into(&self, file: &mut SaveFile) {
        (file.snapshot.profile, file.note.generation) = (self.bytes.clone(), self.generation);
    }

    /// Catches up with the open game.
    pub fn follow(&mut self, file: &SaveFile) {
        self.bytes.clone_from(&file.snapshot.profile);
    }

    pub fn generation(&self) -> u32 {
        self.generation
    }

    pub fn begin_generation(&mut self) {
        self.generation = self.generation.saturating_add(1);
    }

    /// A save that holds the profile alone.
    pub fn as_file(&self) -> SaveFile {
        let snapshot = Snapshot { profile: self.bytes.clone(), ..Snapshot::default() };
        let note = Note { generation: self.generation, ..Note::default() };
        SaveFile { note, ..SaveFile::of(self.factory, snapshot) }
    }

    /// Brings the file up to date. The game must be claimed.
    /// The text, if any, tells of a damaged file and must be shown.
    pub fn store(&mut self, store: &mut dyn Store) -> Result<Option<String>, StoreError> {
        let (name, mut notice) = (self.name(), None);
        match &self.in_file {
            Ok(Some(in_file)) if in_file.note.generation < self.generation => keep_erased(store, in_file)?,
            Ok(in_file)
                if in_file.as_ref().and_then(|it| it.snapshot.profile.as_ref()) == self.bytes.as_ref() =>
            {
                return Ok(None);
            }
            Ok(_) => {}
            Err(cause) if self.fault().is_some() => {
                return Err(StoreError(format!("{} {cause}", store.locate(&name))));
            }
            Err(cause) => {
                let (place, kept) = (store.locate(&name), removed::keep_damaged(store, &name)?);
                notice = Some(format!("{place} {cause}. {kept} What your saves hold of it is in use."));
                self.in_file = Ok(None);
            }
        }
        let file = self.as_file();
        store.write(&name, &file.encode())?;
        self.in_file = Ok(Some(file));
        Ok(notice)
    }
}

/// Of the seeded saves that are still as the first release wrote them, each with a profile of its own.
fn sum_of_seeded_profiles(list: &SaveList) -> Option<SaveFile> {
    let seeded = list.saves.iter().filter(|save| save.is_seeded()).filter_map(|save| save.whole());
    let profiles =
        seeded.filter(|file| file.note.summary.is_none()).filter_map(|file| file.snapshot.profile.clone());
    let sum = profiles.reduce(|sum, next| list.factory.add_seeded_profiles(&sum, &next).unwrap_or(sum))?;
    Some(SaveFile::of(list.factory, Snapshot { profile: Some(sum), ..Snapshot::default() }))
}

/// Whether `whole` has all that `part` does.
pub(crate) fn includes(whole: &SaveFile, part: &SaveFile) -> bool {
    let Some(theirs) = &part.snapshot.profile else { return true };
    let Some(ours) = &whole.snapshot.profile else { return false };
    whole.factory.merge_profiles(ours, theirs) == whole.factory.merge_profiles(ours, ours)
}

/// Erasing keeps a copy first, but a save that was copied in by hand can begin a generation too.
fn keep_erased(store: &mut dyn Store, erased: &SaveFile) -> Result<(), StoreError> {
    let list = SaveList::read(store, erased.factory);
    let is_erasure = |reason| matches!(reason, Reason::Erased | Reason::ErasedWithProfile);
    let mut copies =
        list.removed.iter().filter(|it| it.removed.is_some_and(is_erasure)).filter_map(|it| it.whole());
    if copies.any(|copy| includes(copy, erased)) {
        return Ok(());
    }
    removed::keep(store, erased.clone(), Reason::ErasedWithProfile)
}

fn decode(factory: &'static dyn GameFactory, bytes: &[u8]) -> Result<SaveFile, SaveError> {
    let file = SaveFile::decode_of(factory, bytes)?;
    if let Some(profile) = &file.snapshot.profile {
        // Merging fails on a profile that the game cannot read.
        factory.merge_profiles(profile, profile)?;
    }
    Ok(file)
}

fn name(factory: &dyn GameFactory) -> String {
    format!("{}.profile", factory.info().id)
}
