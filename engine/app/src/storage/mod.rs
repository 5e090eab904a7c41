//! Stored games: their bytes, their names, and what is done when they go wrong.

mod memory;
mod recovery;
mod save_file;
mod slot;
mod store;
mod transfer;

pub use memory::MemoryStore;
pub(crate) use recovery::{Found, recover};
pub(crate) use save_file::{CHECKSUM, Note, ReplayLink};
pub use save_file::{SaveError, SaveFile};
pub(crate) use slot::{Slot, spare_name};
pub use store::{AppendError, Claim, Store, StoreError};
pub(crate) use transfer::export_slot;
pub use transfer::{Import, TransferError, export};
