//! Which keyboard the player has, so that keys can be named as they are printed on it.
//!
//! Invariant: a key does what the screen said of it. No host can ask for the layout, so until a step
//! shows it, keys have their US names and a command's letter is that command wherever it lies.

use super::Keys;
use stairwell_scene::{Input, Key, KeyCode};

/// What the three rows of letters type.
type Rows = &'static str;

const US: Rows = "qwertyuiopasdfghjkl;zxcvbnm,./";
const OTHERS: [Rows; 4] = [
    "azertyuiopqsdfghjklmwxcvbn,;:!", // AZERTY
    "qwertzuiopasdfghjklöyxcvbnm,.-", // QWERTZ
    "',.pyfgcrlaoeuidhtns;qjkxbmwvz", // Dvorak
    "qwfpgjluy;arstdhneiozxcvbkm,./", // Colemak
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Keyboard {
    /// Or one that is not known.
    #[default]
    Us,
    Other(Rows),
    /// The host reports only what a key types, as a terminal does.
    TextOnly,
}

impl Keyboard {
    /// The one whose key at `place` types `typed`.
    pub fn with_key(place: char, typed: char) -> Self {
        let mut all = OTHERS.into_iter().map(Self::Other);
        all.find(|it| typed != place && it.types(place) == typed).unwrap_or_default()
    }

    /// What the key types that is in the place of this US one.
    pub fn types(self, place: char) -> char {
        let Self::Other(rows) = self else { return place };
        US.chars().zip(rows.chars()).find(|key| key.0 == place).map_or(place, |key| key.1)
    }

    /// `keys` under this keyboard's names. Steps keep their places, and a command whose letter lies
    /// among them takes the step's own: on Dvorak, O is in the place of S, so exploring moves to S.
    pub fn rename(self, mut keys: Keys) -> Keys {
        let steps = keys.actions.iter().filter(|action| matches!(action.binding.input, Input::Step(_)));
        let places: Vec<char> =
            steps.flat_map(|step| &step.keys).filter_map(|key| key.code.character()).collect();
        let renamed = |mut letter| {
            if places.contains(&letter) {
                return self.types(letter);
            }
            // No two places type one letter, so this leads out of the steps.
            while let Some(&place) = places.iter().find(|&&place| self.types(place) == letter) {
                letter = place;
            }
            letter
        };
        for action in &mut keys.actions {
            for key in &mut action.keys {
                key.code = key.code.character().map(renamed).map_or(key.code, KeyCode::Char);
            }
            // Shift and 1 arrives as what it types, which on AZERTY is a plain 1.
            if self == Self::TextOnly && !action.keys.iter().all(is_shifted_digit) {
                action.keys.retain(|key| !is_shifted_digit(key));
            }
        }
        Keys { keyboard: self, ..keys }
    }
}

fn is_shifted_digit(key: &Key) -> bool {
    key.shift && matches!(key.code, KeyCode::Char('0'..='9'))
}
