//! The line of keys, which wraps only between one key's use and the next.

use crate::dom::{Fallible, add_text, by_id, changed, clear};
use stairwell_scene::Text;
use web_sys::HtmlElement;

const BETWEEN_USES: &str = " · ";

pub struct LegendView {
    line: HtmlElement,
    shown: Text,
}

impl LegendView {
    pub fn new() -> Fallible<Self> {
        Ok(Self { line: by_id("legend")?, shown: Text::default() })
    }

    pub fn show(&mut self, legend: &Text) -> Fallible {
        if changed(&mut self.shown, legend) {
            clear(&self.line);
            for part in legend.split_inclusive(BETWEEN_USES) {
                add_text(&self.line, "span", "", part)?;
            }
        }
        Ok(())
    }
}
