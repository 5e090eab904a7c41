//! A card: a box in the middle of the screen or at its side, which scrolls if it must.

mod blocks;
mod calendar;
mod chart;
mod choices;
mod entries;
mod showcases;

use super::{
    canvas::Canvas,
    centred,
    row::{self, Row},
};
use crate::theme::Theme;
use blocks::{CardRow, Density, Typesetter};
use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout, Margin, Rect, Size,
    },
    widgets,
};
use stairwell_scene::{Block, Card, Tone};
use std::ops::Range;

const USUAL_WIDTH: u16 = 64;
/// For a card that is too long at its usual width.
const STRETCHED_WIDTH: u16 = 80;
const DOCKED_WIDTHS: (u16, u16) = (38, 64);
/// Of the screen, in percent.
const DOCKED_SHARE: u16 = 60;
const SCROLLABLE_SIZE: Size = Size::new(100, 44);
/// From the outside of the box to its text.
const INSET: Margin = Margin::new(3, 2);
const TIGHT_INSET: Margin = Margin::new(2, 1);

/// A card as rows, of which only the body scrolls.
#[derive(Default)]
pub struct CardBox {
    pub size: Size,
    inset: Margin,
    head: Vec<CardRow>,
    body: Vec<CardRow>,
    foot: Vec<CardRow>,
    /// Whether the heading is in the frame, and not the first row.
    is_titled: bool,
}

/// Draws the Scene's card in the middle of `within`, and gives the area that it covers.
pub fn draw(canvas: &mut Canvas, card: &Card, within: Rect) -> Rect {
    let layout = if card.is_scrollable { CardBox::scrollable } else { CardBox::dialog };
    let layout = layout(canvas.theme, card, within.as_size());
    let area = centred(within, layout.size);
    let scroll = match canvas.state.scroll {
        scroll if canvas.state.is_scrolling => scroll,
        _ if card.is_scrollable => selection(&layout.body).start,
        scroll => following(&layout.body, scroll, layout.split(area)[1].height),
    };
    draw_scrolled(canvas, card, &layout, area, scroll);
    area
}

/// Draws a docked card to the right of a board of so many `cells` across, and gives the board's place.
/// Its choices do not scroll, so moving among them leaves the rest where the player has put it.
pub fn draw_docked(canvas: &mut Canvas, card: &Card, within: Rect, cells: u16) -> Rect {
    let width = (within.width.min(SCROLLABLE_SIZE.width + 20) * DOCKED_SHARE / 100)
        .clamp(DOCKED_WIDTHS.0, DOCKED_WIDTHS.1);
    let whole =
        centred(within, Size::new(cells.saturating_mul(2).saturating_add(width + 2), SCROLLABLE_SIZE.height));
    let [board, area] = Layout::horizontal([Fill(1), Length(width)]).areas(whole);
    let layout = CardBox::docked(canvas.theme, card, area.as_size());
    draw_scrolled(canvas, card, &layout, area, canvas.state.scroll);
    canvas.screen.has_docked_card = true;
    board
}

fn draw_scrolled(canvas: &mut Canvas, card: &Card, layout: &CardBox, area: Rect, scroll: u16) {
    let [_, body, _] = layout.split(area);
    let hidden = row::height(&layout.body).saturating_sub(body.height);
    let scroll = scroll.min(hidden);
    canvas.screen.scroll = scroll;
    layout.draw(canvas, card, area, scroll);
    for (has_more, y, hint) in
        [(scroll > 0, area.y, " ↑ PgUp "), (scroll < hidden, area.bottom() - 1, " ↓ PgDn ")]
    {
        let hint = Row::new(hint, canvas.theme.text(Tone::Plain));
        canvas.widget(Rect { y, height: has_more.into(), ..body }, hint.line.right_aligned());
    }
}

impl CardBox {
    /// For one of the Scene's `panels`.
    pub fn panel(theme: Theme, card: &Card, width: u16) -> Self {
        let setter = Typesetter { theme, width: width - 2 * TIGHT_INSET.horizontal, density: Density::Panel };
        Self { is_titled: true, ..Self::around(setter.blocks(&card.blocks), width, TIGHT_INSET) }
    }

    /// As loosely set as fits.
    fn dialog(theme: Theme, card: &Card, within: Size) -> Self {
        let set = |(width, density): (u16, Density)| {
            let width = if width == within.width { width } else { width.min(within.width - 2) };
            let rows = Typesetter { theme, width: width - 2 * INSET.horizontal, density }.card(card);
            let is_short = row::height(&rows) <= within.height.saturating_sub(2 * INSET.vertical);
            Self::around(rows, width, if is_short { INSET } else { Margin { vertical: 1, ..INSET } })
        };
        [(USUAL_WIDTH, Density::Spaced), (USUAL_WIDTH, Density::Normal), (STRETCHED_WIDTH, Density::Packed)]
            .into_iter()
            .map(|(width, density)| (if card.has_showcases() { STRETCHED_WIDTH } else { width }, density))
            .map(set)
            .find(|dialog| dialog.size.height <= within.height)
            .unwrap_or_else(|| set((STRETCHED_WIDTH, Density::Bare)))
    }

