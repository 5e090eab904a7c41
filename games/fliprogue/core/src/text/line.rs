//! Text with no heap and no `core::fmt`, which would cost the device kilobytes.

use core::ops::Deref;

/// A line of ASCII. What does not fit is left off.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line(heapless::String<{ Line::CAPACITY }, u8>);

impl Line {
    pub const CAPACITY: usize = 47;

    pub const fn new() -> Self {
        Self(heapless::String::new())
    }

    pub fn of(text: &str) -> Self {
        let mut line = Self::new();
        line.add(text);
        line
    }

    pub fn add(&mut self, text: &str) -> &mut Self {
        text.bytes().for_each(|byte| self.add_byte(byte));
        self
    }

    /// Whatever is not printable ASCII becomes a question mark.
    pub fn add_byte(&mut self, byte: u8) {
        self.0.push(if matches!(byte, b' '..=b'~') { byte.into() } else { '?' }).ok();
    }

    pub fn number(&mut self, number: impl Into<u32>) -> &mut Self {
        self.add_digits(number.into())
    }

    /// As `3/20`.
    pub(crate) fn fraction(&mut self, part: u8, whole: u8) -> &mut Self {
        self.number(part).add("/").number(whole)
    }

    fn add_digits(&mut self, number: u32) -> &mut Self {
        let mut unit = 1;
        while number / unit >= 10 {
            unit *= 10;
        }
        while unit > 0 {
            self.add_byte(b'0' + (number / unit % 10) as u8);
            unit /= 10;
        }
        self
    }

    pub fn truncate(&mut self, length: usize) {
        self.0.truncate(length);
    }
}

impl Deref for Line {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}
