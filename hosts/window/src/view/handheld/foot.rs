//! What lies under the device: shortcuts that it has no keys for, and the legend.

use crate::view::{
    controls::SEAM,
    legend,
    pen::{Pen, Touch, Words},
    style::{Face, GAP},
};
use eframe::egui::{Pos2, Rect, pos2, vec2};
use stairwell_scene::{Button, Controls};

const CLEARANCE: f32 = 3.0 * GAP;
const BUTTON_HEIGHT: f32 = 30.0;
const WIDEST_BUTTON: f32 = 104.0;

pub struct Foot<'a> {
    /// Each with its width.
    buttons: Vec<(&'a Button, f32)>,
    face: Face,
    seam: f32,
    legend: Words,
}

impl<'a> Foot<'a> {
    /// The buttons are of one width if there is room, and else as wide as their labels need.
    pub fn new(pen: &Pen, shortcuts: &'a [Controls], legend: &str, width: f32) -> Self {
        let buttons: Vec<_> = shortcuts.iter().flat_map(Controls::buttons).collect();
        let count = buttons.len().max(1) as f32;
        let even = (width / count - GAP).min(WIDEST_BUTTON).floor();
        let is_roomy =
            pen.widest(buttons.iter().map(|button| &*button.label), Face::SMALL_STRONG) + 2.0 * GAP <= even;
        let (face, seam) = if is_roomy { (Face::SMALL_STRONG, GAP) } else { (Face::TINY, SEAM) };
        let label = |button: &Button| pen.line(&button.label, face, pen.palette.plain).size().x;
        let spare = (width - buttons.iter().map(|button| label(button)).sum::<f32>()) / count - seam;
        let sized = |button| (button, if is_roomy { even } else { (label(button) + spare).floor() });
        let legend = legend::centred(pen, legend, width);
        Self { buttons: buttons.into_iter().map(sized).collect(), face, seam, legend }
    }

    /// The same with no buttons, so that the device stays put as they come and go.
    pub fn height(&self) -> f32 {
        CLEARANCE + BUTTON_HEIGHT + GAP + self.legend.size().y
    }

    pub fn draw(&self, pen: &mut Pen, top_centre: Pos2) {
        let (palette, top) = (pen.palette, top_centre.y + CLEARANCE);
        let width = self.buttons.iter().map(|(_, width)| width + self.seam).sum::<f32>() - self.seam;
        let mut left = top_centre.x - width / 2.0;
        for &(button, width) in &self.buttons {
            let rect = Rect::from_min_size(pos2(left, top), vec2(width, BUTTON_HEIGHT));
            left += width + self.seam;
            let (edge, ink) = match pen.pressable(rect, &button.label, button.input, false) {
                Touch::None => (palette.border, palette.muted),
                Touch::Hovered => (palette.muted, palette.plain),
                Touch::Pressed => (palette.accent, palette.accent),
            };
            pen.outline(rect, BUTTON_HEIGHT / 2.0, 1.0, edge);
            let words = pen.line(&button.label, self.face, ink);
            pen.inscribe(rect.center() - words.size() / 2.0, &words);
        }
        pen.write(pos2(top_centre.x - self.legend.size().x / 2.0, top + BUTTON_HEIGHT + GAP), &self.legend);
    }
}
