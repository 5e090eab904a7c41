//! What hangs on the face of a wall, or is set into it. Nothing that matters is ever drawn there.

use super::Dye;
use super::floors::THREAD;
use crate::art::painter::Painter;
use crate::art::painter::materials::{
    BONE, FIRE, HIDE, INK, IRON, MOSS, SLATE, SPARK, WHITE, WOOD, dark, light,
};
use crate::art::regions::Style;
use crate::art::stone::Layer;
use stairwell_scene::Rgb;
use tiny_skia::Pixmap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hanging {
    Banner,
    Pilaster,
    Shelves,
    Casks,
    Niche,
    Cobweb,
    Fissure,
    Roots,
    Trickle,
    Timbers,
    Bars,
    Chains,
    Torch,
    Candles,
    Brazier,
    Furnace,
    Fungus,
    Crystals,
}

const FOXFIRE: Rgb = Rgb::hex(0x60f0d8);
const QUARTZ: Rgb = Rgb::hex(0x88a8ff);
const BLACK_IRON: Rgb = Rgb::hex(0x2a2830);
const ARCH: &str = "20,94 20,58 20~36 80~36 80,58 80,94";

impl Hanging {
    /// Only a banner is dyed.
    pub fn layer(self, dye: Dye) -> Layer {
        Layer::Hanging(self, if self == Self::Banner { dye } else { Dye::First })
    }

    /// The light that it gives.
    pub fn light(self) -> Option<Rgb> {
        match self {
            Self::Torch | Self::Brazier | Self::Furnace => Some(Rgb::hex(0xffdca0)),
            Self::Candles => Some(Rgb::hex(0xffecc0)),
            Self::Fungus => Some(light(FOXFIRE)),
            Self::Crystals => Some(light(QUARTZ)),
            _ => None,
        }
    }

    pub fn draw(self, side: u32, dye: Dye, style: &Style) -> Pixmap {
        Painter::square(side, |painter| self.trace(painter, dye.colour(style), style))
    }

