//! A row of tabs, of which the one on show is underlined.

use crate::view::{
    pen::{Pen, Touch},
    style::{Face, GAP},
};
use eframe::egui::{Rect, vec2};
use stairwell_scene::Choice;

pub struct Tabs<'a> {
    tabs: &'a [Choice],
    columns: usize,
    row_height: f32,
}

impl<'a> Tabs<'a> {
    /// They take two rows if one is too short for their labels.
    pub fn new(pen: &Pen, tabs: &'a [Choice], width: f32) -> Self {
        let label = |tab: &Choice| pen.line(&tab.label, Face::STRONG, pen.palette.plain).size().x;
        let fits = (tabs.iter().map(label).fold(0.0, f32::max) + GAP) * tabs.len() as f32 <= width;
        let columns = if fits { tabs.len() } else { tabs.len().div_ceil(2) };
        let badged = tabs.iter().any(|tab| !tab.badge.is_empty());
        let row_height = Face::STRONG.line_height + GAP + if badged { Face::SMALL.line_height } else { GAP };
        Self { tabs, columns: columns.max(1), row_height }
    }

    pub fn height(&self) -> f32 {
        self.tabs.len().div_ceil(self.columns) as f32 * self.row_height
    }

    pub fn draw(&self, pen: &mut Pen, rect: Rect) {
        let palette = pen.palette;
        let underline = |rect: Rect, thickness: f32| rect.with_min_y(rect.bottom() - thickness);
        pen.fill(underline(rect, 1.0), 0.0, palette.border);
        let size = vec2(rect.width() / self.columns as f32, self.row_height);
        for (index, tab) in self.tabs.iter().enumerate() {
            let offset = size * vec2((index % self.columns) as f32, (index / self.columns) as f32);
            let place = Rect::from_min_size(rect.min + offset, size);
            let ink = match pen.pressable(place, &super::spoken(tab), tab.input, false) {
                _ if tab.selected => palette.accent,
                Touch::None => palette.muted,
                Touch::Hovered | Touch::Pressed => palette.plain,
            };
            if tab.selected {
                pen.fill(underline(place, 3.0), 1.5, palette.accent);
            }
            let label = pen.clipped(&tab.label, Face::STRONG, ink, size.x, 1);
            if tab.badge.is_empty() {
                pen.inscribe(place.center() - label.size() / 2.0, &label);
                continue;
            }
            let badge = pen.clipped(&tab.badge, Face::SMALL, ink, size.x, 1);
            pen.inscribe(place.center_top() + vec2(-label.size().x / 2.0, 1.0), &label);
            pen.inscribe(place.center_top() + vec2(-badge.size().x / 2.0, 1.0 + label.size().y), &badge);
        }
    }
}
