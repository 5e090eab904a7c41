//! What has been written, and could still be lost in a power cut.
//!
//! Invariant: replays are flushed before the saves that name them, and whatever fails stays to be tried again.

use super::is_absence;
use crate::files::{self, Draft};
use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Unflushed {
    /// Those that have been added to.
    pub replays: BTreeSet<PathBuf>,
    /// Those in which a replay or a folder has been made, or a file moved or removed.
    pub folders: BTreeSet<PathBuf>,
    /// By the file that each is to replace.
    drafts: BTreeMap<PathBuf, Draft>,
}

impl Unflushed {
    pub fn has_drafts(&self) -> bool {
        !self.drafts.is_empty()
    }

    /// It takes the place of an earlier draft of the same file.
    pub fn add_draft(&mut self, draft: Draft) {
        self.discard_draft_of(draft.target());
        self.drafts.insert(draft.target().into(), draft);
    }

    pub fn discard_draft_of(&mut self, target: &Path) {
        self.drafts.remove(target).into_iter().for_each(Draft::discard);
    }

    pub fn extend(&mut self, later: Self) {
        self.replays.extend(later.replays);
        self.folders.extend(later.folders);
        later.drafts.into_values().for_each(|draft| self.add_draft(draft));
    }

    /// Tries everything, as a run matters more than its replay, and gives the first failure.
    pub fn flush(&mut self) -> io::Result<()> {
        let mut failure = None;
        // An old replay may have been pruned since.
        let mut has_failed = |result: io::Result<()>| match result {
            Err(cause) if !is_absence(&cause) => {
                failure.get_or_insert(cause);
                true
            }
            _ => false,
        };
        self.replays.retain(|path| has_failed(flush_replay(path)));
        self.folders.retain(|folder| has_failed(files::flush_folder(folder)));
        self.drafts.retain(|_, draft| has_failed(draft.commit()));
        failure.map_or(Ok(()), Err)
    }
}

fn flush_replay(path: &Path) -> io::Result<()> {
    files::flush(&File::options().write(true).open(path)?)
}
