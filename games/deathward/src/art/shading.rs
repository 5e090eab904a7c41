//! Multiplies a stone by its light, four pixels at a time. This is most of the work of a frame.
//!
//! Vectors are constants or are written out, since a build for size fills `[value; 4]` with a loop.

use super::canvas::row_of;
use bytemuck::cast;
use stairwell_scene::{Rgb, Surface};
use tiny_skia::Pixmap;
use wide::{f32x4, u16x8};

/// Top left, top right, bottom left and bottom right.
pub type Corners = [Rgb; 4];

type Quad = [[u8; 4]; 4];

/// Copies a stone, under light that runs smoothly from each corner to the next.
pub fn shade(to: &mut Surface, (left, top): (i32, i32), stone: &Pixmap, corners: Corners) {
    const FRACTION: f32 = 256.0;
    let side = stone.width() as i32;
    let [top_left, top_right, bottom_left, bottom_right] = corners
        .map(|Rgb(red, green, blue)| f32x4::new([red.into(), green.into(), blue.into(), 0.0]) * FRACTION);
    let (length, skipped) = (each(side), (-left).clamp(0, side));
    let ramp = |row| {
        let start = top_left + whole((bottom_left - top_left) * each(row) / length);
        let end = top_right + whole((bottom_right - top_right) * each(row) / length);
        let step = whole((end - start) / length);
        (Light::of(start + step * each(skipped)), Light::of(step))
    };
    // All are worked out first, so that no row waits for its divisions.
    let ramps: Vec<_> = (0..side).map(ramp).collect();
    let source = stone.data().as_chunks::<4>().0;
    for row in 0..side {
        let (start, step) = ramps[row as usize];
        let (_, pixels) = row_of(to, top + row, left..left + side);
        shade_row(pixels, &source[(row * side + skipped) as usize..][..pixels.len()], start, step);
    }
}

fn shade_row(pixels: &mut [[u8; 4]], source: &[[u8; 4]], start: Light, step: Light) {
    const COLUMN: u16x8 = u16x8::new([0, 0, 1, 1, 2, 2, 3, 3]);
    const QUAD: u16x8 = u16x8::new([4; 8]);
    let mut light = start.after(step, COLUMN);
    let ((quads, rest), (own_quads, own_rest)) = (pixels.as_chunks_mut(), source.as_chunks());
    for (quad, own) in quads.iter_mut().zip(own_quads) {
        *quad = light.on(*own);
        light = light.after(step, QUAD);
    }
    for (column, pixel) in rest.iter_mut().enumerate() {
        let own = own_rest[column];
        *pixel = light.on([own, own, own, own])[column];
    }
}

/// For four pixels, in 65,536ths. A lane lies over two channels of a pixel, and lights one of them.
#[derive(Clone, Copy)]
struct Light {
    red_blue: u16x8,
    green: u16x8,
}

impl Light {
    /// What is negative wraps round, so that adding it subtracts.
    #[inline(always)]
    fn of(light: f32x4) -> Self {
        let [red, green, blue, _] = light.fast_trunc_int().to_array();
        let (red, green, blue) = (red as u16, green as u16, blue as u16);
        Self {
            red_blue: u16x8::new([red, blue, red, blue, red, blue, red, blue]),
            green: u16x8::new([green, 0, green, 0, green, 0, green, 0]),
        }
    }

    #[inline(always)]
    fn after(self, step: Self, pixels: u16x8) -> Self {
        Self { red_blue: self.red_blue + step.red_blue * pixels, green: self.green + step.green * pixels }
    }

    #[inline(always)]
    fn on(self, own: Quad) -> Quad {
        const LOW_BYTE: u16x8 = u16x8::new([0xff; 8]);
        const HIGH_BYTE: u16x8 = u16x8::new([0xff00; 8]);
        const OPAQUE: u16x8 = u16x8::new([0, 0xff00, 0, 0xff00, 0, 0xff00, 0, 0xff00]);
        let own: u16x8 = cast(own);
        let green = (own & HIGH_BYTE).mul_keep_high(self.green) & HIGH_BYTE;
        cast((own & LOW_BYTE).mul_keep_high(self.red_blue) | green | OPAQUE)
    }
}

#[inline(always)]
fn each(value: i32) -> f32x4 {
    let value = value as f32;
    f32x4::new([value, value, value, value])
}

#[inline(always)]
fn whole(values: f32x4) -> f32x4 {
    values.fast_trunc_int().round_float()
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    /// The slow, plain form, for one channel of one pixel.
    fn plainly(own: u8, corners: [u8; 4], side: i32, x: i32, y: i32) -> u8 {
        let [top_left, top_right, bottom_left, bottom_right] = corners.map(|light| i32::from(light) << 8);
        let start = top_left + (bottom_left - top_left) * y / side;
        let end = top_right + (bottom_right - top_right) * y / side;
        ((i32::from(own) * (start + (end - start) / side * x)) >> 16) as u8
    }

    proptest! {
        #[test]
        fn four_at_a_time_is_one_at_a_time_wherever_the_edge_cuts(
            side in 1..40, left in -40..30, top in -40..30, lights: [[u8; 3]; 4], grain: u8,
        ) {
            let (mut stone, mut to) = (Pixmap::new(side as u32, side as u32).unwrap(), Surface::new(25, 25));
            stone.data_mut().iter_mut().enumerate().for_each(|(at, own)| *own = (at * 37) as u8 ^ grain);
            shade(&mut to, (left, top), &stone, lights.map(|[red, green, blue]| Rgb(red, green, blue)));
            for (pixel, at) in to.rgba().chunks(4).zip(0..) {
                let (x, y) = (at % 25 - left, at / 25 - top);
                let channel = |channel: usize| {
                    let own = stone.data()[4 * (y * side + x) as usize + channel];
                    plainly(own, lights.map(|light| light[channel]), side, x, y)
                };
                let is_on_stone = (0..side).contains(&x) && (0..side).contains(&y);
                prop_assert_eq!(pixel, if is_on_stone { [channel(0), channel(1), channel(2), 255] } else { [0; 4] });
            }
        }
    }
}
