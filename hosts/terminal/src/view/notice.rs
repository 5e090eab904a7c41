//! The notice and the alarm, which lie over a layout and move nothing in it.
//!
//! Invariant: a notice takes no clicks, so the mouse can pass over it without making it flicker.

use super::{canvas::Canvas, centred, text};
use crate::theme::{Ground, Theme};
use ratatui::{
    layout::{Margin, Position, Rect, Size},
    text::{Line, Span},
    widgets::BorderType,
};
use stairwell_scene::{Input, Scene, Tone};
use std::cmp::Reverse;

const USUAL_ROWS: usize = 3;
const MARK: &str = "▌";
/// The columns that a notice needs besides its words.
const PADDING: u16 = 2;
/// Kept free for the menu's button, and as much on the other side.
const CORNER: u16 = 12;

pub fn is_short(scene: &Scene, room: Rect) -> bool {
    rows(scene, room).len() <= USUAL_ROWS
}

/// Along the top or the foot of `board`, whichever hides less and is farther from the player.
pub fn over_board(canvas: &mut Canvas, scene: &Scene, board: Rect) {
    let rows = rows(scene, Rect { height: board.height / 2, ..board });
    // Several rows span the board, so that no scraps show beside them.
    let width = if rows.len() > 1 { board.width } else { size(&rows).width };
    let top = Rect { y: board.y, ..centred(board, Size { width, ..size(&rows) }) };
    let harm = |place: &Rect| {
        let hidden: Vec<u32> =
            canvas.spared.iter().map(|spared| place.intersection(*spared).area()).collect();
        let is_thing = |at: &Position| {
            !matches!(canvas.frame.buffer[*at].symbol(), " " | "." | "#" | "•")
                && matches!(canvas.frame.input_at(*at), Some(Input::Point(_)))
        };
        let (things, middle) = (place.positions().filter(is_thing).count(), place.y + place.height / 2);
        (hidden, things, Reverse(canvas.spared.first().map(|player| player.y.abs_diff(middle))))
    };
    let places = [Rect { y: board.bottom() - top.height, ..top }, top];
    draw(canvas, &rows, places.into_iter().min_by_key(harm).unwrap_or(top));
}

/// Across the last rows of `area`.
pub fn at_foot(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let rows = rows(scene, area);
    draw(canvas, &rows, Rect { y: area.bottom() - text::height(&rows), height: text::height(&rows), ..area });
}

/// On the first row of `room`, which a card leaves free. One that is too long for that was meant for the board.
pub fn over_card(canvas: &mut Canvas, scene: &Scene, room: Rect) {
    let rows = rows(scene, Rect { height: 2, ..room.inner(Margin::new(CORNER, 0)) });
    if rows.len() == 1 {
        draw(canvas, &rows, centred(Rect { height: 1, ..room }, size(&rows)));
    }
}

fn rows(scene: &Scene, room: Rect) -> Vec<String> {
    let width = room.width.saturating_sub(PADDING);
    let mut rows = text::wrap(scene.notice.as_deref().unwrap_or_default(), width);
    let cut = rows.split_off(rows.len().min(room.height.into()));
    if let (Some(last), Some(next)) = (rows.last_mut(), cut.first()) {
        *last = text::clip(&format!("{last} {next}"), width);
    }
    rows
}

fn size(rows: &[String]) -> Size {
    Size::new(rows.iter().map(|row| text::columns(row)).max().unwrap_or(0) + PADDING, text::height(rows))
}

fn draw(canvas: &mut Canvas, rows: &[String], area: Rect) {
    let (mark, words) =
        (canvas.theme.text(Tone::Accent, Ground::Control), canvas.theme.strong(Tone::Plain, Ground::Control));
    let line = |row: &String| Line::from(vec![Span::styled(MARK, mark), Span::styled(row.clone(), words)]);
    canvas.fill(area, words);
    canvas.lines(area, &rows.iter().map(line).collect::<Vec<_>>());
}

/// Its words, reversed.
pub fn alarm(theme: Theme, scene: &Scene) -> Option<Line<'static>> {
    let words = format!(" {} ", text::inert(scene.alarm.as_ref()?).to_uppercase());
    Some(Span::styled(words, theme.patch(Tone::Danger)).into())
}

/// Doubles the board's `frame`, and sets the words into its top.
pub fn alarm_frame(canvas: &mut Canvas, scene: &Scene, frame: Rect) {
    if let Some(words) = alarm(canvas.theme, scene) {
        canvas.border_of(BorderType::Double, frame, canvas.theme.strong(Tone::Danger, Ground::Page));
        canvas.lines(frame, &[words.centered()]);
    }
}

/// Flanks a board that has no frame, and is `width` columns wide in the middle of `room`.
pub fn alarm_sides(canvas: &mut Canvas, scene: &Scene, room: Rect, width: u16) {
    let framed = centred(room, Size::new(width.saturating_add(4), room.height));
    if scene.alarm.is_some() && framed.width.saturating_sub(width) >= 2 {
        let side = Line::from(Span::styled("║", canvas.theme.strong(Tone::Danger, Ground::Page)));
        for x in [framed.x, framed.right() - 1] {
            canvas.lines(Rect { x, width: 1, ..framed }, &vec![side.clone(); framed.height.into()]);
        }
    }
}
