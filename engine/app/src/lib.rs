//! What every host shares: the picker, keys, saves, replays and history.
//!
//! A host makes an [`App`], sends it [`Signal`]s and shows its Scene. Programs
//! with no screen use a [`Session`] directly.
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

mod app;
mod clock;
mod dialog;
mod guide;
mod history;
mod invitation;
mod keys;
mod line;
mod narrator;
mod picker;
mod replay;
mod session;
mod settings;
mod signal;
mod storage;
mod titles;

pub use app::{Address, App, Launch};
pub use clock::{Clock, Date};
pub use guide::words::bearing;
pub use history::{History, Run};
pub use keys::resolve;
pub use line::{BadLine, read_line};
pub use replay::{Playback, Replay, ReplayError, stored_replay};
pub use session::{OpenError, Request, Session, Wanted};
pub use signal::{Edit, Favour, KeyPress, Signal, System};
pub use storage::{
    AppendError, Claim, Import, MemoryStore, SaveError, SaveFile, Store, StoreError, TransferError, export,
};
pub use titles::{SUBJECTS, TITLES, UnknownGame, draw_picture, find_subject, find_title};