    fn trace(self, painter: &mut Painter, dye: Rgb, style: &Style) {
        match self {
            Self::Banner => {
                painter.faint(0.45).flat(INK, "24,24 82,24 82,99 53,88 24,99");
                painter.flat(dye.mix(WHITE, 8), "24,22 76,22 76,97 50,82 24,97");
                painter.trace(THREAD, 2.5, "30,28 30,86 50,75 70,86 70,28");
                painter.flat(THREAD, "50,36 61,51 50,66 39,51");
                painter.trace(BLACK_IRON, 6.0, "17,22 83,22");
            }
            Self::Pilaster => {
                let stone = style.rim.mix(style.wall_face.stones[0], 35);
                painter.faint(0.5).flat(INK, "25,26 80,26 80,100 25,100");
                painter.flat(stone, "30,24 70,24 70,100 30,100");
                painter.trace(dark(stone), 3.0, "39,38 39,86|50,38 50,86|61,38 61,86|26,35 74,35");
                painter.flat(light(stone), "20,19 80,19 75,33 25,33|26,88 74,88 78,100 22,100");
            }
            Self::Shelves => shelves(painter, style),
            Self::Casks => painter.mirrored(|painter| {
                painter.dot(BLACK_IRON, (26.0, 73.0), 25.0);
                painter.dot(WOOD.mix(THREAD, 25), (26.0, 73.0), 20.0);
                painter.trace(HIDE, 2.0, "16,57 16,89|26,54 26,92|36,57 36,89");
                painter.dot(INK, (26.0, 81.0), 3.5);
            }),
            Self::Niche => {
                recess(painter, style);
                painter.flat(THREAD.mix(HIDE, 25), "40,54 60,54 56,62 72~72 58,91 42,91 28~72 44,62");
                painter.faint(0.5).trace(INK, 3.0, "38,74 62,74");
            }
            Self::Cobweb => {
                let spokes = "4,30 96,30|50,30 10,70|50,30 34,92|50,30 68,92|50,30 92,68";
                let rings = "30,30 38~38 34,46 44~46 44,54 50~48 57,54 58~46 66,45 63~38 70,30|\
                             12,30 26~44 18,62 36~60 38,78 50~66 64,78 66~60 83,60 76~44 88,30";
                painter.faint(0.4).flat(INK, "4,30 96,30 88,66 66,88 36,88 14,68");
                painter.faint(0.8).trace(WHITE, 1.8, spokes);
                painter.faint(0.7).trace(WHITE, 1.6, rings);
            }
            Self::Fissure => {
                painter.faint(0.85).flat(INK, "44,28 58,28 52,46 66,62 54,78 58,98 44,78 52,62 38,48")
            }
            Self::Roots => {
                let (thick, thin) = (
                    "2,28 24~24 34~44 28,62|98,27 70~24 58~40 66,56",
                    "28,62 22~78 32,97|66,56 76~72 68,92|33,46 50~56 46,80|78,28 90~46 86,66|14,28 8~44 12,60",
                );
                painter.faint(0.55).trace(INK, 13.0, thick);
                painter.faint(0.55).trace(INK, 8.0, thin);
                painter.trace(WOOD.mix(HIDE, 30), 8.0, thick);
                painter.trace(WOOD.mix(HIDE, 20), 4.0, thin);
                painter.trace(MOSS, 6.0, "40,58 44,55|84,50 90,46|16,74 21,72|58,26 64,23|10,42 6,40");
            }
            Self::Trickle => {
                painter.flat(INK, "32,44 34~30 66~30 68,44");
                painter.faint(0.8).flat(Rgb::hex(0x58a8dc), "36,42 64,42 70,100 30,100");
                painter.faint(0.7).trace(
                    WHITE,
                    2.5,
                    "43,46 41,70|56,54 58,84|48,74 48,90|30,97 42,95|56,96 70,97",
                );
            }
            Self::Timbers => {
                let frame = "50,32 50,97|6,32 94,32|50,64 22,34|50,64 78,34";
                painter.trace(INK.mix(HIDE, 40), 14.0, frame);
                painter.trace(WOOD.mix(THREAD, 30), 9.0, frame);
            }
            Self::Bars => {
                painter.flat(INK, "8,99 8,50 8~32 92~32 92,50 92,99");
                painter.trace(
                    IRON.mix(BONE, 25),
                    4.5,
                    "20,40 20,97|35,37 35,97|50,36 50,97|65,37 65,97|80,40 80,97",
                );
                painter.trace(SLATE, 5.0, "10,56 90,56|10,84 90,84");
            }
            Self::Chains => painter.mirrored(|painter| {
                painter.faint(0.8).flat(INK, "8,32 50,32 50,99 8,99");

                painter.trace(IRON.mix(BONE, 45), 6.0, "28,38 28,43|28,52 28,57|28,66 28,71");
                painter.ring(IRON.mix(BONE, 45), 4.0, (28.0, 82.0), 9.0);
            }),
            Self::Torch => {
                painter.halo(FIRE, (50.0, 48.0), 46.0);
                painter.flat(BLACK_IRON, "36,60 64,60 56,72 54,94 46,94 44,72");
                flame(&mut painter.at((50.0, 40.0), 0.46));
            }
            Self::Candles => {
                recess(painter, style);
                painter.halo(SPARK.mix(FIRE, 50), (50.0, 62.0), 32.0);
                painter.trace(BONE, 8.0, "35,78 35,89|50,68 50,89|65,81 65,89");
                for top in [(35.0, 67.0), (50.0, 57.0), (65.0, 70.0)] {
                    painter.oval(SPARK, top, 3.5, 6.5);
                }
            }
            Self::Brazier => {
                painter.halo(FIRE, (50.0, 48.0), 48.0);
                flame(&mut painter.at((38.0, 47.0), 0.4));
                flame(&mut painter.at((58.0, 39.0), 0.56));
                painter.flat(BLACK_IRON, "18,62 82,62 72~82 56,82 62,98 38,98 44,82 28~82");
                painter.trace(THREAD, 3.0, "19,63 81,63");
            }
            Self::Furnace => {
                painter.trace(BLACK_IRON, 16.0, ARCH);
                painter.flat(FIRE, ARCH);
                painter.flat(SPARK, "28,94 30~60 44~76 52~48 64~76 72~64 72,94");
                painter.trace(BLACK_IRON, 4.5, "35,42 35,95|50,38 50,95|65,42 65,95|20,95 80,95");
            }
            Self::Fungus => {
                painter.faint(0.8).halo(FOXFIRE, (50.0, 58.0), 42.0);
                for (place, size) in [((34.0, 52.0), 0.5), ((68.0, 66.0), 0.42), ((42.0, 84.0), 0.34)] {
                    let painter = &mut painter.at(place, size);
                    painter.oval(INK.mix(FOXFIRE, 25), (50.0, 60.0), 46.0, 16.0);
                    painter.flat(light(FOXFIRE), "2,56 10~14 90~14 98,56");
                }
            }
            Self::Crystals => {
                painter.halo(QUARTZ, (50.0, 58.0), 42.0);
                for (place, size, lean) in
                    [((30.0, 74.0), 0.5, -28.0), ((71.0, 76.0), 0.44, 30.0), ((50.0, 62.0), 0.72, 4.0)]
                {
                    let mut placed = painter.at(place, size);
                    let painter = &mut placed.turned(lean);
                    painter.flat(dark(QUARTZ), "50,0 70,26 64,98 36,98 30,26");
                    painter.flat(light(QUARTZ), "50,0 52,30 50,98 36,98 30,26");
                }
            }
        }
    }
}

fn recess(painter: &mut Painter, style: &Style) {
    painter.trace(style.rim.mix(INK, 25), 9.0, ARCH);
    painter.flat(INK.mix(style.hue, 10), ARCH);
}

fn flame(painter: &mut Painter) {
    painter.flat(FIRE, "56~0 56~0 58~30 88~62 68~98 28~98 14~58 42~32");
    painter.flat(SPARK, "52~30 52~30 72~70 60~96 36~96 30~68");
}

fn shelves(painter: &mut Painter, style: &Style) {
    let books = [
        "10,42 18,42 18,62 10,62|42,40 52,40 52,62 42,62|30,72 38,72 38,93 30,93|78,74 88,74 88,93 78,93",
        "20,45 30,45 30,62 20,62|70,42 78,40 86,60 78,62|10,74 18,74 18,93 10,93|56,71 66,71 66,93 56,93",
        "32,41 40,41 40,62 32,62|54,46 62,46 62,62 54,62|20,71 28,71 28,93 20,93|68,76 76,76 76,93 68,93",
    ];
    painter.flat(INK.mix(HIDE, 35), "2,32 98,32 98,98 2,98");
    books.into_iter().zip(style.dyes).for_each(|(spines, dye)| painter.flat(dye.mix(BONE, 28), spines));
    painter.trace(WOOD, 6.0, "3,34 97,34 97,96 3,96 3,34|3,65 97,65");
}
