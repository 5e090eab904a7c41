//! Keys, under the names that browsers give them.

use std::{fmt, str::FromStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub code: KeyCode,
    pub shift: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum KeyCode {
    /// Never a capital, so that Caps Lock changes nothing.
    Char(char),
    /// A digit of the numeric pad, with Num Lock on or off.
    Numpad(u8),
    Up,
    Right,
    Down,
    Left,
    Enter,
    Escape,
    Space,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

const NAMED: [(&str, KeyCode); 14] = [
    ("ArrowUp", KeyCode::Up),
    ("ArrowRight", KeyCode::Right),
    ("ArrowDown", KeyCode::Down),
    ("ArrowLeft", KeyCode::Left),
    ("Enter", KeyCode::Enter),
    ("Escape", KeyCode::Escape),
    ("Space", KeyCode::Space),
    ("Tab", KeyCode::Tab),
    ("Backspace", KeyCode::Backspace),
    ("Delete", KeyCode::Delete),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
    ("PageUp", KeyCode::PageUp),
    ("PageDown", KeyCode::PageDown),
];
const SHIFT: &str = "Shift+";
const NUMPAD: &str = "Numpad";

impl Key {
    pub const UP: Self = Self::new(KeyCode::Up);
    pub const RIGHT: Self = Self::new(KeyCode::Right);
    pub const DOWN: Self = Self::new(KeyCode::Down);
    pub const LEFT: Self = Self::new(KeyCode::Left);
    pub const ENTER: Self = Self::new(KeyCode::Enter);
    pub const ESCAPE: Self = Self::new(KeyCode::Escape);
    pub const SPACE: Self = Self::new(KeyCode::Space);
    pub const HELP: Self = Self::char('?');

    pub const fn new(code: KeyCode) -> Self {
        Self { code, shift: false }
    }

    /// For tables of bindings, which name letters in lower case.
    pub const fn char(character: char) -> Self {
        Self::new(KeyCode::Char(character))
    }

    pub const fn numpad(digit: u8) -> Self {
        Self::new(KeyCode::Numpad(digit))
    }

    pub const fn with_shift(self, shift: bool) -> Self {
        Self { code: self.code, shift }
    }
}

impl KeyCode {
    /// Of the keys that neither type nor are on the numpad.
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMED.iter().map(|named| named.0)
    }

    pub fn character(self) -> Option<char> {
        if let Self::Char(character) = self { Some(character) } else { None }
    }

    /// The key that types `character`, in either case.
    pub fn typing(character: char) -> Self {
        match character {
            ' ' => Self::Space,
            _ => Self::Char(character.to_lowercase().next().unwrap_or(character)),
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a key is one character, or a name such as ArrowUp, Enter, Escape, Space or Shift+ArrowUp")]
pub struct UnknownKey;

impl FromStr for Key {
    type Err = UnknownKey;

    /// Names may be in any case.
    fn from_str(name: &str) -> Result<Self, UnknownKey> {
        let (name, shift) = after(SHIFT, name).map_or((name, false), |rest| (rest, true));
        let code = if let Ok(character) = name.parse::<char>() {
            Some(KeyCode::typing(character)).filter(|_| !character.is_control())
        } else if let Some(digit) = after(NUMPAD, name) {
            digit.parse().ok().filter(|_| digit.len() == 1).map(KeyCode::Numpad)
        } else {
            NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, code)| code)
        };
        Ok(Self { code: code.ok_or(UnknownKey)?, shift })
    }
}

fn after<'a>(prefix: &str, text: &'a str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if self.shift { SHIFT } else { "" })?;
        match self.code {
            KeyCode::Char(character) => write!(f, "{character}"),
            KeyCode::Numpad(digit) => write!(f, "{NUMPAD}{digit}"),
            code => f.write_str(NAMED.iter().find(|named| named.1 == code).map_or("", |named| named.0)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_reads_back_as_it_is_written() {
        for name in ["ArrowUp", "Shift+ArrowUp", "Space", "f", "+", "Shift++", "Numpad7", "ц"] {
            assert_eq!(name.parse::<Key>().unwrap().to_string(), name);
        }
    }

    #[test]
    fn case_does_not_matter() {
        assert_eq!("F".parse(), Ok(Key::char('f')));
        assert_eq!("shift+enter".parse(), Ok(Key::ENTER.with_shift(true)));
    }

    #[test]
    fn other_words_are_not_keys() {
        for name in ["", "Shift+", "Ctrl+r", "Numpad10", "Upp", "\u{1b}", "ффффф"] {
            assert_eq!(name.parse::<Key>(), Err(UnknownKey), "{name:?}");
        }
    }
}
