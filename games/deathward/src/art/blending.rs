//! Mixes a colour into a row of pixels, four at a time.
//!
//! Vectors are written out, since a build for size fills `[value; 4]` with a loop.

use bytemuck::cast;
use stairwell_scene::Rgb;
use wide::{i32x4, u16x8};

/// Full opacity, in the fixed point that blending uses.
pub const FULL: u32 = 256;

type Pixel = [u8; 4];

/// `alphas` is given the place of the first of four pixels, and gives their opacities, which are held to 0 to
/// [`FULL`]. The last four may reach past the end of the row.
#[inline(always)]
pub fn blend_row(pixels: &mut [Pixel], Rgb(red, green, blue): Rgb, alphas: impl Fn(usize) -> [i32; 4]) {
    let colour = [red, green, blue, 0];
    let over = cast([colour, colour, colour, colour]);
    let (quads, rest) = pixels.as_chunks_mut::<4>();
    for (place, quad) in quads.iter_mut().enumerate() {
        *quad = cast(mixed(cast(*quad), over, alphas(4 * place)));
    }
    if let [first, .., last] | [first @ last] = *rest {
        let under = cast([first, rest[rest.len() / 2], last, last]);
        let blended: [Pixel; 4] = cast(mixed(under, over, alphas(4 * quads.len())));
        rest.iter_mut().zip(blended).for_each(|(pixel, blended)| *pixel = blended);
    }
}

/// A lane lies over two channels of a pixel: red and green, or blue and alpha.
#[inline(always)]
fn mixed(under: u16x8, over: u16x8, alphas: [i32; 4]) -> u16x8 {
    const MOST: i32x4 = i32x4::new([FULL as i32; 4]);
    const WHOLE: u16x8 = u16x8::new([FULL as u16; 8]);
    const LOW_BYTE: u16x8 = u16x8::new([0xff; 8]);
    const HIGH_BYTE: u16x8 = u16x8::new([0xff00; 8]);
    const OPAQUE: u16x8 = u16x8::new([0, 0xff00, 0, 0xff00, 0, 0xff00, 0, 0xff00]);
    let alphas = i32x4::new(alphas).max(i32x4::ZERO).min(MOST);
    let doubled: i32x4 = alphas << 16;
    let alpha: u16x8 = cast(alphas | doubled);
    let kept = WHOLE - alpha;
    let (under_high, over_high): (u16x8, u16x8) = (under >> 8, over >> 8);
    let red_blue: u16x8 = ((under & LOW_BYTE) * kept + (over & LOW_BYTE) * alpha) >> 8;
    red_blue | (under_high * kept + over_high * alpha) & HIGH_BYTE | OPAQUE
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn four_at_a_time_is_one_at_a_time_in_a_row_of_any_length(
            under in prop::collection::vec(any::<Pixel>(), 0..12),
            alphas in prop::array::uniform16(-50..300),
            colour: [u8; 3],
        ) {
            let mut row = under.clone();
            blend_row(&mut row, Rgb(colour[0], colour[1], colour[2]), |at| *alphas[at..].first_chunk().unwrap());
            for ((pixel, under), alpha) in row.into_iter().zip(under).zip(alphas.map(|it| it.clamp(0, 256))) {
                let mix = |at: usize| ((i32::from(under[at]) * (256 - alpha) + i32::from(colour[at]) * alpha) / 256) as u8;
                prop_assert_eq!(pixel, [mix(0), mix(1), mix(2), 255]);
            }
        }
    }
}
