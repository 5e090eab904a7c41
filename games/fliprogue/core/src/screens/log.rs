//! The one line of log: the last two phrases of an Action, joined.
//!
//! Most Actions make one line. Turns lost to a stun, and news that would be pushed
//! off the line unread, make a few, which are shown one after another.

use crate::Millis;
use crate::art::{Font, Frame};
use crate::rules::{Event, Hero, Refusal};
use crate::scores::Entry;
use crate::text::{self, Line, Mood, Phrase};
use heapless::Vec;

const LINES: usize = 4;
const RECENT: usize = 3;
const LOST_TURN: u16 = 250;
const TIME_TO_READ: u16 = 900;
/// Of each of the two lines on the last screen.
const MOMENT_WIDTH: i16 = 124;

#[derive(Clone)]
pub struct Log {
    lines: Vec<Shown, LINES, u8>,
    /// When the first of them appeared.
    since: Option<Millis>,
    /// The last phrases of the run, oldest first.
    recent: Vec<Line, RECENT, u8>,
}

#[derive(Clone)]
pub struct Shown {
    pub text: Line,
    /// The hero's health while it shows.
    pub hp: u8,
    /// How long it shows, unless it is the last.
    lasts: u16,
}

impl Log {
    pub const EMPTY: Self = Self { lines: Vec::new(), since: None, recent: Vec::new() };

    pub fn open_with(&mut self, text: &str, hp: u8) {
        self.recent.clear();
        self.say_only(text, hp);
    }

    pub fn refuse(&mut self, refusal: Refusal, hp: u8) {
        self.say_only(text::refusal(refusal).unwrap_or(""), hp);
    }

    #[inline(never)] // Or its lines would lie on the stack while the rules run.
    pub fn add_events(&mut self, events: &mut dyn Iterator<Item = Event>, hero: &Hero) {
        self.lines.clear();
        self.since = None;
        // The moods of the one or two phrases on the line, which are the last of `recent`.
        let (mut line, mut moods) = (Line::new(), [None; 2]);
        for event in events {
            if let Event::LostTurn { hp } = event {
                self.finish(&line, hp, LOST_TURN);
                (line, moods) = (Line::new(), [None; 2]);
            }
            let Some(Phrase { text, mood }) = text::phrase(event, hero.class) else { continue };
            let mut joined = Line::of(if moods[1].is_some() { self.phrase_back(1) } else { "" });
            let fits = join(&mut joined, &text, Frame::WIDTH);
            let [older, newer] = moods;
            let pushed_off = [older, newer.filter(|_| !fits)];
            if mood == Mood::Minor && pushed_off.iter().flatten().any(|&mood| mood != Mood::Minor) {
                continue;
            }
            let is_news = pushed_off.iter().flatten().any(|mood| matches!(mood, Mood::Good | Mood::Magic));
            if is_news {
                self.finish(&line, hero.hp, TIME_TO_READ);
            }
            let is_joined = fits && !is_news;
            line = Line::of(if is_joined { &joined } else { &text });
            moods = [newer.filter(|_| is_joined), Some(mood)];
            if self.recent.is_full() {
                self.recent.remove(0);
            }
            self.recent.push(text).ok();
        }
        self.finish(&line, hero.hp, 0);
    }

    /// The line for now, and how long it is until the next.
    pub fn shown(&mut self, now: Millis) -> (Option<&Shown>, Option<Millis>) {
        let mut elapsed = now.wrapping_sub(*self.since.get_or_insert(now));
        for shown in &self.lines {
            match elapsed.checked_sub(shown.lasts.into()) {
                Some(later) => elapsed = later,
                None => return (Some(shown), Some(Millis::from(shown.lasts) - elapsed)),
            }
        }
        (self.lines.last(), None)
    }

    /// The line that stays once the others have been read.
    pub fn last_line(&self) -> &str {
        self.lines.last().map_or("", |shown| &shown.text)
    }

    /// For the high scores: the last two phrases, or just the last of a victory.
    pub fn last_words(&self, has_won: bool) -> Line {
        let (before, last) = (self.phrase_back(2), self.phrase_back(1));
        let mut line = Line::new();
        if !has_won && !before.is_empty() && before.len() + last.len() < Entry::TEXT_LENGTH {
            line.add(before).add(" ");
        }
        line.add(last);
        line
    }

    /// As many of the last three phrases as fit on two lines; of a victory, just the last.
    pub fn read_last_moments(&self, has_won: bool, say: &mut dyn FnMut(&str)) {
        let mut say = |line: &str| {
            if !line.is_empty() {
                say(line);
            }
        };
        let (first, second, last) = (self.phrase_back(3), self.phrase_back(2), self.phrase_back(1));
        if !has_won {
            let mut line = Line::of(second);
            if !first.is_empty() && join(&mut line, last, MOMENT_WIDTH) {
                say(first);
                return say(&line);
            }
            line = Line::of(first);
            say(if join(&mut line, second, MOMENT_WIDTH) { &line } else { second });
        }
        say(last);
    }

    /// Counting back from 1, the latest. Empty where there have not been so many.
    #[cfg_attr(target_os = "none", inline(never))]
    fn phrase_back(&self, count: usize) -> &str {
        self.recent.get(self.recent.len().wrapping_sub(count)).map_or("", |phrase| phrase)
    }

    pub fn say_only(&mut self, text: &str, hp: u8) {
        self.lines.clear();
        self.finish(text, hp, 0);
    }

    fn finish(&mut self, text: &str, hp: u8, lasts: u16) {
        if self.lines.is_full() {
            self.lines.remove(0);
        }
        self.lines.push(Shown { text: Line::of(text), hp, lasts }).ok();
    }
}

/// Adds `phrase` to `line` if the two fit in `width`, and says whether they did.
fn join(line: &mut Line, phrase: &str, width: i16) -> bool {
    let gap = if line.is_empty() { "" } else { " " };
    let fits = Font::Small.width(line) + Font::Small.width(gap) + Font::Small.width(phrase) <= width;
    if fits {
        line.add(gap).add(phrase);
    }
    fits
}
