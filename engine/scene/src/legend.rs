//! The line that names the keys. A game lists inputs, and the app names the keys that the player has for them.

use crate::{Dir, Input, Text};
use std::fmt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    /// Words before the first hint, such as "Keyboard: ".
    pub prefix: &'static str,
    pub hints: Vec<Hint>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Names keys that cannot be changed, such as "Arrows". They come before those of `inputs`.
    pub fixed_keys: &'static str,
    pub inputs: &'static [Input],
    /// The keys of `inputs`, which the app fills in.
    pub keys: Text,
    pub label: &'static str,
}

impl Legend {
    pub const SEPARATOR: &'static str = " · ";

    pub fn new(hints: &[Hint]) -> Self {
        Self { prefix: "", hints: hints.to_vec() }
    }

    /// The words of each hint, between which a line may break.
    pub fn parts(&self) -> impl Iterator<Item = String> {
        let prefix = |place| if place == 0 { self.prefix } else { "" };
        self.hints.iter().enumerate().map(move |(place, hint)| format!("{}{hint}", prefix(place)))
    }
}

impl Hint {
    /// In the order in which their letters are usually named: WASD, then QEZC.
    pub const EIGHT_STEPS: &'static [Input] = &[
        Input::Step(Dir::Up),
        Input::Step(Dir::Left),
        Input::Step(Dir::Down),
        Input::Step(Dir::Right),
        Input::Step(Dir::UpLeft),
        Input::Step(Dir::UpRight),
        Input::Step(Dir::DownLeft),
        Input::Step(Dir::DownRight),
    ];
    pub const FOUR_STEPS: &'static [Input] = Self::EIGHT_STEPS.split_at(4).0;

    pub const fn new(inputs: &'static [Input], label: &'static str) -> Self {
        Self::with_fixed("", inputs, label)
    }

    pub const fn with_fixed(fixed_keys: &'static str, inputs: &'static [Input], label: &'static str) -> Self {
        Self { fixed_keys, inputs, keys: Text::Borrowed(""), label }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let slash = if self.fixed_keys.is_empty() || self.keys.is_empty() { "" } else { "/" };
        write!(f, "{}{slash}{} {}", self.fixed_keys, self.keys, self.label)
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.parts().collect::<Vec<_>>().join(Self::SEPARATOR))
    }
}
