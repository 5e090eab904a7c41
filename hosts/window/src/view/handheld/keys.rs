//! The device's own keys: a round pad with one more in its middle, and the others near it.

use crate::view::{
    controls::{arrow, heading},
    pen::{Pen, Touch},
    style::{BLACK, Face, GAP, WHITE},
};
use eframe::egui::{Align2, Rect, Vec2, vec2};
use stairwell_scene::{Button, Input, Rgb};

/// As shares of the pad's diameter: its middle key, its arrows, and the height of any other key.
const MIDDLE: f32 = 0.36;
const ARROW: f32 = 0.045;
const OTHER: f32 = 0.2;
const LEAST_OTHER: f32 = 32.0;
const OTHER_ASPECT: f32 = 2.1;
/// How far a key stands out of its well, and how much of the well shows round it.
const TRAVEL: f32 = 3.0;
const WELL: f32 = 4.0;

pub struct Keys<'a> {
    pub pad: &'a [Button],
    pub others: &'a [Button],
    pub diameter: f32,
    /// On a wide device the other keys lie under the pad, and on a tall one to its right.
    pub is_wide: bool,
}

impl Keys<'_> {
    fn other(&self) -> Vec2 {
        vec2(OTHER_ASPECT, 1.0) * (self.diameter * OTHER).max(LEAST_OTHER).round()
    }

    pub fn size(&self) -> Vec2 {
        let (pad, other) = (Vec2::splat(self.diameter), self.other() + Vec2::splat(self.other().y / 2.0));
        match (self.pad.len(), self.others.len()) {
            (0, _) => Vec2::ZERO,
            (_, count) if self.is_wide => pad + vec2(0.0, other.y * count as f32),
            (_, count) => pad + vec2(other.x * count.min(1) as f32, 0.0),
        }
    }

    pub fn draw(&self, pen: &mut Pen, rect: Rect) {
        if self.pad.is_empty() {
            return;
        }
        self.draw_pad(pen, Rect::from_min_size(rect.min, Vec2::splat(self.diameter)).shrink(WELL));
        let mut place = Align2::RIGHT_BOTTOM.align_size_within_rect(self.other(), rect.shrink(WELL));
        for button in self.others.iter().rev() {
            well(pen, place);
            key(pen, place, button);
            place = place.translate(vec2(0.0, -1.5 * place.height()));
        }
    }

    fn draw_pad(&self, pen: &mut Pen, pad: Rect) {
        let accent = pen.palette.accent;
        well(pen, pad);
        raised(pen, pad, accent, Touch::None);
        let middle = Rect::from_center_size(pad.center(), pad.size() * MIDDLE);
        let reach = (pad.width() - middle.width()) / 2.0;
        for button in self.pad {
            let Input::Step(_) = button.input else {
                pen.disc(
                    middle.center() + vec2(0.0, TRAVEL / 2.0),
                    middle.width() / 2.0 + WELL,
                    accent.mix(BLACK, 45),
                );
                key(pen, middle, button);
                continue;
            };
            let ahead = heading(button.input);
            let centre = pad.center() + ahead * (middle.width() + reach) / 2.0;
            let size = middle.size() + ahead.abs() * (reach - middle.width());
            let touch =
                pen.pressable(Rect::from_center_size(centre, size), &button.label, button.input, false);
            pen.disc(centre, reach / 2.0 - GAP / 2.0, lit(accent, touch));
            arrow(pen, centre, ahead.normalized() * self.diameter * ARROW, accent.mix(BLACK, 72));
        }
    }
}

fn well(pen: &Pen, key: Rect) {
    let rect = key.with_max_y(key.bottom() + TRAVEL).expand(WELL);
    pen.fill(rect, rect.height() / 2.0, pen.palette.panel.mix(BLACK, 40));
}

fn key(pen: &mut Pen, rect: Rect, button: &Button) {
    let touch = pen.pressable(rect, &button.label, button.input, false);
    let face = raised(pen, rect, pen.palette.control, touch);
    let type_face = if rect.height() > 1.5 * LEAST_OTHER { Face::CHOICE } else { Face::STRONG };
    let words = pen.line(&button.label, type_face, pen.palette.plain);
    pen.inscribe(face.center() - words.size() / 2.0, &words);
}

/// Draws a key with round ends, sunk if it is pressed, and gives the place of its face.
fn raised(pen: &Pen, rect: Rect, fill: Rgb, touch: Touch) -> Rect {
    let (radius, sunk) = (rect.height() / 2.0, rect.translate(vec2(0.0, TRAVEL)));
    let face = if touch == Touch::Pressed { sunk } else { rect };
    pen.fill(sunk, radius, fill.mix(BLACK, 35));
    pen.fill(face, radius, lit(fill, touch));
    pen.outline(face, radius, 1.0, if pen.high_contrast { pen.palette.border } else { fill.mix(WHITE, 14) });
    face
}

fn lit(fill: Rgb, touch: Touch) -> Rgb {
    match touch {
        Touch::None => fill,
        Touch::Hovered => fill.mix(WHITE, 14),
        Touch::Pressed => fill.mix(BLACK, 18),
    }
}
