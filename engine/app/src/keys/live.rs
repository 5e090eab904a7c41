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
        let numpad = as_numpad(press).unwrap_or(press);
        meaning(press).or_else(|| meaning(numpad)).or_else(|| meaning(as_engraved(numpad)?))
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

/// Where the numpad has no bindings of its own, it is the keys that are engraved on it.
fn as_engraved(press: KeyPress) -> Option<KeyPress> {
    use KeyCode::{Down, End, Home, Left, Numpad, PageDown, PageUp, Right, Space, Up};
    let Some(Numpad(digit @ 1..=9)) = press.typed else { return None };
    let code = [End, Down, PageDown, Left, Space, Right, Home, Up, PageUp][usize::from(digit) - 1];
    Some(KeyPress { typed: Some(code), place: Some(code), ..press })
}
