//! All that a player owns, kept in a [`Store`]: one profile for each game, any number of saves,
//! the saves that were removed, the pages of their logs, replays, history, challenges and backups.
//!
//! Invariant: a save is written before the profile and the history, and carries what both must
//! learn from it. They are read together with the saves, so a stop between two writes loses nothing.
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

mod backup;
mod challenge;
mod clock;
mod drafts;
mod editor;
mod export;
mod history;
mod import;
mod listing;
mod log;
mod memory;
mod note;
mod profile;
mod progress;
mod recovery;
mod removed;
mod replay;
mod save_file;
mod session;
mod slot;
mod store;

pub use backup::{Backup, BackupError, BackupMaker, MakeError, NewBackup, Restored};
pub use challenge::{Challenge, ChallengeError, Footprint, Race, Score};
pub use clock::{Clock, Date};
pub use drafts::{draft_name, recover_drafts};
pub use editor::{EditError, SaveEditor};
pub use export::{Export, ExportError};
pub use history::{Dailies, DailyResult, History, Run};
pub use import::{Import, Replacement};
pub use listing::{SaveList, StoredSave, size_in_words};
pub use memory::MemoryStore;
pub use note::Summary;
pub use progress::Progress;
pub use removed::{ERASED_PROFILES_KEPT, REMOVED_SAVES_KEPT, Reason};
pub use replay::{Playback, Replay, ReplayError, stored_replay};
pub use save_file::{SaveError, SaveFile};
pub use session::{OpenError, Request, Session, Wanted, claim};
pub use slot::Slot;
pub use store::{AppendError, Claim, Store, StoreError};
