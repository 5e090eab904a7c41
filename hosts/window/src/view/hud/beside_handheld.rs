//! The HUD's parts on a panel of their own, next to a handheld that has the buttons.

use super::{Shape, monsters, status};
use crate::view::{View, widgets::region};
use eframe::egui::{
    Align2, CursorIcon, Image, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, emath::GuiRounding, vec2,
};
use stairwell_app::Signal;
use stairwell_scene::{Dock, Minimap, Viewport};

const GAP: f32 = 8.0;
const MARGIN: f32 = 12.0;
/// A bar and three rows of figures, so that the map stays put as effects come and go.
const VITALS_HEIGHT: f32 = 128.0;
const MOST_MONSTERS: f32 = 3.0;

/// A column if it is `Beside` the handheld, and else three side by side.
pub fn show(ui: &mut Ui, view: &mut View, panel: Rect, dock: Dock) {
    let frame = view.theme.frame();
    ui.painter().add(frame.paint(panel - frame.total_margin()));
    let inner = panel.shrink(MARGIN);
    let (first, rest) = match dock {
        Dock::Beside => (inner, inner),
        Dock::Below => cut_left(inner, inner.width() * 0.36),
    };
    let ui = &mut region(ui, "hud", first);
    ui.spacing_mut().item_spacing = vec2(Shape::SMALL.gap(), Shape::SMALL.gap());
    status::vitals(ui, view, Shape::SMALL);
    let (_, under_vitals) = cut_top(first, ui.min_rect().height().max(VITALS_HEIGHT));
    let list_height = |room: f32| {
        let pitch = monsters::ROW_HEIGHT + 2.0;
        (room / pitch).floor().clamp(1.0, MOST_MONSTERS) * pitch
    };
    let (map, list, log);
    if dock == Dock::Beside {
        let rest;
        (map, rest) = cut_top(under_vitals, (inner.width() * 0.56).min(under_vitals.height() * 0.42));
        (list, log) = cut_top(rest, list_height(rest.height() * 0.4));
    } else {
        let last;
        (map, last) = cut_left(rest, rest.width() * 0.52);
        (list, log) = cut_top(last, list_height(last.height() * 0.35));
    }
    let well = |rect| {
        ui.painter().rect(rect, view.theme.radius, view.theme.page, view.theme.hairline, StrokeKind::Inside)
    };
    well(map);
    well(log);
    if let Some(floor) = &view.scene.minimap {
        minimap(ui, view, map.shrink(4.0), floor);
    }
    monsters::show(ui, view, list);
    status::log(&mut region(ui, "lines", log.shrink2(vec2(6.0, 5.0))), view, Shape::SMALL);
}

fn minimap(ui: &Ui, view: &mut View, room: Rect, floor: &Minimap) {
    let (scale, backdrop) = (ui.pixels_per_point(), view.scene.skin.palette.page);
    let (texture, shown) = &mut view.state.minimap;
    if shown.as_ref().is_none_or(|shown| (&shown.0, shown.1) != (floor, backdrop)) {
        *shown = Some((floor.clone(), backdrop));
        texture.invalidate();
    }
    let pixels = [room.width(), room.height()].map(|side| (side * scale) as u32);
    let viewport = Viewport::new(pixels[0], pixels[1], scale);
    texture.update(ui.ctx(), viewport, |surface| floor.paint(surface, pixels, backdrop));
    let size = vec2(texture.surface().width() as f32, texture.surface().height() as f32) / scale;
    let corner = Align2::CENTER_CENTER.align_size_within_rect(size, room).min;
    let rect = Rect::from_min_size(corner.round_to_pixels(scale), size);
    texture.texture().into_iter().for_each(|id| Image::new((id, size)).paint_at(ui, rect));

    let response = ui.interact(rect, ui.scope_id().with("minimap"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, ui.is_enabled(), "The known floor"));
    let clicked = response.interact_pointer_pos().filter(|_| response.clicked());
    let pixel = clicked.map(|at| (at - rect.min) * scale);
    let tile = pixel.and_then(|pixel| floor.tile_at(texture.surface(), pixel.x as i32, pixel.y as i32));
    view.output.signals.extend(tile.map(Signal::Travel));
    response.on_hover_cursor(CursorIcon::PointingHand);
}

fn cut_top(rect: Rect, height: f32) -> (Rect, Rect) {
    let (top, rest) = rect.split_top_bottom_at_y((rect.top() + height).round());
    (top, rest.with_min_y(rest.top() + GAP))
}

fn cut_left(rect: Rect, width: f32) -> (Rect, Rect) {
    let (left, rest) = rect.split_left_right_at_x((rect.left() + width).round());
    (left, rest.with_min_x(rest.left() + GAP))
}
