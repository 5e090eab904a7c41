//! The board and the one HUD, which docks beside or below it.

pub mod controls;
mod shape;
mod status;

use super::{
    MENU_SIZE, View, board, colour,
    overlays::{Overlays, SAVE_LABEL_HEIGHT},
    widgets::region,
};
use eframe::egui::{self, Align2, Aligned, Rect, Ui, UiBuilder, Vec2, vec2};
use shape::{LEGEND_HEIGHT, Shape};
use stairwell_scene::{Dock, Frame, PlayArea};

/// Round a board with a border, and between it and the HUD.
const GUTTER: f32 = 14.0;
const BORDER: f32 = 2.0;
const WIDEST_STRIP: f32 = 1440.0;

pub fn show(ui: &mut Ui, view: &mut View, area: PlayArea) {
    let (scene, theme, window) = (view.scene, view.theme, ui.max_rect());
    let shape = Shape::new(area, window.size());
    let has_border = area.frame == Frame::Border;
    let floats = has_border && !shape.is_compact;
    let natural = vec2(area.width.into(), area.height.into());
    // There is no HUD behind a game's title, or with nothing to put in it.
    let has_parts = !scene.log.is_empty() || !scene.slots.is_empty() || !scene.controls.is_empty();
    let is_bare = scene.stats.is_empty() && (scene.board.is_none() || !has_parts);
    let (stage, hud) = match (is_bare, floats) {
        (true, _) => (window, Rect::NOTHING),
        (false, true) => shape.split(scene, window.shrink(GUTTER), GUTTER, Some(natural)),
        (false, false) if has_border => {
            // The edge of such a board holds cells, which the save's label must not hide.
            let top = window.top() + view.save_label.map_or(0.0, |_| SAVE_LABEL_HEIGHT);
            let (stage, hud) = shape.split(scene, window, 0.0, Some(natural));
            (stage.with_min_y(top), hud)
        }
        (false, false) => shape.split(scene, window, 0.0, None),
    };

    let space =
        if has_border { stage.shrink(BORDER).size() } else { stage.size().min(natural / view.text_zoom) };
    let size = board::paint(ui, view, space);
    if has_border && size != Vec2::ZERO {
        // The board's own margin goes on to the border.
        let frame = theme.frame().fill(colour(view.state.board.surface().pixel(0, 0)));
        let frame = if floats {
            frame.stroke((BORDER, theme.rule.color))
        } else {
            egui::Frame::new().fill(frame.fill)
        };
        ui.painter().add(frame.paint(stage - frame.total_margin()));
    }
    let rect = board::show(ui, view, Rect::from_center_size(stage.center(), size));

    if !is_bare {
        if floats {
            ui.painter().add(theme.frame().paint(hud - theme.frame().total_margin()));
        } else {
            view.label_area = stage.with_min_y(window.top());
            ui.painter().rect_filled(hud, 0, theme.panel);
            let end = if shape.dock == Dock::Below { hud.right_top() } else { hud.left_bottom() };
            ui.painter().line_segment([hud.min, end], theme.rule);
        }
        let inner = hud.shrink2(shape.margin() + vec2((hud.width() - WIDEST_STRIP).max(0.0) / 2.0, 0.0));
        let menu_area = if shape.has_heading { inner } else { stage.shrink(super::INSET) };
        view.menu_rect = Align2::RIGHT_TOP.align_size_within_rect(MENU_SIZE, menu_area);
        parts(&mut region(ui, "hud", inner), view, shape);
    }
    Overlays::new(view, stage).over_board(ui, view, rect);
}

fn parts(ui: &mut Ui, view: &mut View, shape: Shape) {
    let (scene, gap) = (view.scene, shape.gap());
    ui.spacing_mut().item_spacing = Vec2::splat(gap);
    if shape.keeps_legend
        || ui.available_height() > shape.least_height(scene, ui.available_width()) + LEGEND_HEIGHT
    {
        let align = if shape.is_strip { Align2::CENTER_BOTTOM } else { Align2::LEFT_BOTTOM };
        Aligned::new(align).show(ui, |ui| controls::legend(ui, view, align.x()));
    }
    let free = ui.available_rect_before_wrap();
    let pad_width = if controls::pad_of(scene).is_empty() { 0.0 } else { shape.pad().x + 2.0 * gap };
    let (status, slots, buttons, pad);
    if shape.is_strip {
        let (left, right) = free.split_left_right_at_x(free.right() - (free.width() * 0.52).min(630.0));
        let middle = right.with_max_x(right.right() - pad_width);
        status = left.with_max_x(left.right() - 2.0 * gap);
        (slots, buttons) = middle.split_top_bottom_at_y(middle.top() + shape.slot_height(scene));
        pad = Align2::RIGHT_CENTER.align_size_within_rect(shape.pad(), right);
    } else {
        let height = if scene.buttons().next().is_none() { 0.0 } else { shape.pad().y };
        let (above, foot) = free.split_top_bottom_at_y(free.bottom() - height);
        slots = above.with_min_y(above.bottom() - shape.slot_height(scene));
        status = above.with_max_y(slots.top() - gap);
        (pad, buttons) =
            (Rect::from_min_size(foot.min, shape.pad()), foot.with_min_x(foot.left() + pad_width));
    }
    ui.scope_builder(UiBuilder::new().max_rect(status), |ui| status::show(ui, view, shape));
    controls::slots(ui, view, slots.with_max_y(slots.bottom() - gap));
    controls::pad(ui, view, pad, false);
    controls::buttons(ui, view, buttons, true);
}
