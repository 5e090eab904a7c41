//! The board and the one HUD, which docks beside or below it.

pub mod beside_handheld;
pub mod controls;
mod monsters;
mod parts;
mod shape;
mod slots;
mod status;

use super::{
    MENU_SIZE, View, board, colour,
    overlays::{Overlays, SAVE_LABEL_HEIGHT},
    widgets::region,
};
use eframe::egui::{self, Align2, Rect, Ui, Vec2, vec2};
use shape::Shape;
use stairwell_scene::{Dock, Frame, PlayArea};

/// Round a board with a border, and between it and the HUD.
const GUTTER: f32 = 14.0;
const BORDER: f32 = 2.0;
const WIDEST_STRIP: f32 = 1600.0;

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

    let rect = show_board(ui, view, area, stage, floats);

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
        parts::show(&mut region(ui, "hud", inner), view, shape);
    }
    Overlays::new(view, stage).beside((!is_bare).then_some(hud)).over_board(ui, view, rect);
}

/// The board alone, beside a docked card.
pub fn show_without_parts(ui: &mut Ui, view: &mut View, area: PlayArea, stage: Rect) {
    let rect = show_board(ui, view, area, stage, false);
    view.label_area = stage;
    view.menu_rect = Align2::RIGHT_TOP.align_size_within_rect(MENU_SIZE, stage.shrink(super::INSET));
    Overlays::new(view, stage).over_board(ui, view, rect);
}

/// Returns the place of its pixels.
fn show_board(ui: &Ui, view: &mut View, area: PlayArea, stage: Rect, floats: bool) -> Rect {
    let (theme, has_border) = (view.theme, area.frame == Frame::Border);
    let largest = vec2(area.width.into(), area.height.into()) / view.text_zoom;
    let space = if has_border { stage.shrink(BORDER).size() } else { stage.size().min(largest) };
    let size = board::paint(ui, view, space);
    if has_border && size != Vec2::ZERO {
        // The board's own margin goes on to the border.
        let frame = theme.frame().fill(colour(view.state.board.surface().margin.unwrap_or_default()));
        let frame = if floats {
            frame.stroke((BORDER, theme.rule.color))
        } else {
            egui::Frame::new().fill(frame.fill)
        };
        ui.painter().add(frame.paint(stage - frame.total_margin()));
    }
    board::show(ui, view, Rect::from_center_size(stage.center(), size))
}
