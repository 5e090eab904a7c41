//! What auto-move draws over a board: a route, a cursor, and the frame of low health.
//!
//! Invariant: each is a shape, so none rests on colour, and none hides what is known.

use stairwell_scene::{Area, Board, MapMark, Minimap, Palette, Point, Rgb, Surface};

/// In the Board's cells.
#[derive(Default)]
pub struct Marks {
    pub route: Vec<Point>,
    pub cursor: Option<Point>,
    pub is_alarmed: bool,
}

/// Not ASCII, so no game uses it.
const FOOTSTEP: char = '•';
const ROUTE_TINT: u8 = 30;
const ALARM: Rgb = Rgb::hex(0xd8232a);
/// The lines of a mark are this fraction of a tile thick.
const STROKES_A_TILE: i32 = 12;

impl Marks {
    pub fn mark_cells(&self, board: &mut Board, palette: &Palette) {
        for &at in &self.route {
            let Some(index) = board.index(at) else { continue };
            let cell = &mut board.cells[index];
            cell.ground = cell.ground.mix(palette.accent, ROUTE_TINT);
            if cell.glyph == '.' {
                (cell.glyph, cell.ink) = (FOOTSTEP, palette.accent);
            }
        }
        board.cursor = self.cursor.or(board.cursor);
    }

    /// `origin` is the Board's.
    pub fn mark_minimap(&self, minimap: &mut Minimap, origin: Point, palette: &Palette) {
        minimap.marks.splice(..0, self.route.iter().map(|&at| (at + origin, MapMark::Thing, palette.accent)));
    }

    pub fn mark_pixels(&self, to: &mut Surface, palette: &Palette) {
        let (area, tile) = (to.tiling.area, to.tiling.tile);
        if tile == 0 {
            return;
        }
        let stroke = (tile / STROKES_A_TILE).max(1);
        let cell = |at: Point| {
            Area::new(area.x + i32::from(at.x) * tile, area.y + i32::from(at.y) * tile, tile, tile)
        };
        let shown = |to: &Surface, cell: Area| to.cell_at(cell.x + tile / 2, cell.y + tile / 2).is_some();
        for step in self.route.iter().map(|&at| cell(at)) {
            if shown(to, step) {
                let dot = inset(step, (tile - 2 * stroke) / 2);
                to.fill(inset(dot, -stroke), palette.page);
                to.fill(dot, palette.plain);
            }
        }
        if let Some(cursor) = self.cursor.map(cell).filter(|&cursor| shown(to, cursor)) {
            to.outline(inset(cursor, -stroke), stroke, palette.page);
            to.outline(cursor, stroke, palette.plain);
        }
        if self.is_alarmed {
            let framed = if to.margin.is_some() { to.clip(area) } else { to.area() };
            to.outline(framed, 2 * stroke, ALARM);
        }
    }
}

fn inset(area: Area, by: i32) -> Area {
    Area::new(area.x + by, area.y + by, area.width - 2 * by, area.height - 2 * by)
}
