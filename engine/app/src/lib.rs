//! What every host shares: a stack of screens, keys, settings and speech.
//!
//! A host makes an [`App`], sends it [`Signal`]s and shows its Scene. Programs
//! with no screen use a [`Session`] directly.
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

mod app;
mod auto_mover;
mod ghost;
mod invitation;
mod keys;
mod launch;
mod line;
mod narrator;
mod screens;
mod settings;
mod signal;
mod stack;

pub use app::App;

pub use auto_mover::{AutoMover, Purpose, Stop, StopReason, words::bearing};
pub use ghost::Ghost;
pub use invitation::{BadInvitation, Invitation};
pub use keys::resolve;
pub use launch::{Address, Launch, StorageLife};
pub use line::{BadLine, read_line};
pub use settings::{restore_settings, settings_for_backup};
pub use signal::{Edit, HostRequest, KeyPress, Signal, System};
