//! Where the grid lies on the surface. Tiles are always a whole number of device pixels.
//!
//! The whole map shows wherever its tiles are large enough to read. On a phone they are not, so the
//! board is cropped and follows the hero.

use super::tile_painter::UNITS;
use crate::content::{CHASE_RANGE, MAP_HEIGHT, MAP_WIDTH};
use stairwell_scene::{Area, Point, Surface, Tiling, Viewport};

/// Across, then down.
pub type Pixel = [i32; 2];

/// The canvas as designed: the grid, and a margin around it.
pub const CANVAS: Viewport = Viewport::new(768, 512, 1.0);

const GRID: [i32; 2] = [MAP_WIDTH as i32, MAP_HEIGHT as i32];
/// Enough to fill an 8K screen; it bounds the memory that a host can ask for.
const LARGEST_TILE: i32 = 192;
/// In logical pixels.
const SMALLEST_WHOLE_TILE: i32 = 16;
/// A cropped board shows every enemy that is chasing the hero.
const FEWEST_TILES_ACROSS: i32 = 2 * CHASE_RANGE as i32 + 1;

/// Sizes the surface and places the grid. `focus` gives, for a size of tile, the corner of the tile to keep in
/// view, from the grid's own corner. Where the canvas does not fit, its margin goes first.
pub fn frame(surface: &mut Surface, viewport: Viewport, focus: &dyn Fn(i32) -> Pixel) {
    let in_device = |logical: i32| (logical as f32 * viewport.scale) as i32;
    let room = [viewport.width, viewport.height].map(|side| side.min(u16::MAX.into()) as i32);
    let [width, height] = [CANVAS.width, CANVAS.height].map(|side| side as i32);
    let whole = (room[0] / GRID[0]).min(room[1] / GRID[1]).clamp(1, LARGEST_TILE);
    let close = (room[0].min(room[1]) / FEWEST_TILES_ACROSS).min(in_device(UNITS)).min(LARGEST_TILE);
    let (tile, size) = if room[0] >= in_device(width) && room[1] >= in_device(height) {
        let tile = (room[0] * UNITS / width).min(room[1] * UNITS / height).clamp(1, LARGEST_TILE);
        // Both sides come from one length, so that rounding keeps them exactly 3:2.
        let half_height = height / 2 * tile / UNITS;
        (tile, [3 * half_height, 2 * half_height])
    } else if whole < in_device(SMALLEST_WHOLE_TILE) && close > whole {
        (close, [0, 1].map(|axis| room[axis].min(GRID[axis] * close)))
    } else {
        (whole, GRID.map(|tiles| tiles * whole))
    };
    let focus = focus(tile);
    let [x, y] = [0, 1].map(|axis| match size[axis] - GRID[axis] * tile {
        spare @ 0.. => spare / 2,
        cropped => ((size[axis] - tile) / 2 - focus[axis]).clamp(cropped, 0),
    });
    surface.resize(size[0] as u32, size[1] as u32);
    surface.tiling = Tiling { area: Area::new(x, y, GRID[0] * tile, GRID[1] * tile), tile };
}

pub fn corner(Tiling { area, tile }: Tiling, at: Point) -> Pixel {
    [area.x + i32::from(at.x) * tile, area.y + i32::from(at.y) * tile]
}
