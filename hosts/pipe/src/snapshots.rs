//! The states that `restore` can go back to, in bounded memory.

use crate::command::LineError;
use stairwell_scene::excerpt;
use std::collections::VecDeque;

pub const MOST_KEPT: usize = 256;

pub struct Snapshots<T> {
    /// With their ids, the least recently used first. So a search keeps the root that it returns to.
    kept: VecDeque<(u64, T)>,
    last_id: u64,
}

impl<T> Snapshots<T> {
    pub fn new() -> Self {
        Self { kept: VecDeque::new(), last_id: 0 }
    }

    /// Returns its id, which is never used again.
    pub fn add(&mut self, state: T) -> u64 {
        if self.kept.len() == MOST_KEPT {
            self.kept.pop_front();
        }
        self.last_id += 1;
        self.kept.push_back((self.last_id, state));
        self.last_id
    }

    pub fn get(&mut self, id: &str) -> Result<&T, LineError> {
        let issued = id.parse().ok().filter(|id| (1..=self.last_id).contains(id));
        let id = issued.ok_or_else(|| LineError::UnknownSnapshot(excerpt(id)))?;
        let index = self.kept.iter().position(|kept| kept.0 == id);
        let found = index.and_then(|index| self.kept.remove(index)).ok_or(LineError::DroppedSnapshot(id))?;
        Ok(&self.kept.push_back_mut(found).1)
    }
}
