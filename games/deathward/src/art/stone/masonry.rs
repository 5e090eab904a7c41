//! Gives the stones of a bond their colour, relief and wear.

use super::bond::{Bond, PERIOD};
use super::texture::{CLEAR, mix, most, noise, opaque, roll, shaded, texture, unit};
use stairwell_grid::Point;
use stairwell_scene::Rgb;
use tiny_skia::Pixmap;

/// Lengths are in tiles.
#[derive(Clone, Copy)]
pub struct Masonry {
    pub bond: Bond,
    /// Each stone has a colour between these two.
    pub stones: [Rgb; 2],
    pub mortar: Rgb,
    /// What shows in the mortar here and there.
    pub seams: Option<Rgb>,
    /// Half the width of a joint.
    pub joint: f32,
    /// How far in from its edge a stone is rounded.
    pub bevel: f32,
    /// How much lighter or darker the bevel is.
    pub relief: f32,
    /// How far the edges are chipped.
    pub wear: f32,
}

/// Which tile of a bond's period this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Phase(u8, u8);

impl Phase {
    pub fn of(at: Point) -> Self {
        Self(at.x.rem_euclid(PERIOD) as u8, at.y.rem_euclid(PERIOD) as u8)
    }

    /// For a wall's face, which is the same on every row.
    pub fn along(at: Point) -> Self {
        Self::of(Point::new(at.x, 0))
    }

    /// From a place on the tile to one in the period.
    #[inline(always)]
    pub fn spot(self, x: f32, y: f32) -> (f32, f32) {
        (x + f32::from(self.0), y + f32::from(self.1))
    }
}

impl Masonry {
    pub const DRESSED: Self = Self {
        bond: Bond::Flags,
        stones: [Rgb::hex(0x909090); 2],
        mortar: Rgb::hex(0x303030),
        seams: None,
        joint: 0.018,
        bevel: 0.06,
        relief: 0.3,
        wear: 0.025,
    };

    /// In white light, and clear above `top`.
    pub fn draw(&self, side: u32, phase: Phase, top: f32) -> Pixmap {
        const CHIPS: f32 = 8.0;
        const STAINS: f32 = 2.0;
        const GRAIN: f32 = 40.0;
        let [dark, pale] = self.stones.map(opaque);
        let (mortar, seams) = (opaque(self.mortar), opaque(self.seams.unwrap_or(self.mortar)));
        let (pixels, per_bevel) = (side as f32, 1.0 / self.bevel);
        texture(side, |x, y| {
            if y < top {
                return CLEAR;
            }
            let (x, y) = phase.spot(x, y);
            let place = self.bond.place(x, y);
            let chip = noise(x * CHIPS, y * CHIPS, CHIPS as i32 * i32::from(PERIOD)) - 0.5;
            let stain = noise(x * STAINS, y * STAINS, STAINS as i32 * i32::from(PERIOD)) - 0.5;
            let grain = roll((x * GRAIN) as i32, (y * GRAIN) as i32) - 0.5;
            let depth = place.depth - self.joint + self.wear * chip;
            let slope = self.relief * place.tilt * unit(1.0 - depth * per_bevel);
            let shade = most(1.0 + slope + 0.14 * stain + 0.07 * chip + 0.05 * grain, 0.0);
            let stone = shaded(mix(dark, pale, place.tone), shade);
            mix(mix(mortar, seams, 4.0 * stain - 0.2), stone, depth * pixels + 0.5)
        })
    }

    /// Only the joints, as lines of `ink` on `paper`.
    pub fn trace(&self, side: u32, phase: Phase, [paper, ink]: [Rgb; 2]) -> Pixmap {
        const HALF_LINE: f32 = 0.014;
        let (paper, ink, pixels) = (opaque(paper), opaque(ink), side as f32);
        texture(side, |x, y| {
            let (x, y) = phase.spot(x, y);
            mix(ink, paper, (self.bond.place(x, y).depth - HALF_LINE) * pixels + 0.5)
        })
    }
}
