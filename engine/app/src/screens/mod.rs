//! The app's screens. They know the stack and each other, and nothing of the [`crate::App`].
//!
//! Most are a function that builds a [`Dialog`], which some menu [`dialog::opens`]. One with state of
//! its own implements [`crate::stack::Screen`].

mod autopsy;
mod backup;
pub(crate) mod challenge;
mod daily;
mod dialog;
pub(crate) mod files;
mod full_log;
mod help;
mod history;
pub(crate) mod leaving;
mod more;
mod open_save;
pub(crate) mod picker;
mod play;
mod progress;
mod rebinding;
pub(crate) mod replay;
pub(crate) mod safekeeping;
mod save_edits;
mod saves;
mod seeds;
pub(crate) mod settings;

pub(crate) use dialog::Dialog;
pub(crate) use open_save::{Destination, OpenSave};
pub(crate) use play::Play;
pub(crate) use progress::Progress;
