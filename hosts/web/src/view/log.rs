//! The log, newest first.

use super::kept::Kept;
use super::theme;
use crate::dom::{Fallible, by_id, make_text};
use stairwell_scene::Line;

pub struct LogView(Kept<Line>);

impl LogView {
    pub fn new() -> Fallible<Self> {
        Ok(Self(Kept::within(by_id("log")?)))
    }

    /// Tab stops at the log so that keys can scroll it, but not where a layout never scrolls it.
    pub fn set_scrolling(&self, scrolls: bool) {
        self.0.parent.set_tab_index(if scrolls { 0 } else { -1 });
    }

    pub fn show(&mut self, lines: &[Line]) -> Fallible {
        self.0.show(lines, |line| make_text("p", theme::class(line.tone), &line.text))
    }
}
