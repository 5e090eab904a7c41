//! The screens of past runs.

use super::App;
use stairwell_scene::Millis;

#[derive(Clone)]
pub(crate) enum HistoryDeed {
    Show,
}

impl App {
    pub(super) fn recall(&mut self, _: HistoryDeed, _: Millis) {}
}
