//! The game's last thousand messages.

use minicbor::{Decode, Encode};
use stairwell_scene::{Line, Seed, Tone};
use std::collections::{BTreeMap, VecDeque};

pub const LINES_KEPT: usize = 1000;
const LINES_IN_THE_STRIP: usize = 6;
const LONGEST_LINE: usize = 200;
/// A tone is stored as its place here.
const TONES: [Tone; 7] =
    [Tone::Plain, Tone::Muted, Tone::Accent, Tone::Danger, Tone::Good, Tone::Info, Tone::Magic];

/// Newest first.
#[derive(Default)]
pub struct Log(VecDeque<Line>);

/// Most lines recur, so each wording is stored once.
#[derive(Encode, Decode)]
#[rustfmt::skip]
pub struct StoredLog<'a> {
    #[b(0)] wordings: Vec<(&'a str, u8)>,
    /// Oldest first.
    #[n(1)] lines: Vec<u16>,
}

impl Log {
    pub fn add(&mut self, text: String, tone: Tone) {
        let serial = self.0.front().map_or(0, |line| line.serial.wrapping_add(1));
        self.0.truncate(LINES_KEPT - 1);
        self.0.push_front(Line { text: text.into(), tone, serial });
    }

    pub fn lines(&self) -> impl Iterator<Item = Line> + '_ {
        self.0.iter().cloned()
    }

    pub fn newest(&self) -> Vec<Line> {
        self.lines().take(LINES_IN_THE_STRIP).collect()
    }

    pub fn stored(&self) -> StoredLog<'_> {
        let (mut wordings, mut numbers) = (Vec::new(), BTreeMap::new());
        let tone_of = |line: &Line| TONES.iter().position(|&tone| tone == line.tone).unwrap_or(0) as u8;
        let lines = self.0.iter().rev().map(|line| {
            let wording = (line.text.as_ref(), tone_of(line));
            *numbers.entry(wording).or_insert_with(|| {
                wordings.push(wording);
                wordings.len() as u16 - 1
            })
        });
        StoredLog { lines: lines.collect(), wordings }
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
}
