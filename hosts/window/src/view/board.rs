//! The board in its frame, and the name of the cell under the pointer.

use super::{
    pen::Pen,
    shown::BoardPlace,
    style::{CONTROL_RADIUS, Face, GAP},
};
use crate::textures::Painted;
use eframe::egui::{Rect, Vec2, vec2};
use stairwell_scene::{Board, Room, Tiling};

const FRAME: f32 = 2.0;

/// What is left of `space` for pixels, inside the frame.
pub fn room(pen: &Pen, space: Vec2) -> Room {
    let largest = pen.ui.input(|input| input.max_texture_side) as f32;
    let pixels = ((space - Vec2::splat(2.0 * FRAME)) * pen.scale()).clamp(Vec2::ONE, Vec2::splat(largest));
    Room { width: pixels.x as u32, height: pixels.y as u32, scale: pen.scale() }
}

/// With the frame.
pub fn size(pen: &Pen, painted: Painted) -> Vec2 {
    pixels(painted) / pen.scale() + Vec2::splat(2.0 * FRAME)
}

pub fn pixels(painted: Painted) -> Vec2 {
    vec2(painted.surface.width() as f32, painted.surface.height() as f32)
}

pub fn draw(pen: &mut Pen, cells: &Board, painted: Painted, framed: Rect) {
    let rect = pen.on_pixels(framed.min + Vec2::splat(FRAME), pixels(painted));
    pen.fill(rect.expand((FRAME * pen.scale()).floor() / pen.scale()), FRAME, pen.palette.border);
    show(pen, Some(cells), painted, rect);
}

/// The pixels alone. They take input if they are of `cells`.
pub fn show(pen: &mut Pen, cells: Option<&Board>, painted: Painted, rect: Rect) {
    pen.image(painted.texture, rect);
    let Some(cells) = cells.filter(|_| pen.live) else { return };
    let place = BoardPlace { corner: rect.min, scale: pen.scale() };
    pen.shown.board = Some(place);

    let hovered =
        pen.ui.input(|input| input.pointer.hover_pos()).and_then(|at| place.cell_at(at, painted.surface));
    if let Some((at, cell)) = hovered.and_then(|at| Some((at, cells.get(at)?)))
        && !cell.name.is_empty()
    {
        let Tiling { area, tile } = painted.surface.tiling;
        let offset = vec2((area.x + i32::from(at.x) * tile) as f32, (area.y + i32::from(at.y) * tile) as f32);
        name_tag(
            pen,
            cell.name,
            pen.on_pixels(rect.min + offset / place.scale, Vec2::splat(tile as f32)),
            rect,
        );
    }
}

/// Above the cell, clear of the pointer's arrow, unless the board ends there.
fn name_tag(pen: &mut Pen, name: &str, cell: Rect, board: Rect) {
    let padding = vec2(GAP, GAP / 2.0);
    let words = pen.wrap(name, Face::SMALL, pen.palette.plain, board.width() - 2.0 * padding.x);
    let size = words.size() + 2.0 * padding;
    let above = cell.top() - padding.y - size.y;
    let mut corner = cell.center_bottom() + vec2(-size.x / 2.0, padding.y);
    corner.x = corner.x.min(board.right() - size.x).max(board.left());
    if above >= board.top() {
        corner.y = above;
    }
    pen.outline(cell, 0.0, 1.0, pen.palette.accent);
    pen.plate(Rect::from_min_size(corner, size), CONTROL_RADIUS, pen.palette.panel);
    pen.write(corner + padding, &words);
}
