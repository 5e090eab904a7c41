//! Lays a stone's layers together and multiplies it by its light, four pixels at a time. This is most of the
//! work of a frame.
//!
//! Vectors are constants or are written out, since a build for size fills `[value; 4]` with a loop.

use bytemuck::cast;
use stairwell_scene::{Area, Rgb, Surface};
use tiny_skia::Pixmap;
use wide::{u8x16, u16x8, u32x4};

/// Top left, top right, bottom left and bottom right.
pub type Corners = [Rgb; 4];

type Pixel = [u8; 4];
type Quad = [Pixel; 4];

/// It keeps its memory from one tile to the next.
#[derive(Clone, Default)]
pub struct Shader {
    /// For each four columns of a tile: the light at the top in 256ths, and how much more is at the bottom.
    ramps: Vec<(Light, Light)>,
}

impl Shader {
    /// Copies a stone, under light that runs smoothly from each corner to the next.
    pub fn shade(&mut self, to: &mut Surface, (left, top): (i32, i32), stone: &Pixmap, corners: Corners) {
        let (side, Area { width, height, .. }) = (stone.width() as i32, to.area());
        let (first, end) = ((-left).max(0), (width - left).min(side));
        if first >= end {
            return;
        }
        let (count, is_even) = ((end - first) as usize, corners.iter().all(|&light| light == corners[0]));
        let even = Light::of(corners[0]);
        if !is_even {
            self.plan(corners, side, first, count.div_ceil(4));
        }
        let (pixels, source) = (to.rgba_mut().as_chunks_mut().0, stone.data().as_chunks().0);
        for row in (-top).max(0)..(height - top).min(side) {
            let pixels = &mut pixels[((top + row) * width + left + first) as usize..][..count];
            let source = &source[(row * side + first) as usize..][..count];
            if is_even {
                shade_row(pixels, source, |_| even);
            } else {
                let (down, ramps) = (each((256 * row / side) as u16), &self.ramps[..]);
                shade_row(pixels, source, |quad| ramps[quad].0.plus(ramps[quad].1, down).whole());
            }
        }
    }

    fn plan(&mut self, corners: Corners, side: i32, first: i32, quads: usize) {
        let [top_left, top_right, bottom_left, bottom_right] = corners.map(Light::of);
        let per_column = 65536 / side;
        self.ramps.clear();
        for quad in 0..quads as i32 {
            let share = |column: i32| (((first + 4 * quad + column) * per_column) >> 8) as u16;
            let (a, b, c, d) = (share(0), share(1), share(2), share(3));
            let across = u16x8::new([a, a, b, b, c, c, d, d]);
            let top = top_left.in_256ths().plus(top_right.minus(top_left), across).whole();
            let bottom = bottom_left.in_256ths().plus(bottom_right.minus(bottom_left), across).whole();
            self.ramps.push((top.in_256ths(), bottom.minus(top)));
        }
    }
}

/// Lays one premultiplied picture on an opaque one of the same size.
pub fn overlay(under: &mut Pixmap, over: &Pixmap) {
    let (quads, rest) = under.data_mut().as_chunks_mut::<16>();
    let (over_quads, over_rest) = over.data().as_chunks::<16>();
    for (quad, over) in quads.iter_mut().zip(over_quads) {
        *quad = laid_on(*quad, *over);
    }
    // A square's pixels come in fours, with one more at the most.
    if let (Some(pixel), Some(&over)) = (rest.first_chunk_mut::<4>(), over_rest.first_chunk::<4>()) {
        *pixel = cast::<_, Quad>(laid_on(cast([*pixel; 4]), cast([over; 4])))[0];
    }
}

#[inline(always)]
fn laid_on(under: [u8; 16], over: [u8; 16]) -> [u8; 16] {
    const WHOLE: u16x8 = u16x8::new([256; 8]);
    let alpha: u32x4 = cast::<_, u32x4>(over) >> 24;
    let doubled: u32x4 = alpha << 16;
    let kept = WHOLE - cast::<_, u16x8>(alpha | doubled);
    let dimmed = Light { red_blue: kept, green: kept }.on(cast(under));
    cast(cast::<_, u8x16>(dimmed).saturating_add(cast(over)))
}

#[inline(always)]
fn shade_row(pixels: &mut [Pixel], source: &[Pixel], light: impl Fn(usize) -> Light) {
    let ((quads, rest), (own_quads, own_rest)) = (pixels.as_chunks_mut(), source.as_chunks());
    let count = quads.len().min(own_quads.len());
    for quad in 0..count {
        quads[quad] = light(quad).on(own_quads[quad]);
    }
    if let [first, .., last] | [first @ last] = *own_rest {
        let [a, b, c, _] = light(count).on([first, own_rest[own_rest.len() / 2], last, last]);
        match rest {
            [first] => *first = a,
            [first, second] => (*first, *second) = (a, b),
            _ => (rest[0], rest[1], rest[2]) = (a, b, c),
        }
    }
}

