//! Two proportional fonts, and the measuring of text.
//!
//! Invariant: any character can be drawn. What is not printable ASCII shows as `?`.

use super::glyphs::{BOLD, FIRST, SMALL};
use super::picture::Picture;

const LETTER_GAP: i16 = 1;
const SPACE: i16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// Lines fit on a pitch of 7 dots.
    Small,
    /// For headings.
    Bold,
}

impl Font {
    /// How far drawing the text moves x. That includes one blank column after the last letter.
    pub fn width(self, text: &str) -> i16 {
        letters(text).fold(0, |width, letter| width.saturating_add(self.glyph(letter).1))
    }

    /// The height of a capital. Descenders take one row more.
    pub(super) fn ascent(self) -> i16 {
        match self {
            Self::Small => 6,
            Self::Bold => 7,
        }
    }

    /// A letter's picture, and how far it moves x.
    pub(super) fn glyph(self, letter: char) -> (Picture, i16) {
        if letter == ' ' {
            return (Picture::small(&[]), SPACE);
        }
        let index = usize::from(if letter.is_ascii_graphic() { letter as u8 } else { b'?' } - FIRST);
        let columns: &'static [u8] = match self {
            Self::Small => &SMALL[index],
            Self::Bold => &BOLD[index],
        };
        let width = columns.iter().rposition(|&column| column != 0).map_or(0, |last| last + 1);
        (Picture::small(columns), width as i16 + LETTER_GAP)
    }
}

/// As `chars`, in less code: what is not ASCII is only ever drawn as `?`, so its first byte will do.
pub(super) fn letters(text: &str) -> impl Iterator<Item = char> {
    text.bytes().filter(|byte| !matches!(byte, 0x80..0xC0)).map(char::from)
}
