//! The longer texts, shortened by two fifths while compiling: a common run of letters takes one byte.
//!
//! Invariant: any ASCII comes back as it went in, but for [`WRAP`], which comes back as a newline.
//! The choice of fragments affects only the size.

use super::table::END;
use super::{Line, WRAP};

/// A byte from here up stands for one of [`FRAGMENTS`].
const FIRST_FRAGMENT: u8 = 128;

/// From byte pair encoding of the texts that the device holds, so each is two halves that are letters or other fragments.
/// They are in ASCII order.
#[rustfmt::skip]
const FRAGMENTS: [&[u8]; 128] = [
    b" Scroll", b" b", b" c", b" f", b" g", b" h", b". ", b"@ ", b"@!", b"@.", b"A ", b"Bl", b"Ch", b"Char",
    b"Charm", b"Fir", b"Iden", b"Identi", b"Identif", b"It ", b"Po", b"Pois", b"Poison", b"Sc", b"Scroll",
    b"St", b"Sta", b"The ", b"War", b"Wi", b"Wild ", b"You", b"You ", b"You c", b"You can", b"You s", b"ag",
    b"all", b"am", b"an", b"ap", b"ar", b"as ", b"at", b"be ", b"ch", b"chan", b"ck", b"d ", b"d.", b"den",
    b"down", b"e ", b"e.", b"ea", b"eap", b"ear", b"ec", b"ed", b"ed.", b"eet", b"el", b"en", b"er", b"es ",
    b"es.", b"et", b"ew", b"go", b"goes ", b"h ", b"he ", b"ig", b"in", b"ing", b"ink", b"ir", b"is",
    b"is ", b"it", b"la", b"las", b"ld ", b"le", b"li", b"lick", b"ll", b"lo", b"o ", b"on", b"oo", b"oor",
    b"or", b"ot ", b"ou", b"oun", b"ound", b"ow", b"own", b"re", b"res", b"ro", b"roll", b"run", b"s ",
    b"s.", b"sa", b"sav", b"se", b"se ", b"st", b"t ", b"t.", b"ter", b"th", b"the ", b"thing", b"ti",
    b"ts.", b"un", b"ung", b"up", b"ur", b"urn", b"wa", b"y ", b"y.", b"you",
];

/// The bytes that stand for each fragment's halves. The device holds only these.
static HALVES: [[u8; 2]; FRAGMENTS.len()] = {
    let (mut halves, mut index) = ([[0; 2]; _], 0);
    while index < FRAGMENTS.len() {
        halves[index] = halve(FRAGMENTS[index]);
        index += 1;
    }
    halves
};

/// One text or a table of them, made by [`compress`].
#[derive(Clone, Copy)]
pub struct Compressed(pub &'static [u8]);

/// Takes a constant list of texts, any of which may be a joined table.
macro_rules! compress {
    ($texts:expr) => {{
        use $crate::text::compressed::{Compressed, encode};
        const LENGTH: usize = encode($texts, &mut []);
        const BYTES: [u8; LENGTH] = {
            let mut bytes = [0; LENGTH];
            encode($texts, &mut bytes);
            bytes
        };
        Compressed(&BYTES)
    }};
}

pub(crate) use compress;

impl Compressed {
    /// Gives each letter of one text of the table.
    pub fn spell(self, index: u8, take: &mut dyn FnMut(u8)) {
        let mut bytes = self.0.iter();
        for _ in 0..index {
            bytes.find(|&&byte| byte == END);
        }
        for &byte in bytes {
            if byte == END {
                break;
            }
            expand(byte, take);
        }
    }

    pub fn add_to(self, line: &mut Line, index: u8) -> &mut Line {
        self.spell(index, &mut |letter| line.add_byte(letter));
        line
    }

    /// One text of the table, which must be a single line.
    pub fn line(self, index: u8) -> Line {
        let mut line = Line::new();
        self.add_to(&mut line, index);
        line
    }

    /// Gives each line of one text of the table.
    pub fn read(self, index: u8, say: &mut dyn FnMut(&str)) {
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

/// It recurses no deeper than the longest fragment is long.
fn expand(byte: u8, take: &mut dyn FnMut(u8)) {
    match byte.checked_sub(FIRST_FRAGMENT) {
        Some(index) => HALVES[usize::from(index)].iter().for_each(|&half| expand(half, take)),
        None => take(byte),
    }
}

/// Writes as much as fits, and gives the whole length.
pub const fn encode(mut texts: &[&str], bytes: &mut [u8]) -> usize {
    let mut length = 0;
    while let [text, others @ ..] = texts {
        assert!(text.is_ascii());
        let mut rest = text.as_bytes();
        loop {
            let (byte, after) = if rest.is_empty() { (END, rest) } else { encode_start(rest) };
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

/// The byte for the longest fragment that `text` starts with, or else its first letter; and the rest of it.
const fn encode_start(text: &[u8]) -> (u8, &[u8]) {
    /// For each letter, where the fragments that start with it begin. Trying them all would slow the build.
    const STARTS: &[usize; FIRST_FRAGMENT as usize] = &{
        let (mut starts, mut index) = ([FRAGMENTS.len(); _], FRAGMENTS.len());
        while index > 0 {
            index -= 1;
            starts[FRAGMENTS[index][0] as usize] = index;
        }
        starts
    };
    let first = wrapped(text[0]);
    let (mut byte, mut length, mut index) = (first, 1, STARTS[first as usize]);
    while index < FRAGMENTS.len() && FRAGMENTS[index][0] == first {
        if starts_with(text, FRAGMENTS[index]) {
            (byte, length) = (FIRST_FRAGMENT + index as u8, FRAGMENTS[index].len());
        }
        index += 1;
    }
    (byte, text.split_at(length).1)
}

const fn halve(fragment: &[u8]) -> [u8; 2] {
    let mut middle = 1;
    while middle < fragment.len() {
        let (left, right) = fragment.split_at(middle);
        if let ((first, []), (second, [])) = (encode_start(left), encode_start(right)) {
            return [first, second];
        }
        middle += 1;
    }
    panic!("a fragment is not two halves that are letters or other fragments");
}

/// As the method of slices, which is not `const`.
const fn starts_with(text: &[u8], start: &[u8]) -> bool {
    let mut same = 0;
    while same < start.len() && same < text.len() && wrapped(text[same]) == start[same] {
        same += 1;
    }
    same == start.len()
}

const fn wrapped(letter: u8) -> u8 {
    if letter == WRAP as u8 { b'\n' } else { letter }
}
