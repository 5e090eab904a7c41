//! An entry of a card, as an item of its list.

use super::meter::add_meter;
use super::picture::{self, add_picture};
use super::theme;
use crate::dom::{Fallible, add, add_parts, add_text, mark_contents};
use stairwell_scene::Entry;
use web_sys::HtmlElement;

pub fn add_entry(list: &HtmlElement, entry: &Entry) -> Fallible<HtmlElement> {
    let (is_page, is_figure) = (!entry.sections.is_empty(), entry.bar.is_some() || !entry.badge.is_empty());
    let shape = match entry.picture {
        _ if is_page => "page",
        _ if is_figure => "figure",
        _ if entry.is_tile() => "tile",
        Some(_) => "pictured",
        None => "bare",
    };
    let item = add(list, "li", &format!("{shape} {}", theme::class(entry.tone)))?;
    if let Some(picture) = entry.picture {
        add_picture(&item, picture, if is_page { picture::LARGE } else { picture::MEDIUM })?;
    }
    if is_page || is_figure {
        add_details(&item, entry)?;
    } else {
        add_parts(&item, &[("heading", &entry.heading), ("text", &entry.text)])?;
        mark_contents(&item, &["heading", "text"])?;
    }
    Ok(item)
}

fn add_details(item: &HtmlElement, entry: &Entry) -> Fallible {
    let summary = add(item, "div", "summary")?;
    add_parts(&summary, &[("heading", &entry.heading), ("badge", &entry.badge)])?;
    add_meter(&summary, entry.bar)?;
    add_parts(&summary, &[("text", &entry.text)])?;
    if entry.sections.is_empty() {
        return Ok(());
    }
    let sections = add(item, "dl", "sections")?;
    for section in &entry.sections {
        let group = add(&sections, "div", theme::class(section.tone))?;
        add_text(&group, "dt", "", &section.heading)?;
        add_text(&group, "dd", "", &section.text)?;
    }
    Ok(())
}
