//! The layout in which the board takes all the room that a strip below it leaves.

mod panels;
mod slots;
mod strip;
mod vitals;

use super::{board, controls, pen::Pen, style::GAP};
use crate::textures::Painted;
use eframe::egui::{Context, Rect, Vec2};
use panels::Panels;
use stairwell_scene::{Room, Scene};
use strip::Strip;

/// Gives the place that is kept for the menu button.
pub fn draw<'board>(
    pen: &mut Pen,
    scene: &Scene,
    area: Rect,
    largest: Vec2,
    paint: impl FnOnce(&Context, Room) -> Option<Painted<'board>>,
) -> Rect {
    let strip = (!scene.stats.is_empty()).then(|| Strip::new(area));
    let above = strip.as_ref().map_or(area, |strip| area.with_max_y(strip.whole.top()));
    let mut in_the_way = Vec::new();
    let painted = paint(pen.ui.ctx(), board::bare_room(pen, above.size().min(largest)));
    let placed = painted.map(|painted| {
        let pixels = board::pixels(painted);
        let rect = pen.on_pixels(above.center() - pixels / pen.scale() / 2.0, pixels);
        let cells = scene.board.iter().flat_map(|cells| cells.player.into_iter().chain(cells.cursor));
        in_the_way.extend(cells.map(|at| board::cell_rect(pen, painted, rect, at)));
        (painted, rect)
    });

    let panels = Panels::new(pen, &scene.panels, above, &in_the_way);
    pen.shown.covers.extend(panels.rects());
    if let Some((painted, rect)) = placed {
        board::show(pen, scene.board.as_ref(), painted, rect);
    }
    vitals::effects(pen, &scene.stats, above.shrink2(Vec2::new(1.5 * GAP, GAP / 2.0)));
    if scene.card.is_none() {
        panels.draw(pen);
    }
    strip.map_or(controls::menu_corner(area.shrink(GAP)), |strip| strip.draw(pen, scene))
}
