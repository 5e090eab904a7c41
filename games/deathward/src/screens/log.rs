//! The game's last thousand messages, and their stored form.

use minicbor::{Decode, Encode};
use stairwell_scene::{Line, MessageLog, Seed, Tone};
use std::cell::Cell;
use std::rc::Rc;

const LINES_KEPT: usize = 1000;
const LONGEST_LINE: usize = 200;

/// A tone is stored as its index here.
const TONES: [Tone; 7] =
    [Tone::Plain, Tone::Muted, Tone::Accent, Tone::Danger, Tone::Good, Tone::Info, Tone::Magic];

/// A save holds each distinct message once. They are kept that way here too, as the game saves every turn.
#[derive(Clone, Default)]
pub struct Log {
    messages: MessageLog<Rc<Message>, LINES_KEPT>,
    /// Those in `messages`, sorted by text and tone.
    distinct: Vec<Rc<Message>>,
}

struct Message {
    text: String,
    tone: u8,
    /// Its index in `distinct`, which is set when the log is stored.
    index: Cell<u16>,
}

#[derive(Encode, Decode)]
#[rustfmt::skip]
pub struct StoredLog<'a> {
    #[b(0)] distinct: Vec<(&'a str, u8)>,
    /// Indexes into `distinct`, oldest first.
    #[n(1)] lines: Vec<u16>,
}

impl Log {
    pub fn add(&mut self, text: String, tone: Tone) {
        let tone = TONES.iter().position(|&other| other == tone).unwrap_or(0) as u8;
        let found = self.distinct.binary_search_by_key(&(&text, tone), |it| (&it.text, it.tone));
        let index = found.unwrap_or_else(|index| {
            self.distinct.insert(index, Rc::new(Message { text, tone, index: Cell::new(0) }));
            index
        });
        if self.messages.push(Rc::clone(&self.distinct[index])).is_some() {
            self.distinct.retain(|message| Rc::strong_count(message) > 1);
        }
    }

    /// Newest first.
    pub fn lines(&self) -> impl Iterator<Item = Line> + '_ {
        self.messages.lines(|message| (message.text.clone().into(), TONES[usize::from(message.tone)]))
    }

    pub fn stored(&self) -> StoredLog<'_> {
        self.distinct.iter().zip(0..).for_each(|(message, index)| message.index.set(index));
        StoredLog {
            distinct: self.distinct.iter().map(|message| (message.text.as_str(), message.tone)).collect(),
            lines: self.messages.iter().rev().map(|message| message.index.get()).collect(),
        }
    }

    pub fn restored(stored: &StoredLog) -> Self {
        let mut log = Self::default();
        let lines = stored.lines.iter().take(LINES_KEPT);
        for &(text, tone) in lines.filter_map(|&index| stored.distinct.get(usize::from(index))) {
            let text = text.chars().take(LONGEST_LINE).map(Seed::printable).collect();
            log.add(text, TONES.get(usize::from(tone)).copied().unwrap_or_default());
        }
        log
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_the_last_lines_in_order_and_no_message_that_they_do_not_use() {
        let line = |serial: u32| Line {
            text: (serial * serial % 1201).to_string().into(),
            tone: TONES[serial as usize % 2],
            serial,
        };
        let mut log = Log::default();
        (1..=2500).map(line).for_each(|line| log.add(line.text.into(), line.tone));
        assert!(log.lines().eq((1501..=2500).rev().map(line)));
        assert_eq!(Log::restored(&log.stored()).stored().distinct, log.stored().distinct);
    }
}
