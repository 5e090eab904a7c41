//! What the player has chosen.

use crate::keys::KeyMap;

pub(crate) struct Settings {
    pub warns_of_low_health: bool,
    pub warns_of_steps: bool,
    pub volume: u8,
    pub keys: KeyMap,
}

impl Default for Settings {
    fn default() -> Self {
        Self { warns_of_low_health: true, warns_of_steps: true, volume: 60, keys: KeyMap::default() }
    }
}
