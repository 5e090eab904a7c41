//! The known floor in small, for a HUD beside a board that shows little of it.

use crate::{Area, Point, Rgb, Surface, Tiling};
use stairwell_grid::Rect;

/// Its points are the floor's own.
#[derive(Clone, Debug, PartialEq)]
pub struct Minimap {
    pub area: Rect,
    /// For each tile of `area` in reading order, unless it is unknown.
    pub ground: Vec<Option<Rgb>>,
    /// The tiles that the board shows, and the colour of the line round them.
    pub window: (Rect, Rgb),
    /// Later ones lie on top.
    pub marks: Vec<(Point, MapMark, Rgb)>,
}

/// Each kind has its own shape, so that none rests on colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapMark {
    Thing,
    StairsUp,
    StairsDown,
    Monster,
    Player,
}

impl Minimap {
    /// Sizes `to` for the largest whole tiles that fit in so many pixels, and paints all of it.
    pub fn paint(&self, to: &mut Surface, [width, height]: [u32; 2], backdrop: Rgb) {
        let (columns, rows) = (i32::from(self.area.width), i32::from(self.area.height));
        let tile = (width as i32 / columns).min(height as i32 / rows).max(1);
        to.resize((columns * tile) as u32, (rows * tile) as u32);
        to.tiling = Tiling { area: to.area(), tile };
        to.fill(to.area(), backdrop);
        let in_pixels = |tiles: Rect| {
            let sides = [tiles.x - self.area.x, tiles.y - self.area.y, tiles.width, tiles.height];
            let [x, y, width, height] = sides.map(|side| i32::from(side) * tile);
            Area::new(x, y, width, height)
        };
        for (at, ground) in self.area.points().zip(&self.ground) {
            if let Some(ground) = *ground {
                to.fill(in_pixels(Rect::around(at, 0)), ground);
            }
        }
        let stroke = (tile / 6).max(1);
        to.outline(in_pixels(self.window.0), stroke, self.window.1);
        for &(at, mark, ink) in &self.marks {
            let Area { x, y, .. } = in_pixels(Rect::around(at, 0));
            let (centre, radius) = ([x + tile / 2, y + tile / 2], (tile * mark.size() / 20).max(1));
            mark.paint(to, centre, radius + stroke, backdrop);
            mark.paint(to, centre, radius, ink);
        }
    }

    /// The tile under a pixel of what was `painted`.
    pub fn tile_at(&self, painted: &Surface, x: i32, y: i32) -> Option<Point> {
        Some(painted.cell_at(x, y)? + Point::new(self.area.x, self.area.y))
    }
}

impl MapMark {
    /// In tenths of a tile. Most are larger than theirs, which may be only a few pixels.
    fn size(self) -> i32 {
        match self {
            Self::Thing => 7,
            Self::Monster => 13,
            Self::StairsUp | Self::StairsDown => 16,
            Self::Player => 19,
        }
    }

    fn paint(self, to: &mut Surface, [x, y]: [i32; 2], radius: i32, ink: Rgb) {
        for row in -radius..=radius {
            let reach = match self {
                Self::Thing => (radius * radius + radius - row * row).isqrt(),
                Self::StairsUp => (radius + row) / 2,
                Self::StairsDown => (radius - row) / 2,
                Self::Monster => radius,
                Self::Player => radius - row.abs(),
            };
            to.fill(Area::new(x - reach, y + row, 2 * reach + 1, 1), ink);
        }
    }
}
