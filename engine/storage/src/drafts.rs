//! The drafts that a killed program left: saves of turns that it showed, and had yet to put in place.
//!
//! Invariant: a draft is taken only if it is whole, goes on from its save, and has all of its replay.
//! One that cannot be judged is left alone.

use crate::replay::archive;
use crate::{AppendError, Claim, SaveError, SaveFile, Slot, Store, StoreError};
use stairwell_scene::{GameFactory, Games};
use std::cmp::Reverse;

const INFIX: &str = ".draft-";

/// The name of a program's `number`th draft, which is of the file `name`.
pub fn draft_name(name: &str, number: u64) -> String {
    format!("{name}{INFIX}{number}")
}

/// For readers that claim nothing. A game that is open elsewhere is left to that program.
pub fn recover_drafts(store: &mut dyn Store, games: Games) {
    let names = store.list("").unwrap_or_default();
    for &game in games {
        let id = game.info().id;
        if names.iter().any(|name| Draft::named(game, name).is_some()) && store.claim(id) == Claim::Granted {
            recover(store, game);
            store.release(id);
        }
    }
}

/// The game must be claimed.
pub(crate) fn recover(store: &mut dyn Store, game: &'static dyn GameFactory) {
    let names = store.list(game.info().id).unwrap_or_default();
    let mut drafts: Vec<_> = names.iter().filter_map(|name| Draft::named(game, name)).collect();
    drafts.sort_by_key(|draft| Reverse(draft.number));
    // The newest draft of a save that is not useless settles it.
    let mut settled: Vec<(Slot, Verdict)> = Vec::new();
    for draft in drafts {
        let verdict = match settled.iter().find(|(slot, _)| *slot == draft.slot) {
            Some((_, Verdict::Undecided)) => continue,
            Some(_) => Verdict::Useless,
            None => draft.take(store).unwrap_or(Verdict::Undecided),
        };
        if verdict != Verdict::Undecided {
            // One that cannot be removed is judged again next time.
            let _ = store.remove(draft.name);
        }
        settled.extend((verdict != Verdict::Useless).then_some((draft.slot, verdict)));
    }
}

struct Draft<'a> {
    name: &'a str,
    number: u64,
    slot: Slot,
    /// The last good copy may stay as it is, since the save has the same turn.
    is_of_good_copy: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Taken,
    Useless,
    /// It is a newer release's, or the store failed. The save is as it was.
    Undecided,
}

impl<'a> Draft<'a> {
    fn named(game: &'static dyn GameFactory, name: &'a str) -> Option<Self> {
        let (target, number) = name.rsplit_once(INFIX)?;
        let slot = Slot::named(game, target)?;
        Some(Self { name, number: number.parse().ok()?, is_of_good_copy: target != slot.file(), slot })
    }

    fn take(&self, store: &mut dyn Store) -> Result<Verdict, StoreError> {
        let decode = |bytes: &[u8]| SaveFile::decode_of(self.slot.factory, bytes);
        let bytes = store.read(self.name)?.unwrap_or_default();
        let draft = match decode(&bytes) {
            Ok(_) if self.is_of_good_copy => return Ok(Verdict::Useless),
            Ok(draft) => draft,
            Err(SaveError::Newer { .. }) => return Ok(Verdict::Undecided),
            Err(_) => return Ok(Verdict::Useless),
        };
        // A damaged save must not be overwritten, and play will resume from its last good copy.
        for target in [&self.slot.file(), &self.slot.good_copy()] {
            match store.read(target)?.as_deref().map(decode) {
                Some(Ok(stored)) if draft.continues(&stored) && has_its_replay(store, &draft)? => {
                    return store.write(target, &bytes).map(|()| Verdict::Taken);
                }
                Some(Err(SaveError::Newer { .. })) => return Ok(Verdict::Undecided),
                Some(Err(_)) => {}
                Some(Ok(_)) | None => break,
            }
        }
        Ok(Verdict::Useless)
    }
}

/// After a power cut, a draft may have reached the disk without the end of its replay.
fn has_its_replay(store: &mut dyn Store, draft: &SaveFile) -> Result<bool, StoreError> {
    let Some(link) = draft.note.replay.filter(|link| link.length > 0) else { return Ok(true) };
    match store.append(&archive::name(draft.factory, link.number), link.length, &[]) {
        Ok(()) => Ok(true),
        Err(AppendError::Gap) => Ok(false),
        Err(AppendError::Failed(cause)) => Err(cause),
    }
}
