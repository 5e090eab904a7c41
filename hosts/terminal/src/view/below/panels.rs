//! Small cards in the corners of the board, as clear of the player as the room allows.

use crate::view::{canvas::Canvas, card};
use ratatui::layout::{Margin, Rect};
use stairwell_scene::Card;

/// Just under half the board, so that one side is always clear.
const WIDTHS: (u16, u16) = (28, 46);
/// A panel keeps this far from the player, if it can.
const ELBOW_ROOM: Margin = Margin::new(6, 3);

pub fn draw(canvas: &mut Canvas, panels: &[Card], board: Rect, focus: Rect) {
    let width = (board.width / 2 - 2).clamp(WIDTHS.0, WIDTHS.1);
    let mut taken: Vec<Rect> = Vec::new();
    for panel in panels {
        let panel = card::Small::new(canvas.theme, panel, width);
        let height = panel.height().min(board.height);
        let (right, bottom) = (board.right() - width, board.bottom() - height);
        let corners = [(right, board.y), (board.x, board.y), (right, bottom), (board.x, bottom)];
        let harm = |place: &Rect| {
            let hidden = |other: Rect| place.intersection(other).area();
            let panels: u32 = taken.iter().copied().map(hidden).sum();
            let glyphs = place.positions().map(|at| canvas.frame.buffer[at].symbol());
            let things = glyphs.filter(|glyph| !matches!(*glyph, " " | "." | "#")).count();
            (hidden(focus), panels, hidden(focus.outer(ELBOW_ROOM)), things)
        };
        let places = corners.map(|(x, y)| Rect::new(x, y, width, height));
        let place = places.into_iter().min_by_key(harm).unwrap_or(board);
        panel.draw(canvas, place);
        taken.push(place);
    }
    canvas.spared.extend(taken);
}
