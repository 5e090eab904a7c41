//! The layout in which the board takes all the room that a strip below it leaves.

mod panels;
mod slots;
mod strip;
mod vitals;

use super::{banners, board, controls, pen::Pen, style::GAP};
use crate::textures::Painted;
use eframe::egui::{Context, Rect, Vec2};
use panels::Panels;
use stairwell_scene::{Board, Light, Point, Room, Scene};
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
    let placed = paint(pen.ui.ctx(), board::bare_room(pen, above.size().min(largest / pen.text_zoom))).map(
        |painted| {
            let pixels = board::pixels(painted);
            (painted, pen.on_pixels(above.center() - pixels / pen.scale() / 2.0, pixels))
        },
    );

    let (mut focus, mut watched, mut things) = (Vec::new(), Vec::new(), Vec::new());
    if let Some((cells, (painted, rect))) = scene.board.as_ref().zip(placed) {
        let place = |at| board::cell_rect(pen, painted, rect, at);
        focus = board::focus(pen, cells, painted, rect);
        // A panel must not flee from the mouse that is on its way there.
        let is_pointed = |at: &Point| pen.moment.pointed.as_ref().is_some_and(|(cell, _)| cell == at);
        watched.extend(cells.cursor.filter(|at| !is_pointed(at)).or(cells.player).map(place));
        things.extend(things_in_sight(cells).map(place));
    }
    let room = above.with_max_y(above.bottom() - vitals::effects_height(&scene.stats));
    let panels = Panels::new(pen, &scene.panels, room, &watched, &things);
    pen.shown.covers.extend(panels.rects());
    if let Some((painted, rect)) = placed {
        board::show(pen, scene.board.as_ref(), painted, rect);
    }
    vitals::effects(pen, &scene.stats, above.shrink2(Vec2::new(1.5 * GAP, GAP / 2.0)));
    if scene.card.is_none() {
        panels.draw(pen);
    }
    banners::over_board(pen, scene, room, &focus, &panels.rects().collect::<Vec<_>>());
    strip.map_or(controls::menu_corner(area.shrink(GAP)), |strip| strip.draw(pen, scene))
}

fn things_in_sight(board: &Board) -> impl Iterator<Item = Point> {
    let cells =
        (0..).zip(board.rows()).flat_map(|(y, row)| (0..).zip(row).map(move |(x, cell)| (x, y, cell)));
    cells
        .filter(|(.., cell)| cell.light == Light::Lit && !matches!(cell.glyph, '.' | '#'))
        .map(|(x, y, _)| Point::new(x, y))
}
