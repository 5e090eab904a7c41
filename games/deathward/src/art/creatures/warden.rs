//! The Warden: a gaoler whose own chest is a cell.
//!
//! It is shown two tiles tall, so it is drawn at twice the detail: from -50 to 150 across, and 0 to 200 down.

use super::remains::skull;
use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use stairwell_scene::Rgb;

const PLATE: Rgb = Rgb::hex(0x646b88);
const BLACKENED: Rgb = Rgb::hex(0x3a3a54);
const GILT: Rgb = Rgb::hex(0xdca437);

const WITCHFIRE: Rgb = Rgb::hex(0x38e8a0);

pub fn draw(painter: &mut Painter, cape: Rgb) {
    let painter = &mut enlarged(painter, cape);
    nimbus(&mut painter.at((50.0, 42.0), 0.8), FIRE);
    figure(painter, cape, FIRE);
}

/// Antlered and overgrown, with a green fire in it.
pub fn wild(painter: &mut Painter, cape: Rgb) {
    let painter = &mut enlarged(painter, cape);
    nimbus(&mut painter.at((50.0, 42.0), 0.8), WITCHFIRE);
    painter.mirrored(|painter| {
        painter.limb(BONE, 5.5, "30,36 0~40 -18~26 -26,6|6,36 -2~22 2,6|-12,28 -26~34 -38,26");
    });
    figure(painter, cape, WITCHFIRE);
    painter.mirrored(|painter| {
        painter.limb(MOSS, 3.4, "26,56 8~58 -2~76 -12,70|8,62 14~78 6,92|40,186 12~176 40~166 16,150");
        painter.trace(WITCHFIRE, 5.0, "-12,70 -15,66|6,92 4,96|16,150 13,146|22,56 20,52");
    });
}

/// Sets a boss in its glow and on its shadow, and returns a painter at twice the detail.
pub fn enlarged<'a>(painter: &'a mut Painter, glow: Rgb) -> Painter<'a> {
    painter.halo(glow, (50.0, 48.0), 50.0);
    painter.shadow(46.0);
    painter.at((50.0, 25.0), 0.5)
}

fn figure(painter: &mut Painter, cape: Rgb, flame: Rgb) {
    mantle(painter, cape);
    painter.mirrored(leg);
    skirt(painter, cape);
    cell(painter, flame);
    keys(painter);
    lance(painter, cape);
    painter.mirrored(pauldron);
    helm(painter);
}

fn nimbus(painter: &mut Painter, flame: Rgb) {
    painter.halo(flame, (50.0, 50.0), 52.0);
    painter.around(16, |painter| painter.flat(flame, "50,-1 53,12 47,12"));
    painter.ring(flame.mix(SPARK, 45), 3.0, (50.0, 50.0), 38.0);
}

fn mantle(painter: &mut Painter, cape: Rgb) {
    painter.solid(
        cape.mix(GULLET, 45),
        "6,62 94,62 118~110 134,184 120,176 114,191 102,178 92,190 8,190 -2,178 -12,192 -19,175 -36,186 -18~110",
    );
    painter.flat(GULLET, "16,80 84,80 98,180 92,188 8,188 2,180");
    painter.mirrored(|painter| painter.trace(GULLET, 2.6, "-2,110 -12~144 -18,172|4,130 -2~156 -3,174"));
}

fn leg(painter: &mut Painter) {
    painter.solid(BLACKENED, "22,126 46,130 42,160 18,160");
    painter.solid(PLATE, "16,158 40,158 38,182 17,182");
    painter.solid(PLATE, "17,177 39,177 42,192 2,192 8~183");
    painter.trace(dark(dark(PLATE)), 1.8, "20,180 16,191|30,180 28,191");
    painter.solid(PLATE.mix(STEEL, 25), "8,146 22,149 29,143 42,153 38,163 28,170 17,162");
    painter.ball(GILT, (28.0, 157.0), 3.0);
}

fn skirt(painter: &mut Painter, cape: Rgb) {
    painter.solid(cape.mix(GULLET, 15), "37,120 63,120 64,170 57,164 51,181 44,165 36,173");
    painter.dot(GILT, (50.0, 145.0), 5.5);
    painter.flat(GILT, "48,146 52,146 55,161 45,161");
    painter.mirrored(|painter| {
        painter.solid(PLATE, "19,126 39,130 36,146 11,140");
        painter.solid(PLATE, "24,116 41,120 39,135 15,130");
        painter.trace(GILT, 2.0, "13,138 35,144");
    });
}

