//! Every message of the game: the latest in a tail that each save holds, and the rest on sealed pages.
//!
//! Invariant: every page has [`PAGE_LINES`] lines, so a serial says which page its line is on. Adding a
//! line, saving and cloning take no longer as the log grows, and reading opens only the pages that it reaches.

mod book;
mod page;
mod passage;

use minicbor::{Decode, Encode};
use passage::{Passage, StoredPassage};
use stairwell_scene::{Line, LogPages, RunEnd, Tone};

const PAGE_LINES: usize = 512;
/// They stay in the tail when a page is sealed, so that showing a turn opens no page.
const RECENT_LINES: usize = 32;
/// The longest tail that was ever stored, in save formats 1 and 2.
const LONGEST_TAIL: usize = 1000;
/// The count stops here, so that no serial overflows.
const MOST_SEALED: u32 = u32::MAX / PAGE_LINES as u32 - 4;

#[derive(Clone, Default)]
pub struct Log {
    pages: LogPages,
    /// How many pages have been sealed, whether or not `pages` has them.
    sealed: u32,
    tail: Passage,
    /// Those in the tail, oldest first. A page holds its own.
    run_ends: Vec<RunEnd>,
    /// It comes from a replay, which starts with no pages.
    pub is_excerpt: bool,
}

#[derive(Encode, Decode)]
#[rustfmt::skip]
pub struct StoredLog<'a> {
    /// The two halves of the tail.
    #[b(0)] distinct: Vec<(&'a str, u8)>,
    #[n(1)] lines: Vec<u16>,
    /// Both are absent before save format 3.
    #[n(2)] sealed: Option<u32>,
    #[n(3)] run_ends: Option<Vec<RunEnd>>,
}

impl Log {
    pub fn add(&mut self, text: String, tone: Tone) {
        self.tail.push(&text, tone);
        if self.tail.len() >= PAGE_LINES + RECENT_LINES {
            self.seal_page();
        }
    }

    /// Notes that the lines so far, if any, are the last of this run.
    pub fn end_run(&mut self, run: u32) {
        if self.tail.len() > 0 && self.run_ends.last().is_none_or(|end| end.serial < self.newest()) {
            self.run_ends.push(RunEnd { run, serial: self.newest() });
        }
    }

    /// Oldest first, and last the end so far of `latest_run`.
    pub fn run_ends(&self, latest_run: u32) -> Vec<RunEnd> {
        let ended = self.pages.iter().flat_map(page::run_ends).chain(self.run_ends.iter().copied());
        ended.chain([RunEnd { run: latest_run, serial: self.newest() }]).collect()
    }

    /// Newest first.
    pub fn lines(&self) -> impl Iterator<Item = Line> + '_ {
        self.lines_from(Line::NEWEST)
    }

    /// From this serial back. Pages that are lost come as one line that says so, with the serial of their last.
    pub fn lines_from(&self, serial: u32) -> impl Iterator<Item = Line> + '_ {
        let in_tail = self.tail.lines(lines_on(self.sealed), serial);
        let mut pages_left = serial.div_ceil(PAGE_LINES as u32).min(self.sealed);
        let next_page = move || {
            let index = pages_left.checked_sub(1)?;
            let Some(passage) = self.pages.get(index as usize).and_then(page::open) else {
                let gap = self.gap_around(index);
                pages_left = gap.start;
                return Some(vec![self.line_for_gap(gap)]);
            };
            pages_left = index;
            Some(passage.lines(lines_on(index), serial).collect())
        };
        in_tail.chain(std::iter::from_fn(next_page).flatten())
    }

    pub fn pages(&self) -> &LogPages {
        &self.pages
    }

    /// All but the pages.
    pub fn stored(&self) -> StoredLog<'_> {
        let StoredPassage { distinct, lines } = self.tail.stored();
        StoredLog { distinct, lines, sealed: Some(self.sealed), run_ends: Some(self.run_ends.clone()) }
    }

    pub fn restored(stored: StoredLog, pages: Option<&LogPages>) -> Self {
        let StoredLog { distinct, lines, sealed, run_ends } = stored;
        let mut log = Self {
            pages: pages.cloned().unwrap_or_default(),
            sealed: sealed.unwrap_or(0).min(MOST_SEALED),
            tail: Passage::restored(&StoredPassage { distinct, lines }, LONGEST_TAIL),
            run_ends: run_ends.unwrap_or_default(),
            is_excerpt: false,
        };
        log.run_ends.truncate(LONGEST_TAIL);
        if log.tail.len() >= PAGE_LINES + RECENT_LINES {
            log.seal_page();
        }
        log
    }

    /// The serial of the newest line.
    pub fn newest(&self) -> u32 {
        lines_on(self.sealed) + self.tail.len() as u32
    }

    fn seal_page(&mut self) {
        let oldest;
        (oldest, self.tail) = self.tail.split_at(PAGE_LINES);
        let last = lines_on(self.sealed + 1);
        let run_ends: Vec<_> = self.run_ends.extract_if(.., |end| end.serial <= last).collect();
        self.pages.put(self.sealed as usize, &page::seal(&oldest, &run_ends));
        self.sealed = MOST_SEALED.min(self.sealed + 1);
    }

    /// This page, and the lost ones on either side of it.
    fn gap_around(&self, index: u32) -> std::ops::Range<u32> {
        let held = self.sealed.min(self.pages.len() as u32);
        let is_kept = |index: &u32| self.pages.get(*index as usize).is_some();
        let start = (0..index.min(held)).rfind(is_kept).map_or(0, |kept| kept + 1);
        start..(index + 1..held).find(is_kept).unwrap_or(self.sealed)
    }

    fn line_for_gap(&self, gap: std::ops::Range<u32>) -> Line {
        let (first, last) = (lines_on(gap.start) + 1, lines_on(gap.end));
        if self.is_excerpt {
            return Line {
                text: "A replay does not hold earlier lines.".into(),
                tone: Tone::Muted,
                serial: last,
            };
        }
        let cause = if gap.end == self.sealed && self.pages.is_full() {
            "were not kept: the log is full"
        } else {
            "are lost: their part of the stored log is missing or damaged"
        };
        Line { text: format!("Lines {first} to {last} {cause}.").into(), tone: Tone::Danger, serial: last }
    }
}

fn lines_on(pages: u32) -> u32 {
    pages * PAGE_LINES as u32
}
