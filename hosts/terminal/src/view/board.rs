//! The board in its frame.

use super::{canvas::Canvas, centred};
use crate::theme::Ground;
use ratatui::layout::{Margin, Rect, Size};
use stairwell_scene::{Board, Input, Point, Seed, Tone};

/// The columns that the frame takes, with some air around wide cells.
fn frame_width(columns: u16) -> u16 {
    2 * columns
}

pub fn framed_width(board: &Board, columns: u16) -> u16 {
    board.width.saturating_mul(columns).saturating_add(frame_width(columns))
}

pub fn draw(canvas: &mut Canvas, board: &Board, area: Rect, columns: u16) {
    canvas.border(area, canvas.theme.border(Ground::Page));
    cells(canvas, board, area.inner(Margin::new(frame_width(columns) / 2, 1)), columns);
}

/// Each cell takes `columns` columns. A board larger than `room` follows the keys' cursor, or the player.
/// Gives the place of the one that it would follow.
pub fn cells(canvas: &mut Canvas, board: &Board, room: Rect, columns: u16) -> Rect {
    let shown = Size::new(board.width.min(room.width / columns), board.height.min(room.height));
    let view = centred(room, Size::new(shown.width * columns, shown.height));
    // Following the mouse would move the board from under it.
    let keyed = board.cursor.filter(|&cursor| Some(cursor) != canvas.handling.pointed);
    let focus = keyed.or(board.player).unwrap_or(Point::new(0, 0));
    let left = first_shown(focus.x, shown.width, board.width);
    let top = first_shown(focus.y, shown.height, board.height);
    let place_of = |at: Point| {
        let (x, y) =
            (u16::try_from(at.x).ok()?.checked_sub(left)?, u16::try_from(at.y).ok()?.checked_sub(top)?);
        (x < shown.width && y < shown.height).then(|| Rect::new(view.x + x * columns, view.y + y, columns, 1))
    };
    for (x, y) in (0..shown.height).flat_map(|y| (0..shown.width).map(move |x| (x, y))) {
        let at = Point::new((left + x) as i16, (top + y) as i16);
        let (Some(cell), Some(place)) = (board.get(at), place_of(at)) else { continue };
        canvas.frame.buffer.set_style(place, canvas.theme.cell(cell));
        canvas.frame.buffer[place.as_position()].set_char(Seed::printable(cell.glyph));
        canvas.target(place, Input::Point(at));
    }
    if let Some(cursor) = board.cursor.and_then(place_of) {
        mark(canvas, cursor);
    }
    canvas.spared.extend([board.player, board.cursor].into_iter().flatten().filter_map(place_of));
    place_of(focus).unwrap_or_default()
}

/// The cursor is reversed, which needs no colour, and in brackets where cells are wide enough.
fn mark(canvas: &mut Canvas, cell: Rect) {
    let (style, buffer) = (canvas.theme.patch(Tone::Accent), &mut canvas.frame.buffer);
    buffer[cell.as_position()].set_style(style);
    if cell.width > 1 {
        buffer[(cell.x.saturating_sub(1), cell.y)].set_char('[').set_style(style);
        buffer[(cell.x + 1, cell.y)].set_char(']').set_style(style);
    }
}

/// Along one axis: the focus is in the middle, unless that would show what is past an edge.
fn first_shown(focus: i16, shown: u16, whole: u16) -> u16 {
    u16::try_from(focus).unwrap_or(0).saturating_sub(shown / 2).min(whole - shown)
}
