//! The data directory as a [`Store`].
//!
//! Invariant: whatever has been written is with the operating system when the call returns, so killing the
//! program loses none of it. Only the flush of a turn's save may come later, and every other use of the saves
//! waits for it.

mod exchange;
mod flusher;
mod leftovers;
mod unflushed;

use crate::files::{self, Draft};
use anyhow::Context;
use flusher::Flusher;
use stairwell_storage::{AppendError, Claim, Replay, SaveFile, Store, StoreError};
use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, Write};
use std::path::PathBuf;
use std::task::Poll;
use unflushed::Unflushed;

/// Nothing is made on disk until a game is claimed.
pub struct Disk {
    root: PathBuf,
    locks: HashMap<String, File>,
    unflushed: Unflushed,
    /// Without one, each turn waits for the disk.
    flusher: Option<Flusher>,
    drafts_written: u64,
}

impl Disk {
    /// In `chosen`, or else where the platform keeps a program's data.
    pub fn new(chosen: Option<PathBuf>) -> anyhow::Result<Self> {
        let root = chosen.or_else(|| Some(dirs::data_dir()?.join("stairwell")));
        let root =
            root.context("there is no home directory to keep saves in; name a place with --data-dir")?;
        Ok(Self {
            root,
            locks: HashMap::new(),
            unflushed: Unflushed::default(),
            flusher: None,
            drafts_written: 0,
        })
    }

    /// For play at a screen, where a key must not wait for the disk.
    pub fn flushing_in_background(self) -> Self {
        Self { flusher: Some(Flusher::start()), ..self }
    }

    /// The path of `name`, once every draft is in its place.
    fn settled(&self, name: &str) -> PathBuf {
        self.flusher.iter().for_each(Flusher::wait);
        self.root.join(name)
    }

    /// The path of `name`, with its directory made.
    fn prepare(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.root.join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(path)
    }

    fn open_to_write(&self, name: &str) -> io::Result<File> {
        File::options().create(true).write(true).truncate(false).open(self.prepare(name)?)
    }

    fn read_up_to(&self, name: &str, limit: usize) -> Result<Option<Vec<u8>>, StoreError> {
        match files::read_limited(&self.settled(name), limit) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(cause) if is_absence(&cause) => Ok(None),
            Err(cause) => Err(self.failure("read", name, cause)),
        }
    }

    fn failure(&self, verb: &str, name: &str, cause: io::Error) -> StoreError {
        if self.root.is_file() {
            return StoreError(format!("the data directory {} is a file", self.root.display()));
        }
        StoreError(format!("cannot {verb} {}: {cause}", self.locate(name)))
    }
}

impl Store for Disk {
    fn claim(&mut self, game: &str) -> Claim {
        if self.locks.contains_key(game) {
            return Claim::Granted;
        }
        // Where the lock cannot be made no save can be written either, and that failure is the one reported.
        let Ok(lock) = self.open_to_write(&format!("{game}.lock")) else { return Claim::Granted };
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Claim::Elsewhere;
        }
        self.locks.insert(game.into(), lock);
        // The save that a draft would have replaced is whole, so play can go on from that.
        let _ = leftovers::recover(&self.root, game);
        Claim::Granted
    }

    fn release(&mut self, game: &str) {
        self.flusher.iter().for_each(Flusher::wait);
        self.locks.remove(game);
    }

    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.read_up_to(name, SaveFile::MAX_BYTES)
    }

    fn read_replay(&mut self, name: &str) -> Poll<Result<Option<Vec<u8>>, StoreError>> {
        Poll::Ready(self.read_up_to(name, Replay::MAX_BYTES))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        self.unflushed.folders.extend(self.settled(name).parent().map(PathBuf::from));
        let written = self.prepare(name).and_then(|path| files::replace(&path, bytes));
        written.map_err(|cause| self.failure("write", name, cause))
    }

    fn write_behind(&mut self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        // Its draft would be in another folder, where the next start would not look.
        if self.root.join(name).is_symlink() {
            return self.write(name, bytes);
        }
        self.drafts_written += 1;
        let extension = leftovers::extension(self.drafts_written);
        let written = self.prepare(name).and_then(|path| {
            self.unflushed.add_draft(Draft::write(&path, &extension, bytes)?);
            let files = std::mem::take(&mut self.unflushed);
            match &self.flusher {
                Some(flusher) => flusher.flush_soon(files),
                None => files.flush(),
            }
        });
        written.map_err(|cause| self.failure("write", name, cause))
    }

    fn append(&mut self, name: &str, at: u64, bytes: &[u8]) -> Result<(), AppendError> {
        let failed = |cause| AppendError::Failed(self.failure("add to", name, cause));
        let length = match fs::metadata(self.root.join(name)) {
            Ok(metadata) => metadata.len(),
            Err(cause) if is_absence(&cause) => 0,
            Err(cause) => return Err(failed(cause)),
        };
        if length < at {
            return Err(AppendError::Gap);
        }
        let append = |mut file: File| {
            if length > at {
                file.set_len(at)?;
            }
            file.seek(io::SeekFrom::Start(at))?;
            file.write_all(bytes)
        };
        self.open_to_write(name).and_then(append).map_err(failed)?;
        let path = self.root.join(name);
        self.unflushed.folders.extend(path.parent().filter(|_| at == 0).map(PathBuf::from));
        self.unflushed.replays.insert(path);
        Ok(())
    }

    fn sync(&mut self) -> Result<(), StoreError> {
        let root = self.settled("");
        self.unflushed.folders.insert(root);
        std::mem::take(&mut self.unflushed).flush().map_err(|cause| self.failure("flush", "", cause))
    }

    fn size(&mut self, name: &str) -> u64 {
        fs::metadata(self.settled(name)).map_or(0, |metadata| metadata.len())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StoreError> {
        fs::rename(self.settled(from), self.root.join(to)).map_err(|cause| self.failure("move", from, cause))
    }

    fn remove(&mut self, name: &str) -> Result<(), StoreError> {
        match fs::remove_file(self.settled(name)) {
            Err(cause) if !is_absence(&cause) => Err(self.failure("remove", name, cause)),
            _ => Ok(()),
        }
    }

    fn list(&mut self, prefix: &str) -> Result<Vec<String>, StoreError> {
        let folder = &prefix[..prefix.rfind('/').map_or(0, |slash| slash + 1)];
        let entries =
            match fs::read_dir(self.settled(folder)).and_then(Iterator::collect::<io::Result<Vec<_>>>) {
                Err(cause) if is_absence(&cause) => Vec::new(),
                listed => listed.map_err(|cause| self.failure("read", folder, cause))?,
            };
        let names =
            entries.iter().filter_map(|entry| Some(format!("{folder}{}", entry.file_name().to_str()?)));
        Ok(names.filter(|name| name.starts_with(prefix)).collect())
    }

    fn path(&self, name: &str) -> Option<String> {
        Some(self.root.join(name).display().to_string())
    }

    fn export_file(&mut self, name: &str, bytes: &[u8]) -> Result<String, StoreError> {
        let folder = exchange::folder().unwrap_or_else(|| self.root.clone());
        let written = exchange::write_new(&folder, name, bytes).map(|path| path.display().to_string());
        written.map_err(|cause| StoreError(format!("cannot write {name} in {}: {cause}", folder.display())))
    }

    fn import_file(&mut self, path: &str) -> Result<Vec<u8>, StoreError> {
        let path = exchange::path_of(path, dirs::home_dir().as_deref());
        exchange::read(&path).map_err(|cause| StoreError(format!("cannot read {}: {cause}", path.display())))
    }
}

fn is_absence(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}
