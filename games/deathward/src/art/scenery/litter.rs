//! Small things that lie about.
//!
//! Invariant: they are flat, dull and in scattered pieces, with no inked edge. Whatever matters is none of those.

use crate::art::painter::materials::{BONE, FIRE, HIDE, INK};
use crate::art::painter::{Painter, Spot};
use crate::art::palette::WHITE;
use crate::art::regions::Style;
use crate::art::stone::texture::roll;
use stairwell_scene::Rgb;
use tiny_skia::Pixmap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Litter {
    Cracks,
    Rubble,
    Straw,
    Roots,
    Toadstools,
    Bones,
    Wax,
    Cinders,
}

impl Litter {
    /// How many ways each can lie.
    pub const WAYS: u8 = 4;

    pub fn draw(self, side: u32, way: u8, style: &Style) -> Pixmap {
        let (stone, quarter) = (style.paving.stones[1], 90.0 * f32::from(way));
        Painter::square(side, |painter| match self {
            Self::Cracks => {
                let lines = "8,30 26,38 34,54 56,60 66,78 84,86|34,54 26,72|56,60 72,50 80,52";
                painter.turned(quarter).faint(0.42).trace(INK, 2.4, lines);
            }
            Self::Roots => {
                let painter = &mut painter.turned(quarter);
                let root = "3,26 24~14 40~52 66~44 96,70";
                painter.faint(0.3).trace(INK, 9.0, root);
                painter.trace(HIDE.mix(stone, 20), 5.5, root);
                painter.trace(HIDE.mix(stone, 30), 3.0, "36,40 26~66 44~74 38,94|62,48 70~24 88,18");
            }
            Self::Straw => {
                let (wisp, straw) = ("4,56 96,40|14,70 84,62|24,30 90,16", Rgb::hex(0xbcb484));
                scattered(painter, way, 4, |it, turn| {
                    it.turned(turn / 2.0).faint(0.7).trace(straw, 7.0, wisp)
                });
            }
            Self::Rubble => scattered(painter, way, 4, |it, _| {
                it.faint(0.35).oval(INK, (54.0, 68.0), 36.0, 18.0);
                it.flat(stone.mix(INK, 22), "18,62 28,32 60,24 82,46 76,70 42,76");
                it.flat(stone.mix(WHITE, 12), "22,54 28,32 60,24 76,42 50,54");
            }),
            Self::Toadstools => scattered(painter, way, 3, |it, _| {
                it.faint(0.3).oval(INK, (52.0, 86.0), 30.0, 10.0);
                it.flat(BONE.mix(stone, 45), "42,48 58,48 60,86 40,86");
                it.flat(Rgb::hex(0x84dcd4).mix(stone, 25), "12,54 14~14 86~14 88,54");
            }),
            Self::Bones => scattered(painter, way, 3, |it, turn| {
                let (it, bone) = (&mut it.turned(turn), "14,50 86,50|12,44 12,56|88,44 88,56");
                it.faint(0.25).trace(INK, 22.0, "14,54 86,54");
                it.trace(BONE.mix(stone, 42), 12.0, bone);
            }),
            Self::Wax => scattered(painter, way, 2, |it, _| {
                it.faint(0.6).oval(BONE.mix(stone, 35), (50.0, 76.0), 34.0, 14.0);
                it.flat(BONE.mix(stone, 20), "38,38 62,44 62,76 38,76");
                it.faint(0.7).trace(INK, 5.0, "50,40 52,28");
            }),
            Self::Cinders => scattered(painter, way, 4, |it, turn| {
                let it = &mut it.turned(turn);
                it.flat(INK.mix(stone, 25), "22,60 32,30 64,26 80,52 56,74");
                it.faint(0.75).trace(FIRE, 7.0, "38,54 50,46 62,52");
            }),
        })
    }
}

/// Draws small pieces round the middle of the tile. Each is given an angle of its own, in degrees.
fn scattered(painter: &mut Painter, way: u8, count: i32, piece: impl Fn(&mut Painter, f32)) {
    const PLACES: [Spot; 5] = [(26.0, 28.0), (70.0, 72.0), (72.0, 30.0), (28.0, 72.0), (50.0, 52.0)];
    for index in 0..count {
        let [across, down, size, turn] = [0, 1, 2, 3].map(|what| roll(4 * index + what, way.into()));
        let (x, y) = PLACES[(index as usize + 2 * usize::from(way)) % PLACES.len()];
        piece(
            &mut painter.at((x + 14.0 * across - 7.0, y + 14.0 * down - 7.0), 0.2 + 0.18 * size),
            180.0 * turn,
        );
    }
}