    /// What comes before the first entries, and after the last, stays put.
    fn scrollable(theme: Theme, card: &Card, within: Size) -> Self {
        let is_entries = |block: &Block| matches!(block, Block::Entries(_));
        let (head, rest) = card.blocks.split_at(card.blocks.iter().position(is_entries).unwrap_or(0));
        let (body, foot) =
            rest.split_at(rest.iter().rposition(is_entries).map_or(rest.len(), |last| last + 1));
        let width = SCROLLABLE_SIZE.width.min(within.width) - 2 * TIGHT_INSET.horizontal;
        let setter = Typesetter { theme, width, density: Density::Scrollable };
        let [mut head, body, mut foot] = [head, body, foot].map(|blocks| setter.blocks(blocks));
        if !head.is_empty() {
            head.push(Row::rule(theme, width).into());
        }
        if !foot.is_empty() {
            foot.insert(0, Row::rule(theme, width).into());
        }
        Self { size: SCROLLABLE_SIZE, inset: TIGHT_INSET, head, body, foot, is_titled: true }
    }

    /// Its last choices stay put. The rest has empty rows between its blocks if there is room for them.
    fn docked(theme: Theme, card: &Card, size: Size) -> Self {
        let last_choices = card.blocks.iter().rev().take_while(|block| matches!(block, Block::Choices(_)));
        let (body, foot) = card.blocks.split_at(card.blocks.len() - last_choices.count());
        let width = size.width - 2 * TIGHT_INSET.horizontal;
        let set = |blocks, density| Typesetter { theme, width, density }.blocks(blocks);
        let mut foot = set(foot, Density::Scrollable);
        if !foot.is_empty() {
            foot.insert(0, Row::rule(theme, width).into());
        }
        let room = size.height.saturating_sub(2 * TIGHT_INSET.vertical + row::height(&foot));
        let body = Some(set(body, Density::Docked))
            .filter(|rows| row::height(rows) <= room)
            .unwrap_or_else(|| set(body, Density::Panel));
        Self { size, inset: TIGHT_INSET, head: Vec::new(), body, foot, is_titled: true }
    }

    fn around(body: Vec<CardRow>, width: u16, inset: Margin) -> Self {
        let size = Size::new(width, row::height(&body).saturating_add(2 * inset.vertical));
        Self { size, inset, body, ..Self::default() }
    }

    /// The places of the head, the body and the foot.
    fn split(&self, area: Rect) -> [Rect; 3] {
        let inner = area.inner(self.inset);
        let most = if self.head.is_empty() { inner.height / 2 } else { inner.height / 3 };
        let fixed = |rows| Length(row::height(rows).min(most));
        Layout::vertical([fixed(&self.head), Fill(1), fixed(&self.foot)]).areas(inner)
    }

    pub fn draw(&self, canvas: &mut Canvas, card: &Card, area: Rect, scroll: u16) {
        let theme = canvas.theme;
        let mut frame = widgets::Block::bordered().border_type(theme.border_type());
        if self.is_titled || scroll > 0 {
            let title = format!(" {} ", row::clip(&card.heading, area.width - 4));
            frame = frame.title(Row::new(&title, theme.strong(card.tone)).line.centered());
        }
        canvas.fill(area, theme.text(Tone::Plain));
        canvas.widget(area, frame.border_style(theme.text(card.tone)));
        canvas.screen.targets.push((area, None));
        for (part, rows) in
            self.split(area).into_iter().zip([&self.head, &self.body[scroll.into()..], &self.foot])
        {
            for (place, CardRow { row, is_choice, selected }) in part.rows().zip(rows) {
                if *is_choice && *selected {
                    canvas.fill(place, theme.on_control().text(Tone::Plain));
                }
                canvas.rows(place, [row]);
            }
        }
    }
}

fn selection(rows: &[CardRow]) -> Range<u16> {
    let start = rows.iter().position(|row| row.selected).unwrap_or(0);
    let end = rows.iter().rposition(|row| row.selected).map_or(0, |last| last + 1);
    row::height(&rows[..start])..row::height(&rows[..end])
}

/// The scroll nearest to `scroll` that shows the selected rows, and one more on each side.
/// The first choice also shows as much as it can of what comes before it.
fn following(rows: &[CardRow], scroll: u16, height: u16) -> u16 {
    let selected = selection(rows);
    let is_first_choice = !rows[..selected.start.into()].iter().any(|row| row.is_choice);
    let scroll = if is_first_choice { 0 } else { scroll.min(selected.start.saturating_sub(1)) };
    scroll.max(selected.end.saturating_add(1).saturating_sub(height)).min(selected.start)
}
