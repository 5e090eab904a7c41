//! Replays: a save to start from, then each Action with a check on the state after it.

pub(crate) mod archive;
mod file;
mod playback;
mod recorder;

pub use archive::stored_replay;
pub use file::{Replay, ReplayError};
pub use playback::Playback;
pub(crate) use recorder::Recorder;
