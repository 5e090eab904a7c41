//! A card: a box in the middle of the screen, which scrolls if it must.

mod rows;

use super::{Scroll, buttons, canvas::Canvas, centred, text};
use crate::theme::{Ground, Theme};
use ratatui::{
    layout::{Margin, Rect, Size},
    text::{Line, Span},
};
use rows::{Density, Row, Setter};
use stairwell_scene::{Block, Card, Tone};
use std::ops::Range;

const WIDEST: u16 = 64;
/// For a card that is too long at its usual width.
const STRETCHED: u16 = 80;
const BOOK: Size = Size::new(100, 44);
/// From the outside of the box to its text.
const INSET: Margin = Margin::new(3, 2);
const TIGHT_INSET: Margin = Margin::new(2, 1);

/// Gives the area that it covers.
pub fn draw(canvas: &mut Canvas, card: &Card, room: Rect) -> Rect {
    if card.is_scrollable {
        let area = centred(room, BOOK);
        book(canvas, card, area);
        return area;
    }
    let theme = canvas.theme;
    let set = |(width, density): (u16, Density)| {
        let width = if width == room.width { width } else { width.min(room.width - 2) };
        (width, Setter { theme, width: width - 2 * INSET.horizontal, density }.card(card))
    };
    let fits = |rows: &[Row], inset: Margin| text::height(rows) <= room.height - 2 * inset.vertical;
    let settings = [(WIDEST, Density::Spaced), (WIDEST, Density::Plain), (STRETCHED, Density::Packed)];
    let fitting = settings.into_iter().map(set).find(|(_, rows)| fits(rows, TIGHT_INSET));
    let (width, rows) = fitting.unwrap_or_else(|| set((STRETCHED, Density::Bare)));
    let inset = if fits(&rows, INSET) { INSET } else { Margin { vertical: 1, ..INSET } };

    let area = centred(room, Size::new(width, text::height(&rows).saturating_add(2 * inset.vertical)));
    frame(canvas, card.tone, area);
    let body = area.inner(inset);
    let first = match canvas.handling.scroll {
        Scroll::Near(first) => following(&rows, first, body.height),
        Scroll::To(first) => first,
    };
    scrolled(canvas, &rows, body, first, area);
    if canvas.frame.scroll > 0 {
        title(canvas, card, area);
    }
    area
}

/// Only the pages scroll: what comes before the first entries, and after the last, stays put.
fn book(canvas: &mut Canvas, card: &Card, area: Rect) {
    let is_entries = |block: &Block| matches!(block, Block::Entries(_));
    let (head, rest) = card.blocks.split_at(card.blocks.iter().position(is_entries).unwrap_or(0));
    let (pages, foot) = rest.split_at(rest.iter().rposition(is_entries).map_or(rest.len(), |last| last + 1));
    let inner = area.inner(TIGHT_INSET);
    let setter = Setter { theme: canvas.theme, width: inner.width, density: Density::Book };
    let [mut head, pages, mut foot] = [head, pages, foot].map(|blocks| setter.blocks(blocks));
    if !head.is_empty() {
        head.push(setter.rule());
    }
    if !foot.is_empty() {
        foot.insert(0, setter.rule());
    }

    frame(canvas, card.tone, area);
    title(canvas, card, area);
    let [above, below] = [&head, &foot].map(|rows| text::height(rows).min(inner.height / 3));
    let body = Rect { y: inner.y + above, height: inner.height - above - below, ..inner };
    put(canvas, &head, Rect { height: above, ..inner });
    put(canvas, &foot, Rect { y: body.bottom(), height: below, ..inner });
    let first = match canvas.handling.scroll {
        Scroll::Near(_) => selection(&pages).start,
        Scroll::To(first) => first,
    };
    scrolled(canvas, &pages, body, first, area);
}

/// A card that lies over a corner of the board, with its heading in its frame.
pub struct Small<'a> {
    card: &'a Card,
    rows: Vec<Row>,
}

impl<'a> Small<'a> {
    pub fn new(theme: Theme, card: &'a Card, width: u16) -> Self {
        let setter = Setter { theme, width: width - 2 * TIGHT_INSET.horizontal, density: Density::Small };
        Self { card, rows: setter.blocks(&card.blocks) }
    }

    pub fn height(&self) -> u16 {
        text::height(&self.rows).saturating_add(2 * TIGHT_INSET.vertical)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        frame(canvas, self.card.tone, area);
        title(canvas, self.card, area);
        put(canvas, &self.rows, area.inner(TIGHT_INSET));
    }
}

fn frame(canvas: &mut Canvas, tone: Tone, area: Rect) {
    canvas.fill(area, canvas.theme.text(Tone::Plain, Ground::Panel));
    canvas.border(area, canvas.theme.text(tone, Ground::Panel));
    canvas.cover(area);
}

fn title(canvas: &mut Canvas, card: &Card, area: Rect) {
    let words = format!(" {} ", text::clip(&text::inert(&card.heading), area.width - 4));
    let line = Line::from(Span::styled(words, canvas.theme.strong(card.tone, Ground::Panel)));
    canvas.lines(area, &[line.centered()]);
}

/// Shows `rows` from about the `first`, and says on the `frame` which way there are more.
fn scrolled(canvas: &mut Canvas, rows: &[Row], body: Rect, first: u16, frame: Rect) {
    let hidden = text::height(rows).saturating_sub(body.height);
    let first = first.min(hidden);
    canvas.frame.scroll = first;
    put(canvas, &rows[first.into()..], body);
    for (more, y, hint) in
        [(first > 0, frame.y, " ↑ PgUp "), (first < hidden, frame.bottom() - 1, " ↓ PgDn ")]
    {
        let hint = Line::from(Span::styled(hint, canvas.theme.text(Tone::Plain, Ground::Panel)));
        canvas.lines(Rect { y, height: more.into(), ..body }, &[hint.right_aligned()]);
    }
}

fn put(canvas: &mut Canvas, rows: &[Row], area: Rect) {
    for (place, row) in area.rows().zip(rows) {
        match row.input {
            Some(input) => {
                if row.selected {
                    canvas.fill(place, canvas.theme.text(Tone::Plain, Ground::Control));
                }
                canvas.button(place, &row.line, input);
            }
            None => canvas.lines(place, std::slice::from_ref(&row.line)),
        }
        buttons::draw(canvas, centred(place, Size::new(buttons::row_width(&row.buttons), 1)), &row.buttons);
    }
}

fn selection(rows: &[Row]) -> Range<u16> {
    let start = rows.iter().position(|row| row.selected).unwrap_or(0);
    let end = rows.iter().rposition(|row| row.selected).map_or(0, |last| last + 1);
    text::height(&rows[..start])..text::height(&rows[..end])
}

/// The scroll nearest to `first` that shows the selected rows, and one more on each side.
/// The first choice also shows as much as it can of what comes before it.
fn following(rows: &[Row], first: u16, height: u16) -> u16 {
    let selected = selection(rows);
    let is_first_choice = rows[..selected.start.into()].iter().all(|row| row.input.is_none());
    let first = if is_first_choice { 0 } else { first.min(selected.start.saturating_sub(1)) };
    first.max(selected.end.saturating_add(1).saturating_sub(height)).min(selected.start)
}
