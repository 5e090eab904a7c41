//! A row of styled text, parts of which take clicks.
//!
//! Invariant: a Scene's words reach the screen only through [`Row::new`], which removes control codes.

use crate::theme::Theme;
use ratatui::{
    style::Style,
    text::{Line, Span},
};
use stairwell_scene::{Input, Rgb, Seed};
use std::ops::Range;
use unicode_truncate::UnicodeTruncateStr;

#[derive(Clone, Default)]
pub struct Row {
    pub line: Line<'static>,
    /// Each with the columns that it covers.
    pub buttons: Vec<(Range<u16>, Input)>,
}

impl Row {
    pub fn new(words: &str, style: Style) -> Self {
        Self { line: Span::styled(sanitize(words), style).into(), buttons: Vec::new() }
    }

    pub fn blank(width: u16) -> Self {
        Self::new(&" ".repeat(width.into()), Style::new())
    }

    pub fn rule(theme: Theme, width: u16) -> Self {
        Self::new(&"─".repeat(width.into()), theme.border())
    }

    pub fn glyph(theme: Theme, glyph: char, ink: Rgb) -> Self {
        Self::new(&glyph.to_string(), theme.glyph(ink))
    }

    /// Adds `words` at the end.
    pub fn then(self, words: &str, style: Style) -> Self {
        self.join(Self::new(words, style))
    }

    pub fn join(mut self, other: Self) -> Self {
        let shift = |column: u16| column.saturating_add(self.width());
        let buttons: Vec<_> =
            other.buttons.into_iter().map(|(at, input)| (shift(at.start)..shift(at.end), input)).collect();
        self.buttons.extend(buttons);
        self.line.extend(other.line.spans);
        self
    }

    /// Makes one button of all that is in it so far.
    pub fn button(self, input: Input) -> Self {
        Self { buttons: vec![(0..self.width(), input)], ..self }
    }

    /// Makes a button of all in it that is not one yet.
    pub fn button_behind(mut self, input: Input) -> Self {
        self.buttons.insert(0, (0..self.width(), input));
        self
    }

    pub fn padded(self, width: u16) -> Self {
        let padding = Self::blank(width.saturating_sub(self.width()));
        self.join(padding)
    }

    pub fn centred(self, width: u16) -> Self {
        Self::blank(width.saturating_sub(self.width()) / 2).join(self)
    }

    pub fn width(&self) -> u16 {
        self.line.width().try_into().unwrap_or(u16::MAX)
    }
}

/// Fills rows of `width` columns with whole `items`.
pub fn flow(items: impl IntoIterator<Item = Row>, separator: &Row, width: u16) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for item in items {
        let room = width.checked_sub(item.width().saturating_add(separator.width()));
        let last = rows.pop_if(|last| Some(last.width()) <= room);
        rows.push(last.map(|last| last.join(separator.clone())).unwrap_or_default().join(item));
    }
    rows
}

/// Puts `lead` before the first of `rows`, and as much space before the others.
pub fn hang(lead: Row, rows: Vec<Row>) -> Vec<Row> {
    let indents = std::iter::repeat(Row::blank(lead.width()));
    std::iter::once(lead).chain(indents).zip(rows).map(|(lead, row)| lead.join(row)).collect()
}

pub fn paragraph(words: &str, width: u16, style: Style) -> Vec<Row> {
    wrap(words, width).iter().map(|line| Row::new(line, style)).collect()
}

/// Gives no lines for no words.
pub fn wrap(words: &str, width: u16) -> Vec<String> {
    let words = sanitize(words);
    let lines = textwrap::wrap(&words, usize::from(width.max(1)));
    lines.into_iter().filter(|line| !line.is_empty()).map(String::from).collect()
}

/// Ends in an ellipsis if it needs more than `width` columns.
pub fn clip(words: &str, width: u16) -> String {
    match width.checked_sub(1) {
        _ if columns(words) <= width => words.into(),
        Some(kept) => format!("{}…", sanitize(words).unicode_truncate(kept.into()).0),
        None => String::new(),
    }
}

/// Starts with an ellipsis if it needs more than `width` columns.
pub fn clip_start(words: &str, width: u16) -> String {
    if columns(words) <= width {
        return words.into();
    }
    format!("…{}", sanitize(words).unicode_truncate_start(width.saturating_sub(1).into()).0)
}

pub fn columns(words: &str) -> u16 {
    Row::new(words, Style::new()).width()
}

pub fn height<T>(rows: &[T]) -> u16 {
    rows.len().try_into().unwrap_or(u16::MAX)
}

fn sanitize(words: &str) -> String {
    words.chars().map(|c| if matches!(c, '\n' | '\t') { ' ' } else { Seed::printable(c) }).collect()
}
