//! A card in the middle of the window, over everything else. It scrolls if it must.

mod choice;
mod column;
mod density;
mod entry;
mod field;
mod row;
pub mod scroll;
mod tabs;
mod timing;

pub use column::Column;
pub use density::Density;
pub use timing::Timing;

use super::{
    controls::MENU_SIDE,
    pen::Pen,
    style::{GAP, PANEL_RADIUS, colour},
};
use eframe::egui::{Rect, Vec2, pos2, vec2};
use stairwell_scene::{Block, Card, Choice, Layout, Scene, Tone};

const WIDTH: f32 = 540.0;
/// For a card that is too long at its usual width.
const STRETCHED: f32 = 720.0;
const BOOK: Vec2 = vec2(820.0, 760.0);
/// With less than this share of it left for its pages, a book scrolls as a whole.
const LEAST_PAGES: f32 = 0.35;
/// How much of what lies behind is hidden; less of a backdrop, which is there to be seen.
const DIMMING: f32 = 0.82;
const BACKDROP_DIMMING: f32 = 0.1;
/// The strip at the top of the window that is left to the menu button.
const HEADROOM: f32 = MENU_SIDE + 2.0 * GAP;

/// Gives the rectangle that the card covers. `typed` is how many characters of its typed text to show.
pub fn draw<'card>(pen: &mut Pen, scene: &Scene, card: &'card Card, area: Rect, typed: usize) -> Rect {
    if scene.layout() != Layout::Page {
        let is_backdrop = matches!(scene.layout(), Layout::Below { .. }) && scene.board.is_none();
        let dimming = if is_backdrop {
            BACKDROP_DIMMING
        } else if pen.high_contrast {
            1.0
        } else {
            DIMMING
        };
        pen.ui.painter().rect_filled(area, 0.0, colour(pen.palette.page).gamma_multiply(dimming));
    }
    let headroom = if scene.menu.is_some() { HEADROOM } else { GAP };
    let free = area.shrink(GAP).with_min_y(area.top() + headroom);
    if card.is_scrollable {
        let rect = Rect::from_center_size(free.center(), BOOK.min(free.size()));
        book(pen, card, rect);
        return rect;
    }

    let column = |density| {
        let width = if density == Density::Packed { STRETCHED } else { WIDTH };
        Column::new(pen, Some(card), &card.blocks, width.min(free.width()), density, typed)
    };
    let looser = [Density::Roomy, Density::Tight].into_iter().skip((free.width() < WIDTH).into());
    let measured = |column: Column<'card>| Some((column.height_within(pen, free.height())?, column));
    let fitting = looser.chain([Density::Packed]).map(column).find_map(measured);
    let (height, column) = fitting.unwrap_or_else(|| (free.height(), column(Density::Packed)));
    let size = vec2(column.width, height);
    let corner = area.center() - size / 2.0;
    let rect = Rect::from_min_size(pos2(corner.x, corner.y.max(free.top())), size);
    plate(pen, card.tone, rect);
    scroll::show(pen, &column, rect, ("card", &card.heading));
    rect
}

/// Only the pages scroll: what comes before the first entries, and the choices at the end, stay put.
fn book(pen: &mut Pen, card: &Card, rect: Rect) {
    let first = card.blocks.iter().position(|block| matches!(block, Block::Entries(_)));
    let (head, rest) = card.blocks.split_at(first.unwrap_or(0));
    let last = rest.iter().rposition(|block| matches!(block, Block::Entries(_)));
    let (pages, foot) = rest.split_at(last.map_or(rest.len(), |last| last + 1));
    let column = |heading, blocks| Column::new(pen, heading, blocks, rect.width(), Density::Book, usize::MAX);
    let (head, pages, foot) = (column(Some(card), head), column(None, pages), column(None, foot));

    plate(pen, card.tone, rect);
    let name = ("book", &card.heading, card.tabs().position(|tab| tab.selected));
    let spare = rect.height() * (1.0 - LEAST_PAGES) + 3.0 * GAP;
    let heights =
        head.height_within(pen, spare).and_then(|head| Some((head, foot.height_within(pen, spare - head)?)));
    let Some((head_height, foot_height)) = heights else {
        return scroll::show(pen, &Column::of(pen, card, rect.width(), Density::Book), rect, name);
    };
    let (above, below) = (rect.top() + head_height, rect.bottom() - foot_height);
    scroll::show(pen, &head, rect.with_max_y(above), "head");
    scroll::show(pen, &pages, rect.with_min_y(above - 2.0 * GAP).with_max_y(below + 2.0 * GAP), name);
    scroll::show(pen, &foot, rect.with_min_y(below), "foot");
}

pub fn plate(pen: &Pen, tone: Tone, rect: Rect) {
    pen.plate(rect, PANEL_RADIUS, pen.palette.panel);
    let crest = Rect::from_center_size(rect.center_top() + vec2(0.0, 1.0), vec2(rect.width() / 5.0, 3.0));
    pen.fill(crest, 1.5, pen.palette.tone(tone));
}

/// All that a choice says, as one name for a screen reader.
pub fn spoken(Choice { label, detail, badge, .. }: &Choice) -> String {
    let said: Vec<&str> = [&**label, detail, badge].into_iter().filter(|text| !text.is_empty()).collect();
    said.join(", ")
}
