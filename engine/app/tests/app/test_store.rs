//! A store that can be looked into, and made to fail.

use stairwell_storage::{AppendError, Claim, MemoryStore, Store, StoreError};
use std::{cell::Cell, rc::Rc, task::Poll};

/// Clones share everything.
#[derive(Clone, Default)]
pub struct TestStore {
    files: MemoryStore,
    pub full: Rc<Cell<bool>>,
    /// In bytes, for all but replays and the pages of logs, as in a browser.
    pub capacity: Rc<Cell<Option<usize>>>,
    pub refuses_replays: Rc<Cell<bool>>,
    pub refuses_pages: Rc<Cell<bool>>,
    /// How many bytes it has been given to store.
    pub written: Rc<Cell<usize>>,
    /// Once they are spent nothing more is written, as if the program had stopped.
    pub writes_left: Rc<Cell<Option<u32>>>,
    /// Reading a replay has no answer yet.
    pub is_slow: Rc<Cell<bool>>,
    /// Names with this ending cannot be read.
    pub unreadable: Rc<Cell<Option<&'static str>>>,
    pub is_unlisted: Rc<Cell<bool>>,
    pub claim: Rc<Cell<Option<Claim>>>,
    pub releases: Rc<Cell<u32>>,
}

impl TestStore {
    pub fn get(&self, name: &str) -> Vec<u8> {
        self.files.clone().read(name).unwrap().unwrap_or_else(|| panic!("no {name} in {:?}", self.names("")))
    }

    pub fn put(&self, name: &str, bytes: &[u8]) {
        self.files.clone().write(name, bytes).unwrap();
    }

    pub fn delete(&self, name: &str) {
        self.files.clone().remove(name).unwrap();
    }

    pub fn names(&self, prefix: &str) -> Vec<String> {
        self.files.clone().list(prefix).unwrap()
    }

    pub fn used(&self) -> usize {
        self.names("")
            .iter()
            .filter(|name| !name.starts_with("replays/") && !name.starts_with("logs/"))
            .map(|name| self.get(name).len())
            .sum()
    }

    fn room(&self) -> Result<(), StoreError> {
        let left = self.writes_left.replace(self.writes_left.get().map(|left| left.saturating_sub(1)));
        if self.full.get() || left == Some(0) { Err(StoreError("the store is full".into())) } else { Ok(()) }
    }
}

impl Store for TestStore {
    fn claim(&mut self, _: &str) -> Claim {
        self.claim.get().unwrap_or(Claim::Granted)
    }

    fn release(&mut self, _: &str) {
        self.releases.update(|count| count + 1);
    }

    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        if self.unreadable.get().is_some_and(|ending| name.ends_with(ending)) {
            return Err(StoreError(format!("cannot read {name}")));
        }
        self.files.read(name)
    }

    fn read_replay(&mut self, name: &str) -> Poll<Result<Option<Vec<u8>>, StoreError>> {
        if self.is_slow.get() { Poll::Pending } else { self.files.read_replay(name) }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        self.written.update(|written| written + bytes.len());
        if name.starts_with("logs/") {
            let refusal = self.refuses_pages.get().then(|| StoreError("no page fits".into()));
            return refusal.map_or_else(|| self.room(), Err).and_then(|()| self.files.write(name, bytes));
        }
        let freed = self.files.size(name) as usize;
        if self.capacity.get().is_some_and(|capacity| self.used() - freed + bytes.len() > capacity) {
            return Err(StoreError("the store is full".into()));
        }
        self.room().and_then(|()| self.files.write(name, bytes))
    }

    fn append(&mut self, name: &str, at: u64, bytes: &[u8]) -> Result<(), AppendError> {
        self.written.update(|written| written + bytes.len());
        if self.refuses_replays.get() {
            return Err(AppendError::Failed(StoreError("no replay fits".into())));
        }
        self.room().map_err(AppendError::Failed)?;
        self.files.append(name, at, bytes)
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StoreError> {
        self.room().and_then(|()| self.files.rename(from, to))
    }

    fn remove(&mut self, name: &str) -> Result<(), StoreError> {
        if self.writes_left.get() == Some(0) { self.room() } else { self.files.remove(name) }
    }

    fn list(&mut self, prefix: &str) -> Result<Vec<String>, StoreError> {
        if self.is_unlisted.get() {
            Err(StoreError("cannot list the store".into()))
        } else {
            self.files.list(prefix)
        }
    }

    fn path(&self, name: &str) -> Option<String> {
        Some(name.into())
    }

    fn export_file(&mut self, name: &str, bytes: &[u8]) -> Result<String, StoreError> {
        let path = format!("home/{name}");
        self.write(&path, bytes).map(|()| path)
    }

    fn import_file(&mut self, path: &str) -> Result<Vec<u8>, StoreError> {
        self.read(path)?.ok_or_else(|| StoreError(format!("cannot read {path}")))
    }
}
