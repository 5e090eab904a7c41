//! The data directory as a [`Store`].
//!
//! Invariant: whatever has been written is with the operating system when the call returns, so killing the
//! program loses none of it. Only the flush of a turn's save may come later, and every other use of the saves
//! waits for it.

mod exchange;
mod flusher;
mod unflushed;

use crate::files::{self, Draft};
use anyhow::Context;
use flusher::Flusher;
use stairwell_storage::{
    AppendError, Claim, Replay, SaveFile, Store, StoreError, draft_name, recover_drafts,
};
use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, Write};
use std::mem;
use std::path::PathBuf;
use std::task::Poll;
use unflushed::Unflushed;

/// Nothing is made on disk until a game is claimed, or a killed program's drafts are found.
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
        let (locks, unflushed) = Default::default();
        let mut disk = Self { root, locks, unflushed, flusher: None, drafts_written: 0 };
        recover_drafts(&mut disk, stairwell_catalogue::GAMES);
        Ok(disk)
    }

    /// For play at a screen, where a key must not wait for the disk.
    pub fn flushing_in_background(self) -> Self {
        Self { flusher: Some(Flusher::start()), ..self }
    }

    /// Blocks until every draft is in its place, or has failed and is back in `unflushed`.
    fn wait_for_flusher(&mut self) {
        if let Some(flusher) = &self.flusher {
            let later = mem::replace(&mut self.unflushed, flusher.finish());
            self.unflushed.extend(later);
        }
    }

    /// Before `name` is moved or removed, which a draft must not undo.
    fn let_go_of(&mut self, name: &str) -> PathBuf {
        self.wait_for_flusher();
        let path = self.root.join(name);
        self.unflushed.discard_draft_of(&path);
        self.unflushed.folders.extend(path.parent().map(PathBuf::from));
        path
    }

    /// The path of `name`, with its directory made.
    fn prepare(&mut self, name: &str) -> io::Result<PathBuf> {
        let path = self.root.join(name);
        if let Some(folder) = path.parent().filter(|folder| !folder.is_dir()) {
            fs::create_dir_all(folder)?;
            self.unflushed.folders.insert(self.root.clone());
        }
        Ok(path)
    }

    fn open_to_write(&mut self, name: &str) -> io::Result<File> {
        File::options().create(true).write(true).truncate(false).open(self.prepare(name)?)
    }

    fn read_up_to(&mut self, name: &str, limit: usize) -> Result<Option<Vec<u8>>, StoreError> {
        self.wait_for_flusher();
        match files::read_limited(&self.root.join(name), limit) {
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
        Claim::Granted
    }

    fn release(&mut self, game: &str) {
        self.wait_for_flusher();
        self.locks.remove(game);
    }

    fn read(&mut self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.read_up_to(name, SaveFile::MAX_BYTES)
    }

    fn read_replay(&mut self, name: &str) -> Poll<Result<Option<Vec<u8>>, StoreError>> {
        Poll::Ready(self.read_up_to(name, Replay::MAX_BYTES))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        self.wait_for_flusher();
        let written = self.prepare(name).and_then(|path| {
            // What the file names goes to the disk first. A failure there stays for `sync` to report.
            let _ = self.unflushed.flush();
            files::replace(&path, bytes)?;
            self.unflushed.discard_draft_of(&path);
            Ok(())
        });
        written.map_err(|cause| self.failure("write", name, cause))
    }

    fn write_behind(&mut self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        // A rename would replace the link.
        if self.root.join(name).is_symlink() {
            return self.write(name, bytes);
        }
        self.drafts_written += 1;
        let place = self.root.join(draft_name(name, self.drafts_written));
        let draft = self.prepare(name).and_then(|path| Draft::write(&path, place, bytes));
        let draft = draft.map_err(|cause| self.failure("write", name, cause))?;
        // After a failure each turn is waited for, so that a warning shows and stays.
        let is_behind = self.unflushed.has_drafts();
        self.unflushed.add_draft(draft);
        if let Some(flusher) = self.flusher.as_ref().filter(|it| !it.is_failing() && !is_behind) {
            flusher.flush(mem::take(&mut self.unflushed));
            return Ok(());
        }
        self.wait_for_flusher();
        self.unflushed.flush().map_err(|cause| self.failure("write", name, cause))
    }

    fn append(&mut self, name: &str, at: u64, bytes: &[u8]) -> Result<(), AppendError> {
        let failed = |disk: &Self, cause| AppendError::Failed(disk.failure("add to", name, cause));
        let length = match fs::metadata(self.root.join(name)) {
            Ok(metadata) => metadata.len(),
            Err(cause) if is_absence(&cause) => 0,
            Err(cause) => return Err(failed(self, cause)),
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
        self.open_to_write(name).and_then(append).map_err(|cause| failed(self, cause))?;
        let path = self.root.join(name);
        self.unflushed.folders.extend(path.parent().filter(|_| at == 0).map(PathBuf::from));
        self.unflushed.replays.insert(path);
        Ok(())
    }

    fn sync(&mut self) -> Result<(), StoreError> {
        self.wait_for_flusher();
        self.unflushed.flush().map_err(|cause| self.failure("flush", "", cause))
    }

    fn size(&mut self, name: &str) -> u64 {
        self.wait_for_flusher();
        fs::metadata(self.root.join(name)).map_or(0, |metadata| metadata.len())
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), StoreError> {
        fs::rename(self.let_go_of(from), self.root.join(to))
            .map_err(|cause| self.failure("move", from, cause))
    }

    fn remove(&mut self, name: &str) -> Result<(), StoreError> {
        match fs::remove_file(self.let_go_of(name)) {
            Err(cause) if !is_absence(&cause) => Err(self.failure("remove", name, cause)),
            _ => Ok(()),
        }
    }

    fn list(&mut self, prefix: &str) -> Result<Vec<String>, StoreError> {
        self.wait_for_flusher();
        let folder = &prefix[..prefix.rfind('/').map_or(0, |slash| slash + 1)];
        let entries =
            match fs::read_dir(self.root.join(folder)).and_then(Iterator::collect::<io::Result<Vec<_>>>) {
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
