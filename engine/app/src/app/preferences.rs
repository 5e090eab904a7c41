//! The screens for settings and keys, and how settings change a Scene.

use super::{App, Screen};
use crate::dialog::{Deed, Dialog};
use stairwell_scene::{Card, Millis, Mode, Scene};

#[derive(Clone)]
pub(crate) enum SettingsDeed {
    Show,
}

impl App {
    pub(super) fn adjust(&mut self, _: SettingsDeed) {}

    pub(super) fn show_help(&mut self) {
        self.dialog = Some(Dialog::new(Card::new("Keys")).option("Close", Deed::Dismiss));
    }

    /// Applies the settings to a finished Scene.
    pub(super) fn dress(&self, _: &mut Scene) {}

    /// Whether nothing should move by itself.
    pub(super) fn is_still(&self) -> bool {
        self.system.reduces_motion
    }

    /// From 0 to 100.
    pub fn volume(&self) -> u8 {
        self.settings.volume
    }

    pub(super) fn raise_guard(&mut self, mode_before: &'static Mode, now: Millis) {
        if let Screen::Playing(session) = &self.screen {
            self.guard.raise(self.settings.keys.in_game(session.slot().title.about(), mode_before), now);
        }
    }
}
