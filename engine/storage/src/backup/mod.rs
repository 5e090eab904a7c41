//! All that a player owns, in one file: each game's profile, saves, history and replays, and the settings.
//!
//! Invariant: a [`Backup`] has been read whole, so restoring one can fail only in the store.

mod file;
mod making;
mod numbers;
mod restoring;

pub use file::BackupError;
pub use making::{BackupMaker, MakeError, NewBackup};
pub use restoring::Restored;

use crate::{Date, SaveFile, history};
use stairwell_scene::GameFactory;
use std::collections::BTreeMap;

pub struct Backup {
    pub date: Date,
    /// As the app wrote them. Storage does not read them.
    pub settings: String,
    games: Vec<GameBackup>,
}

struct GameBackup {
    factory: &'static dyn GameFactory,
    /// A save that holds the profile alone.
    profile: SaveFile,
    history: history::Contents,
    /// Each with the pages of its log. The one that was played last comes last.
    saves: Vec<SaveFile>,
    /// The latest first.
    removed: Vec<SaveFile>,
    /// By the numbers of their runs.
    replays: BTreeMap<u32, Vec<u8>>,
}

impl Backup {
    pub const MAGIC: &[u8; 4] = b"STWB";
    /// A host reads that much of any file that a player picks.
    pub const MAX_BYTES: usize = crate::Replay::MAX_BYTES;

    /// Those that must be claimed before it is restored.
    pub fn games(&self) -> impl Iterator<Item = &'static dyn GameFactory> {
        self.games.iter().map(|game| game.factory)
    }
}
