//! Lays a Scene out in the terminal's rows and columns.
//!
//! Invariant: what goes where depends on the terminal's size and not on the
//! turn, so nothing jumps about under the player's eyes or mouse.

mod below;
mod board;
mod buttons;
mod canvas;
mod card;
mod handheld;
mod notice;
mod panel;
mod sightings;
mod stats;
#[cfg(test)]
mod tests;
mod text;

use crate::theme::{Depth, Ground, Theme};
use canvas::Canvas;
use ratatui::{
    buffer::Buffer,
    layout::{Margin, Position, Rect, Size},
    text::{Line, Span},
};
use stairwell_scene::{Board, Input, Layout, Point, Scene, Tone};

const SMALLEST: Size = Size::new(60, 18);
/// Every layout needs all of these.
const STANDARD_ROWS: u16 = 24;
const CORNER_LABEL_COLUMNS: u16 = 18;
/// A cell is drawn two columns wide, and so square, if that leaves the panel this many characters.
const PANEL_AREA: u32 = 40 * 24;
const PANEL_NARROWEST: u16 = 32;
const PANEL_WIDEST: u16 = 62;
/// Beside a card, fewer columns than this could show only scraps of the game's words.
const LEAST_BESIDE_CARD: u16 = 12;

/// One screenful, and what a click on it would mean.
#[derive(Default)]
pub struct Frame {
    pub buffer: Buffer,
    /// The game is hidden, so it must not be played.
    pub too_small: bool,
    /// How many rows of the card are above its box.
    pub scroll: u16,
    /// One with no input keeps clicks from those under it.
    targets: Vec<(Rect, Option<Input>)>,
}

