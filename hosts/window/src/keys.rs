//! Turns winit's key events into Signals, or into text while a field is open.

#[cfg(test)]
mod tests;

use crate::view::ALL_PAGES;
use stairwell_app::{KeyPress, Signal};
use stairwell_scene::KeyCode;
use std::collections::HashMap;
use winit::{
    event::KeyEvent,
    keyboard::{Key, KeyCode as Place, ModifiersState, NamedKey, PhysicalKey},
    platform::modifier_supplement::KeyEventExtModifierSupplement,
};

/// What the keyboard asks for.
#[derive(Debug, PartialEq)]
pub enum KeyAction {
    Signal(Signal),
    /// If the app has no use for the key, it turns so many pages of the open card.
    Page(Signal, f32),
    Text(String),
    Paste,
    /// A key for egui's text box, such as Backspace or an arrow.
    Editing,
}

#[derive(Default)]
pub struct Keyboard {
    pub modifiers: ModifiersState,
    /// A release is reported just as its press was, whatever Shift has done in between.
    down: HashMap<PhysicalKey, KeyPress>,
    /// Since Num Lock was last pressed, the numpad has typed a digit without Shift.
    is_num_locked: bool,
}

impl Keyboard {
    pub fn action(&mut self, event: &KeyEvent, is_typing: bool) -> Option<KeyAction> {
        let (physical, key, text) = (event.physical_key, &event.logical_key, event.text.as_deref());
        if !event.state.is_pressed() {
            return self.release(physical).map(KeyAction::Signal).or(is_typing.then_some(KeyAction::Editing));
        }
        if event.repeat && (!is_typing || self.down.contains_key(&physical)) {
            return None;
        }
        if is_typing && !is_for_the_card(key) {
            return self.edit(physical, key, text);
        }
        let signal = self.press(physical, key, &event.key_without_modifiers(), text)?;
        Some(pages(key).map_or(KeyAction::Signal(signal), |pages| KeyAction::Page(signal, pages)))
    }

    fn edit(&self, physical: PhysicalKey, key: &Key, text: Option<&str>) -> Option<KeyAction> {
        let is_alt_gr = self.is_alt_gr(typed(key, None), place(physical));
        let is_command = !is_alt_gr && (self.modifiers.control_key() || self.modifiers.super_key());
        let is_menu = !is_alt_gr && self.modifiers.alt_key() && !cfg!(target_os = "macos");
        let is_v = match typed(key, None) {
            Some(KeyCode::Char(letter)) if letter.is_ascii() => letter == 'v',
            _ => physical == Place::KeyV,
        };
        Some(match key {
            Key::Named(NamedKey::Paste) => KeyAction::Paste,
            Key::Named(NamedKey::Insert) if self.modifiers.shift_key() => KeyAction::Paste,
            Key::Named(NamedKey::Tab) => return None,
            _ if is_command && is_v => KeyAction::Paste,
            _ if is_command => KeyAction::Editing,
            _ => match text.filter(|text| !text.contains(char::is_control)) {
                Some(_) if is_menu => return None,
                Some(text) => KeyAction::Text(text.to_owned()),
                None => KeyAction::Editing,
            },
        })
    }

    /// `bare` is what the key would type with no modifier.
    fn press(&mut self, physical: PhysicalKey, key: &Key, bare: &Key, text: Option<&str>) -> Option<Signal> {
        let place = place(physical);
        self.is_num_locked &= *key != Key::Named(NamedKey::NumLock);
        let (typed, shift) = match place {
            Some(KeyCode::Numpad(_)) => (place, self.shifts_numpad(key)),
            _ => (typed(key, text), self.modifiers.shift_key()),
        };
        if (self.is_chord(typed) && !self.is_alt_gr(typed, place)) || (typed, place) == (None, None) {
            return None;
        }
        // A letter's key types a symbol only under AltGr, as for `?` on a Brazilian W. That is no step.
        let is_letter = matches!(bare, Key::Character(bare) if bare.starts_with(char::is_alphabetic));
        let press = KeyPress { typed, place: place.filter(|_| !(is_letter && is_symbol(typed))), shift };
        self.down.insert(physical, press);
        Some(Signal::KeyDown(press))
    }

    /// With Num Lock on, Windows hides Shift from the numpad: all that shows is a Home in place of a 7.
    fn shifts_numpad(&mut self, key: &Key) -> bool {
        let (is_digit, shift) = (matches!(key, Key::Character(_)), self.modifiers.shift_key());
        self.is_num_locked |= is_digit && !shift;
        shift || (self.is_num_locked && !is_digit)
    }

    fn release(&mut self, physical: PhysicalKey) -> Option<Signal> {
        self.down.remove(&physical).map(Signal::KeyUp)
    }

    /// On Windows, Ctrl+Alt types what AltGr does: a symbol that is not the key's own.
    fn is_alt_gr(&self, typed: Option<KeyCode>, place: Option<KeyCode>) -> bool {
        self.modifiers == ModifiersState::CONTROL | ModifiersState::ALT && is_symbol(typed) && typed != place
    }

    /// winit reports AltGr as no modifier at all, except on a Mac, where Option does its work.
    fn is_chord(&self, typed: Option<KeyCode>) -> bool {
        let option_types = cfg!(target_os = "macos") && is_symbol(typed);
        self.modifiers.control_key()
            || self.modifiers.super_key()
            || (self.modifiers.alt_key() && !option_types)
    }
}

fn is_symbol(typed: Option<KeyCode>) -> bool {
    matches!(typed, Some(KeyCode::Char(character)) if character.is_ascii_punctuation())
}

/// The keys that a field leaves alone.
fn is_for_the_card(key: &Key) -> bool {
    matches!(key, Key::Named(NamedKey::Enter | NamedKey::Escape | NamedKey::ArrowUp | NamedKey::ArrowDown))
}

fn pages(key: &Key) -> Option<f32> {
    match key {
        Key::Named(NamedKey::Home) => Some(-ALL_PAGES),
        Key::Named(NamedKey::PageUp) => Some(-1.0),
        Key::Named(NamedKey::PageDown) => Some(1.0),
        Key::Named(NamedKey::End) => Some(ALL_PAGES),
        _ => None,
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
