//! One finished run, and the line that heads it: `1. & M F1 L6 412g`.

use crate::content::heroes::TOP_LEVEL;
use crate::content::{Class, FLOORS};
use crate::text::{Line, class_initial};
use strum::IntoEnumIterator;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub class: Class,
    pub has_orb: bool,
    /// Where the run ended.
    pub floor: u8,
    pub level: u8,
    pub gold: u16,
    /// The last words of the log.
    pub text: Line,
}

impl Entry {
    pub const TEXT_LENGTH: usize = 39;

    pub fn heading(&self, rank: u8) -> Line {
        let mut line = Line::new();
        line.number(rank).add(if self.has_orb { ". & " } else { ".   " }).add_byte(class_initial(self.class));
        line.add(" F").number(self.floor).add(" L").number(self.level).add(" ").number(self.gold).add("g");
        line
    }

    /// An entry with no text, unless the line is malformed or a figure is one that no run can reach.
    pub(super) fn from_heading(line: &Line) -> Option<Self> {
        // The end of a full line may have been cut off.
        if line.len() == Line::CAPACITY {
            return None;
        }
        let mut rest = HeadingParser(line.as_bytes());
        rest.number()?;
        rest.letter(b'.')?;
        let has_orb = rest.letter(b'&').is_some();
        let class = Class::iter().find(|&class| rest.letter(class_initial(class)).is_some())?;
        let floor = rest.figure(b'F', FLOORS)?;
        let level = rest.figure(b'L', TOP_LEVEL)?;
        let gold = rest.number()?.try_into().ok()?;
        rest.letter(b'g')?;
        rest.0.is_empty().then_some(Self { class, has_orb, floor, level, gold, text: Line::new() })
    }

    pub(super) fn merit(&self) -> (bool, u16) {
        (self.has_orb, self.gold)
    }
}

/// The rest of a heading. Each method takes its part and any space after it.
struct HeadingParser<'a>(&'a [u8]);

impl HeadingParser<'_> {
    fn letter(&mut self, letter: u8) -> Option<()> {
        let (first, rest) = self.0.split_first()?;
        first.eq_ignore_ascii_case(&letter).then(|| self.0 = rest.trim_ascii_start())
    }

    /// Saturates, so that a vast number is out of range and never wraps into it.
    fn number(&mut self) -> Option<u32> {
        let (digits, rest) = self.0.split_at(self.0.iter().take_while(|byte| byte.is_ascii_digit()).count());
        self.0 = rest.trim_ascii_start();
        let values = digits.iter().map(|digit| u32::from(digit - b'0'));
        values.reduce(|number, digit| number.saturating_mul(10).saturating_add(digit))
    }

    fn figure(&mut self, letter: u8, most: u8) -> Option<u8> {
        self.letter(letter)?;
        self.number()?.try_into().ok().filter(|figure| (1..=most).contains(figure))
    }
}
