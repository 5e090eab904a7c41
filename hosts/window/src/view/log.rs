//! The log: as many whole messages as fit, the newest first and strongest.

use super::{
    pen::Pen,
    style::{Face, GAP},
};
use eframe::egui::{Rect, vec2};
use stairwell_scene::Line;

const LEADING: f32 = 4.0;
const MARK_WIDTH: f32 = 3.0;
const INDENT: f32 = MARK_WIDTH + GAP;
/// How far an older message sinks into the panel, in percent: at first, with each one more, and at most.
const FADE: (usize, usize, usize) = (12, 4, 32);

pub fn draw(pen: &mut Pen, log: &[Line], rect: Rect) {
    let mut corner = rect.min;
    for (age, line) in log.iter().enumerate() {
        let ink = pen.palette.tone(line.tone);
        let (face, fade) = match age {
            0 => (Face::SMALL_STRONG, 0),
            _ => (Face::SMALL, (FADE.0 + FADE.1 * age).min(FADE.2)),
        };
        let words =
            pen.wrap(&line.text, face, pen.tint(ink, pen.palette.panel, fade as u8), rect.width() - INDENT);
        // The newest is always told: a third line of it may borrow the panel's padding.
        if age > 0 && corner.y + words.size().y > rect.bottom() + 1.0 {
            break;
        }
        let mark = Rect::from_min_size(corner, vec2(MARK_WIDTH, words.size().y));
        pen.fill(mark, MARK_WIDTH / 2.0, if age == 0 { ink } else { pen.palette.control });
        pen.write(corner + vec2(INDENT, 0.0), &words);
        corner.y += words.size().y + LEADING;
    }
}
