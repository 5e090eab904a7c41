//! An SD card that can be missing or full, and that remembers every state it passes through.

use std::collections::BTreeMap;

/// By full path. A folder is an empty file whose path ends in a slash.
pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Default)]
pub struct Card {
    pub files: Files,
    pub is_removed: bool,
    /// The bytes that its files may hold between them.
    pub capacity: Option<usize>,
    /// If kept: the files after each change, down to each byte. Power could be lost at any of these.
    pub history: Option<Vec<Files>>,
    pub bytes_written: usize,
}

impl Card {
    pub const FOLDER: &str = "/ext/apps_data/fliprogue/";

    pub fn holding(files: &[(&str, &[u8])]) -> Self {
        let folders = ["/ext/apps_data/", Self::FOLDER].map(|folder| (folder.to_owned(), Vec::new()));
        let files = files.iter().map(|(name, bytes)| (format!("{}{name}", Self::FOLDER), bytes.to_vec()));
        Self { files: files.chain(folders).collect(), ..Self::default() }
    }

    /// One of the app's own.
    pub fn file(&self, name: &str) -> Option<&[u8]> {
        self.files.get(&format!("{}{name}", Self::FOLDER)).map(Vec::as_slice)
    }

    /// Says whether its folder exists.
    pub(crate) fn create(&mut self, path: &str) -> bool {
        let folder = &path[..=path.trim_end_matches('/').rfind('/').unwrap()];
        let can = folder == "/ext/" || self.files.contains_key(folder);
        if can {
            self.files.insert(path.into(), Vec::new());
            self.note_change();
        }
        can
    }

    /// Says how many there was room for.
    pub(crate) fn append(&mut self, path: &str, bytes: &[u8]) -> usize {
        let used: usize = self.files.values().map(Vec::len).sum();
        let fitting =
            bytes.len().min(self.capacity.map_or(usize::MAX, |capacity| capacity.saturating_sub(used)));
        for &byte in &bytes[..fitting] {
            self.files.get_mut(path).unwrap().push(byte);
            self.note_change();
        }
        self.bytes_written += fitting;
        fitting
    }

    /// Says whether it was there.
    pub(crate) fn remove(&mut self, path: &str) -> bool {
        let was_there = self.files.remove(path).is_some();
        self.note_change();
        was_there
    }

    fn note_change(&mut self) {
        if let Some(history) = &mut self.history {
            history.push(self.files.clone());
        }
    }
}
