//! A calendar, as a grid of days. Screen readers get its summary.

use super::theme;
use crate::dom::{Fallible, add, add_parts, add_text};
use stairwell_scene::Calendar;
use web_sys::HtmlElement;

pub fn add_calendar(parent: &HtmlElement, calendar: &Calendar) -> Fallible {
    let figure = add(parent, "figure", "calendar")?;
    add_text(&figure, "figcaption", "", &calendar.heading)?;
    let grid = add(&figure, "div", "days")?;
    grid.set_attribute("role", "img")?;
    grid.set_attribute("aria-label", &calendar.summary)?;
    for name in Calendar::WEEKDAYS {
        add_text(&grid, "span", "weekday", name)?;
    }
    for day in &calendar.days {
        let cell = add(&grid, "span", &format!("day {}", theme::class(day.tone)))?;
        cell.toggle_attribute_with_force("data-today", day.is_today)?;
        cell.toggle_attribute_with_force("data-played", !day.result.is_empty())?;
        add_parts(&cell, &[("number", &day.number.to_string()), ("result", &day.result)])?;
    }
    Ok(())
}
