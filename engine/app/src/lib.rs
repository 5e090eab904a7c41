//! What every host shares: the picker, menus, keys, settings and speech.
//!
//! A host makes an [`App`], sends it [`Signal`]s and shows its Scene. Programs
//! with no screen use a [`Session`] directly.
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

mod app;

mod dialog;
mod guide;

mod invitation;
mod keys;
mod line;
mod narrator;
mod picker;
mod replay;

mod settings;
mod signal;

mod titles;

pub use app::{Address, App, Launch};

pub use guide::words::bearing;
pub use invitation::{BadInvitation, Invitation};
pub use keys::resolve;
pub use line::{BadLine, read_line};

pub use signal::{Edit, Favour, KeyPress, Signal, System};
pub use stairwell_storage::*;
pub use titles::{SUBJECTS, TITLES, UnknownGame, draw_picture, find_subject, find_title};
