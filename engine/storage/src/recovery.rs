//! Opening a slot, whatever is in it.
//!
//! Invariant: bytes that cannot be played are never overwritten. They are moved
//! aside, or else the slot is closed to saving.

use crate::profile::Profile;
use crate::{OpenError, SaveError, SaveFile, Slot, Store, StoreError, removed};
use stairwell_scene::{Game, LoadError, StartOptions};

/// The best game that a slot could give.
pub(crate) struct Recovered {
    pub file: SaveFile,
    pub game: Box<dyn Game>,
    /// What went wrong and what was done about it.
    pub notice: Option<String>,
    /// Why the slot must not be written to.
    pub blocked: Option<StoreError>,
}

/// The game has `profile`, which gains whatever the file that was found adds to it.
pub(crate) fn recover(
    store: &mut dyn Store,
    slot: &Slot,
    profile: &mut Profile,
    options: &StartOptions,
) -> Result<Recovered, OpenError> {
    let mut open = |store: &mut dyn Store, mut file: SaveFile| -> Result<_, LoadError> {
        profile.merge_copy(&file)?;
        profile.copy_into(&mut file);
        file.load_log(store);
        file.open(options).map(|game| (file, game))
    };
    let mut load =
        |store: &mut dyn Store, bytes: &[u8]| Ok(open(store, SaveFile::decode_of(slot.factory, bytes)?)?);
    let place = store.locate(&slot.file());
    let (mut blocked, mut trouble) = (None, None);

    let stored = read(store, &slot.file(), &mut blocked);
    match stored.as_deref().map(|bytes| load(store, bytes)) {
        Some(Ok((file, game))) => return Ok(Recovered { file, game, notice: None, blocked }),
        Some(Err(cause @ SaveError::Newer { .. })) => return Err(OpenError::Newer { place, cause }),
        Some(Err(cause)) => {
            let fate = set_aside(store, &slot.file(), &mut blocked);
            trouble = Some(format!("{place} {cause}. {fate}"));
        }
        None => {}
    }

    let good_copy = read(store, &slot.good_copy(), &mut blocked);
    match good_copy.as_deref().map(|bytes| load(store, bytes)) {
        Some(Ok((file, game))) => {
            let trouble = trouble.unwrap_or_else(|| format!("{place} is missing or cannot be read."));
            let notice = Some(format!("{trouble} Play resumes from the last good copy."));
            return Ok(Recovered { file, game, notice, blocked });
        }
        Some(Err(cause)) => {
            let fate = set_aside(store, &slot.good_copy(), &mut blocked);
            trouble.get_or_insert(format!("{} {cause}. {fate}", store.locate(&slot.good_copy())));
        }
        None => {}
    }

    // Even where the dungeon is lost too, trying it merges the profile before it.
    let mut remains =
        [stored, good_copy].into_iter().flatten().filter_map(|bytes| SaveFile::salvage(slot.factory, &bytes));
    let salvaged = remains.find_map(|file| open(store, file).ok());
    let outcome = match salvaged {
        Some(_) => "The run could not be recovered; everything else is whole.",
        None => "There is no good copy, so this save starts afresh.",
    };
    let (file, game) = salvaged.map_or_else(|| open(store, SaveFile::blank(slot.factory)), Ok)?;
    Ok(Recovered { file, game, notice: trouble.map(|trouble| format!("{trouble} {outcome}")), blocked })
}

fn read(store: &mut dyn Store, name: &str, blocked: &mut Option<StoreError>) -> Option<Vec<u8>> {
    store.read(name).unwrap_or_else(|error| {
        blocked.get_or_insert(error);
        None
    })
}

/// Says what became of the file.
fn set_aside(store: &mut dyn Store, name: &str, blocked: &mut Option<StoreError>) -> String {
    removed::keep_damaged(store, name).unwrap_or_else(|error| {
        *blocked = Some(error);
        "It has been left as it is.".into()
    })
}
