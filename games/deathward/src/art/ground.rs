//! Lays the stone, with light that runs smoothly from each corner of a tile to the next.

use super::canvas::{Canvas, row_of};
use super::light::{FRONTIER, Lighting, MEMORY};
use super::marks::square;
use super::masonry::Stone;
use super::palette::UNSEEN;
use crate::senses::{Ground, Senses};
use stairwell_grid::{Point, Rect};
use stairwell_scene::{Area, Rgb, Surface};
use std::collections::HashMap;
use tiny_skia::Pixmap;

/// Top left, top right, bottom left and bottom right.
pub type Corners = [Rgb; 4];

/// Stones of one size, each drawn once.
#[derive(Default)]
pub struct Quarry {
    plain: HashMap<Stone, Pixmap>,
    /// Memory has few lights, so its stones are kept ready lit.
    remembered: HashMap<(Stone, Corners), Surface>,
}

impl Quarry {
    pub fn pave(&mut self, canvas: &mut Canvas, senses: Senses, lighting: Lighting) {
        let shown = canvas.frame.shown();
        let corners = Rect::new(shown.x, shown.y, shown.width + 1, shown.height + 1);
        let lights: Vec<Rgb> = corners.points().map(|corner| lighting.at_corner(corner)).collect();
        let stride = corners.width as usize;
        for at in shown.points() {
            let Some(ground) = senses.ground(at) else {
                canvas.to.fill(canvas.frame.area_of(at), UNSEEN);
                continue;
            };
            let beside = |x, y| senses.ground(at + Point::new(x, y));
            let stone = match ground {
                Ground::Wall => Stone::wall(at, |x, y| beside(x, y).is_some_and(|it| it != Ground::Wall)),
                _ => Stone::flag(at, |x, y| beside(x, y) == Some(Ground::Wall)),
            };
            let first = (at.y - shown.y) as usize * stride + (at.x - shown.x) as usize;
            let corners = [0, 1, stride, stride + 1].map(|offset| lights[first + offset]);
            self.lay(canvas.to, canvas.frame.area_of(at), stone, corners);
        }
    }

    pub fn lay(&mut self, to: &mut Surface, area: Area, stone: Stone, corners: Corners) {
        let side = area.width as u32;
        let plain = self.plain.entry(stone).or_insert_with(|| square(side, |pen| stone.draw(pen)));
        if corners.iter().all(|&light| light == MEMORY || light == FRONTIER) {
            let ready = self.remembered.entry((stone, corners)).or_insert_with(|| {
                let mut ready = Surface::new(side, side);
                shade(&mut ready, (0, 0), plain, corners);
                ready
            });
            to.copy(ready, area.x, area.y);
        } else {
            shade(to, (area.x, area.y), plain, corners);
        }
    }
}

/// Copies a stone, multiplied by its light. Light is in fixed point, with 16 bits of fraction.
fn shade(to: &mut Surface, (left, top): (i32, i32), stone: &Pixmap, corners: Corners) {
    let side = stone.width() as i32;
    let [top_left, top_right, bottom_left, bottom_right] =
        corners.map(|Rgb(red, green, blue)| [red, green, blue].map(|channel| i32::from(channel) << 8));
    for (source, row) in stone.data().as_chunks::<4>().0.chunks(side as usize).zip(0..) {
        let (first, pixels) = row_of(to, top + row, left..left + side);
        let skipped = first - left;
        let ramp = |channel: usize| {
            let start = top_left[channel] + (bottom_left[channel] - top_left[channel]) * row / side;
            let end = top_right[channel] + (bottom_right[channel] - top_right[channel]) * row / side;
            let step = (end - start) / side;
            (start + step * skipped, step)
        };
        let ((mut red, red_step), (mut green, green_step), (mut blue, blue_step)) =
            (ramp(0), ramp(1), ramp(2));
        for (pixel, own) in pixels.iter_mut().zip(&source[skipped as usize..]) {
            *pixel = [
                ((own[0] as i32 * red) >> 16) as u8,
                ((own[1] as i32 * green) >> 16) as u8,
                ((own[2] as i32 * blue) >> 16) as u8,
                u8::MAX,
            ];
            (red, green, blue) = (red + red_step, green + green_step, blue + blue_step);
        }
    }
}
