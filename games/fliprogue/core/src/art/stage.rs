//! The part of the frame that shows the dungeon, addressed by tile.
//!
//! Invariant: nothing drawn through here strays onto the lines of text above and below.

use super::frame::{Brush, Frame};
use super::icon::{CELL, Sprite};
use super::picture::Picture;
use crate::content::{VIEW_COLUMNS, VIEW_ROWS};
use stairwell_grid::{Point, Rect};

pub const BOUNDS: Rect = Rect::new(0, 9, VIEW_COLUMNS * CELL, VIEW_ROWS * CELL);

pub struct Stage<'a> {
    pub frame: &'a mut Frame,
    /// The tiles shown.
    pub window: Rect,
}

impl Stage<'_> {
    /// The dots of a tile.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn cell(&self, tile: Point) -> Rect {
        let (column, row) = (tile.x - self.window.x, tile.y - self.window.y);
        Rect::new(BOUNDS.x + column * CELL, BOUNDS.y + row * CELL, CELL, CELL)
    }

    pub fn paint(&mut self, area: Rect, brush: Brush) {
        self.frame.paint_all(on_stage(area), brush);
    }

    /// Paints a picture's ink, from the top left corner of an area.
    pub fn stamp(&mut self, area: Rect, picture: Picture, brush: Brush) {
        picture.trace(area.x, area.y, &mut |x, y| {
            // The frame itself clips on the left. This runs for every dot.
            if x < BOUNDS.right() && (BOUNDS.y..BOUNDS.bottom()).contains(&y) {
                self.frame.paint(x, y, brush);
            }
        });
    }

    /// Draws a sprite in place of whatever the tile showed.
    pub fn replace(&mut self, tile: Point, sprite: &'static Sprite) {
        self.cover(self.cell(tile), sprite);
    }

    /// Draws a sprite in place of whatever an area showed.
    pub fn cover(&mut self, area: Rect, sprite: &'static Sprite) {
        self.paint(area, Brush::Paper);
        self.draw(area, sprite);
    }

    /// Inks a sprite, from the top left corner of an area.
    pub fn draw(&mut self, area: Rect, sprite: &'static Sprite) {
        self.stamp(area, Picture::small(sprite), Brush::Ink);
    }

    /// A line round the tile, with paper outside it so that it shows against a wall.
    pub fn surround(&mut self, tile: Point) {
        self.edge(self.cell(tile).grown(2), Brush::Paper);
        self.edge(self.cell(tile).grown(1), Brush::Ink);
    }

    /// At the rim of the stage, the line is drawn in so that it stays whole.
    pub fn edge(&mut self, area: Rect, brush: Brush) {
        let area = on_stage(area);
        let (across, down) =
            (Rect { height: area.height.min(1), ..area }, Rect { width: area.width.min(1), ..area });
        for &side in
            &[across, Rect { y: area.bottom() - 1, ..across }, down, Rect { x: area.right() - 1, ..down }]
        {
            self.frame.paint_all(side, brush);
        }
    }
}

fn on_stage(area: Rect) -> Rect {
    let (x, y) = (area.x.max(BOUNDS.x), area.y.max(BOUNDS.y));
    let (right, bottom) = (area.right().min(BOUNDS.right()), area.bottom().min(BOUNDS.bottom()));
    Rect::new(x, y, right - x, bottom - y)
}
