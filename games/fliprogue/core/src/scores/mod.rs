//! The high scores and the sound setting, and their files.
//!
//! Invariant: the table is always in order. Files pass a byte at a time, so none
//! is too large for the device, and whatever is damaged in one costs only its own line.

mod entry;
mod lines;
mod sound;
#[cfg(test)]
mod tests;

pub use entry::Entry;
pub use sound::{read_sound, write_sound};

use crate::{Sink, Source};
use lines::{MOST_BYTES, read_line, write_line};

const PLACES: usize = 10;

/// Those who held the Orb, then by gold. Of two that tie, the older stays ahead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scores(heapless::Vec<Entry, PLACES, u8>);

/// A save's profile: the sound setting and the Classic scores as their files have them, then a null and
/// the Wild scores, if any.
pub fn write_profile(sound: bool, [classic, wild]: &[Scores; 2], sink: Sink) {
    write_sound(sound, sink);
    classic.write(sink);
    if !wild.entries().is_empty() {
        sink(0);
        wild.write(sink);
    }
}

impl Scores {
    pub const EMPTY: Self = Self(heapless::Vec::new());

    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    /// The rank, from 1, if the run earns one.
    pub fn record(&mut self, mut entry: Entry) -> Option<u8> {
        let ahead = self.0.iter().take_while(|other| other.merit() >= entry.merit()).count();
        if ahead == PLACES {
            return None;
        }
        entry.text.truncate(Entry::TEXT_LENGTH);
        self.0.truncate(PLACES - 1);
        self.0.insert(ahead, entry).ok()?;
        Some(ahead as u8 + 1)
    }

    pub(crate) fn reword(&mut self, rank: u8, text: &str) {
        let line = &mut self.0[usize::from(rank) - 1].text;
        line.truncate(0);
        line.add(text).truncate(Entry::TEXT_LENGTH);
    }

    /// As `hiscores.txt`: for each entry a heading, its text indented past the rank, and a blank line.
    pub fn write(&self, sink: Sink) {
        for (entry, rank) in self.0.iter().zip(1..) {
            write_line("", &entry.heading(rank), sink);
            write_line(if rank < 10 { "   " } else { "    " }, &entry.text, sink);
            write_line("", "", sink);
        }
    }

    /// Replaces the table with the best entries of a file, whatever ranks it gives them.
    pub fn read(&mut self, source: Source) {
        self.0.clear();
        let mut bytes = core::iter::from_fn(source).take(MOST_BYTES).fuse();
        while let Some(line) = &read_line(&mut bytes) {
            if let Some(mut entry) = Entry::from_heading(line) {
                entry.text.add(read_line(&mut bytes).as_deref().unwrap_or(""));
                self.record(entry);
            }
        }
    }
}