/// For four pixels. A lane lies over two channels of a pixel, and lights one of them.
/// What is negative wraps round, so that adding it subtracts.
#[derive(Clone, Copy)]
struct Light {
    red_blue: u16x8,
    green: u16x8,
}

impl Light {
    #[inline(always)]
    fn of(Rgb(red, green, blue): Rgb) -> Self {
        let (red, green, blue) = (red.into(), green.into(), blue.into());
        Self {
            red_blue: u16x8::new([red, blue, red, blue, red, blue, red, blue]),
            green: u16x8::new([green, 0, green, 0, green, 0, green, 0]),
        }
    }

    #[inline(always)]
    fn plus(self, step: Self, times: u16x8) -> Self {
        Self { red_blue: self.red_blue + step.red_blue * times, green: self.green + step.green * times }
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self { red_blue: self.red_blue - other.red_blue, green: self.green - other.green }
    }

    #[inline(always)]
    fn in_256ths(self) -> Self {
        Self { red_blue: self.red_blue << 8, green: self.green << 8 }
    }

    #[inline(always)]
    fn whole(self) -> Self {
        Self { red_blue: self.red_blue >> 8, green: self.green >> 8 }
    }

    #[inline(always)]
    fn on(self, own: Quad) -> Quad {
        const LOW_BYTE: u16x8 = u16x8::new([0xff; 8]);
        const HIGH_BYTE: u16x8 = u16x8::new([0xff00; 8]);
        const OPAQUE: u16x8 = u16x8::new([0, 0xff00, 0, 0xff00, 0, 0xff00, 0, 0xff00]);
        let own: u16x8 = cast(own);
        let (red_blue, green): (u16x8, u16x8) = ((own & LOW_BYTE) * self.red_blue, own >> 8);
        let red_blue: u16x8 = red_blue >> 8;
        cast(red_blue | (green * self.green) & HIGH_BYTE | OPAQUE)
    }
}

#[inline(always)]
fn each(value: u16) -> u16x8 {
    u16x8::new([value, value, value, value, value, value, value, value])
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    /// The slow, plain form, for one channel of one pixel.
    fn plainly(own: u8, corners: [u8; 4], side: i32, x: i32, y: i32) -> u8 {
        let [top_left, top_right, bottom_left, bottom_right] = corners.map(i32::from);
        let between = |from: i32, to: i32, share: i32| (256 * from + (to - from) * share) / 256;
        let (across, down) = (65536 / side * x / 256, 256 * y / side);
        let (top, bottom) =
            (between(top_left, top_right, across), between(bottom_left, bottom_right, across));
        (i32::from(own) * between(top, bottom, down) / 256) as u8
    }

    proptest! {
        #[test]
        fn an_overlay_hides_as_much_as_it_is_opaque(side in 1..6u32, colour: [u8; 3], alpha: u8) {
            let [mut under, mut over] = [(); 2].map(|()| Pixmap::new(side, side).unwrap());
            under.data_mut().as_chunks_mut().0.fill([colour[0], colour[1], colour[2], 255]);
            over.data_mut().as_chunks_mut().0.fill([alpha, alpha / 2, 0, alpha]);
            overlay(&mut under, &over);
            let kept = colour.map(|own| (u32::from(own) * (256 - u32::from(alpha)) / 256) as u8);
            let expected = [kept[0] + alpha, kept[1] + alpha / 2, kept[2], 255];
            prop_assert!(under.data().chunks(4).all(|pixel| pixel == expected));
        }

        #[test]
        fn four_at_a_time_is_one_at_a_time_wherever_the_edge_cuts(
            side in 1..40, left in -40..30, top in -40..30, lights: [[u8; 3]; 4], is_even: bool, grain: u8,
        ) {
            let lights = if is_even { [lights[0]; 4] } else { lights };
            let (mut stone, mut to) = (Pixmap::new(side as u32, side as u32).unwrap(), Surface::new(25, 25));
            stone.data_mut().iter_mut().enumerate().for_each(|(at, own)| *own = (at * 37) as u8 ^ grain);
            let corners = lights.map(|[red, green, blue]| Rgb(red, green, blue));
            Shader::default().shade(&mut to, (left, top), &stone, corners);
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
