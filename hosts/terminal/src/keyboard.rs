//! The terminal's key events as the app's Signals.
//!
//! Invariant: a key is reported as down only if its release will come. Some terminals
//! report releases of arrows but not of letters, so each kind of key must have been seen to come up.

use crossterm::event::{KeyCode as Code, KeyEvent, KeyEventKind, KeyEventState, KeyModifiers};
use stairwell_app::{Edit, KeyPress, Signal};
use stairwell_scene::KeyCode;
use std::collections::HashSet;

#[derive(Default)]
pub struct Keyboard {
    /// One key of each kind whose release has been reported. See [`kind_of`].
    released: HashSet<KeyCode>,
    down: Vec<KeyPress>,
}

impl Keyboard {
    pub fn signals(&mut self, event: KeyEvent) -> Vec<Signal> {
        match key_press(event) {
            Some(key) if event.kind == KeyEventKind::Release => {
                // A chord, or the numpad's Enter or dot, is reported in full even where the plain key is not.
                let is_numpad_alias =
                    event.state.contains(KeyEventState::KEYPAD) && numpad_digit(event.code).is_none();
                self.released.extend(
                    key.typed.filter(|_| event.modifiers.is_empty() && !is_numpad_alias).map(kind_of),
                );
                self.release(key)
            }
            Some(key) if !is_chord(event) => self.press(key, event.kind).into_iter().collect(),
            // It means nothing, but any key stops auto-move.
            None if event.kind == KeyEventKind::Press => {
                vec![Signal::KeyTyped(KeyPress { typed: None, place: None, shift: false })]
            }
            _ => Vec::new(),
        }
    }

    /// For when releases may be missed, as after a loss of focus.
    pub fn let_go(&mut self) -> Signal {
        self.down.clear();
        Signal::LetGo
    }

    fn press(&mut self, key: KeyPress, kind: KeyEventKind) -> Option<Signal> {
        // The kitty protocol leaves these three as they always were.
        let never_released = matches!(key.typed, Some(KeyCode::Enter | KeyCode::Tab | KeyCode::Backspace));
        let will_be_released =
            !never_released && key.typed.is_some_and(|it| self.released.contains(&kind_of(it)));
        if self.down.iter().any(|down| down.typed == key.typed) {
            None
        } else if !will_be_released || kind == KeyEventKind::Repeat {
            Some(Signal::KeyTyped(key))
        } else {
            self.down.push(key);
            Some(Signal::KeyDown(key))
        }
    }

    /// A character made with Shift, AltGr or a dead key is released under the
    /// name of its bare key, so a release that matches nothing lifts those.
    fn release(&mut self, key: KeyPress) -> Vec<Signal> {
        let matched = self.down.iter().any(|down| down.typed == key.typed);
        let lifted = |down: &mut KeyPress| match down.typed {
            Some(KeyCode::Char(character)) if !matched => !character.is_ascii_alphabetic(),
            typed => typed == key.typed,
        };
        self.down.extract_if(.., lifted).map(Signal::KeyUp).collect()
    }
}

/// A terminal treats all arrows alike, and all letters. Any other key is a kind of its own.
fn kind_of(code: KeyCode) -> KeyCode {
    match code {
        KeyCode::Up | KeyCode::Right | KeyCode::Down | KeyCode::Left => KeyCode::Up,
        KeyCode::Char('a'..='z') => KeyCode::Char('a'),
        _ => code,
    }
}

/// What `event` does to an open field, if anything. Repeats count, as they do in any line of text.
pub fn edit(event: KeyEvent) -> Option<Edit> {
    match event.code {
        _ if event.kind == KeyEventKind::Release => None,
        _ if is_ctrl(event, 'u') => Some(Edit::Replace(String::new())),
        _ if is_ctrl(event, 'h') => Some(Edit::Erase),
        Code::Backspace => Some(Edit::Erase),
        Code::Char(character) if !is_chord(event) => Some(Edit::Insert(character.into())),
        _ => None,
    }
}