/// A barred furnace, and someone who came before.
fn cell(painter: &mut Painter, flame: Rgb) {
    painter.solid(BLACKENED, "12,58 88,58 88~96 74,120 26,120 12~96");
    painter.limb(GILT, 3.0, "31,111 28,88 29~68 71~68 72,88 69,111 31,111");
    painter.flat(GLARE.mix(GULLET, 20), "32,110 30,88 31~70 69~70 70,88 68,110");
    painter.flat(flame, "32,110 31,88 38,96 41,78 50,88 59,77 62,95 69,86 68,110");
    painter.halo(SPARK, (50.0, 98.0), 24.0);
    skull(&mut painter.at((50.0, 97.0), 0.3), None);
    painter.trace(INK, 2.6, "40,74 40,110|60,74 60,110|50,72 50,83|30,83 70,83");
    painter.solid(PLATE, "23,112 50,115 77,112 77,121 50,126 23,121");
    painter.solid(GILT, "50,112 59,120 50,130 41,120");
    painter.eye(GLARE, (50.0, 120.0), 2.8);
}

/// The hand that holds the keys of all twenty floors.
fn keys(painter: &mut Painter) {
    painter.limb(BLACKENED, 17.0, "4,78 -8,100");
    painter.ring(INK, 7.0, (-16.0, 137.0), 12.0);
    painter.ring(GILT, 3.6, (-16.0, 137.0), 12.0);
    for swing in [34.0, -38.0, -2.0] {
        let mut on_ring = painter.at((-16.0, 137.0), 1.0);
        let key = &mut on_ring.turned(swing);
        key.limb(GOLD, 3.0, "50,68 50,89|50,87 44,87|50,81 45,81");
        key.ball(GOLD, (50.0, 66.0), 4.2);
        key.dot(INK, (50.0, 66.0), 1.6);
    }
    painter.solid(PLATE, "-30,88 -16,95 4,99 -5,119 -23,116");
    painter.solid(PLATE.mix(STEEL, 25), "-25,114 -5,116 -4,127 -10,133 -23,131 -27,124");
    painter.trace(INK, 1.6, "-20,124 -19,131|-14,125 -14,132|-9,124 -9,131");
}

fn lance(painter: &mut Painter, cape: Rgb) {
    painter.limb(BLACKENED, 17.0, "96,78 104,104");
    painter.solid(PLATE, "92,118 97,96 122,102 122,118");
    painter.limb(BLACKENED, 5.0, "128,193 128,60");
    painter.solid(cape, "130,66 142~70 147,86 142,84 145,104 137~90 130,86");
    painter.halo(GLARE, (128.0, 32.0), 22.0);
    painter.solid(STEEL, "128,2 138,36 133,47 145,41 139,58 128,64 117,58 111,41 123,47 118,36");
    painter.flat(GLARE, "128,16 131,37 128,56 125,37");
    painter.limb(GILT, 4.0, "122,64 134,64|124,130 132,130|124,186 132,186");
    painter.solid(PLATE.mix(STEEL, 25), "118,102 134,100 138,105 138,117 133,121 118,119");
    painter.trace(INK, 1.6, "128,106 137,106|128,111 137,111|128,116 136,116");
}

fn pauldron(painter: &mut Painter) {
    painter.solid(BONE, "-6,66 -18~58 -22,42 -10~52 2,55|5,55 -3~44 -2,30 6~44 16,50");
    painter.solid(PLATE, "-17,92 -12,74 16,72 10~88");
    painter.solid(PLATE, "-18,80 -12~50 18~44 32,58 22~78");
    painter.trace(GILT, 2.8, "-15,78 20~75 29,59");
    painter.ball(GILT, (8.0, 63.0), 4.0);
}

fn helm(painter: &mut Painter) {
    painter.solid(PLATE, "24,48 36,54 64,54 76,48 72,64 50,74 28,64");
    painter.mirrored(|painter| painter.solid(BONE, "36,40 14~40 10~16 24,3 20~18 26~27 37,27"));
    painter.solid(BLACKENED.mix(PLATE, 55), "34,24 66,24 68,50 60,63 50,69 40,63 32,50");
    painter.solid(GILT, "33,30 31,14 40,21 43,10 46,18 50,2 54,18 57,10 60,21 69,14 67,30 50,35");
    painter.eye(GLARE, (50.0, 27.0), 2.4);
    painter.mirrored(|painter| {
        painter.flat(INK, "34,34 50,41 50,48 36,46");
        painter.halo(GLARE, (42.0, 42.0), 10.0);
        painter.flat(SPARK.mix(FIRE, 25), "37,38 47,43 45,45 38,43");
        painter.trace(INK, 3.4, "41,51 42,59|47,52 47,63");
        painter.trace(FIRE, 1.3, "41,52 42,58|47,53 47,62");
    });
}
