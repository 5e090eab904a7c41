//! A card: a box in the middle of the screen, which scrolls if it must.

use super::{
    buttons::{self, Group},
    canvas::Canvas,
    centred, text,
};
use crate::theme::{Ground, Theme};
use ratatui::{
    layout::{Margin, Rect, Size},
    text::{Line, Span},
};
use stairwell_scene::{Block, Card, Choice, Input, Tone};
use std::ops::Range;

const WIDEST: u16 = 64;
/// From the outside of the box to its text.
const INSET: Margin = Margin::new(3, 2);
const CURSOR: &str = " ▸ ";
const NO_CURSOR: &str = "   ";

struct Row {
    line: Line<'static>,
    /// The choice that this row is a part of.
    input: Option<Input>,
    selected: bool,
    /// Drawn instead of `line`, if there are any.
    tabs: Vec<Group>,
}

impl From<Line<'static>> for Row {
    fn from(line: Line<'static>) -> Self {
        Self { line, input: None, selected: false, tabs: Vec::new() }
    }
}

pub fn draw(canvas: &mut Canvas, card: &Card, room: Rect, scroll: Option<u16>) {
    let theme = canvas.theme;
    let width = WIDEST.min(room.width - 2);
    let rows_with = |spaced| rows(theme, card, width - 2 * INSET.horizontal, spaced);
    let fits = |rows: &Vec<Row>| text::height(rows) <= room.height - 2 * INSET.vertical;
    let spaced = card.choices().any(|choice| !choice.detail.is_empty());
    let rows = Some(rows_with(spaced)).filter(fits).unwrap_or_else(|| rows_with(false));
    let inset = if fits(&rows) { INSET } else { Margin { vertical: 1, ..INSET } };

    let area = centred(room, Size::new(width, text::height(&rows).saturating_add(2 * inset.vertical)));
    canvas.fill(area, theme.text(Tone::Plain, Ground::Panel));
    canvas.border(area, theme.text(card.tone, Ground::Panel));
    let body = area.inner(inset);
    let hidden = text::height(&rows) - body.height;
    let first = scroll.unwrap_or_else(|| following(selection(&rows), body.height)).min(hidden);
    canvas.frame.scroll = first;

    for (place, row) in body.rows().zip(&rows[first.into()..]) {
        if row.selected {
            canvas.fill(place, theme.text(Tone::Plain, Ground::Control));
        }
        match row.input {
            Some(input) => canvas.button(place, &row.line, input),
            None => canvas.lines(place, std::slice::from_ref(&row.line)),
        }
        let tabs = centred(place, Size::new(buttons::row_width(&row.tabs), 1));
        buttons::draw(canvas, tabs, &row.tabs);
    }
    for (more, y, hint) in [(first > 0, area.y, " ↑ PgUp "), (first < hidden, area.bottom() - 1, " ↓ PgDn ")]
    {
        let hint = Line::from(Span::styled(hint, theme.text(Tone::Plain, Ground::Panel))).right_aligned();
        canvas.lines(Rect { y, height: more.into(), ..body }, &[hint]);
    }
}

fn selection(rows: &[Row]) -> Range<u16> {
    let start = rows.iter().position(|row| row.selected).unwrap_or(0);
    let end = rows.iter().rposition(|row| row.selected).map_or(0, |last| last + 1);
    text::height(&rows[..start])..text::height(&rows[..end])
}

/// The least scroll that shows the selected rows and the one after them.
fn following(selected: Range<u16>, height: u16) -> u16 {
    selected.end.saturating_add(1).saturating_sub(height).min(selected.start)
}

/// `spaced` puts an empty row between choices.
fn rows(theme: Theme, card: &Card, width: u16, spaced: bool) -> Vec<Row> {
    let paragraph = |words, style| text::paragraph(words, width, style).into_iter().map(Line::centered);
    let gap = || Row::from(Line::default());
    let mut rows: Vec<Row> =
        paragraph(&card.heading, theme.strong(card.tone, Ground::Panel)).map(Row::from).collect();
    for block in &card.blocks {
        rows.push(gap());
        match block {
            Block::Text(words, tone) => {
                rows.extend(paragraph(words, theme.text(*tone, Ground::Panel)).map(Row::from))
            }
            Block::Typed(..) | Block::Picture(_) | Block::Entries(_) => {}
            Block::Tabs(tabs) => {
                let tabs = buttons::tabs(theme, tabs, width);
                rows.extend(tabs.into_iter().map(|tabs| Row { tabs, ..gap() }));
            }
            Block::Choices(choices) => {
                let pictured = choices.iter().any(|choice| choice.picture.is_some());
                for (index, choice) in choices.iter().enumerate() {
                    rows.extend((spaced && index > 0).then(gap));
                    let (input, selected) = (Some(choice.input), choice.selected);
                    let lines = choice_lines(theme, choice, width, pictured);
                    rows.extend(lines.into_iter().map(|line| Row { input, selected, ..line.into() }));
                }
            }
        }
    }
    rows
}

/// `pictured` keeps a column for pictures, so that the labels of a list line up.
fn choice_lines(theme: Theme, choice: &Choice, width: u16, pictured: bool) -> Vec<Line<'static>> {
    let ground = if choice.selected { Ground::Control } else { Ground::Panel };
    let cursor = if choice.selected { CURSOR } else { NO_CURSOR };
    let mut lead = Line::from(Span::styled(cursor, theme.strong(Tone::Accent, ground)));
    if pictured {
        lead.push_span(choice.picture.map_or(Span::raw("   "), |picture| {
            Span::styled(text::inert(&format!("{}  ", picture.glyph)), theme.glyph(picture.ink, ground))
        }));
    }
    let indent = Span::raw(" ".repeat(lead.width()));
    let width = width - text::width(&lead) - 1;

    let label =
        if choice.selected { theme.strong(Tone::Accent, ground) } else { theme.text(Tone::Plain, ground) };
    let mut lines = text::paragraph(&choice.label, width, label);
    for badge in text::wrap(&choice.badge, width - 2) {
        let badge = Span::styled(format!(" {badge} "), theme.patch(Tone::Good));
        match lines.last_mut() {
            Some(last) if last.width() + 2 + badge.width() <= width.into() => {
                last.extend(["  ".into(), badge])
            }
            _ => lines.push(badge.into()),
        }
    }
    lines.extend(text::paragraph(&choice.detail, width, theme.text(Tone::Muted, ground)));
    let leads = std::iter::once(lead.spans).chain(std::iter::repeat(vec![indent]));
    leads.zip(lines).map(|(lead, line)| lead.into_iter().chain(line.spans).collect()).collect()
}
