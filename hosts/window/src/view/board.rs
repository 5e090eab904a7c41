//! The board in its frame, and what is known of the cell under the pointer.

use super::{
    banners::{self, Sights},
    pen::Pen,
    shown::BoardPlace,
};
use crate::textures::Painted;
use eframe::egui::{Rect, Vec2, vec2};
use stairwell_scene::{Board, Light, Point, Scene, Tiling, Viewport};

const FRAME: f32 = 2.0;

/// What is left of `space` for pixels, inside the frame.
pub fn room(pen: &Pen, space: Vec2) -> Viewport {
    bare_room(pen, space - Vec2::splat(2.0 * FRAME))
}

pub fn bare_room(pen: &Pen, space: Vec2) -> Viewport {
    let largest = pen.ui.input(|input| input.max_texture_side) as f32;
    let pixels = (space * pen.scale()).clamp(Vec2::ONE, Vec2::splat(largest));
    Viewport { width: pixels.x as u32, height: pixels.y as u32, scale: pen.scale() / pen.text_zoom }
}

/// With the frame.
pub fn size(pen: &Pen, painted: Painted) -> Vec2 {
    pixels(painted) / pen.scale() + Vec2::splat(2.0 * FRAME)
}

pub fn pixels(painted: Painted) -> Vec2 {
    vec2(painted.surface.width() as f32, painted.surface.height() as f32)
}

pub fn draw(pen: &mut Pen, scene: &Scene, cells: &Board, painted: Painted, framed: Rect) {
    let rect = pen.on_pixels(framed.min + Vec2::splat(FRAME), pixels(painted));
    pen.fill(rect.expand((FRAME * pen.scale()).floor() / pen.scale()), FRAME, pen.palette.border);
    show(pen, Some(cells), painted, rect);
    banners::over_board(pen, scene, rect, sights(pen, cells, painted, rect));
}

/// The pixels alone. They take input if they are of `cells`.
pub fn show(pen: &mut Pen, cells: Option<&Board>, painted: Painted, rect: Rect) {
    pen.image(painted.texture, rect);
    let Some(cells) = cells.filter(|_| pen.live) else { return };
    pen.shown.board = Some(BoardPlace { corner: rect.min, scale: pen.scale() });

    if let Some((at, known)) = &pen.moment.pointed
        && cells.get(*at).is_some()
    {
        let words = known.as_deref().unwrap_or_default();
        pen.shown.tip = (!words.is_empty()).then(|| (cell_rect(pen, painted, rect, *at), words.into()));
    }
}

pub fn sights(pen: &Pen, cells: &Board, painted: Painted, board: Rect) -> Sights {
    let place = |at| cell_rect(pen, painted, board, at);
    let focus = cells.player.into_iter().chain(cells.cursor).map(place).collect();
    Sights { focus, panels: Vec::new(), things: things_in_sight(cells).map(place).collect() }
}

fn things_in_sight(board: &Board) -> impl Iterator<Item = Point> {
    let cells =
        (0..).zip(board.rows()).flat_map(|(y, row)| (0..).zip(row).map(move |(x, cell)| (x, y, cell)));
    cells
        .filter(|(.., cell)| cell.light == Light::Lit && !matches!(cell.glyph, '.' | '#'))
        .map(|(x, y, _)| Point::new(x, y))
}

/// Where a cell is, on a board that is shown in `board`.
pub fn cell_rect(pen: &Pen, painted: Painted, board: Rect, at: Point) -> Rect {
    let Tiling { area, tile } = painted.surface.tiling;
    let offset = vec2((area.x + i32::from(at.x) * tile) as f32, (area.y + i32::from(at.y) * tile) as f32);
    pen.on_pixels(board.min + offset / pen.scale(), Vec2::splat(tile as f32))
}
