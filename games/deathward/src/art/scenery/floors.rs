//! What is laid over a room's paving, and what has crept over it.

use crate::art::palette::UNSEEN;
use crate::art::regions::Style;
use crate::art::stone::texture::{CLEAR, between, each, mix, noise, opaque, roll, shaded, texture, unit};
use crate::art::stone::{Bond, Layer, Masonry, Phase, ragged};
use stairwell_grid::Point;
use stairwell_scene::Rgb;
use strum::VariantArray;
use tiny_skia::Pixmap;

/// One of the three that a region has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Dye {
    First,
    Second,
    Third,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flooring {
    Boards,
    Mosaic,
    Carpet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cover {
    Moss,
    Water,
    Dust,
    Soot,
    Hay,
}

pub const THREAD: Rgb = Rgb::hex(0xc4a468);

impl Dye {
    pub fn colour(self, style: &Style) -> Rgb {
        style.dyes[self as usize]
    }

    /// A band, and the line in it.
    pub fn border(self, style: &Style) -> [Rgb; 2] {
        [self.colour(style).mix(UNSEEN, 35), THREAD.mix(self.colour(style), 25)]
    }
}

impl Flooring {
    /// Their patterns are short, so few tiles serve.
    pub fn layer(self, dye: Dye, at: Point) -> Layer {
        match self {
            Self::Boards => Layer::Flooring(self, Dye::First, Phase::along(at)),
            Self::Mosaic => Layer::Flooring(self, dye, Phase::along(at)),
            Self::Carpet => Layer::Flooring(self, dye, Phase::of(Point::new(0, 0))),
        }
    }

    pub fn draw(self, side: u32, phase: Phase, dye: Dye, style: &Style) -> Pixmap {
        let (dye, paving) = (dye.colour(style), style.paving);
        let (bond, stones) = match self {
            Self::Carpet => return carpet(side, dye),
            Self::Boards => {
                let planks = [0x7a5636, 0x987048].map(|wood| Rgb::hex(wood).mix(paving.stones[0], 30));
                (Bond::Courses { stones: 2, rows: 16 }, planks)
            }
            Self::Mosaic => (Bond::Chequer, [dye.mix(paving.stones[0], 30), dye.mix(paving.stones[1], 70)]),
        };
        let mortar = stones[0].mix(UNSEEN, 40);
        let masonry =
            Masonry { bond, stones, mortar, joint: 0.012, relief: 0.12, wear: 0.008, ..Masonry::DRESSED };
        masonry.draw(side, phase, 0.0)
    }
}

/// A worn trellis, with a knot where its lines cross.
fn carpet(side: u32, dye: Rgb) -> Pixmap {
    const WEAVE: f32 = 24.0;
    let (pile, thread, pixels) = (opaque(dye), opaque(THREAD), side as f32);
    texture(side, |x, y| {
        let out = (x - 0.5).abs() + (y - 0.5).abs();
        let trellis = unit((0.025 - (out - 0.5).abs()) * pixels + 0.5);
        let knot = unit((out - 0.88) * pixels + 0.5);
        let weave = roll((x * WEAVE) as i32, (y * WEAVE) as i32);
        let pile = shaded(pile, if out < 0.5 { 1.0 } else { 0.9 } + 0.1 * weave);
        mix(pile, thread, 0.16 * trellis + 0.3 * knot)
    })
}

impl Cover {
    /// A patch that reaches these corners, and meets its neighbours' along a ragged edge.
    pub fn draw(self, side: u32, corners: [bool; 4]) -> Pixmap {
        const FINE: i32 = 16;
        let Patch { edge, middle, opacity, fade, speckle, streak } = self.patch();
        let (edge, middle, corners) = (opaque(edge), opaque(middle), corners.map(f32::from));
        texture(side, |x, y| {
            let within = between(corners, x, y) - 0.2 - 0.3 * ragged(x, y);
            if within < 0.0 {
                return CLEAR;
            }
            // A streak is noise that is stretched along a diagonal.
            let (across, down) = (x * FINE as f32, y * FINE as f32);
            let tuft = speckle * (noise(across + streak * down, down * (1.0 - 0.5 * streak), FINE / 2) - 0.5);
            let thickness = unit(within / fade) * unit(1.0 + 2.0 * tuft);
            shaded(mix(edge, middle, within * 10.0), 1.0 + tuft) * each(opacity * thickness)
        })
    }

    fn patch(self) -> Patch {
        let of = |edge, middle, opacity| {
            let (edge, middle) = (Rgb::hex(edge), Rgb::hex(middle));
            Patch { edge, middle, opacity, fade: 0.25, speckle: 0.2, streak: 0.0 }
        };
        match self {
            Self::Moss => Patch { fade: 0.12, speckle: 0.5, ..of(0x3c5c30, 0x4e703c, 0.72) },
            Self::Water => Patch { fade: 0.02, speckle: 0.04, ..of(0xb0e0e8, 0x2c6490, 0.64) },
            Self::Dust => of(0xb4aca0, 0xbcb4a4, 0.4),
            Self::Soot => of(0x201c20, 0x18161a, 0.42),
            Self::Hay => Patch { speckle: 0.6, streak: 1.0, ..of(0x686040, 0x847c54, 0.72) },
        }
    }
}

struct Patch {
    edge: Rgb,
    middle: Rgb,
    opacity: f32,
    /// How far in it reaches that opacity, in tiles.
    fade: f32,
    speckle: f32,
    /// 1 if its specks are drawn out into stalks, and otherwise 0.
    streak: f32,
}
