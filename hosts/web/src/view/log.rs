//! The log. A message keeps its element for as long as it is shown, so a reader keeps their place.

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

    /// Tab stops at the log so that keys can scroll it, but not where a layout never scrolls it.
    pub fn set_scrolling(&self, scrolls: bool) {
        self.region.set_tab_index(if scrolls { 0 } else { -1 });
    }

    pub fn show(&mut self, lines: &[Line]) -> Fallible {
        let mut before = std::mem::take(&mut self.shown).into_iter();
        for line in lines {
            // Lines never change their order, so any that come before a kept one have gone.
            if let Some(gone) = before.as_slice().iter().position(|(shown, _)| shown == line) {
                before.by_ref().take(gone).for_each(|(_, element)| element.remove());
                self.shown.extend(before.next());
                continue;
            }
            let element = make("p", theme::class(line.tone))?;
            element.set_text_content(Some(&line.text));
            match self.shown.last() {
                Some((_, newer)) => newer.after_with_node_1(&element)?,
                None => self.region.prepend_with_node_1(&element)?,
            }
            self.shown.push((line.clone(), element));
        }
        before.for_each(|(_, element)| element.remove());
        Ok(())
    }
}
