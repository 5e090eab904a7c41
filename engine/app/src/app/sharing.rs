//! The screens for seeds, links and files.

use super::App;
use stairwell_scene::Millis;

#[derive(Clone)]
pub(crate) enum ShareDeed {
    Seeds,
    Files,
}

impl App {
    /// `typed` is what the dialog's field held.
    pub(super) fn share(&mut self, _: ShareDeed, _typed: &str, _: Millis) {}

    /// Takes a save or a replay that the player picked or dropped.
    pub fn take_file(&mut self, _bytes: &[u8]) {}
}
