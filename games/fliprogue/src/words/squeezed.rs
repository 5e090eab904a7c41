//! The longer texts, shortened by a third while compiling: a common pair of letters takes one byte.
//!
//! Invariant: any ASCII comes back as it went in. The choice of pairs affects only the size.

use super::Line;
use super::texts::END;

/// A byte from here up stands for one of [`PAIRS`].
const FIRST_PAIR: u8 = 128;

#[rustfmt::skip]
const PAIRS: [[u8; 2]; 128] = [
    *b"\nG", *b"\nH", *b"\nI", *b"\nS", *b" 1", *b" a", *b" b", *b" c", *b" d", *b" f", *b" g", *b" h",
    *b" k", *b" m", *b" r", *b" s", *b" t", *b" w", *b" y", *b",\n", *b", ", *b".\n", *b". ", *b":\n",
    *b": ", *b"@ ", *b"@!", *b"@.", *b"A ", *b"Ba", *b"Ch", *b"Fo", *b"HP", *b"OK", *b"Or", *b"Po",
    *b"Th", *b"ak", *b"al", *b"an", *b"ap", *b"ar", *b"at", *b"b ", *b"bu", *b"ch", *b"ck", *b"cr",
    *b"d\n", *b"d ", *b"d.", *b"dd", *b"do", *b"e\n", *b"e ", *b"e!", *b"e.", *b"ea", *b"ec", *b"ed",
    *b"ee", *b"el", *b"en", *b"ep", *b"er", *b"es", *b"et", *b"ev", *b"ey", *b"ff", *b"fr", *b"g ",
    *b"ge", *b"gh", *b"go", *b"ha", *b"ho", *b"hr", *b"im", *b"in", *b"ir", *b"is", *b"it", *b"iv",
    *b"la", *b"le", *b"li", *b"ll", *b"lo", *b"ma", *b"mp", *b"n ", *b"nk", *b"no", *b"o ", *b"of",
    *b"ok", *b"ol", *b"om", *b"on", *b"op", *b"or", *b"ot", *b"ou", *b"ov", *b"ow", *b"pr", *b"ra",
    *b"s\n", *b"s ", *b"s.", *b"si", *b"st", *b"t\n", *b"t ", *b"t.", *b"ta", *b"th", *b"ti", *b"tt",
    *b"un", *b"up", *b"ur", *b"us", *b"wa", *b"wh", *b"wn", *b"y.",
];

/// One text or a table of them, made by [`squeeze`].
#[derive(Clone, Copy)]
pub struct Squeezed(pub &'static [u8]);

/// Takes a constant list of texts, any of which may be a joined table.
macro_rules! squeeze {
    ($texts:expr) => {{
        use $crate::words::squeezed::{Squeezed, encode};
        const LENGTH: usize = encode($texts, &mut []);
        const BYTES: [u8; LENGTH] = {
            let mut bytes = [0; LENGTH];
            encode($texts, &mut bytes);
            bytes
        };
        Squeezed(&BYTES)
    }};
}

pub(crate) use squeeze;

impl Squeezed {
    /// Gives each letter of one text of the table.
    pub fn spell(self, index: usize, take: &mut dyn FnMut(u8)) {
        let mut bytes = self.0.iter();
        for _ in 0..index {
            bytes.find(|&&byte| byte == END);
        }
        for &byte in bytes {
            match byte {
                END => break,
                FIRST_PAIR.. => PAIRS[usize::from(byte - FIRST_PAIR)].iter().for_each(|&letter| take(letter)),
                _ => take(byte),
            }
        }
    }

    pub fn add_to(self, line: &mut Line, index: usize) -> &mut Line {
        self.spell(index, &mut |letter| line.add_byte(letter));
        line
    }

    /// Gives each line of one text of the table.
    pub fn read(self, index: usize, say: &mut dyn FnMut(&str)) {
        let mut line = Line::new();
        self.spell(index, &mut |letter| {
            if letter == b'\n' {
                say(&line);
                line = Line::new();
            } else {
                line.add_byte(letter);
            }
        });
        say(&line);
    }
}

/// Writes as much as fits, and gives the whole length.
pub const fn encode(mut texts: &[&str], bytes: &mut [u8]) -> usize {
    let mut length = 0;
    while let [text, others @ ..] = texts {
        assert!(text.is_ascii());
        let mut rest = text.as_bytes();
        loop {
            let (byte, after) = match *rest {
                [first, second, ref after @ ..] if code(first, second) != END => (code(first, second), after),
                [letter, ref after @ ..] => (letter, after),
                [] => (END, rest),
            };
            if length < bytes.len() {
                bytes[length] = byte;
            }
            length += 1;
            if rest.is_empty() {
                break;
            }
            rest = after;
        }
        texts = others;
    }
    length
}

/// `END` for a pair that has none.
const fn code(first: u8, second: u8) -> u8 {
    const CODES: &[[u8; 128]; 128] = &{
        let (mut codes, mut index) = ([[END; 128]; 128], 0);
        while index < PAIRS.len() {
            let [first, second] = PAIRS[index];
            codes[first as usize][second as usize] = FIRST_PAIR + index as u8;
            index += 1;
        }
        codes
    };
    CODES[first as usize][second as usize]
}

#[cfg(test)]
mod tests {
    use crate::content::{Perk, Species};
    use crate::words::*;

    fn whole(read: impl FnOnce(&mut dyn FnMut(&str))) -> String {
        let mut lines = Vec::new();
        read(&mut |line| lines.push(line.to_owned()));
        lines.join("\n")
    }

    #[test]
    fn every_page_and_card_comes_back_as_it_was_written() {
        for (topic, index) in TOPICS.iter().zip(0..) {
            assert_eq!(whole(|say| read_topic(index, say)), topic.text);
        }
        for species in Species::ALL {
            assert_eq!(whole(|say| read_flavour(species, say)), flavour(species));
        }
        for perk in Perk::ALL {
            assert_eq!(whole(|say| read_perk_effect(perk, say)), perk_effect(perk));
        }
    }
}
