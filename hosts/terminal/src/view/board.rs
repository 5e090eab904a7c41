//! The board and its frame.

use super::{canvas::Canvas, centred, row::Row};
use crate::theme::Theme;
use ratatui::{
    layout::{Margin, Rect, Size},
    widgets::{Block, BorderType, Borders},
};
use stairwell_scene::{Board, CellKind, Input, Lamp, Point, Scene, Seed, Tone};

#[derive(Clone, Copy)]
pub struct BoardStyle {
    /// In columns. Two make a cell square.
    pub cell_width: u16,
    pub is_framed: bool,
}

impl BoardStyle {
    /// The size on screen of a board of so many `cells`.
    pub fn size(self, cells: Size) -> Size {
        let Margin { horizontal, vertical } = self.margin();
        Size::new(cells.width * self.cell_width + 2 * horizontal, cells.height + 2 * vertical)
    }

    fn margin(self) -> Margin {
        if self.is_framed { Margin::new(self.cell_width, 1) } else { Margin::default() }
    }
}

/// A board larger than `area` follows the keys' cursor, or the player. Gives the place of the one that it would follow.
pub fn draw(canvas: &mut Canvas, scene: &Scene, board: &Board, area: Rect, style: BoardStyle) -> Rect {
    let (inner, cell_width) = (area.inner(style.margin()), style.cell_width);
    let shown = Size::new(board.width.min(inner.width / cell_width), board.height.min(inner.height));
    let view = centred(inner, Size::new(shown.width * cell_width, shown.height));
    if style.is_framed {
        canvas.widget(area, frame(canvas.theme.on_page(), scene));
    } else if let Some(edge) =
        marked_frame(canvas.theme.on_page(), scene).filter(|_| area.width >= view.width + 2)
    {
        let sides = edge.borders(Borders::LEFT | Borders::RIGHT);
        canvas.widget(view.outer(Margin::new(2, 0)).intersection(area), sides);
    }

    // Following the mouse would move the board from under it.
    let keyed = board.cursor.filter(|&cursor| Some(cursor) != canvas.state.hovered);
    let focus = keyed.or(board.player).unwrap_or(Point::new(0, 0));
    let left = first_shown(focus.x, shown.width, board.width);
    let top = first_shown(focus.y, shown.height, board.height);
    let place_of = |at: Point| {
        let (x, y) =
            (u16::try_from(at.x).ok()?.checked_sub(left)?, u16::try_from(at.y).ok()?.checked_sub(top)?);
        (x < shown.width && y < shown.height)
            .then(|| Rect::new(view.x + x * cell_width, view.y + y, cell_width, 1))
    };
    for at in Rect::new(left, top, shown.width, shown.height).positions() {
        let at = Point::new(at.x as i16, at.y as i16);
        let (Some(cell), Some(place)) = (board.get(at), place_of(at)) else { continue };
        canvas.screen.buffer.set_style(place, canvas.theme.cell(cell));
        canvas.screen.buffer[place.as_position()].set_char(Seed::printable(cell.glyph));
        canvas.screen.targets.push((place, Some(Input::Point(at))));
        if matches!(cell.kind, CellKind::Feature | CellKind::Monster) {
            canvas.landmarks.push(place.as_position());
        }
    }
    if let Some(cursor) = board.cursor.and_then(place_of) {
        mark_cursor(canvas, cursor);
    }
    canvas.protected.extend([board.player, board.cursor].into_iter().flatten().filter_map(place_of));
    place_of(focus).unwrap_or_default()
}

/// In square cells round the player. It takes no clicks.
pub fn draw_beside_card(canvas: &mut Canvas, scene: &Scene, board: &Board, area: Rect) {
    let card_targets = canvas.screen.targets.len();
    draw(canvas, scene, board, area, BoardStyle { cell_width: 2, is_framed: false });
    canvas.screen.targets.truncate(card_targets);
}

/// The alarm's words, which a board with no frame shows among the effects.
pub fn alarm(theme: Theme, scene: &Scene) -> Option<Row> {
    Some(Row::new(&format!(" {} ", scene.alarm.as_ref()?.to_uppercase()), theme.reversed(Tone::Danger)))
}

fn frame(theme: Theme, scene: &Scene) -> Block<'static> {
    let usual = || Block::bordered().border_type(theme.border_type()).border_style(theme.border());
    let mut frame = marked_frame(theme, scene).unwrap_or_else(usual);
    if let Some(words) = alarm(theme, scene) {
        frame = frame.title(words.line.centered());
    }
    let Some(Lamp { colour, ebb, meaning }) = scene.lamp else { return frame };
    let style = theme.text(if ebb.is_some() { Tone::Danger } else { Tone::Muted });
    let lamp = Row::new(" ● ", theme.glyph(colour)).then(&format!("{meaning} "), style);
    frame.title_bottom(lamp.line.right_aligned())
}

/// For the alarm, or else for a ribbon. Its lines differ from the Skin's own, so that it needs no colour.
fn marked_frame(theme: Theme, scene: &Scene) -> Option<Block<'static>> {
    let (lines, tone) = match (&scene.alarm, &scene.ribbon) {
        (Some(_), _) if theme.border_type() == BorderType::Double => (BorderType::Thick, Tone::Danger),
        (Some(_), _) => (BorderType::Double, Tone::Danger),
        (None, Some(_)) => (BorderType::HeavyTripleDashed, Tone::Info),
        (None, None) => return None,
    };
    Some(Block::bordered().border_type(lines).border_style(theme.strong(tone)))
}

/// The cursor is reversed, which needs no colour, and in brackets where cells are wide enough.
fn mark_cursor(canvas: &mut Canvas, cell: Rect) {
    let (style, buffer) = (canvas.theme.reversed(Tone::Accent), &mut canvas.screen.buffer);
    buffer[cell.as_position()].set_style(style);
    if cell.width > 1 && cell.x > 0 {
        buffer[(cell.x - 1, cell.y)].set_char('[').set_style(style);
        buffer[(cell.x + 1, cell.y)].set_char(']').set_style(style);
    }
}

/// Along one axis: the focus is in the middle, unless that would show what is past an edge.
fn first_shown(focus: i16, shown: u16, whole: u16) -> u16 {
    u16::try_from(focus).unwrap_or(0).saturating_sub(shown / 2).min(whole - shown)
}
