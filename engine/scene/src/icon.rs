//! Stairwell's own icon: a spiral stair seen from above, with fire at the bottom.
//!
//! Invariant: it has at most [`SHADES`] colours, so that its files can be small.

use crate::{Picture, Rgb, Surface};
use std::f32::consts::TAU;

/// With round corners, for a window or a heading.
pub const PICTURE: Picture =
    Picture { game: "stairwell", id: 0, draw: |_, side| rounded(side), glyph: '>', ink: RAMP[3] };

pub const SHADES: u8 = 65;
/// From night to flame.
const RAMP: [Rgb; 5] =
    [Rgb::hex(0x120d1e), Rgb::hex(0x4a2262), Rgb::hex(0xc2443c), Rgb::hex(0xf6a03c), Rgb::hex(0xffecb0)];

const STEPS_A_TURN: f32 = 14.0;
/// The radius of the top step, as a share of the side, and what is left of a radius one turn further down.
const TOP_RADIUS: f32 = 0.72;
const NARROWING: f32 = 0.45;
/// The share of the gloom that is left one step further down.
const GLOOM: f32 = 0.935;
/// Shares of a step: of its length that the rail takes, and of its width that the step above shades.
const RAIL: f32 = 0.09;
const SHADOW: f32 = 0.2;
/// As a share of the side.
const CORNER_RADIUS: f32 = 0.22;
/// Each pixel is the mean of its points at these places, across and down.
const SAMPLES: [f32; 3] = [0.17, 0.5, 0.83];

/// Opaque to its edges, for a launcher to crop to its own shape.
pub fn square(side: u32) -> Surface {
    let mut surface = Surface::new(side, side);
    for (index, pixel) in (0..).zip(surface.rgba_mut().as_chunks_mut().0) {
        let along = |pixel: u32| SAMPLES.map(|sample| (pixel as f32 + sample) / side as f32 - 0.5);
        let points = along(index % side).into_iter().flat_map(|x| along(index / side).map(|y| (x, y)));
        let light = points.map(light).sum::<f32>() / SAMPLES.len().pow(2) as f32;
        let Rgb(red, green, blue) = colour(light);
        *pixel = [red, green, blue, u8::MAX];
    }
    surface
}

fn rounded(side: u32) -> Surface {
    let (mut surface, middle, radius) = (square(side), side as f32 / 2.0, side as f32 * CORNER_RADIUS);
    for (index, [.., alpha]) in (0..).zip(surface.rgba_mut().as_chunks_mut::<4>().0) {
        let into_corner = |pixel: u32| ((pixel as f32 + 0.5 - middle).abs() - (middle - radius)).max(0.0);
        let inside = radius + 0.5 - into_corner(index % side).hypot(into_corner(index / side));
        *alpha = (inside.clamp(0.0, 1.0) * 255.0) as u8;
    }
    surface
}

/// From 0 to 1, at a point that is measured in sides from the middle.
fn light((x, y): (f32, f32)) -> f32 {
    let bearing = (y.atan2(x) / TAU + 0.375).rem_euclid(1.0);
    // A line out from the middle crosses the stair once a turn.
    let turns = (x.hypot(y).max(f32::EPSILON) / TOP_RADIUS).ln() / NARROWING.ln() - bearing;
    let steps = (turns.floor() + bearing) * STEPS_A_TURN;
    let lit = (1.12 - GLOOM.powf(steps.floor())).clamp(0.12, 1.0);
    match () {
        _ if turns.rem_euclid(1.0) > 1.0 - RAIL => 0.0,
        _ if steps.rem_euclid(1.0) < SHADOW => 0.62 * lit,
        _ => lit,
    }
}

fn colour(light: f32) -> Rgb {
    let (last, spans) = (usize::from(SHADES - 1), RAMP.len() - 1);
    let percent = (light * last as f32).round() as usize * spans * 100 / last;
    let span = (percent / 100).min(spans - 1);
    RAMP[span].mix(RAMP[span + 1], (percent - 100 * span) as u8)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn the_square_is_opaque_in_few_colours_and_only_the_picture_loses_its_corners() {
        let (square, picture) = (square(64), PICTURE.surface(64));
        let colours: HashSet<_> = square.rgba().chunks(4).collect();
        assert!((30..=SHADES.into()).contains(&colours.len()), "{}", colours.len());
        assert!(colours.iter().all(|pixel| pixel[3] == u8::MAX));
        let alpha = |x: usize, y: usize| picture.rgba()[4 * (64 * y + x) + 3];
        assert_eq!([alpha(0, 0), alpha(63, 63), alpha(32, 0), alpha(32, 32)], [0, 0, 255, 255]);
    }
}
