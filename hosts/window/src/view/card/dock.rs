//! A docked card, which takes the HUD's place and leaves the board in view.

use super::{CardStyle, Kind, Rows, framed};
use crate::view::{View, widgets::region};
use eframe::egui::{Rect, Ui};
use stairwell_scene::Card;

const WIDTHS: (f32, f32) = (320.0, 440.0);
/// The most of the window that the card takes, beside the board and below it.
const SHARE_BESIDE: f32 = 0.45;
const SHARE_BELOW: f32 = 0.64;
/// A narrower window has too little board beside a card.
const LEAST_WIDTH_BESIDE: f32 = 560.0;

/// The places of the board and of the card.
pub fn split(window: Rect) -> (Rect, Rect) {
    if window.width() >= window.height().max(LEAST_WIDTH_BESIDE) {
        let width = (window.width() * SHARE_BESIDE).clamp(WIDTHS.0, WIDTHS.1);
        window.split_left_right_at_x((window.right() - width).round())
    } else {
        window.split_top_bottom_at_y((window.bottom() - window.height() * SHARE_BELOW).round())
    }
}

pub fn show(ui: &mut Ui, view: &mut View, card: &Card) {
    let (board, rect) = split(ui.max_rect());
    ui.painter().rect_filled(rect, 0, view.theme.panel);
    let end = if rect.top() > board.top() { rect.right_top() } else { rect.left_bottom() };
    ui.painter().line_segment([rect.min, end], (2.0, view.theme.tone(card.tone)));
    let style = CardStyle { kind: Kind::Docked, is_compact: true, rows: Rows::Roomy };
    framed(&mut region(ui, "docked card", rect), view, card, style);
}