/// A digit that may have come from the numpad, as most terminals do not say while Num Lock is on.
pub fn ambiguous_digit(event: KeyEvent) -> Option<char> {
    let is_bare =
        event.is_press() && event.modifiers.is_empty() && !event.state.contains(KeyEventState::KEYPAD);
    event.code.as_char().filter(|digit| is_bare && matches!(digit, '1'..='9'))
}

/// Whether `event` is a press of Ctrl and `letter`.
pub fn is_ctrl(event: KeyEvent, letter: char) -> bool {
    event.kind == KeyEventKind::Press
        && event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL
        && matches!(event.code, Code::Char(typed) if typed.eq_ignore_ascii_case(&letter))
}

fn is_chord(event: KeyEvent) -> bool {
    let held = event.modifiers - KeyModifiers::SHIFT;
    // Windows reports AltGr as Ctrl+Alt, along with the character that it made.
    let alt_gr = held == KeyModifiers::CONTROL | KeyModifiers::ALT
        && matches!(event.code, Code::Char(typed) if typed != ' ' && !typed.is_ascii_alphanumeric());
    !held.is_empty() && !alt_gr
}

fn key_press(event: KeyEvent) -> Option<KeyPress> {
    let numpad = numpad_digit(event.code).filter(|_| event.state.contains(KeyEventState::KEYPAD));
    let code = numpad.map(KeyCode::Numpad).or_else(|| key_code(event.code))?;
    // A symbol has used up its Shift. A capital counts as shifted, unless the terminal reports Caps Lock.
    let shift = match code {
        KeyCode::Char(typed) if !typed.is_alphanumeric() => false,
        KeyCode::Char(_) if event.state.contains(KeyEventState::CAPS_LOCK) => false,
        _ => event.modifiers.contains(KeyModifiers::SHIFT),
    };
    Some(KeyPress { typed: Some(code), place: None, shift })
}

fn key_code(code: Code) -> Option<KeyCode> {
    Some(match code {
        Code::Char(character) => KeyCode::typing(character),
        Code::Up => KeyCode::Up,
        Code::Right => KeyCode::Right,
        Code::Down => KeyCode::Down,
        Code::Left => KeyCode::Left,
        Code::Enter => KeyCode::Enter,
        Code::Esc => KeyCode::Escape,
        Code::Tab | Code::BackTab => KeyCode::Tab,
        Code::Backspace => KeyCode::Backspace,
        Code::Delete => KeyCode::Delete,
        Code::Home => KeyCode::Home,
        Code::End => KeyCode::End,
        Code::PageUp => KeyCode::PageUp,
        Code::PageDown => KeyCode::PageDown,
        _ => return None,
    })
}

