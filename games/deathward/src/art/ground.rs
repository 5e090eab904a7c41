//! Paints lit floor and wall tiles.

use super::canvas::{Canvas, row_of};
use super::light::{FRONTIER, Lighting, MEMORY};
use super::painter::Painter;
use super::palette::UNSEEN;
use super::shading::{Corners, shade};
use super::stone::Stone;
use crate::perception::{Ground, Senses};
use stairwell_grid::{Point, Rect};
use stairwell_scene::{Area, Rgb, Surface};
use tiny_skia::Pixmap;

/// Tiles of one size, each drawn once.
#[derive(Clone, Default)]
pub struct TileCache {
    /// By [`Stone::number`].
    plain: Vec<Option<Pixmap>>,
    /// A remembered corner has one of two lights, so these are cached lit: by number, and a bit for each corner.
    remembered: Vec<Option<Surface>>,
}

impl TileCache {
    pub fn paint(&mut self, canvas: &mut Canvas, senses: Senses, lighting: Lighting) {
        darken_the_unseen(canvas, senses);
        let shown = canvas.frame.shown();
        let stride = shown.width as usize + 1;
        let mut lights: Vec<Option<Rgb>> = vec![None; stride * (shown.height as usize + 1)];
        let mut light = |corner: Point| {
            let index = (corner.y - shown.y) as usize * stride + (corner.x - shown.x) as usize;
            *lights[index].get_or_insert_with(|| lighting.at_corner(corner))
        };
        for at in senses.explored().points().filter(|&at| shown.contains(at)) {
            let beside = |x, y| senses.ground(at + Point::new(x, y));
            let stone = match senses.ground(at) {
                Some(Ground::Wall) => {
                    Stone::wall(at, |x, y| beside(x, y).is_some_and(|it| it != Ground::Wall))
                }
                _ => Stone::flag(at, |x, y| beside(x, y) == Some(Ground::Wall)),
            };
            self.lay(canvas.to, canvas.frame.area_of(at), stone, corners_of(at).map(&mut light));
        }
    }

    pub fn lay(&mut self, to: &mut Surface, area: Area, stone: Stone, corners: Corners) {
        let side = area.width as u32;
        let plain =
            cached(&mut self.plain, stone.number(), || Painter::square(side, |painter| stone.draw(painter)));
        let remembered = corners.iter().try_fold(stone.number(), |number, &light| match light {
            MEMORY => Some(2 * number),
            FRONTIER => Some(2 * number + 1),
            _ => None,
        });
        let Some(number) = remembered else { return shade(to, (area.x, area.y), plain, corners) };
        let ready = cached(&mut self.remembered, number, || {
            let mut ready = Surface::new(side, side);
            shade(&mut ready, (0, 0), plain, corners);
            ready
        });
        to.copy(ready, area.x, area.y);
    }
}

/// In the order of [`Corners`].
pub fn corners_of(at: Point) -> [Point; 4] {
    [at, at + Point::new(1, 0), at + Point::new(0, 1), at + Point::new(1, 1)]
}

/// This is often most of a frame, so it copies long runs and not single tiles.
fn darken_the_unseen(canvas: &mut Canvas, senses: Senses) {
    let (frame, Rgb(red, green, blue)) = (canvas.frame, UNSEEN);
    let (shown @ Rect { x: first, .. }, explored) = (frame.shown(), senses.explored());
    let dark = [[red, green, blue, u8::MAX]].repeat(frame.width as usize);
    for y in shown.y..shown.bottom() {
        let mut x = first;
        while x < shown.right() {
            let run = (x..shown.right()).take_while(|&x| !explored.contains(Point::new(x, y))).count();
            let area = frame.area_of(Point::new(x, y));
            for row in (area.y..area.y + area.height).take_while(|_| run > 0) {
                let (_, pixels) = row_of(canvas.to, row, area.x..area.x + run as i32 * area.width);
                pixels.copy_from_slice(&dark[..pixels.len()]);
            }
            x += run as i16 + 1;
        }
    }
}

fn cached<T>(cache: &mut Vec<Option<T>>, number: usize, make: impl FnOnce() -> T) -> &T {
    if cache.len() <= number {
        cache.resize_with(number + 1, || None);
    }
    cache[number].get_or_insert_with(make)
}
