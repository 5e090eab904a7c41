//! The log, which is a live region.
//!
//! Invariant: a message gets one element for as long as it is shown, because a
//! screen reader speaks every element that is added.

use super::theme;
use crate::dom::{Fallible, by_id, make};
use stairwell_scene::Line;
use web_sys::HtmlElement;

pub struct LogView {
    region: HtmlElement,
    /// Newest first, as on the page.
    shown: Vec<(Line, HtmlElement)>,
}

impl LogView {
    pub fn new() -> Fallible<Self> {
        Ok(Self { region: by_id("log")?, shown: Vec::new() })
    }

    /// Tab stops at the log so that keys can scroll it, but not where only screen readers get it.
    pub fn set_in_sight(&self, in_sight: bool) {
        self.region.set_tab_index(if in_sight { 0 } else { -1 });
    }

    pub fn show(&mut self, lines: &[Line]) -> Fallible {
        let newest = self.shown.first().map(|(line, _)| line);
        let (fresh, kept) = lines.split_at(lines.iter().take_while(|&line| Some(line) != newest).count());
        let still_shown = self.shown.iter().zip(kept).take_while(|((shown, _), line)| shown == *line).count();
        // Anything else is another run's log, in which only the newest line happens to be the same.
        let (fresh, still_shown) = if still_shown == kept.len() { (fresh, still_shown) } else { (lines, 0) };

        self.shown.drain(still_shown..).for_each(|(_, element)| element.remove());
        for line in fresh.iter().rev() {
            let element = make("p", theme::class(line.tone))?;
            element.set_text_content(Some(&line.text));
            self.region.prepend_with_node_1(&element)?;
            self.shown.insert(0, (line.clone(), element));
        }
        Ok(())
    }
}
