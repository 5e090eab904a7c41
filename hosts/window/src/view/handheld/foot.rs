//! What lies under the device: shortcuts that it has no keys for, and the legend.

use crate::view::{
    pen::{Pen, Touch, Words},
    style::{Face, GAP},
};
use eframe::egui::{Pos2, Rect, pos2, vec2};
use stairwell_scene::{Button, Controls};

const CLEARANCE: f32 = 3.0 * GAP;
const BUTTON_HEIGHT: f32 = 30.0;
const WIDEST_BUTTON: f32 = 104.0;

pub struct Foot<'a> {
    buttons: Vec<&'a Button>,
    /// From one button to the next.
    pitch: f32,
    legend: Words,
}

impl<'a> Foot<'a> {
    pub fn new(pen: &Pen, shortcuts: &'a [Controls], legend: &str, width: f32) -> Self {
        let buttons: Vec<_> = shortcuts.iter().flat_map(Controls::buttons).collect();
        let pitch = (width / buttons.len().max(1) as f32).min(WIDEST_BUTTON + GAP).floor();
        Self { buttons, pitch, legend: pen.centred(legend, Face::SMALL, pen.palette.muted, width) }
    }

    /// The same with no buttons, so that the device stays put as they come and go.
    pub fn height(&self) -> f32 {
        CLEARANCE + BUTTON_HEIGHT + GAP + self.legend.size().y
    }

    pub fn draw(&self, pen: &mut Pen, top_centre: Pos2) {
        let (palette, top) = (pen.palette, top_centre.y + CLEARANCE);
        let left = top_centre.x - (self.pitch * self.buttons.len() as f32 - GAP) / 2.0;
        for (index, button) in self.buttons.iter().enumerate() {
            let corner = pos2(left + self.pitch * index as f32, top);
            let rect = Rect::from_min_size(corner, vec2(self.pitch - GAP, BUTTON_HEIGHT));
            let (edge, ink) = match pen.pressable(rect, &button.label, button.input, false) {
                Touch::None => (palette.border, palette.muted),
                Touch::Hovered => (palette.muted, palette.plain),
                Touch::Pressed => (palette.accent, palette.accent),
            };
            pen.outline(rect, BUTTON_HEIGHT / 2.0, 1.0, edge);
            let words = pen.line(&button.label, Face::SMALL_STRONG, ink);
            pen.inscribe(rect.center() - words.size() / 2.0, &words);
        }
        pen.write(pos2(top_centre.x - self.legend.size().x / 2.0, top + BUTTON_HEIGHT + GAP), &self.legend);
    }
}
