//! Maps tiles to pixels.
//!
//! Invariant: a tile is a whole number of device pixels, and the tiling is always that of the
//! whole window, cropped or not, so that a click means the same cell on every screen.

use super::View;
use super::painter::Spot;
use stairwell_grid::{Point, Rect};
use stairwell_scene::{Area, Tiling, Viewport};

/// In logical pixels. With smaller tiles the window is cropped, and its tiles grow up to the second size.
const SMALLEST_TILE: f32 = 21.0;
const LARGEST_CROPPED_TILE: f32 = 32.0;
/// In device pixels.
const LARGEST_TILE: i32 = 256;
/// The least that a crop shows.
const CROP_COLUMNS: i32 = 17;
const CROP_ROWS: i32 = 13;

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub width: i32,
    pub height: i32,
    pub tile: i32,
    window: Rect,
    /// The pixel of the window's top left corner.
    left: i32,
    top: i32,
}

impl Frame {
    pub fn whole(window: Rect, tile: i32) -> Self {
        let (width, height) = (i32::from(window.width) * tile, i32::from(window.height) * tile);
        Self { width, height, tile, window, left: 0, top: 0 }
    }

    pub fn cut_to(self, width: i32, height: i32) -> Self {
        Self { width, height, ..self }
    }

    pub fn fitting(viewport: Viewport, view: View, hero: Point) -> Self {
        let (window, centre) = (view.window(hero), view.centre(hero));
        let [width, height] =
            [viewport.width, viewport.height].map(|side| side.clamp(1, i32::MAX as u32) as i32);
        let mut tile = (width / i32::from(window.width)).min(height / i32::from(window.height));
        if !view.is_whole_floor && ((tile as f32) < SMALLEST_TILE * viewport.scale || height >= width) {
            let largest = (LARGEST_CROPPED_TILE * viewport.scale) as i32;
            tile = tile.max((width / CROP_COLUMNS).min(height / CROP_ROWS).min(largest));
        }
        let whole = Self::whole(window, tile.clamp(1, LARGEST_TILE));
        let (width, height) = (width.min(whole.width), height.min(whole.height));
        let (x, y) = whole.pixel(middle(centre));
        let left = (width / 2 - x as i32).clamp(width - whole.width, 0);
        let top = (height / 2 - y as i32).clamp(height - whole.height, 0);
        Self { width, height, left, top, ..whole }
    }

    pub fn tiling(self) -> Tiling {
        let Self { width, height, tile, .. } = Self::whole(self.window, self.tile);
        Tiling { area: Area::new(self.left, self.top, width, height), tile }
    }

    /// The tiles of which any part shows.
    pub fn shown(self) -> Rect {
        let at = |x: i32, y: i32| {
            let (column, row) = ((x - self.left) / self.tile, (y - self.top) / self.tile);
            Point::new(self.window.x + column as i16, self.window.y + row as i16)
        };
        Rect::spanning(at(0, 0), at(self.width - 1, self.height - 1))
    }

    pub fn area_of(self, at: Point) -> Area {
        let (column, row) = (i32::from(at.x - self.window.x), i32::from(at.y - self.window.y));
        Area::new(self.left + column * self.tile, self.top + row * self.tile, self.tile, self.tile)
    }

    /// From tiles of the map to pixels.
    pub fn pixel(self, (x, y): Spot) -> Spot {
        let along =
            |tiles: f32, first: i16, edge: i32| (tiles - f32::from(first)) * self.tile as f32 + edge as f32;
        (along(x, self.window.x, self.left), along(y, self.window.y, self.top))
    }
}

pub fn middle(at: Point) -> Spot {
    (f32::from(at.x) + 0.5, f32::from(at.y) + 0.5)
}

/// The spot that lies `tiles` from `from` on the way to `to`.
pub fn toward(from: Spot, to: Spot, tiles: f32) -> Spot {
    between(from, to, tiles / distance(from, to).max(f32::EPSILON))
}

pub fn between(from: Spot, to: Spot, share: f32) -> Spot {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

pub fn distance(a: Spot, b: Spot) -> f32 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

/// A hash for decoration, so that painting never rolls the rules' dice.
pub fn scatter(a: i32, b: i32) -> u32 {
    let mixed = (a as u32).wrapping_mul(0x9e37_79b1) ^ (b as u32).wrapping_add(1).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 12
}
