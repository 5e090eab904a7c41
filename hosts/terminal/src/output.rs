//! Writes what has changed since the last frame, in one piece.
//!
//! ratatui's own backend will not do: it writes the sixteen basic colours in
//! codes that only 256-colour terminals know, and colour resets under `NO_COLOR`.

use crossterm::{
    cursor::MoveTo,
    queue,
    style::{Attribute, SetAttribute},
    terminal::{Clear, ClearType},
};
use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};
use std::io::{self, Write};

const MODIFIER_CODES: [(Modifier, u8); 3] =
    [(Modifier::BOLD, 1), (Modifier::DIM, 2), (Modifier::REVERSED, 7)];
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;
const EXTENDED: u8 = 8;
const BRIGHT: u8 = 60;

#[derive(Default)]
pub struct Output {
    shown: Option<Buffer>,
}

impl Output {
    /// For when the screen may no longer hold the last frame.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    pub fn show(&mut self, frame: &Buffer, terminal: &mut impl Write) -> io::Result<()> {
        let mut bytes = Vec::new();
        let shown = match self.shown.replace(frame.clone()) {
            Some(shown) if shown.area == frame.area => shown,
            _ => {
                queue!(bytes, SetAttribute(Attribute::Reset), Clear(ClearType::All))?;
                Buffer::empty(frame.area)
            }
        };
        let (mut cursor, mut style) = (None, None);
        for (x, y, cell) in shown.diff(frame) {
            if cursor != Some((x, y)) {
                queue!(bytes, MoveTo(x, y))?;
            }
            if style.replace(cell.style()) != Some(cell.style()) {
                write_style(&mut bytes, cell)?;
            }
            bytes.extend(cell.symbol().as_bytes());
            // Terminals disagree on the width of other characters, so the cursor is placed afresh after them.
            let narrow = cell.symbol().chars().all(|c| matches!(c, ' '..='~' | '─'..='▟'));
            cursor = narrow.then_some((x + 1, y));
        }
        terminal.write_all(&bytes)?;
        terminal.flush()
    }
}

fn write_style(to: &mut Vec<u8>, cell: &Cell) -> io::Result<()> {
    write!(to, "\x1b[0")?;
    for (_, code) in MODIFIER_CODES.iter().filter(|(modifier, _)| cell.modifier.contains(*modifier)) {
        write!(to, ";{code}")?;
    }
    for (colour, layer) in [(cell.fg, FOREGROUND), (cell.bg, BACKGROUND)] {
        match colour {
            Color::Rgb(red, green, blue) => write!(to, ";{};2;{red};{green};{blue}", layer + EXTENDED)?,
            Color::Indexed(index @ 0..8) => write!(to, ";{}", layer + index)?,
            Color::Indexed(index @ 8..16) => write!(to, ";{}", layer + BRIGHT + index - 8)?,
            Color::Indexed(index) => write!(to, ";{};5;{index}", layer + EXTENDED)?,
            _ => {}
        }
    }
    write!(to, "m")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_changed_is_written_again() {
        let mut output = Output::default();
        let mut written = |line: &str| {
            let mut bytes = Vec::new();
            output.show(&Buffer::with_lines([line]), &mut bytes).unwrap();
            String::from_utf8(bytes).unwrap()
        };
        assert!(written("#@.#").ends_with("#@.#"));
        assert_eq!(written("#@.#"), "");
        assert_eq!(written("#.@#"), "\x1b[1;2H\x1b[0m.@");
    }
}