impl Frame {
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
pub struct Handling {
    pub scroll: Scroll,
    /// The cell of the board that is under the mouse.
    pub pointed: Option<Point>,
}

/// How many rows of a card are to be above its box.
#[derive(Clone, Copy)]
pub enum Scroll {
    /// Or as near to that as keeps the selected choice in view.
    Near(u16),
    To(u16),
}

impl Default for Scroll {
    fn default() -> Self {
        Self::Near(0)
    }
}

pub fn draw(scene: &Scene, size: Size, depth: Depth, handling: Handling) -> Frame {
    let theme =
        Theme { depth, palette: scene.skin.palette, faded: false, high_contrast: scene.high_contrast };
    let mut canvas = Canvas::new(size, theme, handling);
    if size.width < SMALLEST.width || size.height < SMALLEST.height {
        too_small(&mut canvas, size);
        return canvas.frame;
    }
    let mut room = warning(&mut canvas, scene.warning.as_deref());
    let label_row = Rect { height: 1, ..room };
    if scene.save_label.is_some() && room.height > STANDARD_ROWS {
        (room.y, room.height) = (room.y + 1, room.height - 1);
    }
    // A handheld's own menus are a part of its layout. Any other card lies over the game.
    let is_handheld = matches!(scene.layout(), Layout::Handheld { .. });
    let card = scene.card.as_ref().filter(|card| !(is_handheld && card.is_painted));
    canvas.theme.faded = card.is_some();
    let corner = match scene.layout() {
        Layout::Page => Position::new(room.right() - 1, room.y),
        Layout::Beside { .. } => beside(&mut canvas, scene, room),
        Layout::Below { .. } => below::draw(&mut canvas, scene, room),
        Layout::Handheld { .. } => handheld::draw(&mut canvas, scene, room),
    };
    canvas.theme = theme;
    if let Some(card) = card {
        canvas.frame.targets.clear();
        // The top row is left to the menu's button.
        let covered = card::draw(&mut canvas, card, Rect { y: room.y + 1, height: room.height - 1, ..room });
        clear_beside(&mut canvas, covered, room);
        if scene.board.is_none() {
            notice::over_card(&mut canvas, scene, room);
        }
    }
    if let Some(label) = &scene.save_label {
        save_label(&mut canvas, label, label_row, room.y > label_row.y);
    }
    if let Some(button) = &scene.menu {
        let line = buttons::menu(theme, button, scene.escape_opens_menu);
        let width = text::width(&line);
        canvas.button(Rect::new(corner.x.saturating_sub(width), corner.y, width, 1), &line, button.input);
    }
    canvas.frame
}

fn clear_beside(canvas: &mut Canvas, card: Rect, room: Rect) {
    for (x, width) in [(room.x, card.x - room.x), (card.right(), room.right() - card.right())] {
        if (1..LEAST_BESIDE_CARD).contains(&width) {
            canvas.fill(Rect { x, width, ..card }, canvas.theme.text(Tone::Plain, Ground::Page));
        }
    }
}

/// Draws the board with its panel, and gives the panel's top right corner.
fn beside(canvas: &mut Canvas, scene: &Scene, room: Rect) -> Position {
    let board = scene.board.as_ref();
    let (columns, board_size) = board.map_or((1, Size::ZERO), |board| board_size(board, room));
    let panel_width = (room.width - board_size.width).min(PANEL_WIDEST);
    let height = board_size.height.max(panel::best_height(canvas.theme, scene, panel_width));
    let whole = centred(room, Size::new(board_size.width + panel_width, height));
    let framed = Rect { width: board_size.width, ..whole };
    if let Some(board) = board {
        board::draw(canvas, board, framed, columns);
        notice::alarm_frame(canvas, scene, framed);
    }
    let panel = Rect { x: whole.x + board_size.width, width: panel_width, ..whole };
    let title_row = panel::draw(canvas, scene, panel);
    let [narrow, wide] = [framed, whole].map(|area| area.inner(Margin::new(1, 1)));
    notice::over_board(canvas, scene, if notice::is_short(scene, narrow) { narrow } else { wide });
    Position::new(panel.right() - 1, title_row)
}

/// The columns for each cell, and the size of the board in its frame.
fn board_size(board: &Board, room: Rect) -> (u16, Size) {
    let framed = |columns| board::framed_width(board, columns);
    let beside_wide = room.width.saturating_sub(framed(2));
    let wide =
        beside_wide >= PANEL_NARROWEST && u32::from(beside_wide) * u32::from(room.height) >= PANEL_AREA;
    let columns = if wide { 2 } else { 1 };
    (columns, Size::new(framed(columns).min(room.width - PANEL_NARROWEST), board.height.saturating_add(2)))
}

/// Where it has no row of its own, it lies over a corner, and is kept short.
fn save_label(canvas: &mut Canvas, label: &str, row: Rect, has_own_row: bool) {
    let width = if has_own_row { row.width - 2 } else { CORNER_LABEL_COLUMNS };
    let words = format!(" {} ", text::clip(&text::inert(label), width - 2));
    let line = Line::from(Span::styled(words, canvas.theme.strong(Tone::Accent, Ground::Control)));
    canvas.lines(row.inner(Margin::new(1, 0)), &[if has_own_row { line.centered() } else { line }]);
}

/// Draws the warning across the top, and gives the room that is left.
fn warning(canvas: &mut Canvas, warning: Option<&str>) -> Rect {
    let screen = canvas.frame.buffer.area;
    let style = canvas.theme.patch(Tone::Danger);
    let lines = text::paragraph(warning.unwrap_or_default(), screen.width - 2, style);
    let height = text::height(&lines).min(screen.height / 3);
    canvas.fill(Rect { height, ..screen }, style);
    canvas.lines(Rect::new(1, 0, screen.width - 2, height), &lines);
    Rect { y: height, height: screen.height - height, ..screen }
}

fn too_small(canvas: &mut Canvas, size: Size) {
    let say = |words: &str, tone| text::paragraph(words, size.width, canvas.theme.text(tone, Ground::Page));
    let mut lines = say("Terminal too small", Tone::Accent);
    lines.extend(say(&format!("Needs {}x{}", SMALLEST.width, SMALLEST.height), Tone::Plain));
    lines.extend(say(&format!("This one is {}x{}.", size.width, size.height), Tone::Muted));
    lines.extend(say("Enlarge it, or quit with Ctrl+C.", Tone::Muted));
    let area = centred(canvas.frame.buffer.area, Size::new(size.width, text::height(&lines)));
    canvas.lines(area, &lines.into_iter().map(Line::centered).collect::<Vec<_>>());
    canvas.frame.too_small = true;
}

/// As much of `size` as fits, in the middle of `room`.
fn centred(room: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(room.width), size.height.min(room.height));
    Rect::new(room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width, height)
}
