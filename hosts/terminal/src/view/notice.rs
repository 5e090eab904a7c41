//! The notice, which lies over the screen and moves nothing on it.
//!
//! Invariant: a notice takes no clicks, so the mouse can pass over it without making it flicker.

use super::{
    canvas::Canvas,
    centred,
    row::{self, Row},
    without_top,
};
use ratatui::layout::{Margin, Rect, Size};
use stairwell_scene::{Scene, Tone};
use std::cmp::Reverse;

/// A notice of more lines than this spreads beyond the board.
const USUAL_LINES: usize = 3;
const MARK: &str = "▌";
/// The columns that a notice needs besides its words.
const PADDING: u16 = 2;
/// Kept free for the menu's button, and as much on the other side.
const CORNER: u16 = 12;

/// Along the top or the foot of `board`, whichever hides less and is farther from the player.
/// A long one takes the columns of `wider`.
pub fn over_board(canvas: &mut Canvas, scene: &Scene, board: Rect, wider: Rect) {
    let is_long = lines(scene, board).len() > USUAL_LINES;
    let area = if is_long { Rect { x: wider.x, width: wider.width, ..board } } else { board };
    let lines = lines(scene, Rect { height: area.height / 2, ..area });
    let top = Rect { y: area.y, ..centred(area, size(&lines, area)) };
    let cost = |&place: &Rect| {
        let distance = canvas.protected.first().map(|player| player.y.abs_diff(place.y + place.height / 2));
        (canvas.hidden_by(place), Reverse(distance))
    };
    let places = [Rect { y: area.bottom() - top.height, ..top }, top];
    draw(canvas, &lines, places.into_iter().min_by_key(cost).unwrap_or(top));
}

/// Across the last rows of `area`.
pub fn at_foot(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let lines = lines(scene, area);
    draw(canvas, &lines, without_top(area, area.height - row::height(&lines)));
}

/// In a row that a card leaves free. A notice that is too long for that was meant for the board.
pub fn in_row(canvas: &mut Canvas, scene: &Scene, row: Rect) {
    let lines = lines(scene, Rect { height: 2, ..row.inner(Margin::new(CORNER, 0)) });
    if lines.len() == 1 {
        draw(canvas, &lines, centred(row, size(&lines, row)));
    }
}

fn lines(scene: &Scene, area: Rect) -> Vec<String> {
    let width = area.width.saturating_sub(PADDING);
    let mut lines = row::wrap(scene.notice.as_deref().unwrap_or_default(), width);
    let cut = lines.split_off(lines.len().min(area.height.into()));
    if let (Some(last), Some(next)) = (lines.last_mut(), cut.first()) {
        *last = row::clip(&format!("{last} {next}"), width);
    }
    lines
}

/// Several lines span `area`, so that no scraps show beside them.
fn size(lines: &[String], area: Rect) -> Size {
    Size::new(if let [only] = lines { row::columns(only) + PADDING } else { area.width }, row::height(lines))
}

fn draw(canvas: &mut Canvas, lines: &[String], area: Rect) {
    let theme = canvas.theme.on_control();
    let row = |line: &String| Row::new(MARK, theme.text(Tone::Accent)).then(line, theme.strong(Tone::Plain));
    canvas.fill(area, theme.strong(Tone::Plain));
    canvas.rows(area, &lines.iter().map(row).collect::<Vec<_>>());
}
