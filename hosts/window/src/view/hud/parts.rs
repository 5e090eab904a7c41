//! Shares the HUD out among its parts.

use super::{
    controls, monsters,
    shape::{LEGEND_HEIGHT, Shape},
    slots, status,
};
use crate::view::View;
use eframe::egui::{Align2, Aligned, Rect, Ui, UiBuilder, Vec2};

/// Of a strip's columns: the monsters', and the one of slots and buttons.
const MONSTERS_WIDTHS: (f32, f32) = (270.0, 380.0);
const CONTROLS_WIDTHS: (f32, f32) = (340.0, 520.0);

pub fn show(ui: &mut Ui, view: &mut View, shape: Shape) {
    let (scene, gap) = (view.scene, shape.gap());
    ui.spacing_mut().item_spacing = Vec2::splat(gap);
    if shape.keeps_legend
        || ui.available_height() > shape.least_height(scene, ui.available_width()) + LEGEND_HEIGHT
    {
        let align = if shape.is_strip { Align2::CENTER_BOTTOM } else { Align2::LEFT_BOTTOM };
        Aligned::new(align).show(ui, |ui| controls::legend(ui, view, align.x()));
    }
    let mut free = ui.available_rect_before_wrap();
    let share = |share: f32, (least, most)| (ui.available_width() * share).clamp(least, most).round();
    let has_pad = !shape.lists_monsters && !controls::pad_of(scene).is_empty();
    let pad_width = if has_pad { shape.pad().x + 2.0 * gap } else { 0.0 };

    let (mut list, pad, slots, mut buttons);
    if shape.is_strip {
        list = shape.has_monster_column.then(|| take_right(&mut free, share(0.28, MONSTERS_WIDTHS), gap));
        let width = share(if list.is_some() { 0.32 } else { 0.52 }, CONTROLS_WIDTHS);
        buttons = take_right(&mut free, width, gap);
        pad = Align2::RIGHT_CENTER.align_size_within_rect(shape.pad(), buttons);
        buttons.max.x -= pad_width;
        let height = shape.slot_height(scene, buttons.width());
        slots = take_top(&mut buttons, height, gap);
    } else {
        let foot = if scene.buttons().next().is_none() { 0.0 } else { shape.pad().y };
        let height = shape.slot_height(scene, free.width());
        (free, buttons) = free.split_top_bottom_at_y(free.bottom() - foot - height);
        free.max.y -= gap;
        slots = take_top(&mut buttons, height, gap);
        (list, pad) = (None, Rect::from_min_size(buttons.min, shape.pad()));
        buttons.min.x += pad_width;
    }
    if shape.lists_monsters && list.is_none() && buttons.height() > monsters::ROW_HEIGHT {
        list = Some(take_top(&mut buttons, monsters::ROW_HEIGHT + gap, gap));
    }

    ui.scope_builder(UiBuilder::new().max_rect(free), |ui| status::show(ui, view, shape));
    slots::show(ui, view, slots);
    if let Some(list) = list {
        monsters::show(ui, view, list);
    } else if has_pad {
        controls::pad(ui, view, pad, false);
    }
    controls::buttons(ui, view, buttons, true);
}

fn take_right(from: &mut Rect, width: f32, gap: f32) -> Rect {
    let taken = from.with_min_x(from.right() - width);
    from.max.x = taken.left() - 2.0 * gap;
    taken
}

/// `height` includes the gap.
fn take_top(from: &mut Rect, height: f32, gap: f32) -> Rect {
    let taken = from.with_max_y(from.top() + height - gap);
    from.min.y += height;
    taken
}
