//! Replays: a save to start from, then each Action with a check on the state after it.

mod file;
mod playback;
mod recorder;
mod viewer;

pub use file::{Replay, ReplayError};
pub use playback::Playback;
pub(crate) use recorder::Recorder;
pub(crate) use viewer::Viewer;
