//! The message log that every game keeps.

use crate::{Game, Text, Tone};
use minicbor::{Decode, Decoder, Encode, decode};
use std::collections::VecDeque;

/// One message, as it is shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub text: Text,
    pub tone: Tone,
    /// Rises by one with each message, which tells new ones from old however alike they read.
    pub serial: u32,
}

impl Line {
    /// In place of a serial, for whichever is the highest.
    pub const NEWEST: u32 = u32::MAX;
}

/// The last line of a run, in a log that outlives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct RunEnd {
    /// As [`crate::Status::life`].
    #[n(0)] pub run: u32,
    #[n(1)] pub serial: u32,
}

/// The messages that followed the one with this serial, oldest first. `shown` is a Scene's log.
/// A turn can bring more messages than that holds, and only then is `game` asked for the rest.
pub fn messages_after(serial: Option<u32>, shown: &[Line], game: &dyn Game) -> Vec<Line> {
    let is_new = |line: &Line| Some(line.serial) > serial;
    let mut messages: Vec<Line> = if shown.iter().all(is_new) {
        game.log_from(Line::NEWEST).take_while(is_new).collect()
    } else {
        shown.iter().cloned().take_while(is_new).collect()
    };
    messages.reverse();
    messages
}

/// The last `CAPACITY` messages, in whatever form a game stores them.
#[derive(Clone, Debug, PartialEq, Eq, Encode)]
#[rustfmt::skip]
pub struct MessageLog<T, const CAPACITY: usize> {
    /// Newest first.
    #[n(0)] messages: VecDeque<T>,
    #[n(1)] written: u32,
}

impl<T, const CAPACITY: usize> MessageLog<T, CAPACITY> {
    /// A stored log, from its messages and its [`MessageLog::written`].
    pub fn restored(newest_first: impl IntoIterator<Item = T>, written: u32) -> Self {
        let messages: VecDeque<T> = newest_first.into_iter().take(CAPACITY).collect();
        Self { written: written.max(messages.len() as u32), messages }
    }

    /// Returns the oldest message, if it had to make way.
    pub fn push(&mut self, message: T) -> Option<T> {
        let dropped = (self.messages.len() == CAPACITY).then(|| self.messages.pop_back()).flatten();
        self.messages.push_front(message);
        self.written = self.written.saturating_add(1);
        dropped
    }

    /// How many there have ever been, which is the serial of the newest.
    pub fn written(&self) -> u32 {
        self.written
    }

    /// Newest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator {
        self.messages.iter()
    }

    /// Newest first, each worded only when it is reached.
    pub fn lines(&self, word: impl Fn(&T) -> (Text, Tone)) -> impl Iterator<Item = Line> {
        self.iter().zip((1..=self.written).rev()).map(move |(message, serial)| {
            let (text, tone) = word(message);
            Line { text, tone, serial }
        })
    }
}

impl<T, const CAPACITY: usize> Default for MessageLog<T, CAPACITY> {
    fn default() -> Self {
        Self::restored([], 0)
    }
}

impl<'b, C, T: Decode<'b, C>, const CAPACITY: usize> Decode<'b, C> for MessageLog<T, CAPACITY> {
    fn decode(from: &mut Decoder<'b>, context: &mut C) -> Result<Self, decode::Error> {
        let (messages, written): (VecDeque<T>, u32) = from.decode_with(context)?;
        if messages.len() > CAPACITY.min(written as usize) {
            return Err(decode::Error::message("the log is too long"));
        }
        Ok(Self { messages, written })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_log_drops_its_oldest_and_goes_on_counting_after_a_restore() {
        let mut log = MessageLog::<&str, 2>::default();
        assert_eq!(["a", "b", "c"].map(|message| log.push(message)), [None, None, Some("a")]);
        let mut log = MessageLog::<&str, 2>::restored(log.iter().copied(), log.written());
        log.push("c");
        let lines = log.lines(|&message| (message.into(), Tone::Plain));
        assert_eq!(
            Vec::from_iter(lines.map(|line| (line.text, line.serial))),
            [("c".into(), 4), ("c".into(), 3)]
        );
    }
}
