//! The layout in which the board takes all the room that a strip below it leaves.

mod panels;
mod slots;
mod strip;
mod vitals;

use super::{banners, board, controls, pen::Pen, style::GAP};
use crate::textures::Painted;
use eframe::egui::{Context, Rect, Vec2};
use panels::Panels;
use stairwell_scene::{Point, Scene, Viewport};
use strip::Strip;

/// Gives the place that is kept for the menu button.
pub fn draw<'board>(
    pen: &mut Pen,
    scene: &Scene,
    area: Rect,
    largest: Vec2,
    paint: impl FnOnce(&Context, Viewport) -> Option<Painted<'board>>,
) -> Rect {
    let strip = (!scene.stats.is_empty()).then(|| Strip::new(area));
    let above = strip.as_ref().map_or(area, |strip| area.with_max_y(strip.whole.top()));
    let placed = paint(pen.ui.ctx(), board::bare_room(pen, above.size().min(largest / pen.text_zoom))).map(
        |painted| {
            let pixels = board::pixels(painted);
            (painted, pen.on_pixels(above.center() - pixels / pen.scale() / 2.0, pixels))
        },
    );

    let (mut sights, mut watched) = (banners::Sights::default(), Vec::new());
    if let Some((cells, (painted, rect))) = scene.board.as_ref().zip(placed) {
        let place = |at| board::cell_rect(pen, painted, rect, at);
        sights = board::sights(pen, cells, painted, rect);
        // A panel must not flee from the mouse that is on its way there.
        let is_pointed = |at: &Point| pen.moment.pointed.as_ref().is_some_and(|(cell, _)| cell == at);
        watched.extend(cells.cursor.filter(|at| !is_pointed(at)).or(cells.player).map(place));
    }
    let room = above.with_max_y(above.bottom() - vitals::effects_height(&scene.stats));
    let panels = Panels::new(pen, &scene.panels, room, &watched, &sights.things);
    pen.shown.covers.extend(panels.rects());
    if let Some((painted, rect)) = placed {
        board::show(pen, scene.board.as_ref(), painted, rect);
    }
    vitals::effects(pen, &scene.stats, above.shrink2(Vec2::new(1.5 * GAP, GAP / 2.0)));
    if scene.card.is_none() {
        panels.draw(pen);
    }
    sights.panels.extend(panels.rects());
    banners::over_board(pen, scene, room, sights);
    strip.map_or(controls::menu_corner(area.shrink(GAP)), |strip| strip.draw(pen, scene))
}
