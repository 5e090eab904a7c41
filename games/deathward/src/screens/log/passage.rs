//! A stretch of the log that holds each distinct message once, as it is stored.

use minicbor::{Decode, Encode};
use stairwell_scene::{Line, Seed, Tone};
use std::rc::Rc;

const LONGEST_LINE: usize = 200;

/// A tone is stored as its index here.
const TONES: [Tone; 7] =
    [Tone::Plain, Tone::Muted, Tone::Accent, Tone::Danger, Tone::Good, Tone::Info, Tone::Magic];

#[derive(Clone, Default)]
pub struct Passage {
    distinct: Vec<(Rc<str>, Tone)>,
    /// Indexes into `distinct`, oldest first.
    lines: Vec<u16>,
}

#[derive(Encode, Decode)]
#[rustfmt::skip]
pub struct StoredPassage<'a> {
    #[b(0)] pub distinct: Vec<(&'a str, u8)>,
    #[n(1)] pub lines: Vec<u16>,
}

impl Passage {
    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn push(&mut self, text: &str, tone: Tone) {
        let known = self.distinct.iter().position(|other| (&*other.0, other.1) == (text, tone));
        self.lines.push(known.unwrap_or(self.distinct.len()) as u16);
        self.distinct.extend(known.is_none().then(|| (text.into(), tone)));
    }

    /// Neither part holds a message that it does not use.
    pub fn split_at(&self, line: usize) -> (Self, Self) {
        let part = |lines: &[u16]| {
            let mut part = Self::default();
            lines.iter().map(|&it| &self.distinct[usize::from(it)]).for_each(|it| part.push(&it.0, it.1));
            part
        };
        (part(&self.lines[..line]), part(&self.lines[line..]))
    }

    /// Newest first, from the serial `from` back, in a log that has so many lines `before` this passage.
    pub fn lines(&self, before: u32, from: u32) -> impl Iterator<Item = Line> {
        let wanted = self.lines.iter().take(from.saturating_sub(before) as usize);
        wanted.enumerate().rev().map(move |(place, &index)| {
            let (text, tone) = &self.distinct[usize::from(index)];
            Line { text: text.to_string().into(), tone: *tone, serial: before + place as u32 + 1 }
        })
    }

    pub fn stored(&self) -> StoredPassage<'_> {
        let number = |tone| TONES.iter().position(|&other| other == tone).unwrap_or(0) as u8;
        let distinct = self.distinct.iter().map(|(text, tone)| (&**text, number(*tone))).collect();
        StoredPassage { distinct, lines: self.lines.clone() }
    }

    /// No more than `most` lines of what may have come from anyone.
    pub fn restored(stored: &StoredPassage, most: usize) -> Self {
        let message = |&(text, tone): &(&str, u8)| {
            let text: String = text.chars().take(LONGEST_LINE).map(Seed::printable).collect();
            (text.into(), TONES.get(usize::from(tone)).copied().unwrap_or_default())
        };
        let distinct: Vec<_> = stored.distinct.iter().take(most).map(message).collect();
        let lines = stored.lines.iter().copied().filter(|&index| usize::from(index) < distinct.len());
        Self { lines: lines.take(most).collect(), distinct }
    }
}
