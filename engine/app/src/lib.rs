//! What every host shares: the picker, menus, keys, settings and speech.
//!
//! A host makes an [`App`], sends it [`Signal`]s and shows its Scene. Programs
//! with no screen use a [`Session`] directly.
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

mod app;

mod auto_mover;
mod dialog;

mod invitation;
mod keys;
mod line;
mod narrator;
mod picker;
mod replay;

mod settings;
mod signal;

pub use app::{Address, App, Launch};

pub use auto_mover::{AutoMover, Purpose, Stop, StopReason, words::bearing};
pub use invitation::{BadInvitation, Invitation};
pub use keys::resolve;
pub use line::{BadLine, read_line};

pub use signal::{Edit, HostRequest, KeyPress, Signal, System};
pub use stairwell_storage::*;
