//! As much of a log as one card shows, and the ways from there to the rest.
//!
//! Invariant: no more lines are worded than are shown, however long the log.

use crate::{Card, Entry, Game, Line, RunEnd};

pub struct LogView {
    /// Newest first.
    pub lines: Vec<Line>,
    /// The serials from which the views on either side start, where there are any.
    pub newer: Option<u32>,
    pub older: Option<u32>,
    newest: u32,
    run_ends: Vec<RunEnd>,
}

/// A choice that leads to another view.
pub struct LogJump {
    pub label: String,
    /// The serial from which that view starts.
    pub to: u32,
}

impl LogView {
    pub const LINES: usize = 300;

    /// From the line with this serial back. [`Line::NEWEST`] gives the first view.
    pub fn of(game: &dyn Game, serial: u32) -> Self {
        let mut rest = game.log_from(serial);
        let lines: Vec<Line> = rest.by_ref().take(Self::LINES).collect();
        let newest = game.log_from(Line::NEWEST).next().map_or(0, |line| line.serial);
        let top = lines.first().map(|line| line.serial).filter(|&top| top < newest);
        Self {
            newer: top.map(|top| top.saturating_add(Self::LINES as u32)),
            older: rest.next().map(|line| line.serial),
            lines,
            newest,
            run_ends: game.run_ends(),
        }
    }

    /// Its heading, and where in the log it is.
    pub fn card(&self) -> Card {
        let (top, bottom) = (self.top(), self.older.map_or(1, |older| older.saturating_add(1)));
        if self.is_whole() {
            return Card::new("Log").note("Newest first.");
        }
        let ending = self.run_ends.iter().find(|end| end.serial == top && top < self.newest);
        let ending = ending.map(|end| format!("The end of run {}. ", end.run)).unwrap_or_default();
        // Under another heading a host starts again from the top.
        let heading = self.newer.map_or("Log".into(), |_| format!("Log, from line {top}"));
        Card::new(heading).note(format!("{ending}Lines {bottom} to {top} of {}, newest first.", self.newest))
    }

    pub fn entries(&self) -> Vec<Entry> {
        self.lines.iter().map(|line| Entry { tone: line.tone, ..Entry::new("", line.text.clone()) }).collect()
    }

    /// None if the whole log is in view. Otherwise newer and older lines, then the ends of the runs on either
    /// side. They go round from one end of the log to the other, so each keeps its place under a finger.
    pub fn jumps(&self) -> Vec<LogJump> {
        if self.is_whole() {
            return Vec::new();
        }
        let jump = |label: &str, to| LogJump { label: label.into(), to };
        let newer = self.newer.map_or(jump("Oldest", Self::LINES as u32), |to| jump("Newer", to));
        let older = self.older.map_or(jump("Newest", Line::NEWEST), |to| jump("Older", to));

        let ends = || self.run_ends.iter().filter(|end| end.serial != self.top());
        let later = ends().find(|end| end.serial > self.top()).or(ends().next());
        let earlier = ends().rfind(|end| end.serial < self.top()).or(ends().next_back());
        let runs = match &self.run_ends[..] {
            [] | [_] => [None, None],
            [first, second] => [Some(second), Some(first)],
            _ => [later, earlier],
        };
        let runs = runs.into_iter().flatten().map(|end| jump(&format!("Run {}", end.run), end.serial));
        [newer, older].into_iter().chain(runs).collect()
    }

    fn top(&self) -> u32 {
        self.lines.first().map_or(0, |line| line.serial)
    }

    fn is_whole(&self) -> bool {
        self.newer.is_none() && self.older.is_none()
    }
}
