//! Maps tiles to pixels.
//!
//! Invariant: a tile is a whole number of device pixels, and the tiling is always that of the Board's
//! window, wherever the camera is, so that a click means the tile that is painted under it.

use super::View;
use super::painter::Spot;
use stairwell_grid::{Point, Rect};
use stairwell_scene::{Area, Tiling, Viewport};

/// In logical pixels, before zoom. Tiles shrink from the usual size so that [`FEWEST_TILES`] span the
/// shorter side, and grow from it once that side holds all that the hero can see.
const SMALLEST_TILE: f32 = 32.0;
const USUAL_TILE: f32 = 48.0;
const FEWEST_TILES: f32 = 11.0;
const TILES_IN_SIGHT: f32 = (2 * crate::content::SIGHT + 1) as f32;
/// These bound the work of a frame, whatever the viewport. The first two are in device pixels.
const LARGEST_TILE: i32 = 256;
const LONGEST_SIDE: u32 = 8192;
const MOST_TILES: i32 = 200;
/// In tiles round what is known, for the badges that stand over the map.
const MAP_MARGIN: i16 = 3;
/// In device pixels. Each new size is drawn afresh, so the map shrinks in steps as more is found.
const MAP_TILE_STEP: i32 = 4;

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

    /// Fills the viewport, with the middle of the window in its middle.
    pub fn fitting(viewport: Viewport, view: View, hero: Point) -> Self {
        let window = view.window(hero);
        let [width, height] =
            [viewport.width, viewport.height].map(|side| side.clamp(1, LONGEST_SIDE) as i32);
        let [columns, rows] = [window.width, window.height].map(i32::from);
        let tile = if view.is_whole_floor {
            (width / columns).min(height / rows)
        } else {
            let (side, scale) = (width.min(height) as f32, viewport.scale);
            let usual = (side / FEWEST_TILES).min(USUAL_TILE * scale).max(side / TILES_IN_SIGHT);
            let zoomed = usual.max(SMALLEST_TILE * scale) * f32::from(viewport.framing.zoom) / 100.0;
            (zoomed.round() as i32).max(width.max(height) / MOST_TILES)
        };
        let tile = tile.clamp(1, LARGEST_TILE);
        Self {
            width,
            height,
            tile,
            window,
            left: (width - columns * tile) / 2,
            top: (height - rows * tile) / 2,
        }
    }

    /// For the whole-floor map: as large as shows all of `known`, up to the smallest tile of the near view.
    pub fn closed_in_on(self, known: Rect, scale: f32) -> Self {
        let known = known.grown(MAP_MARGIN);
        let fitting = (self.width / i32::from(known.width)).min(self.height / i32::from(known.height));
        let tile =
            fitting.min((SMALLEST_TILE * scale) as i32).min(LARGEST_TILE) / MAP_TILE_STEP * MAP_TILE_STEP;
        let half_way = |start: i16, length: i16| f32::from(start) + f32::from(length) / 2.0;
        let centre = (half_way(known.x, known.width), half_way(known.y, known.height));
        if tile > self.tile { Self { tile, ..self }.centred_on(centre) } else { self }
    }

    pub fn centred_on(self, centre: Spot) -> Self {
        let (x, y) = Self { left: 0, top: 0, ..self }.pixel(centre);
        Self { left: self.width / 2 - x.round() as i32, top: self.height / 2 - y.round() as i32, ..self }
    }

    /// The spot under its middle.
    pub fn centre(self) -> Spot {
        let ((x, y), (across, down), tile) = (self.pixel((0.0, 0.0)), self.reach(), self.tile as f32);
        (across - x / tile, down - y / tile)
    }

    /// In tiles, from its middle to its edges.
    pub fn reach(self) -> Spot {
        (self.width as f32 / self.tile as f32 / 2.0, self.height as f32 / self.tile as f32 / 2.0)
    }

    pub fn tiling(self) -> Tiling {
        let Self { width, height, tile, .. } = Self::whole(self.window, self.tile);
        Tiling { area: Area::new(self.left, self.top, width, height), tile }
    }

    /// The tiles of which any part shows. Some may lie beyond the floor.
    pub fn shown(self) -> Rect {
        let at = |x: i32, y: i32| {
            let (column, row) = ((x - self.left).div_euclid(self.tile), (y - self.top).div_euclid(self.tile));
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

pub fn shifted(spot: Spot, by: Spot) -> Spot {
    (spot.0 + by.0, spot.1 + by.1)
}

/// What shifts `from` to `to`.
pub fn gap(from: Spot, to: Spot) -> Spot {
    (to.0 - from.0, to.1 - from.1)
}

pub fn scaled(gap: Spot, by: f32) -> Spot {
    (gap.0 * by, gap.1 * by)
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
