//! The board's pixels, shown one to one, and the tip on the cell under the pointer.

use super::View;
use eframe::egui::{
    CursorIcon, Image, Pos2, Rect, RectAlign, Role, Sense, Tooltip, Ui, Vec2, WidgetInfo, emath::GuiRounding,
    vec2,
};
use stairwell_app::Signal;
use stairwell_scene::{Point, Surface, Tiling, Viewport};

/// Has the game paint its board for `space`, and returns the size that it chose.
pub fn paint(ui: &Ui, view: &mut View, space: Vec2) -> Vec2 {
    let (scale, largest) = (ui.pixels_per_point(), ui.input(|input| input.max_texture_side) as f32);
    let pixels = (space * scale).clamp(Vec2::ONE, Vec2::splat(largest));
    let viewport = Viewport::new(pixels.x as u32, pixels.y as u32, scale / view.text_zoom);
    view.state.board.update(ui.ctx(), viewport, |surface| view.app.paint(surface, viewport, view.now));
    let surface = view.state.board.surface();
    vec2(surface.width() as f32, surface.height() as f32) / scale
}

/// Shows what was painted, as near to `rect` as whole device pixels allow. Returns its place.
pub fn show(ui: &Ui, view: &mut View, rect: Rect) -> Rect {
    let rect = Rect::from_min_size(rect.min.round_to_pixels(ui.pixels_per_point()), rect.size());
    if let Some(texture) = view.state.board.texture() {
        Image::new((texture, rect.size())).paint_at(ui, rect);
    }
    offer_targets(ui, view, rect);
    if view.scene.board.is_none() || view.scene.card.is_some() {
        return rect;
    }
    let response = ui.interact(rect, ui.scope_id().with("board"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "The map"));
    let surface = view.state.board.surface();
    view.target.cell = response.hover_pos().and_then(|at| cell_at(ui, surface, rect, at));
    if response.hovered() {
        view.output.signals.extend(ui.input(|input| view.state.zoom.signal(input)));
    }

    if let Some(cell) = view.state.pointer.hovered()
        && let Some(words) = view.app.describe(cell).filter(|words| !words.is_empty())
    {
        // Each text has its own id, so that none is placed by the size of another.
        let (id, place) = (response.id.with(&words), cell_rect(ui, surface, rect, cell));
        // A listed monster may be out of view.
        let anchor = Rect::from_center_size(rect.clamp(place.center()), place.size());
        let mut tip = Tooltip::always_open(ui.ctx().clone(), ui.layer_id(), id, anchor);
        tip.popup = tip.popup.align(RectAlign::TOP);
        let is_measuring = |ui: &mut Ui| !ui.label(view.theme.sans(&words, 13.0)).visible();
        if tip.show(is_measuring).is_some_and(|shown| shown.inner) {
            ui.ctx().request_discard("a tip was measured");
        }
    }
    rect
}

/// Lets the pointer press what the game has painted to be pressed. Screen readers have its card.
fn offer_targets(ui: &Ui, view: &mut View, board: Rect) {
    let surface = view.state.board.surface();
    if surface.targets.is_empty() {
        return;
    }
    let response = ui.interact(board, ui.scope_id().with("targets"), Sense::CLICK);
    let pixel = response
        .interact_pointer_pos()
        .or(response.hover_pos())
        .map(|at| (at - board.min) * ui.pixels_per_point());
    if let Some(input) = pixel.and_then(|pixel| surface.target_at(pixel.x as i32, pixel.y as i32)) {
        view.output.signals.extend(response.clicked().then_some(Signal::Click(input)));
        response.on_hover_cursor(CursorIcon::PointingHand);
    }
}

/// Where a cell is, on a board that is shown in `board`.
pub fn cell_rect(ui: &Ui, surface: &Surface, board: Rect, at: Point) -> Rect {
    let (Tiling { area, tile }, scale) = (surface.tiling, ui.pixels_per_point());
    let offset = vec2((area.x + i32::from(at.x) * tile) as f32, (area.y + i32::from(at.y) * tile) as f32);
    Rect::from_min_size(board.min + offset / scale, Vec2::splat(tile as f32 / scale))
}

fn cell_at(ui: &Ui, surface: &Surface, board: Rect, at: Pos2) -> Option<Point> {
    // A whole device pixel can come back from logical pixels a hair too small.
    const ROUNDING: f32 = 0.01;
    let pixel = ((at - board.min) * ui.pixels_per_point() + Vec2::splat(ROUNDING)).floor();
    // A cropped board's cells go on past its pixels.
    surface.cell_at(pixel.x as i32, pixel.y as i32).filter(|_| board.contains(at))
}
