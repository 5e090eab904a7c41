//! The game's last thousand messages.

use minicbor::{Decode, Encode};
use stairwell_scene::{Line, Seed, Tone};
use std::collections::VecDeque;

pub const LINES_KEPT: usize = 1000;
const LINES_IN_THE_STRIP: usize = 6;
const LONGEST_LINE: usize = 200;
/// A tone is stored as its place here.
const TONES: [Tone; 7] =
    [Tone::Plain, Tone::Muted, Tone::Accent, Tone::Danger, Tone::Good, Tone::Info, Tone::Magic];

/// Most lines recur, so each wording is kept once, and saving has nothing to work out.
#[derive(Clone, Default)]
pub struct Log {
    /// In order, each with its tone. All are in use.
    wordings: Vec<(String, u8)>,
    /// Places in `wordings`, oldest first.
    lines: VecDeque<u16>,
    /// How many lines there have ever been.
    count: u32,
}

#[derive(Encode, Decode)]
#[rustfmt::skip]
pub struct StoredLog<'a> {
    #[b(0)] wordings: Vec<(&'a str, u8)>,
    /// Oldest first.
    #[n(1)] lines: Vec<u16>,
}

impl Log {
    pub fn add(&mut self, text: String, tone: Tone) {
        if self.lines.len() == LINES_KEPT {
            self.forget_oldest();
        }
        let wording = (text, TONES.iter().position(|&other| other == tone).unwrap_or(0) as u8);
        let number = self.wordings.binary_search(&wording).unwrap_or_else(|new| {
            self.wordings.insert(new, wording);
            self.lines.iter_mut().for_each(|line| *line += u16::from(usize::from(*line) >= new));
            new
        });
        self.lines.push_back(number as u16);
        self.count = self.count.wrapping_add(1);
    }

    /// Newest first.
    pub fn lines(&self) -> impl Iterator<Item = Line> + '_ {
        self.lines.iter().rev().zip(1..).map(|(&number, age)| {
            let (text, tone) = &self.wordings[usize::from(number)];
            Line {
                text: text.clone().into(),
                tone: TONES[usize::from(*tone)],
                serial: self.count.wrapping_sub(age),
            }
        })
    }

    pub fn newest(&self) -> Vec<Line> {
        self.lines().take(LINES_IN_THE_STRIP).collect()
    }

    pub fn stored(&self) -> StoredLog<'_> {
        let wordings = self.wordings.iter().map(|(text, tone)| (text.as_str(), *tone));
        StoredLog { wordings: wordings.collect(), lines: self.lines.iter().copied().collect() }
    }

    pub fn restored(stored: &StoredLog) -> Self {
        let mut log = Self::default();
        for &(text, tone) in stored
            .lines
            .iter()
            .take(LINES_KEPT)
            .filter_map(|&number| stored.wordings.get(usize::from(number)))
        {
            let text = text.chars().take(LONGEST_LINE).map(Seed::printable).collect();
            log.add(text, TONES.get(usize::from(tone)).copied().unwrap_or_default());
        }
        log
    }

    fn forget_oldest(&mut self) {
        if let Some(unused) = self.lines.pop_front().filter(|oldest| !self.lines.contains(oldest)) {
            self.wordings.remove(unused.into());
            self.lines.iter_mut().for_each(|line| *line -= u16::from(*line > unused));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_the_last_lines_in_order_and_no_wording_that_they_do_not_use() {
        let line = |serial: u32| Line {
            text: (serial * serial % 1201).to_string().into(),
            tone: TONES[serial as usize % 2],
            serial,
        };
        let mut log = Log::default();
        (0..2500).map(line).for_each(|line| log.add(line.text.into(), line.tone));
        assert!(log.lines().eq((1500..2500).rev().map(line)));
        assert_eq!(Log::restored(&log.stored()).wordings, log.wordings);
    }
}
