//! Pictures made pixel by pixel, which for masonry is both richer and quicker than filling a path for each stone.
//!
//! Helpers are always inlined and vectors are written out, since a build for size would do neither.

use stairwell_scene::Rgb;
use tiny_skia::Pixmap;
use wide::f32x4;

/// Red, green, blue and alpha from 0 to 255, premultiplied.
pub type Colour = f32x4;

pub const CLEAR: Colour = Colour::ZERO;

/// `colour_at` is given the middle of each pixel, from 0 to 1 across and down.
#[inline(always)]
pub fn texture(side: u32, colour_at: impl Fn(f32, f32) -> Colour) -> Pixmap {
    let mut pixmap = Pixmap::new(side, side).expect("a tile's side is neither 0 nor huge");
    let (step, pixels) = (1.0 / side as f32, pixmap.data_mut().as_chunks_mut::<4>().0);
    let mut y = step / 2.0;
    for row in pixels.chunks_exact_mut(side as usize) {
        let mut x = step / 2.0;
        for pixel in row {
            let [red, green, blue, alpha] = colour_at(x, y).fast_min(each(255.0)).fast_trunc_int().to_array();
            *pixel = [red as u8, green as u8, blue as u8, alpha as u8];
            x += step;
        }
        y += step;
    }
    pixmap
}

/// Each pixel is the nearest of `small`'s.
pub fn stretched(small: &Pixmap, side: u32) -> Pixmap {
    let mut pixmap = Pixmap::new(side, side).expect("a tile's side is neither 0 nor huge");
    let nearest: Vec<usize> = (0..side).map(|along| (along * small.width() / side) as usize).collect();
    for (row, y) in pixmap.pixels_mut().chunks_exact_mut(side as usize).zip(&nearest) {
        let source = &small.pixels()[y * small.width() as usize..];
        for x in 0..row.len() {
            row[x] = source[nearest[x]];
        }
    }
    pixmap
}

#[inline(always)]
pub fn opaque(Rgb(red, green, blue): Rgb) -> Colour {
    Colour::new([red.into(), green.into(), blue.into(), 255.0])
}

#[inline(always)]
pub fn each(value: f32) -> Colour {
    Colour::new([value, value, value, value])
}

/// Lighter above 1 and darker below, and no less opaque.
#[inline(always)]
pub fn shaded(colour: Colour, by: f32) -> Colour {
    colour * Colour::new([by, by, by, 1.0])
}

/// `share` is held between 0 and 1.
#[inline(always)]
pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    from + (to - from) * each(unit(share))
}

#[inline(always)]
pub fn unit(value: f32) -> f32 {
    most(least(value, 1.0), 0.0)
}

/// In wasm `f32::min` is a call, for the sake of NaN.
#[inline(always)]
pub fn least(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline(always)]
pub fn most(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline(always)]
pub fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// The whole part and the fraction of a number that is not negative.
#[inline(always)]
pub fn split(value: f32) -> (i32, f32) {
    let whole = value as i32;
    (whole, value - whole as f32)
}

/// From 0 to 1, and always the same for a pair of numbers.
#[inline(always)]
pub const fn roll(a: i32, b: i32) -> f32 {
    let mixed = (a as u32).wrapping_mul(0x9e37_79b1) ^ (b as u32).wrapping_add(7).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 16) as i32 as f32 * (1.0 / 65536.0)
}

pub const LONGEST_PERIOD: i32 = 32;

/// The rolls of [`noise`], in reading order.
static LATTICE: [f32; (LONGEST_PERIOD * LONGEST_PERIOD) as usize] = {
    let (mut rolls, mut index) = ([0.0; _], 0);
    while index < LONGEST_PERIOD * LONGEST_PERIOD {
        rolls[index as usize] = roll(index % LONGEST_PERIOD, index / LONGEST_PERIOD);
        index += 1;
    }
    rolls
};

/// Runs smoothly between a roll at each whole number, and repeats after `period`, which is a power of two.
#[inline(always)]
pub fn noise(x: f32, y: f32, period: i32) -> f32 {
    let ((column, across), (row, down), wrap) = (split(x), split(y), (period - 1) & (LONGEST_PERIOD - 1));
    let (left, right) = ((column & wrap) as usize, ((column + 1) & wrap) as usize);
    let (top, bottom) =
        ((LONGEST_PERIOD * (row & wrap)) as usize, (LONGEST_PERIOD * ((row + 1) & wrap)) as usize);
    let corners =
        [LATTICE[top + left], LATTICE[top + right], LATTICE[bottom + left], LATTICE[bottom + right]];
    between(corners, across, down)
}

/// The value inside a square, from those at its top left, top right, bottom left and bottom right.
#[inline(always)]
pub fn between([top_left, top_right, bottom_left, bottom_right]: [f32; 4], across: f32, down: f32) -> f32 {
    let top = top_left + (top_right - top_left) * across;
    top + (bottom_left + (bottom_right - bottom_left) * across - top) * down
}
