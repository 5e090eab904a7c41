//! A thin bar. Words beside it always say the same, so it has none for screen readers.

use super::theme;
use crate::dom::{Fallible, add, set_style};
use stairwell_scene::Bar;
use web_sys::HtmlElement;

pub fn add_meter(parent: &HtmlElement, bar: Option<Bar>) -> Fallible {
    let Some(bar) = bar else { return Ok(()) };
    fill(&add(parent, "span", "meter")?, bar)
}

/// Whatever is not empty shows a sliver at least.
pub fn fill(track: &HtmlElement, bar: Bar) -> Fallible {
    let filled = add(track, "span", theme::class(bar.tone))?;
    set_style(&filled, "width", &format!("{}%", (bar.fraction() * 100.0).ceil()))
}
