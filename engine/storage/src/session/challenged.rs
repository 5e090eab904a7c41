//! Putting a challenge's dungeon in the slot that was chosen for it.

use crate::challenge::{Challenge, Race};
use crate::history::RunNotes;
use crate::note::Note;
use crate::{SaveFile, SaveList, Slot};
use stairwell_scene::Snapshot;
use std::rc::Rc;

impl SaveList {
    /// The save in which `challenge` is being played, or was last.
    pub fn of_challenge(&self, challenge: &Challenge) -> Option<&crate::StoredSave> {
        let is_raced =
            |file: &SaveFile| file.note.race.as_ref().is_some_and(|it| it.code == challenge.code());
        self.saves.iter().find(|save| save.is_seeded() && save.whole().is_some_and(is_raced))
    }

    /// Never the player's own, nor one that holds other play on the same seed.
    pub(super) fn slot_of_challenge(&self, challenge: &Challenge) -> Slot {
        let earlier = self.of_challenge(challenge).and_then(|save| save.slot());
        earlier.unwrap_or_else(|| self.vacant_slot(&challenge.start.seed))
    }
}

/// The challenge's first turn, with the profile of `old` and what that has yet to tell the history.
pub(super) fn first_turn(challenge: &Rc<Challenge>, old: &SaveFile) -> SaveFile {
    let game = challenge.factory.begin(&challenge.start).expect("it has been played");
    let snapshot = Snapshot { profile: old.snapshot.profile.clone(), ..game.save() };
    let note = Note {
        runs: RunNotes { ended: old.note.runs.ended.clone(), ..RunNotes::default() },
        race: Some(Race::begin(challenge.clone()).stored()),
        ..Note::default()
    };
    SaveFile { note, ..SaveFile::of(challenge.factory, snapshot) }
}
