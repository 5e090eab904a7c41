//! Opening a slot, whatever is in it.
//!
//! Invariant: bytes that cannot be played are never overwritten. They are moved
//! aside, or else the slot is closed to saving.

use super::{SaveError, SaveFile, Slot, Store, StoreError, spare_name};
use crate::OpenError;
use stairwell_scene::{Game, Opening};

/// The best game that a slot could give.
pub(crate) struct Found {
    pub file: SaveFile,
    pub game: Box<dyn Game>,
    /// What went wrong and what was done about it.
    pub notice: Option<String>,
    /// Why the slot must not be written to.
    pub barred: Option<StoreError>,
}

pub(crate) fn recover(store: &mut dyn Store, slot: &Slot, opening: &Opening) -> Result<Found, OpenError> {
    let open = |file: SaveFile| {
        // The slot's title may have chosen the rules of the next run.
        let file = SaveFile { title: slot.title, ..file };
        file.open(opening).map(|game| (file, game))
    };
    let load = |bytes: &[u8]| Ok(open(whole(slot, bytes)?)?);
    let place = store.locate(&slot.file());

    let mut barred = None;
    let stored = read(store, &slot.file(), &mut barred);
    let mut trouble = None;
    match stored.as_deref().map(load) {
        Some(Ok((file, game))) => return Ok(Found { file, game, notice: None, barred }),
        Some(Err(cause @ SaveError::Newer { .. })) => return Err(OpenError::Newer { place, cause }),
        Some(Err(cause)) => {
            let fate = set_aside(store, slot, &slot.file(), &mut barred);
            trouble = Some(format!("{place} {cause}. {fate}"));
        }
        None => {}
    }

    let backup = read(store, &slot.backup(), &mut barred);
    match backup.as_deref().map(load) {
        Some(Ok((file, game))) => {
            let trouble = trouble.unwrap_or_else(|| format!("{place} is missing or cannot be read."));
            let notice = Some(format!("{trouble} Play resumes from the last good copy."));
            return Ok(Found { file, game, notice, barred });
        }
        Some(Err(cause)) => {
            let fate = set_aside(store, slot, &slot.backup(), &mut barred);
            trouble.get_or_insert(format!("{} {cause}. {fate}", store.locate(&slot.backup())));
        }
        None => {}
    }

    let salvaged =
        [stored, backup].into_iter().flatten().find_map(|bytes| open(profile_in(slot, &bytes)?).ok());
    let outcome = match salvaged {
        Some(_) => "The run could not be recovered; everything else is whole.",
        None => "There is no good copy, so the game starts afresh.",
    };
    // A chosen seed starts from a copy of the player's own profile.
    let inherited = || {
        let mut own = Slot::own(slot.title).peek(store)?.without_run();
        own.snapshot.dungeon = None;
        open(own).ok()
    };
    let (file, game) = match salvaged.or_else(inherited) {
        Some(opened) => opened,
        None => open(SaveFile::blank(slot.title))?,
    };
    Ok(Found { file, game, notice: trouble.map(|trouble| format!("{trouble} {outcome}")), barred })
}

fn read(store: &mut dyn Store, name: &str, barred: &mut Option<StoreError>) -> Option<Vec<u8>> {
    store.read(name).unwrap_or_else(|error| {
        barred.get_or_insert(error);
        None
    })
}

fn whole(slot: &Slot, bytes: &[u8]) -> Result<SaveFile, SaveError> {
    let file = SaveFile::decode(bytes)?;
    let about = file.title.about();
    if about.code == slot.title.about().code { Ok(file) } else { Err(SaveError::OtherGame(about.name)) }
}

fn profile_in(slot: &Slot, bytes: &[u8]) -> Option<SaveFile> {
    let (file, _) = SaveFile::decode_until_fault(bytes).ok()?;
    let is_ours = file.title.about().code == slot.title.about().code;
    (is_ours && file.snapshot.profile.is_some()).then(|| file.without_run())
}

/// Says what became of the file.
fn set_aside(store: &mut dyn Store, slot: &Slot, name: &str, barred: &mut Option<StoreError>) -> String {
    let spare = spare_name(store, &slot.file(), "damaged");
    match store.rename(name, &spare) {
        Ok(()) => format!("It has been set aside as {}.", store.locate(&spare)),
        Err(error) => {
            *barred = Some(error);
            "It has been left as it is.".into()
        }
    }
}
