//! Draws a design of 22 x 22 units at any size, with every edge on a whole pixel.

use stairwell_scene::{Area, Rgb, Surface};

/// The side of a design, and of a tile in logical pixels.
pub const UNITS: i32 = 22;
const SMALLEST_RULED_SIDE: i32 = 6;

pub struct TilePainter<'a> {
    surface: &'a mut Surface,
    left: i32,
    top: i32,
    side: i32,
}

impl<'a> TilePainter<'a> {
    /// Over the square of `side` pixels that has this top left corner.
    pub fn new(surface: &'a mut Surface, [left, top]: [i32; 2], side: i32) -> Self {
        Self { surface, left, top, side }
    }

    /// Fills a rectangle. One that is too small for a pixel is left out.
    pub fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Rgb) {
        let (left, top) = (self.edge(x), self.edge(y));
        let area = Area::new(left, top, self.edge(x + width) - left, self.edge(y + height) - top);
        self.fill(area, colour);
    }

    /// Fills a rectangle and its mirror image.
    pub fn pair(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Rgb) {
        self.rect(x, y, width, height, colour);
        self.rect(UNITS - x - width, y, width, height, colour);
    }

    /// Fills a centred square.
    pub fn square(&mut self, inset: i32, colour: Rgb) {
        self.rect(inset, inset, UNITS - 2 * inset, UNITS - 2 * inset, colour);
    }

    /// Rules the right and bottom edges, a pixel thick at least, unless that would swamp the tile.
    pub fn grid_line(&mut self, colour: Rgb) {
        if self.side >= SMALLEST_RULED_SIDE {
            let (side, thickness) = (self.side, self.edge(1).max(1));
            self.fill(Area::new(side - thickness, 0, thickness, side), colour);
            self.fill(Area::new(0, side - thickness, side, thickness), colour);
        }
    }

    fn fill(&mut self, area: Area, colour: Rgb) {
        self.surface.fill(Area { x: self.left + area.x, y: self.top + area.y, ..area }, colour);
    }

    /// Rounds away from the middle, so that a symmetric design stays so at every size.
    fn edge(&self, units: i32) -> i32 {
        if 2 * units <= UNITS { units * self.side / UNITS } else { self.side - self.edge(UNITS - units) }
    }
}
