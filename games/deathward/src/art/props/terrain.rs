//! Wild's terrain, as far as it stands on the ground, and a picture of each kind for the Kodex.

use super::fixtures;
use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use crate::content::TerrainKind;
use stairwell_scene::Rgb;

const BLACK_IRON: Rgb = Rgb::hex(0x4a4a58);
const DOORWAY: &str = "17,98 17,42 17~13 83~13 83,42 83,98";

pub fn draw(painter: &mut Painter, kind: TerrainKind) {
    match kind {
        TerrainKind::Door => door(painter, false),
        TerrainKind::Water => {
            painter.solid(STONE, "2~20 54~10 100~22 98~88 44~94 0~84");
            painter.solid(WATER, "10~28 54~20 92~30 90~80 44~86 8~76");
            painter.trace(
                ICE,
                3.6,
                "26,42 34~34 44~48 52,40|48,58 56~50 66~64 76,54|24,68 32~60 40~74 48,68",
            );
        }
        TerrainKind::Chasm => {
            let pit = "12,26 34,16 56,22 80,15 90,40 85,66 88,84 58,88 36,82 13,87 9,56";
            painter.solid(STONE, "3,6 97,6 97,96 3,96");
            painter.solid(INK, pit);
            painter.flat(SLATE, "12,26 34,16 56,22 80,15 86,32 78,52 70,38 58,60 48,40 36,54 26,38 16,56");
            painter.trace(INK, 2.0, "34,18 35,40|56,24 57,44|76,18 76,36");
            painter.halo(NIGHT, (50.0, 68.0), 22.0);
        }
        TerrainKind::Brazier => {
            painter.shadow(32.0);
            painter.limb(BLACK_IRON, 5.0, "40,66 36~82 26,92|60,66 64~82 74,92|50,68 50,93");
            flames(&mut painter.at((50.0, 27.0), 0.64));
            bowl(painter, GLARE);
        }
        TerrainKind::Fire => {
            painter.faint(0.55).oval(INK, (50.0, 82.0), 46.0, 14.0);
            flames(&mut painter.at((50.0, 50.0), 0.92));
        }
    }
}

/// Set in a wall that runs across the picture.
pub fn door(painter: &mut Painter, is_open: bool) {
    painter.solid(STONE.mix(PARCHMENT, 35), "5,99 5,38 5~1 95~1 95,38 95,99");
    painter.mirrored(|painter| {
        painter.trace(SLATE, 2.0, "5,78 17,78|5,56 17,56|7,32 18,37|21,12 29,22|43,3 44,14")
    });
    if is_open {
        painter.flat(INK.mix(HIDE, 35), DOORWAY);
        return painter.solid(LEATHER, "4,22 20,32 20,97 4,99");
    }
    painter.solid(LEATHER, DOORWAY);
    painter.trace(HIDE, 2.2, "34,20 34,97|50,16 50,97|66,20 66,97");
    painter.limb(BLACK_IRON, 5.0, "20,42 80,42|20,82 80,82");
    painter.ring(INK, 6.5, (68.0, 62.0), 6.5);
    painter.ring(GOLD, 3.2, (68.0, 62.0), 6.5);
}

/// Set in a wall that runs down the picture, and so seen from above.
pub fn sideways_door(painter: &mut Painter, is_open: bool) {
    if is_open {
        painter.solid(LEATHER, "52,2 98,2 98,22 52,22");
    } else {
        painter.faint(0.35).flat(INK, "24,4 82,4 82,98 24,98");
        painter.solid(LEATHER, "31,6 69,6 69,94 31,94");
        painter.trace(HIDE, 2.2, "44,8 44,92|56,8 56,92");
        painter.limb(BLACK_IRON, 5.0, "32,27 68,27|32,73 68,73");
        painter.mirrored(|painter| {
            painter.ring(INK, 6.5, (25.0, 50.0), 6.0);
            painter.ring(GOLD, 3.2, (25.0, 50.0), 6.0);
        });
    }
    painter.solid(STONE.mix(PARCHMENT, 35), "24,1 76,1 76,12 24,12|24,88 76,88 76,99 24,99");
}

pub fn tipped_brazier(painter: &mut Painter) {
    painter.faint(0.5).oval(INK, (56.0, 82.0), 42.0, 13.0);
    painter.limb(BLACK_IRON, 5.0, "34,52 20~46 10,36|32,70 18~76 10,86|32,61 7,60");
    bowl(&mut painter.at((56.0, 62.0), 0.9).turned(98.0), SLATE);
    painter.solid(SLATE, "66,88 72,78 80,81 82,90|84,84 90,78 96,86");
}

pub fn sealed_stairs(painter: &mut Painter) {
    fixtures::stairs_down(painter);
    painter.faint(0.6).flat(INK, "8,8 92,8 92,92 8,92");
    painter.limb(IRON, 5.0, "20,7 20,93|40,7 40,93|60,7 60,93|80,7 80,93|7,26 93,26|7,74 93,74");
    painter.halo(GLARE, (50.0, 52.0), 36.0);
    painter.ball(BLOOD, (50.0, 50.0), 18.0);
    painter.dot(INK, (50.0, 45.0), 5.5);
    painter.flat(INK, "48,46 52,46 55,61 45,61");
}

fn bowl(painter: &mut Painter, coals: Rgb) {
    painter.solid(BLACK_IRON, "20,50 80,50 74~74 26~74");
    painter.trace(coals, 3.6, "36,58 38,64|50,59 50,66|64,58 62,64");
    painter.limb(BRONZE, 4.5, "19,50 81,50");
}

fn flames(painter: &mut Painter) {
    painter
        .flat(BLOOD.mix(FIRE, 35), "20,92 0~72 14,36 26,54 24~28 46,2 48~26 64,40 76,20 80~44 100~66 80,92");
    painter.flat(FIRE.mix(GOLD, 30), "26,92 12~76 18,56 31,68 32~42 44,24 48~44 63,56 73,42 90~72 74,92");
    painter.flat(SPARK, "36,92 26~76 46,52 52~68 60,74 68,66 74~82 64,92");
}
