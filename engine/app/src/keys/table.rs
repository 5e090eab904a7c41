//! The keys that work on one screen, as the player has them.

use super::{Keyboard, builtin, layout};
use crate::KeyPress;
use stairwell_scene::{Binding, GameInfo, Input, Key, KeyCode, Mode};

/// Which keys a screen uses. [`super::KeyMap::table`] makes them into [`Keys`].
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum KeySet {
    App(&'static Mode),
    Typing,
    Game(&'static GameInfo, &'static Mode),
    /// The look cursor is out, in this mode of a game.
    Looking(&'static GameInfo, &'static Mode),
}

impl KeySet {
    pub const MENU: Self = Self::App(&builtin::MENU);

    pub fn game(self) -> Option<&'static GameInfo> {
        match self {
            Self::Game(game, _) | Self::Looking(game, _) => Some(game),
            Self::App(_) | Self::Typing => None,
        }
    }

    pub fn without_looking(self) -> Self {
        if let Self::Looking(game, mode) = self { Self::Game(game, mode) } else { self }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Keys {
    pub actions: Vec<Action>,
    /// The one on which the steps' keys are named.
    pub keyboard: Keyboard,
}

#[derive(Clone, Debug)]
pub(crate) struct Action {
    pub binding: &'static Binding,
    pub keys: Vec<Key>,
}

impl Keys {
    pub fn resolve(&self, press: KeyPress) -> Option<Input> {
        let press = KeyPress { place: press.place.map(|place| self.name_of(place)), ..press };
        let meaning = |press| layout::resolve_by(&|key| Some(self.action_on(key)?.binding.input), press);
        let numpad = as_numpad(press).unwrap_or(press);
        meaning(press).or_else(|| meaning(numpad)).or_else(|| meaning(as_engraved(numpad)?))
    }

    /// The keyboard that `press` shows the player to have, if it is a step taken by its place.
    pub fn keyboard_shown_by(&self, press: KeyPress) -> Option<Keyboard> {
        let (place, typed) = (press.place?.character()?, press.typed?.character()?);
        let step = self.action_on(Key::char(self.keyboard.types(place)))?.binding.input;
        let is_news = !press.shift && self.keyboard.types(place) != typed;
        (is_news && matches!(step, Input::Step(_)) && self.resolve(press) == Some(step))
            .then(|| Keyboard::with_key(place, typed))
    }

    fn name_of(&self, place: KeyCode) -> KeyCode {
        place.character().map_or(place, |place| KeyCode::Char(self.keyboard.types(place)))
    }

    pub fn on_escape(&self) -> Option<Input> {
        Some(self.action_on(Key::ESCAPE)?.binding.input)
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
