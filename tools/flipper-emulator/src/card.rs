//! An SD card that can be missing or full, and that remembers every state it passes through.

use std::collections::BTreeMap;

/// The firmware reads it as `/ext/apps_assets/`, and then the name of the app's file.
const ASSETS: &str = "/assets/";

/// By full path. A folder is an empty file whose path ends in a slash.
pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Default)]
pub struct Card {
    pub files: Files,
    /// By path within the folder that the firmware unpacks the app's assets to.
    pub assets: Files,
    pub is_removed: bool,
    /// The bytes that its files and assets may hold between them.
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

    /// In bytes.
    pub fn used(&self) -> usize {
        self.files.values().chain(self.assets.values()).map(Vec::len).sum()
    }

    pub(crate) fn find(&self, path: &str) -> Option<&Vec<u8>> {
        path.strip_prefix(ASSETS).map_or(self.files.get(path), |asset| self.assets.get(asset))
    }

    /// Says whether there was room for all of it.
    pub(crate) fn put_asset(&mut self, path: &str, bytes: &[u8]) -> bool {
        let fitting = self.fitting(bytes);
        self.assets.insert(path.into(), bytes[..fitting].to_vec());
        fitting == bytes.len()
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
        let fitting = self.fitting(bytes);
        for &byte in &bytes[..fitting] {
            self.files.get_mut(path).unwrap().push(byte);
            self.note_change();
        }
        self.bytes_written += fitting;
        fitting
    }

    /// Says whether it was there.
    pub(crate) fn remove(&mut self, path: &str) -> bool {
        let was_there = match path.strip_prefix(ASSETS) {
            Some(asset) => self.assets.remove(asset).is_some(),
            None => self.files.remove(path).is_some(),
        };
        self.note_change();
        was_there
    }

    fn fitting(&self, bytes: &[u8]) -> usize {
        bytes.len().min(self.capacity.map_or(usize::MAX, |capacity| capacity.saturating_sub(self.used())))
    }

    fn note_change(&mut self) {
        if let Some(history) = &mut self.history {
            history.push(self.files.clone());
        }
    }
}
