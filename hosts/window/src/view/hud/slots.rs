//! The slots, in a grid whose cells are wide enough for a whole name.

use crate::view::{
    View,
    widgets::{cell, grid_rect, one_line, size_to_fit},
};
use eframe::egui::{Align2, Button, Rect, Sense, Ui, Vec2, pos2, vec2};
use stairwell_scene::{Choice, Scene};

pub const SEAM: f32 = 3.0;
const LEAST_WIDTH: f32 = 108.0;
const KEY_WIDTH: f32 = 12.0;
const LINE: f32 = 12.0;

/// The columns and rows that they take in `width`.
pub fn grid(scene: &Scene, width: f32) -> Vec2 {
    let (count, fitting) = (scene.slots.len(), ((width + SEAM) / (LEAST_WIDTH + SEAM)) as usize);
    let rows = count.div_ceil(fitting.max(1));
    vec2(count.div_ceil(rows.max(1)) as f32, rows as f32)
}

pub fn show(ui: &mut Ui, view: &mut View, rect: Rect) {
    let grid = grid(view.scene, rect.width());
    for (index, slot) in view.scene.slots.iter().enumerate() {
        let place = vec2(index as f32 % grid.x, (index as f32 / grid.x).floor());
        add(ui, view, grid_rect(rect, grid, SEAM, place), slot);
    }
}

/// Key, picture and name, with the count on the picture's corner.
fn add(ui: &mut Ui, view: &mut View, rect: Rect, slot: &Choice) {
    let theme = view.theme;
    let button = Button::new("").fill(theme.page).sense(Sense::click_and_drag());
    let response = view.button(&mut cell(ui, rect), &slot.in_words(), slot.input, slot.selected, button);
    let key = one_line(ui, theme.bold(&slot.key, 11.0).line_height(Some(LINE)), rect.width());
    let is_key_long = key.size().x > KEY_WIDTH;
    let side = (rect.height() - 4.0).min(rect.width() / 4.5).floor();
    let corner = pos2(rect.left() + KEY_WIDTH, rect.center().y - side / 2.0).round();
    let portrait = Rect::from_min_size(corner, Vec2::splat(side));
    // A long key, such as one with Shift, goes over the name.
    let (key_place, drop) = match is_key_long {
        true => (pos2(portrait.right() + 2.0, rect.center().y - LINE), LINE / 2.0 - 1.0),
        false => (rect.left_center() + vec2(KEY_WIDTH / 2.0 + 2.0, 0.0) - key.size() / 2.0, 0.0),
    };
    ui.painter().galley(key_place, key, theme.muted);
    let Some(picture) = slot.picture else { return };
    response.on_hover_text(theme.sans(&slot.in_words(), 13.0));
    view.picture(ui, picture, side).paint_at(ui, portrait);

    let width = rect.right() - portrait.right() - 4.0;
    let size = size_to_fit(ui, theme.sans(&slot.label, 12.0), 12.0, width);
    let name = one_line(ui, theme.sans(&slot.label, size), width + 2.0);
    let at = pos2(portrait.right() + 2.0, rect.center().y + drop - name.size().y / 2.0);
    ui.painter().galley(at, name, theme.plain);

    if slot.count != Some(1) && !slot.badge.is_empty() {
        let count = one_line(ui, theme.bold(&slot.badge, 11.0).line_height(Some(LINE)), side);
        let place = Align2::RIGHT_BOTTOM.anchor_size(portrait.right_bottom() - vec2(3.0, 0.0), count.size());
        ui.painter().rect_filled(place.expand2(vec2(2.0, 0.0)), 3, theme.accent);
        ui.painter().galley(place.min, count, theme.page);
    }
}
