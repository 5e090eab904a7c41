//! Where saves and replays are kept: a directory, or a browser's storage.
//!
//! Names are short, made of lower-case ASCII letters, digits, `-` and `.`. Those
//! of replays start with `replays/`, and replays are only ever appended to. Those of the pages
//! of logs start with `logs/`, and a store that is short of room keeps them apart from the saves.

use std::task::Poll;

/// Reads see every earlier write.
pub trait Store {
    /// Asks for sole use of a game's files, until `release` or the end of the program.
    fn claim(&mut self, game: &str) -> Claim;

    fn release(&mut self, game: &str);

    /// `None` if there is no such file. Not for replays.
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, StoreError>;

    /// As [`Store::read`], for a replay. After `Pending` the host wakes the app when it
    /// has the answer, and the app asks again.
    fn read_replay(&mut self, name: &str) -> Poll<Result<Option<Vec<u8>>, StoreError>> {
        Poll::Ready(self.read(name))
    }

    /// Replaces a file whole, or not at all.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StoreError>;

    /// As [`Store::write`], for a save that each turn renews. It outlasts the program at once, if only under
    /// a [`crate::draft_name`]. It may reach the disk later, and only a later `write` of that name shows that it did.
    fn write_behind(&mut self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        self.write(name, bytes)
    }

    /// Makes all that has been written or removed outlast a power cut.
    fn sync(&mut self) -> Result<(), StoreError> {
        Ok(())
    }

    /// Of a file that is not a replay, in bytes. 0 if there is none.
    fn size(&mut self, name: &str) -> u64 {
        self.read(name).ok().flatten().map_or(0, |bytes| bytes.len() as u64)
    }

    /// Keeps the first `at` bytes of a replay and adds `bytes`.
    fn append(&mut self, name: &str, at: u64, bytes: &[u8]) -> Result<(), AppendError>;

    /// Moves a file that is not a replay to a name that is free, however large the file is.
    fn rename(&mut self, from: &str, to: &str) -> Result<(), StoreError>;

    /// Removing what is not there succeeds.
    fn remove(&mut self, name: &str) -> Result<(), StoreError>;

    /// The names that start with `prefix`, in any order.
    fn list(&mut self, prefix: &str) -> Result<Vec<String>, StoreError>;

    /// Where a player would find the file, if it is one that they can.
    fn path(&self, _name: &str) -> Option<String> {
        None
    }

    /// The file as the subject of a message: its path, or else what it is.
    fn locate(&self, name: &str) -> String {
        let kinds = [(".profile", "profile"), (".history", "history"), (".bak", "last good copy")];
        let kind = kinds.into_iter().find(|kind| name.ends_with(kind.0)).map_or("save", |kind| kind.1);
        self.path(name).unwrap_or_else(|| format!("The {kind}"))
    }

    /// Writes a new file among the player's own, under `name` or one like it, and says where.
    fn export_file(&mut self, name: &str, _bytes: &[u8]) -> Result<String, StoreError> {
        Err(StoreError(format!("cannot write {name}: there is no disk here")))
    }

    /// Reads a file of the player's own, by a path as they typed it.
    fn import_file(&mut self, path: &str) -> Result<Vec<u8>, StoreError> {
        Err(StoreError(format!("cannot read {path}: there is no disk here")))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// Ours. Also the answer where no lock can be made, as in a read-only directory.
    Granted,
    /// Another process or tab has the game open.
    Elsewhere,
    /// Not known yet. The host wakes the app when it is, and the app asks again.
    Pending,
}

/// What failed and why, fit to show: "cannot write ash.save: No space left on device".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(pub String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AppendError {
    /// The replay ends before the place to add at. It was left as it is.
    Gap,
    Failed(StoreError),
}
