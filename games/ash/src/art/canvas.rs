//! Paints the board. Tiles are always a whole number of device pixels.

use super::Look;
use super::colours::{FOG, FRAME, PALETTE};
use super::sprites::sprite;
use super::tile_painter::UNITS;
use crate::content::{MAP_HEIGHT, MAP_WIDTH};
use crate::rules::{Tiles, View};
use stairwell_scene::{Area, Rgb, Surface, Tiling, Viewport};

/// The canvas as designed: the grid, and a margin around it.
pub const CANVAS: Viewport = Viewport::new(768, 512, 1.0);

/// Enough to fill an 8K screen; it bounds the memory that a host can ask for.
const LARGEST_TILE: u32 = 192;
const FRAME_UNITS: i32 = 2;

/// Keeps each sprite that it has drawn, until the size of a tile changes.
#[derive(Clone, Default)]
pub struct Painter {
    side: u32,
    sprites: Vec<(Look, Surface)>,
}

impl Painter {
    pub fn paint(&mut self, view: Option<View>, to: &mut Surface, viewport: Viewport) {
        fit(to, viewport);
        paint_margin(to);
        let Tiling { area, tile } = to.tiling;
        for at in Tiles::BOUNDS.points() {
            let sprite = self.sprite(Look::at(at, view), tile as u32);
            to.copy(sprite, area.x + i32::from(at.x) * tile, area.y + i32::from(at.y) * tile);
        }
    }

    fn sprite(&mut self, look: Look, side: u32) -> &Surface {
        if side != self.side {
            *self = Self { side, sprites: Vec::new() };
        }
        let index = self.sprites.iter().position(|(drawn, _)| *drawn == look).unwrap_or_else(|| {
            self.sprites.push((look, sprite(look, side)));
            self.sprites.len() - 1
        });
        &self.sprites[index].1
    }
}

/// Sizes the surface and centres the grid on it. Where the canvas does not fit, the margin goes first.
fn fit(surface: &mut Surface, viewport: Viewport) {
    let (columns, rows, units) = (MAP_WIDTH as u32, MAP_HEIGHT as u32, UNITS as u32);
    let holds = |device: u32, logical: u32| device >= (logical as f32 * viewport.scale) as u32;
    let bounded = |tile: u32| tile.clamp(1, LARGEST_TILE);
    let (tile, width, height) =
        if holds(viewport.width, CANVAS.width) && holds(viewport.height, CANVAS.height) {
            let tile_for = |device: u32, logical: u32| device.saturating_mul(units) / logical;
            let tile =
                bounded(tile_for(viewport.width, CANVAS.width).min(tile_for(viewport.height, CANVAS.height)));
            // Both sides come from one length, so that rounding keeps them exactly 3:2.
            let half_height = CANVAS.height / 2 * tile / units;
            (tile, 3 * half_height, 2 * half_height)
        } else {
            let tile = bounded((viewport.width / columns).min(viewport.height / rows));
            (tile, columns * tile, rows * tile)
        };
    surface.resize(width, height);
    let [tile, width, height, across, down] =
        [tile, width, height, columns * tile, rows * tile].map(|n| n as i32);
    surface.tiling =
        Tiling { area: Area::new((width - across) / 2, (height - down) / 2, across, down), tile };
}

fn paint_margin(surface: &mut Surface) {
    let Tiling { area: grid, tile } = surface.tiling;
    let thickness = (FRAME_UNITS * tile / UNITS).max(1);
    let frame = Area::new(
        grid.x - thickness,
        grid.y - thickness,
        grid.width + 2 * thickness,
        grid.height + 2 * thickness,
    );
    fill_between(surface, surface.area(), frame, FOG.mix(PALETTE.panel, 50));
    fill_between(surface, frame, grid, FRAME);
}

/// Fills `outer` but for `inner`, so that no pixel is painted twice.
fn fill_between(surface: &mut Surface, outer: Area, inner: Area, colour: Rgb) {
    let (right, bottom) = (inner.x + inner.width, inner.y + inner.height);
    surface.fill(Area { height: inner.y - outer.y, ..outer }, colour);
    surface.fill(Area { y: bottom, height: outer.y + outer.height - bottom, ..outer }, colour);
    surface.fill(Area { x: outer.x, width: inner.x - outer.x, ..inner }, colour);
    surface.fill(Area { x: right, width: outer.x + outer.width - right, ..inner }, colour);
}
