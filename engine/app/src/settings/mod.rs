//! What the player has chosen, and how it is stored.

mod carried;
mod contrast;
mod plain;
mod problem;
mod reading;
mod setting;
mod stored;

#[cfg(feature = "toml")]
mod toml;

pub use carried::{restore_settings, settings_for_backup};
pub(crate) use contrast::{HIGH_CONTRAST, brighten, sharpen};
pub(crate) use setting::Setting;
pub(crate) use stored::{Update, load, save};

use crate::keys::KeyMap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub warns_of_low_health: bool,
    pub warns_of_steps: bool,
    pub volume: u8,
    pub text_size: u16,
    pub map_zoom: u16,
    /// No HUD docks next to a handheld.
    pub bare_handheld: bool,
    /// These two follow the system until they are set.
    pub high_contrast: Option<bool>,
    pub reduced_motion: Option<bool>,
    pub keys: KeyMap,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            warns_of_low_health: true,
            warns_of_steps: true,
            volume: 60,
            text_size: 100,
            map_zoom: 100,
            bare_handheld: false,
            high_contrast: None,
            reduced_motion: None,
            keys: KeyMap::default(),
        }
    }
}
