//! What tests ask of a frame: whether its text is in order, and how it looks.

use crate::art::{Font, Frame};
use stairwell_grid::{Point, Rect};
use std::fmt;

#[derive(Clone)]
pub struct TextCheck {
    written: Vec<(Rect, String)>,
    faults: Vec<String>,
}

impl TextCheck {
    pub const CLEAN: Self = Self { written: Vec::new(), faults: Vec::new() };

    pub fn reset(&mut self) {
        *self = Self::CLEAN;
    }

    pub fn erased(&mut self, area: Rect) {
        self.written.retain(|(bounds, _)| !bounds.overlaps(area));
    }

    /// The box of a text is the least that holds its ink.
    pub fn wrote(&mut self, mut x: i16, baseline: i16, text: &str, font: Font) {
        let (mut left, mut top, mut right, mut bottom) = (i16::MAX, i16::MAX, i16::MIN, i16::MIN);
        for (glyph, advance) in text.chars().map(|letter| font.glyph(letter)) {
            glyph.trace(x, baseline.saturating_sub(font.ascent()), &mut |x, y| {
                (left, top, right, bottom) = (left.min(x), top.min(y), right.max(x), bottom.max(y));
            });
            x = x.saturating_add(advance);
        }
        if left > right {
            return;
        }
        if !Frame::BOUNDS.contains(Point::new(left, top))
            || !Frame::BOUNDS.contains(Point::new(right, bottom))
        {
            return self.faults.push(format!("{text:?} runs off the screen"));
        }
        let bounds = Rect::new(left, top, right - left + 1, bottom - top + 1);
        for (_, other) in self.written.iter().filter(|(other, _)| other.overlaps(bounds)) {
            self.faults.push(format!("{text:?} overlaps {other:?}"));
        }
        self.written.push((bounds, text.to_owned()));
    }
}

impl Frame {
    /// Text that ran off the screen or over other text, since the frame was last cleared.
    pub fn faults(&self) -> &[String] {
        &self.text_check.faults
    }

    /// Two rows of dots to a line.
    pub fn to_text(&self) -> String {
        let block = |x, y| match (self.is_ink(x, y), self.is_ink(x, y + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        let line = |y| (0..Self::WIDTH).map(|x| block(x, y)).collect::<String>().trim_end().to_owned() + "\n";
        (0..Self::HEIGHT).step_by(2).map(line).collect()
    }
}

impl PartialEq for Frame {
    fn eq(&self, other: &Self) -> bool {
        self.bytes() == other.bytes()
    }
}

impl fmt::Debug for Frame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "\n{}", self.to_text())
    }
}
