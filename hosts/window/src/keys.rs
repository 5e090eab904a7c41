//! Turns winit's key events into Signals.

use stairwell_app::{KeyPress, Signal};
use stairwell_scene::KeyCode;
use std::collections::HashMap;
use winit::{
    event::KeyEvent,
    keyboard::{Key, KeyCode as Place, ModifiersState, NamedKey, PhysicalKey},
};

#[derive(Default)]
pub struct Keyboard {
    pub modifiers: ModifiersState,
    /// A release is reported just as its press was, whatever Shift has done in between.
    down: HashMap<PhysicalKey, KeyPress>,
}

impl Keyboard {
    pub fn signal(&mut self, event: &KeyEvent) -> Option<Signal> {
        match (event.state.is_pressed(), event.repeat) {
            (true, true) => None,
            (true, false) => self.press(event.physical_key, &event.logical_key, event.text.as_deref()),
            (false, _) => self.release(event.physical_key),
        }
    }

    fn press(&mut self, physical: PhysicalKey, key: &Key, text: Option<&str>) -> Option<Signal> {
        let place = place(physical);
        let typed = match place {
            Some(KeyCode::Numpad(_)) => place,
            _ => typed(key, text),
        };
        if self.is_chord(typed) || (typed, place) == (None, None) {
            return None;
        }
        let press = KeyPress { typed, place, shift: self.modifiers.shift_key() };
        self.down.insert(physical, press);
        Some(Signal::KeyDown(press))
    }

    fn release(&mut self, physical: PhysicalKey) -> Option<Signal> {
        self.down.remove(&physical).map(Signal::KeyUp)
    }

    /// winit reports AltGr as no modifier at all, except on a Mac, where Option does its work.
    fn is_chord(&self, typed: Option<KeyCode>) -> bool {
        let option_types = cfg!(target_os = "macos")
            && matches!(typed, Some(KeyCode::Char(character)) if character.is_ascii_punctuation());
        self.modifiers.control_key()
            || self.modifiers.super_key()
            || (self.modifiers.alt_key() && !option_types)
    }
}

fn typed(key: &Key, text: Option<&str>) -> Option<KeyCode> {
    let character = |text: &str| text.parse().ok().map(KeyCode::typing);
    let named = match key {
        Key::Character(text) => return character(text),
        Key::Dead(_) | Key::Unidentified(_) => return None,
        Key::Named(named) => named,
    };
    Some(match named {
        // After a dead key, the space bar types the accent itself.
        NamedKey::Space => text.and_then(character).unwrap_or(KeyCode::Space),
        NamedKey::ArrowUp => KeyCode::Up,
        NamedKey::ArrowRight => KeyCode::Right,
        NamedKey::ArrowDown => KeyCode::Down,
        NamedKey::ArrowLeft => KeyCode::Left,
        NamedKey::Enter => KeyCode::Enter,
        NamedKey::Escape => KeyCode::Escape,
        NamedKey::Tab => KeyCode::Tab,
        NamedKey::Backspace => KeyCode::Backspace,
        NamedKey::Delete => KeyCode::Delete,
        NamedKey::Home => KeyCode::Home,
        NamedKey::End => KeyCode::End,
        NamedKey::PageUp => KeyCode::PageUp,
        NamedKey::PageDown => KeyCode::PageDown,
        _ => return None,
    })
}

/// The rows of a US keyboard, and what each key types there.
#[rustfmt::skip]
const ROWS: [(&str, &[Place]); 4] = {
    use Place::*;
    [
        ("`1234567890-=", &[Backquote, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, Minus, Equal]),
        ("qwertyuiop[]\\", &[KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight, Backslash]),
        ("asdfghjkl;'", &[KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote]),
        ("zxcvbnm,./", &[KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash]),
    ]
};

const NUMPAD: [Place; 10] = {
    use Place::*;
    [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9]
};

