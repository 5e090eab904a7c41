//! Watching a replay.

mod stops;
mod viewer;

pub(crate) use stops::Place;
pub(crate) use viewer::Viewer;
