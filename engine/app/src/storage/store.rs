//! Where saves and replays are kept: a directory, or a browser's storage.
//!
//! Names are short, made of lower-case ASCII letters, digits, `-` and `.`. Those
//! of replays start with `replays/`, and replays are only ever appended to.

use std::task::Poll;

/// A store may finish a write after the call has returned, and then reports its
/// failure from the next call of the same method. Reads see every earlier write.
pub trait Store {
    /// Asks for sole use of a game's files, until `release` or the end of the program.
    fn claim(&mut self, game: &str) -> Claim;

    fn release(&mut self, game: &str);

    /// `None` if there is no such file. Not for replays.
    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, StoreError>;

    /// As [`Store::read`], for a replay. After `Pending` the host sends a [`crate::Signal::Tick`] when it
    /// has the answer, and the app asks again.
    fn read_replay(&mut self, name: &str) -> Poll<Result<Option<Vec<u8>>, StoreError>> {
        Poll::Ready(self.read(name))
    }

    /// Replaces a file whole, or not at all.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StoreError>;

    /// Keeps the first `at` bytes of a replay and adds `bytes`.
    fn append(&mut self, name: &str, at: u64, bytes: &[u8]) -> Result<(), AppendError>;

    /// Moves a file that is not a replay to a name that is free, however large the file is.
    fn rename(&mut self, from: &str, to: &str) -> Result<(), StoreError>;

    /// Removing what is not there succeeds.
    fn remove(&mut self, name: &str) -> Result<(), StoreError>;

    /// The names that start with `prefix`, in any order.
    fn list(&mut self, prefix: &str) -> Vec<String>;

    /// Where a player would find the file, for messages.
    fn locate(&self, name: &str) -> String;

    /// Writes a new file among the player's own, under `name` or one like it, and says where.
    fn hand_out(&mut self, name: &str, _bytes: &[u8]) -> Result<String, StoreError> {
        Err(StoreError(format!("cannot write {name}: there is no disk here")))
    }

    /// Reads a file of the player's own, by a path as they typed it.
    fn take_in(&mut self, path: &str) -> Result<Vec<u8>, StoreError> {
        Err(StoreError(format!("cannot read {path}: there is no disk here")))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// Ours. Also the answer where no lock can be made, as in a read-only directory.
    Granted,
    /// Another process or tab has the game open.
    Elsewhere,
    /// Not known yet. The host sends a [`crate::Signal::Tick`] when it is, and the app asks again.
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

/// Writes a new file, and is sure that it is there.
pub(super) fn write_and_wait(store: &mut dyn Store, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
    store.write(name, bytes)?;
    // Reading it back waits for the write, which a store may not have finished.
    store.read(name)?.map(drop).ok_or_else(|| StoreError(format!("cannot write {}", store.locate(name))))
}