/// Only for keys that layouts move about: the others are known by what they type.
fn place(physical: PhysicalKey) -> Option<KeyCode> {
    let characters = ROWS.iter().flat_map(|&(typed, places)| typed.chars().map(KeyCode::Char).zip(places));
    let digits = (0..).map(KeyCode::Numpad).zip(&NUMPAD);
    characters.chain(digits).find(|&(_, &place)| physical == place).map(|(code, _)| code)
}

#[cfg(test)]
mod tests {
    use super::*;
    use KeyCode::Char;

    fn press(modifiers: ModifiersState, place: Place, key: Key, text: Option<&str>) -> Option<Signal> {
        Keyboard { modifiers, ..Keyboard::default() }.press(place.into(), &key, text)
    }

    fn plain(place: Place, key: Key) -> Option<Signal> {
        press(ModifiersState::empty(), place, key, None)
    }

    fn letter(text: &str) -> Key {
        Key::Character(text.into())
    }

    fn down(typed: Option<KeyCode>, place: Option<KeyCode>) -> Option<Signal> {
        Some(Signal::KeyDown(KeyPress { typed, place, shift: false }))
    }

    #[test]
    fn a_key_is_known_by_what_it_types_and_by_its_place() {
        assert_eq!(plain(Place::KeyW, letter("z")), down(Some(Char('z')), Some(Char('w'))));
        assert_eq!(plain(Place::KeyD, letter("в")), down(Some(Char('в')), Some(Char('d'))));
        assert!(ROWS.iter().all(|(typed, places)| typed.len() == places.len()));
    }

    #[test]
    fn caps_lock_and_num_lock_change_nothing() {
        assert_eq!(plain(Place::KeyF, letter("F")), plain(Place::KeyF, letter("f")));
        let seven = down(Some(KeyCode::Numpad(7)), Some(KeyCode::Numpad(7)));
        assert_eq!(plain(Place::Numpad7, letter("7")), seven);
        assert_eq!(plain(Place::Numpad7, Key::Named(NamedKey::Home)), seven);
    }

    #[test]
    fn shift_is_reported_with_the_place_of_a_digit_in_the_row_or_on_the_numpad() {
        let shifted = |place, key| press(ModifiersState::SHIFT, place, key, None);
        let down = |typed, place| {
            Some(Signal::KeyDown(KeyPress { typed: Some(typed), place: Some(place), shift: true }))
        };
        assert_eq!(shifted(Place::Digit1, letter("!")), down(Char('!'), Char('1')));
        for key in [letter("7"), Key::Named(NamedKey::Home)] {
            assert_eq!(shifted(Place::Numpad7, key), down(KeyCode::Numpad(7), KeyCode::Numpad(7)));
        }
    }

    #[test]
    fn chords_are_left_alone() {
        for modifier in [ModifiersState::CONTROL, ModifiersState::ALT, ModifiersState::SUPER] {
            assert_eq!(press(modifier, Place::KeyR, letter("r"), None), None);
        }
    }

    #[test]
    fn a_dead_key_types_nothing_until_the_space_bar_follows() {
        assert_eq!(plain(Place::Quote, Key::Dead(Some('^'))), down(None, Some(Char('\''))));
        let space = press(ModifiersState::empty(), Place::Space, Key::Named(NamedKey::Space), Some("^"));
        assert_eq!(space, down(Some(Char('^')), None));
    }

    #[test]
    fn a_release_matches_its_press_whatever_the_modifiers_have_become() {
        let mut keyboard = Keyboard::default();
        let Some(Signal::KeyDown(pressed)) = keyboard.press(Place::KeyD.into(), &letter("d"), None) else {
            panic!("the press was not reported");
        };
        keyboard.modifiers = ModifiersState::CONTROL | ModifiersState::SHIFT;
        assert_eq!(keyboard.release(Place::KeyD.into()), Some(Signal::KeyUp(pressed)));
    }
}
