//! What has been written, and could still be lost in a power cut.
//!
//! Invariant: a save reaches the disk after the replay and the log pages that it names.

use super::is_absence;
use crate::files::{self, Draft};
use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Unflushed {
    /// Those that have been added to. Other files are flushed as they are written.
    pub replays: BTreeSet<PathBuf>,
    /// Those in which a file has been made or replaced.
    pub folders: BTreeSet<PathBuf>,
    /// By the file that each is to replace.
    drafts: BTreeMap<PathBuf, Draft>,
}

impl Unflushed {
    /// An earlier draft of the same file is no longer needed.
    pub fn add_draft(&mut self, draft: Draft) {
        self.drafts.insert(draft.target().into(), draft);
    }

    pub fn has_drafts(&self) -> bool {
        !self.drafts.is_empty()
    }

    pub fn extend(&mut self, later: Self) {
        self.replays.extend(later.replays);
        self.folders.extend(later.folders);
        self.drafts.extend(later.drafts);
    }

    /// Tries everything, and gives the first failure.
    pub fn flush(self) -> io::Result<()> {
        let replays = self.replays.iter().map(|path| files::flush(&File::options().write(true).open(path)?));
        let folders = self.folders.iter().map(|folder| files::flush_folder(folder));
        // An old replay may have been pruned since.
        let named = replays.chain(folders).filter(|flushed| !flushed.as_ref().is_err_and(is_absence));

        let renamed_in: BTreeSet<PathBuf> =
            self.drafts.keys().filter_map(|target| target.parent()).map(Path::to_owned).collect();
        let saves = self.drafts.into_values().map(Draft::commit);
        let renames = renamed_in.iter().map(|folder| files::flush_folder(folder));
        let results: Vec<_> = named.chain(saves).chain(renames).collect();
        results.into_iter().collect()
    }
}
