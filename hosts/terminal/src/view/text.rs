//! A Scene's words, made safe, measured in columns and wrapped.
//!
//! Invariant: every word of a Scene passes through [`inert`] on its way to the screen.

use ratatui::{style::Style, text::Line};
use stairwell_scene::Seed;

/// `words` with nothing in them that could steer a terminal.
pub fn inert(words: &str) -> String {
    words.chars().map(|c| if matches!(c, '\n' | '\t') { ' ' } else { Seed::printable(c) }).collect()
}

/// No rows at all for no words.
pub fn wrap(words: &str, width: u16) -> Vec<String> {
    let words = inert(words);
    if columns(&words) <= width {
        return Vec::from_iter(Some(words.trim_end().into()).filter(|row: &String| !row.is_empty()));
    }
    let options = textwrap::Options::new(usize::from(width.max(1)));
    textwrap::wrap(&words, options).into_iter().filter(|row| !row.is_empty()).map(String::from).collect()
}

pub fn paragraph(words: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    wrap(words, width).into_iter().map(|row| ratatui::text::Span::styled(row, style).into()).collect()
}

/// `words` in at least `width` columns, and a space.
pub fn padded(words: &str, width: u16) -> String {
    let words = inert(words);
    let padding = " ".repeat(usize::from(width.saturating_sub(columns(&words))) + 1);
    words + &padding
}

/// Ends in an ellipsis if it needs more than `width` columns.
pub fn clip(words: &str, width: u16) -> String {
    if columns(words) <= width {
        return words.into();
    }
    let starts = words.char_indices().map(|(end, _)| &words[..end]);
    starts
        .take_while(|start| columns(start) < width)
        .last()
        .map_or_else(String::new, |start| format!("{start}…"))
}

/// Starts with an ellipsis if it needs more than `width` columns.
pub fn tail(words: &str, width: u16) -> String {
    if columns(words) <= width {
        return words.into();
    }
    let mut ends = words.char_indices().map(|(start, _)| &words[start..]);
    format!("…{}", ends.find(|end| columns(end) < width).unwrap_or_default())
}

/// Fills rows with whole `items`, `gap` columns apart.
pub fn flow<T>(
    items: impl IntoIterator<Item = T>,
    measure: fn(&T) -> u16,
    gap: u16,
    width: u16,
) -> Vec<Vec<T>> {
    let mut rows: Vec<Vec<T>> = Vec::new();
    for item in items {
        let used =
            |row: &[T]| row.iter().map(|item| measure(item).saturating_add(gap)).fold(0, u16::saturating_add);
        match rows.last_mut() {
            Some(row) if used(row).saturating_add(measure(&item)) <= width => row.push(item),
            _ => rows.push(vec![item]),
        }
    }
    rows
}

pub fn columns(words: &str) -> u16 {
    width(&Line::raw(words))
}

pub fn width(line: &Line) -> u16 {
    line.width().try_into().unwrap_or(u16::MAX)
}

pub fn height<T>(rows: &[T]) -> u16 {
    rows.len().try_into().unwrap_or(u16::MAX)
}
