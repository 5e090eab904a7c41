//! The keys that work on one screen, as the player has them.

use super::layout;
use crate::KeyPress;
use stairwell_scene::{Binding, Input, Key, KeyCode};

#[derive(Clone, Debug, Default)]
pub(crate) struct Keys {
    pub actions: Vec<Action>,
}

#[derive(Clone, Debug)]
pub(crate) struct Action {
    pub binding: &'static Binding,
    pub keys: Vec<Key>,
}

impl Keys {
    pub fn resolve(&self, press: KeyPress) -> Option<Input> {
        let meaning = |press| layout::resolve_by(&|key| Some(self.action_on(key)?.binding.input), press);
        meaning(press).or_else(|| meaning(as_numpad(press)?))
    }

    pub fn action_on(&self, key: Key) -> Option<&Action> {
        self.actions.iter().find(|action| action.keys.contains(&key))
    }
}

/// With Num Lock on, most terminals send the numpad as plain digits.
fn as_numpad(press: KeyPress) -> Option<KeyPress> {
    let (Some(KeyCode::Char(digit)), None) = (press.typed, press.place) else { return None };
    Some(KeyPress { typed: Some(KeyCode::Numpad(digit.to_digit(10)? as u8)), ..press })
}
