//! The screen: 128 x 64 dots of one bit.
//!
//! Invariant: all drawing clips, so no coordinate is an error.

use super::font::letters;
use super::picture::Picture;
use super::{Font, Icon};
use core::ops::Range;
use stairwell_grid::Rect;

const ROW_BYTES: usize = Frame::WIDTH as usize / 8;
const BYTES: usize = ROW_BYTES * Frame::HEIGHT as usize;

#[derive(Clone)]
pub struct Frame {
    bytes: [u8; BYTES],
    #[cfg(test)]
    pub(super) text_check: super::tests::TextCheck,
}

impl Frame {
    pub const WIDTH: i16 = 128;
    pub const HEIGHT: i16 = 64;
    pub const BYTES: usize = BYTES;
    pub const BOUNDS: Rect = Rect::new(0, 0, Self::WIDTH, Self::HEIGHT);
    pub const BLANK: Self = Self {
        bytes: [0; BYTES],
        #[cfg(test)]
        text_check: super::tests::TextCheck::CLEAN,
    };

    /// In XBM order: row by row, the lowest bit leftmost, and 1 for ink.
    pub fn bytes(&self) -> &[u8; BYTES] {
        &self.bytes
    }

    pub fn set_bytes(&mut self, bytes: &[u8; BYTES]) {
        self.bytes = *bytes;
    }

    pub fn is_ink(&self, x: i16, y: i16) -> bool {
        locate(x, y).is_some_and(|(index, bit)| self.bytes[index] & bit != 0)
    }

    pub fn clear(&mut self) {
        self.bytes.fill(0);
        #[cfg(test)]
        self.text_check.reset();
    }

    pub fn fill(&mut self, area: Rect) {
        self.paint_all(area, Brush::Ink);
    }

    pub fn erase(&mut self, area: Rect) {
        self.paint_all(area, Brush::Paper);
        #[cfg(test)]
        self.text_check.erased(area);
    }

    pub fn invert(&mut self, area: Rect) {
        self.paint_all(area, Brush::Invert);
    }

    /// The edge of the area, without its four corners.
    pub fn outline(&mut self, Rect { x, y, width, height }: Rect) {
        if width <= 0 || height <= 0 {
            return;
        }
        let across = Rect::new(x.saturating_add(1), y, width - 2, 1);
        let down = Rect::new(x, y.saturating_add(1), 1, height - 2);
        self.fill(across);
        self.fill(Rect { y: y.saturating_add(height - 1), ..across });
        self.fill(down);
        self.fill(Rect { x: x.saturating_add(width - 1), ..down });
    }

    /// Capitals stand on the row above `baseline`. Returns the x at which more text would go on.
    pub fn text(&mut self, x: i16, baseline: i16, text: &str, font: Font) -> i16 {
        #[cfg(test)]
        self.text_check.wrote(x, baseline, text, font);
        let top = baseline.saturating_sub(font.ascent());
        letters(text).fold(x, |x, letter| {
            let (glyph, advance) = font.glyph(letter);
            self.stamp(x, top, glyph);
            x.saturating_add(advance)
        })
    }

    pub fn icon(&mut self, x: i16, top: i16, icon: Icon) {
        self.stamp(x, top, Picture::small(icon.pose(0)));
    }

    pub(super) fn stamp(&mut self, x: i16, top: i16, picture: Picture) {
        picture.trace(x, top, &mut |x, y| self.paint(x, y, Brush::Ink));
    }

    pub(super) fn paint(&mut self, x: i16, y: i16, brush: Brush) {
        if let Some((index, bit)) = locate(x, y) {
            brush.apply(&mut self.bytes[index], bit);
        }
    }

    /// It paints a byte at a time, as a dot at a time would be most of a turn's work.
    pub(super) fn paint_all(&mut self, area: Rect, brush: Brush) {
        let clip = |start: i16, length: i16, limit: i16| {
            start.max(0) as usize..start.saturating_add(length).clamp(0, limit) as usize
        };
        let Range { start: mut x, end: right } = clip(area.x, area.width, Self::WIDTH);
        while x < right {
            let count = (8 - x % 8).min(right - x);
            let dots = u8::MAX >> (8 - count) << (x % 8);
            for y in clip(area.y, area.height, Self::HEIGHT) {
                brush.apply(&mut self.bytes[y * ROW_BYTES + x / 8], dots);
            }
            x += count;
        }
    }
}

#[derive(Clone, Copy)]
pub enum Brush {
    Ink,
    Paper,
    Invert,
}

impl Brush {
    #[inline(always)] // It runs for every dot.
    fn apply(self, byte: &mut u8, dots: u8) {
        match self {
            Self::Ink => *byte |= dots,
            Self::Paper => *byte &= !dots,
            Self::Invert => *byte ^= dots,
        }
    }
}

/// The byte that holds a dot, and its bit.
#[inline(always)] // It runs for every dot.
fn locate(x: i16, y: i16) -> Option<(usize, u8)> {
    let (x, y) = (x as usize, y as usize);
    (x < Frame::WIDTH as usize && y < Frame::HEIGHT as usize).then(|| (y * ROW_BYTES + x / 8, 1 << (x % 8)))
}
