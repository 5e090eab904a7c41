//! What is sunk into the paving: pools and chasms, and the bridges over those.
//!
//! Invariant: an edge depends only on the sides of its tile, so neighbours join into one shape.

use super::bond::{Bond, PERIOD};
use super::edges::{Sides, ragged};
use super::masonry::Phase;
use super::texture::{CLEAR, each, mix, noise, opaque, shaded, texture, unit};
use crate::art::painter::Painter;
use crate::art::painter::materials::{HIDE, ICE, INK, LEATHER, LINEN, WATER, WOOD};
use crate::art::regions::Style;
use stairwell_scene::Rgb;
use tiny_skia::Pixmap;

const DEEPS: Rgb = Rgb::hex(0x164c94);
const ABYSS: Rgb = Rgb::hex(0x020108);
/// The swells of noise in a tile.
const SWELLS: f32 = 2.0;

/// The paving shows through the shallows, under a net of light.
pub fn pool(side: u32, phase: Phase, dry: Sides) -> Pixmap {
    const NET: Bond = Bond::Rubble { across: 5, down: 8 };
    let [shallows, deeps, foam, wet] = [WATER.mix(ICE, 25), DEEPS, ICE, INK].map(opaque);
    let pixels = side as f32;
    texture(side, |x, y| {
        let within = dry.rounded_distance(x, y) - 0.03 - 0.09 * ragged(x, y);
        let bank = wet * each(0.45 * unit(1.0 + within / 0.06));
        if within * pixels < -1.0 {
            return bank;
        }
        let (x, y) = phase.spot(x, y);
        let swell = swell(x, y);
        let bent = |along: f32| (along + 0.3 * swell) % f32::from(PERIOD);
        let net = unit(1.0 - NET.place(bent(x), bent(y)).depth / 0.05);
        let depth = unit(within / 0.34);
        let water = mix(shallows, deeps, depth * (0.6 + 0.4 * swell)) * each(0.72 + 0.2 * depth);
        let surf = unit((0.035 - within) * pixels + 0.5);
        mix(bank, mix(water, foam, 0.42 * net * swell + 0.75 * surf), within * pixels + 0.5)
    })
}

/// A broken lip, a cliff under the far edge, and mist a long way down.
pub fn chasm(side: u32, phase: Phase, ground: Sides, style: &Style) -> Pixmap {
    const CLIFF: f32 = 0.9;
    const COLUMNS: f32 = 8.0;
    let [abyss, mist, rock, lip] =
        [ABYSS, ABYSS.mix(style.depths, 60), style.paving.stones[0], style.rim].map(opaque);
    let pixels = side as f32;
    texture(side, |x, y| {
        let within = ground.distance(x, y, 1.0, 1.0) - 0.02 - 0.1 * ragged(x, y);
        let (across, down) = phase.spot(x, y);
        let column = noise(across * COLUMNS, down, COLUMNS as i32 * i32::from(PERIOD));
        let haze = noise(across, down, PERIOD.into()) * (0.5 + 0.5 * swell(across, 2.0 * down));
        let void = mix(abyss, mist, (0.1 + 1.5 * haze * haze) * unit(within / 0.6));
        let near = if ground.has_north() { unit(1.0 - y / (CLIFF * (0.7 + 0.3 * column))) } else { 0.0 };
        let facet = if column > 0.5 { 1.05 } else { 0.68 };
        let cliff = mix(void, shaded(rock, facet), near + 0.6 * unit(1.0 - within / 0.1) * (1.0 - near));
        let edge = mix(CLEAR, lip * each(0.75), (within + 0.04) * pixels + 0.5);
        mix(edge, shaded(cliff, 0.45 + 0.55 * unit(within / 0.05)), within * pixels + 0.5)
    })
}

/// Planks between two ropes.
pub fn bridge(side: u32, runs_down: bool) -> Pixmap {
    Painter::square(side, |painter| {
        let painter = &mut painter.turned(if runs_down { 90.0 } else { 0.0 });
        painter.limb(HIDE, 7.0, "-9,24 109,24|-9,76 109,76");
        painter.solid(LEATHER.mix(LINEN, 35), "2,8 23,9 23,93 2,92|52,6 73,7 73,91 52,92");
        painter.solid(WOOD.mix(LINEN, 35), "27,10 48,8 48,90 27,91|77,9 98,10 98,94 77,92");
        painter.limb(LINEN, 3.0, "-9,15 109,15|-9,85 109,85");
    })
}

fn swell(x: f32, y: f32) -> f32 {
    noise(x * SWELLS, y * SWELLS, SWELLS as i32 * i32::from(PERIOD))
}
