//! A store that lasts as long as the program: for games that are not kept, and for tests.

use crate::{AppendError, Claim, Store, StoreError};
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

/// Clones share their files.
#[derive(Clone, Debug, Default)]
pub struct MemoryStore {
    files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
}

impl Store for MemoryStore {
    fn claim(&mut self, _game: &str) -> Claim {
        Claim::Granted
    }

    fn release(&mut self, _game: &str) {}

    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(self.files.borrow().get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        self.files.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }

    fn append(&mut self, name: &str, at: u64, bytes: &[u8]) -> Result<(), AppendError> {
        let mut files = self.files.borrow_mut();
        if (files.get(name).map_or(0, Vec::len) as u64) < at {
            return Err(AppendError::Gap);
        }
        files.entry(name.into()).or_default().splice(at as usize.., bytes.iter().copied());
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StoreError> {
        let bytes = self.files.borrow_mut().remove(from);
        self.write(to, &bytes.ok_or_else(|| StoreError(format!("there is no {from}")))?)
    }

    fn remove(&mut self, name: &str) -> Result<(), StoreError> {
        self.files.borrow_mut().remove(name);
        Ok(())
    }

    fn list(&mut self, prefix: &str) -> Result<Vec<String>, StoreError> {
        Ok(self.files.borrow().keys().filter(|name| name.starts_with(prefix)).cloned().collect())
    }
}
