//! The things to hand, in a row of fixed places.

use super::strip::cell;
use crate::view::{
    card::spoken,
    pen::Pen,
    style::{CONTROL_RADIUS, Face, GAP},
};
use eframe::egui::{Rect, Vec2, vec2};
use stairwell_scene::Choice;

const PICTURE: f32 = 32.0;
/// With less room than this for its label, a slot shows only its picture.
const LEAST_LABEL: f32 = 44.0;
const KEY_WIDTH: f32 = 11.0;

pub fn draw(pen: &mut Pen, slots: &[Choice], rect: Rect) {
    let palette = pen.palette;
    for (index, slot) in slots.iter().enumerate() {
        let place = cell(rect, vec2(slots.len() as f32, 1.0), vec2(index as f32, 0.0));
        let key_at = place.min + vec2(5.0, 1.0);
        let Some(picture) = slot.picture else {
            pen.offer(place, &spoken(slot), slot.input, false);
            pen.plate(place, CONTROL_RADIUS, palette.panel.mix(palette.page, 60));
            pen.inscribe(key_at, &pen.line(&slot.key, Face::TINY, palette.muted));
            continue;
        };
        pen.control(place, &spoken(slot), slot.input, slot.selected);
        pen.tip(place, &spoken(slot));
        let text = place.with_min_x(place.left() + KEY_WIDTH + PICTURE + GAP / 2.0);
        let has_label = text.width() >= LEAST_LABEL;
        let centre = match has_label {
            true => place.left_center() + vec2(KEY_WIDTH + PICTURE / 2.0, 0.0),
            false => place.center(),
        };
        pen.picture(picture, centre, PICTURE);
        pen.inscribe(key_at, &pen.line(&slot.key, Face::TINY, palette.accent));
        if has_label {
            let label = pen.clipped(&slot.label, Face::SMALL, palette.plain, text.width() - GAP / 2.0, 2);
            pen.inscribe(text.left_center() - vec2(0.0, label.size().y / 2.0), &label);
        }
        let count = slot.badge.trim_start_matches('×');
        if !matches!(count, "" | "1") {
            let count = pen.line(&format!("×{count}"), Face::TINY, palette.plain);
            let corner = centre + Vec2::splat(PICTURE / 2.0) + vec2(0.0, 3.0) - count.size();
            let patch = Rect::from_min_size(corner, count.size()).expand2(vec2(2.0, 0.0));
            pen.fill(patch, CONTROL_RADIUS / 2.0, palette.page);
            pen.inscribe(corner, &count);
        }
    }
}
