//! The pages of a long log, each in a file of its own, so that no turn writes one again.
//!
//! Invariant: a page is written before the save that names it, and is never changed. So a save, its
//! last good copy and its removed copies share their pages, and moving a save moves none.
//! Whatever becomes of a page, it costs only its own lines.

mod link;
mod page_file;
mod pruning;
mod writer;

pub(crate) use link::LogLink;
pub(crate) use pruning::prune;
pub(crate) use writer::LogWriter;
