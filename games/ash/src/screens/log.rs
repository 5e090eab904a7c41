//! The newest messages. They are stored as facts and worded when shown, so a
//! change of wording reaches old saves too.

use super::words;
use crate::rules::{Event, Refusal};
use minicbor::{Decode, Encode};
use stairwell_scene::Line;

const LENGTH: usize = 300;
pub const LINES_SHOWN: usize = 8;

#[derive(Clone, Default, Encode, Decode)]
#[rustfmt::skip]
pub struct Log {
    /// Newest first.
    #[n(0)] entries: Vec<Entry>,
    /// How many the run has had, which is the serial of the newest.
    #[n(1)] written: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub enum Entry {
    #[n(0)] Event(#[n(0)] Event),
    #[n(1)] Refusal(#[n(0)] Refusal),
}

impl Log {
    pub fn record(&mut self, events: &[Event]) {
        events.iter().for_each(|&event| self.push(Entry::Event(event)));
    }

    pub fn push(&mut self, entry: Entry) {
        self.entries.truncate(LENGTH - 1);
        self.entries.insert(0, entry);
        self.written = self.written.saturating_add(1);
    }

    pub fn ends_with(&self, entry: Entry) -> bool {
        self.entries.first() == Some(&entry)
    }

    /// Newest first.
    pub fn lines(&self) -> impl Iterator<Item = Line> + '_ {
        let line = |(&entry, serial)| {
            let (text, tone) = match entry {
                Entry::Event(event) => words::event(event),
                Entry::Refusal(refusal) => words::refusal(refusal),
            };
            Line { text, tone, serial }
        };
        self.entries.iter().zip((1..=self.written).rev()).map(line)
    }

    pub fn check(&self) -> Result<(), &'static str> {
        let most = LENGTH.min(self.written as usize);
        if self.entries.len() <= most { Ok(()) } else { Err("the log is too long") }
    }
}
