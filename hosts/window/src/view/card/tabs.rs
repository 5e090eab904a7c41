//! A row of tabs, of which the one on show is underlined.

use crate::view::{
    pen::{Pen, Touch},
    style::{Face, GAP},
};
use eframe::egui::{Rect, vec2};
use stairwell_scene::Choice;

pub const HEIGHT: f32 = Face::STRONG.line_height + 2.0 * GAP;

pub fn draw(pen: &mut Pen, tabs: &[Choice], rect: Rect) {
    let palette = pen.palette;
    let underline = |rect: Rect, thickness: f32| rect.with_min_y(rect.bottom() - thickness);
    pen.fill(underline(rect, 1.0), 0.0, palette.border);
    let size = vec2(rect.width() / tabs.len() as f32, rect.height());
    for (index, tab) in tabs.iter().enumerate() {
        let place = Rect::from_min_size(rect.min + vec2(size.x * index as f32, 0.0), size);
        let ink = match pen.pressable(place, &super::spoken(tab), tab.input, false) {
            _ if tab.selected => palette.accent,
            Touch::None => palette.muted,
            Touch::Hovered | Touch::Pressed => palette.plain,
        };
        if tab.selected {
            pen.fill(underline(place, 3.0), 1.5, palette.accent);
        }
        let words = pen.centred(&tab.label, Face::STRONG, ink, size.x);
        pen.inscribe(place.center() - words.size() / 2.0, &words);
    }
}