fn numpad_digit(code: Code) -> Option<u8> {
    use Code::{Down, End, Home, Insert, KeypadBegin, Left, PageDown, PageUp, Right, Up};
    const WITHOUT_NUM_LOCK: [Code; 10] =
        [Insert, End, Down, PageDown, Left, KeypadBegin, Right, Home, Up, PageUp];
    match code {
        Code::Char(character) => character.to_digit(10).map(|digit| digit as u8),
        _ => WITHOUT_NUM_LOCK.iter().position(|&key| key == code).map(|digit| digit as u8),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use KeyEventKind::{Press, Release, Repeat};
    use Signal::{KeyDown, KeyTyped, KeyUp};

    const D: KeyPress = key(KeyCode::Char('d'));

    const fn key(code: KeyCode) -> KeyPress {
        KeyPress { typed: Some(code), place: None, shift: false }
    }

    fn event(code: Code, kind: KeyEventKind) -> KeyEvent {
        KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)
    }

    fn typed(character: char, modifiers: KeyModifiers) -> Vec<Signal> {
        Keyboard::default().signals(KeyEvent::new(Code::Char(character), modifiers))
    }

    /// On a terminal that has already reported the release of an arrow, a letter and `>`.
    fn with_releases(events: &[KeyEvent]) -> Vec<Signal> {
        let mut keyboard = Keyboard::default();
        for code in [Code::Up, Code::Char('w'), Code::Char('>')] {
            keyboard.signals(event(code, Release));
        }
        events.iter().flat_map(|&event| keyboard.signals(event)).collect()
    }

    #[test]
    fn a_capital_is_shifted_unless_caps_lock_is_reported() {
        assert_eq!(typed('d', KeyModifiers::NONE), [KeyTyped(D)]);
        assert_eq!(typed('D', KeyModifiers::SHIFT), [KeyTyped(KeyPress { shift: true, ..D })]);
        let capital = KeyEvent::new(Code::Char('D'), KeyModifiers::SHIFT);
        let locked = KeyEvent { state: KeyEventState::CAPS_LOCK, ..capital };
        assert_eq!(Keyboard::default().signals(locked), [KeyTyped(D)]);
    }

    #[test]
    fn chords_are_not_keys_but_alt_gr_types() {
        let both = KeyModifiers::CONTROL | KeyModifiers::ALT;
        for modifiers in [KeyModifiers::CONTROL, KeyModifiers::ALT, KeyModifiers::SUPER, both] {
            assert_eq!(typed('r', modifiers), []);
        }
        assert_eq!(typed('>', both), [KeyTyped(key(KeyCode::Char('>')))]);
    }

    #[test]
    fn repeats_are_left_out_however_they_are_marked() {
        let held = [Press, Repeat, Press, Release].map(|kind| event(Code::Char('d'), kind));
        assert_eq!(with_releases(&held), [KeyDown(D), KeyUp(D)]);
    }

    #[test]
    fn the_release_of_an_arrow_or_a_chord_does_not_make_other_keys_stick() {
        let mut keyboard = Keyboard::default();
        keyboard.signals(event(Code::Up, Release));
        keyboard.signals(KeyEvent::new_with_kind(Code::Char('l'), KeyModifiers::CONTROL, Release));
        keyboard.signals(KeyEvent { state: KeyEventState::KEYPAD, ..event(Code::Char('.'), Release) });
        for character in "dd  11..".chars() {
            let signals = keyboard.signals(event(Code::Char(character), Press));
            assert_eq!(signals, [KeyTyped(key(KeyCode::typing(character)))]);
        }
        assert_eq!(keyboard.signals(event(Code::Left, Press)), [KeyDown(key(KeyCode::Left))]);
    }

    #[test]
    fn a_key_released_under_ctrl_still_comes_up() {
        let release = KeyEvent::new_with_kind(Code::Char('d'), KeyModifiers::CONTROL, Release);
        assert_eq!(with_releases(&[event(Code::Char('d'), Press), release]), [KeyDown(D), KeyUp(D)]);
    }

    #[test]
    fn a_symbol_comes_up_with_its_bare_key() {
        let events = [('d', Press), ('>', Press), ('.', Release)].map(|(c, kind)| event(Code::Char(c), kind));
        let symbol = key(KeyCode::Char('>'));
        assert_eq!(with_releases(&events), [KeyDown(D), KeyDown(symbol), KeyUp(symbol)]);
    }

    #[test]
    fn enter_works_twice_though_it_is_never_released() {
        assert_eq!(with_releases(&[event(Code::Enter, Press); 2]), [KeyTyped(key(KeyCode::Enter)); 2]);
    }

    #[test]
    fn the_numpad_is_the_same_with_num_lock_on_and_off_and_keeps_its_shift() {
        for code in [Code::Char('7'), Code::Home] {
            let event = KeyEvent { state: KeyEventState::KEYPAD, ..event(code, Press) };
            assert_eq!(Keyboard::default().signals(event), [KeyTyped(key(KeyCode::Numpad(7)))]);
            let leap = KeyPress { shift: true, ..key(KeyCode::Numpad(7)) };
            let shifted = KeyEvent { modifiers: KeyModifiers::SHIFT, ..event };
            assert_eq!(Keyboard::default().signals(shifted), [KeyTyped(leap)]);
        }
    }
}
