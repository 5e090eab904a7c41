//! Numbers on the board.

use super::canvas::{Canvas, Ink};
use super::marks::Mark;
use super::painter::Spot;

/// From one numeral to the next, as a part of their size.
const PITCH: f32 = 0.56;

pub fn digits(value: u32) -> impl Iterator<Item = Mark> {
    let places = (0..=value.checked_ilog10().unwrap_or(0)).rev();
    places.map(move |place| Mark::Digit((value / 10u32.pow(place) % 10) as u8))
}

/// In tiles.
pub fn width(marks: &[Mark], size: f32) -> f32 {
    PITCH * size * marks.len() as f32
}

pub fn write(canvas: &mut Canvas, marks: &[Mark], (x, y): Spot, ink: Ink) {
    let left = x - width(marks, ink.size) / 2.0;
    for (index, &mark) in marks.iter().enumerate() {
        canvas.mark(mark, (left + PITCH * ink.size * (index as f32 + 0.5), y), ink);
    }
}
