//! Lays a Scene out in the terminal's rows and columns.
//!
//! Invariant: what goes where depends on the terminal's size and not on the
//! turn, so nothing jumps about under the player's eyes or mouse.

mod board;
mod buttons;
mod canvas;
mod card;
mod headers;
mod hud;
mod meter;
mod notice;
mod row;
#[cfg(test)]
mod tests;

use crate::{colour::ColourDepth, theme::Theme};
use canvas::Canvas;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint::Length, Margin, Position, Rect, Size},
};
use row::Row;
use stairwell_scene::{Card, Input, Point, Scene, Tone};

const SMALLEST: Size = Size::new(60, 18);
/// Only a taller terminal can spare a row for the save's label.
const STANDARD_ROWS: u16 = 24;
const CORNER_LABEL_COLUMNS: u16 = 18;
/// Beside a card, fewer columns than this could show only scraps of the game's words.
const LEAST_BESIDE_CARD: u16 = 12;

/// One screenful, and what a click on it would mean.
#[derive(Default)]
pub struct Screen {
    pub buffer: Buffer,
    /// The game is hidden, so it must not be played.
    pub too_small: bool,
    pub has_docked_card: bool,
    /// How many rows of the card are above its box.
    pub scroll: u16,
    /// One with no input keeps clicks from those under it.
    targets: Vec<(Rect, Option<Input>)>,
}

impl Screen {
    pub fn input_at(&self, position: Position) -> Option<Input> {
        self.targets.iter().rfind(|(area, _)| area.contains(position)).and_then(|&(_, input)| input)
    }

    /// Whether there is a board to point at.
    pub fn has_cells(&self) -> bool {
        self.targets.iter().any(|(_, input)| matches!(input, Some(Input::Point(_))))
    }
}

/// What the player has done to the screen, which no Scene knows.
#[derive(Clone, Copy, Default)]
pub struct ViewState {
    /// How many rows of a card are to be above its box.
    pub scroll: u16,
    /// The player has just scrolled, so the card need not keep its selection in view.
    pub is_scrolling: bool,
    /// The cell of the board that is under the mouse.
    pub hovered: Option<Point>,
}

pub fn draw(scene: &Scene, size: Size, depth: ColourDepth, state: ViewState) -> Screen {
    let (theme, whole) = (Theme::new(scene, depth), Rect::from((Position::ORIGIN, size)));
    let mut canvas = Canvas::new(theme, state);
    canvas.screen.buffer = Buffer::empty(whole);
    canvas.screen.buffer.set_style(whole, theme.on_page().text(Tone::Plain));
    if size.width < SMALLEST.width || size.height < SMALLEST.height {
        too_small(&mut canvas, whole);
        return canvas.screen;
    }
    let mut area = warning(&mut canvas, scene.warning.as_deref().unwrap_or_default(), whole);
    area = headers::ribbon(&mut canvas, scene, area);
    let label = scene.save_label.as_ref().map(|label| place_label(&mut canvas, label, &mut area));

    // A painted card is a part of the HUD, and a docked one takes its place. Any other lies over it.
    let card = scene.card.as_ref().filter(|card| !card.is_painted || scene.skin.play_area.is_none());
    let menu_row = match card.zip(scene.board.as_ref()).filter(|(card, _)| card.is_docked) {
        Some((card, cells)) => {
            let rest = card::draw_docked(&mut canvas, card, area, cells.width);
            board::draw_beside_card(&mut canvas, scene, cells, without_top(rest, 1));
            Some(rest.inner(Margin::new(1, 0)))
        }
        None => hud_under_card(&mut canvas, scene, card, area),
    };
    let label_area = std::mem::take(&mut canvas.label);
    canvas.rows(label_area, &label);
    let (menu, row) = (buttons::menu(theme, scene), menu_row.unwrap_or(area.inner(Margin::new(1, 0))));
    canvas.rows(Rect::new(row.right().saturating_sub(menu.width()), row.y, menu.width(), 1), [&menu]);
    canvas.screen
}

/// Gives the row that the HUD keeps for the menu's button, unless there is a card.
fn hud_under_card(canvas: &mut Canvas, scene: &Scene, card: Option<&Card>, area: Rect) -> Option<Rect> {
    canvas.theme.faded = card.is_some();
    let menu_row = hud::draw(canvas, scene, area);
    canvas.theme.faded = false;
    let Some(card) = card else { return menu_row };
    canvas.screen.targets.clear();
    // The top row is left to the menu's button.
    let covered = card::draw(canvas, card, without_top(area, 1));
    clear_beside(canvas, covered, area);
    if scene.board.is_none() {
        notice::in_row(canvas, scene, Rect { height: 1, ..area });
    }
    None
}

fn clear_beside(canvas: &mut Canvas, card: Rect, area: Rect) {
    for (x, width) in [(area.x, card.x - area.x), (card.right(), area.right() - card.right())] {
        if (1..LEAST_BESIDE_CARD).contains(&width) {
            canvas.fill(Rect { x, width, ..card }, canvas.theme.on_page().text(Tone::Plain));
        }
    }
}

/// The save's label takes the top row of `area` if that can be spared. Else it lies over a corner, cut short.
fn place_label(canvas: &mut Canvas, label: &str, area: &mut Rect) -> Row {
    let has_own_row = area.height > STANDARD_ROWS;
    let width = if has_own_row { area.width - 2 } else { CORNER_LABEL_COLUMNS };
    let style = canvas.theme.on_control().strong(Tone::Accent);
    let row = Row::new(&format!(" {} ", row::clip(label, width - 2)), style);
    let x = if has_own_row { (area.width - row.width()) / 2 } else { 1 };
    canvas.label = Rect::new(x, area.y, row.width(), 1);
    *area = without_top(*area, has_own_row.into());
    row
}

/// Draws the warning across the top of `area`, and gives what is left.
fn warning(canvas: &mut Canvas, warning: &str, area: Rect) -> Rect {
    let style = canvas.theme.reversed(Tone::Danger);
    let rows = row::paragraph(warning, area.width - 2, style);
    let banner = Rect { height: row::height(&rows).min(area.height / 3), ..area };
    canvas.fill(banner, style);
    canvas.rows(banner.inner(Margin::new(1, 0)), &rows);
    without_top(area, banner.height)
}

fn too_small(canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme.on_page();
    let paragraphs = [
        ("Terminal too small", Tone::Accent),
        (&format!("Needs {SMALLEST}"), Tone::Plain),
        (&format!("This one is {}.", area.as_size()), Tone::Muted),
        ("Enlarge it, or quit with Ctrl+C.", Tone::Muted),
    ];
    let rows =
        paragraphs.iter().flat_map(|&(words, tone)| row::paragraph(words, area.width, theme.text(tone)));
    let rows: Vec<Row> = rows.map(|row| row.centred(area.width)).collect();
    canvas.rows(area.centered_vertically(Length(row::height(&rows))), &rows);
    canvas.screen.too_small = true;
}

/// As much of `size` as fits, in the middle of `area`.
fn centred(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

fn without_top(area: Rect, rows: u16) -> Rect {
    Rect { y: area.y + rows, height: area.height.saturating_sub(rows), ..area }
}
