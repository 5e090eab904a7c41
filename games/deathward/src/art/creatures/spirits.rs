//! The wraith, the flicker, the poltergeist, and the `?` of an unknown monster.

use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use stairwell_scene::Rgb;

pub const DREAD: Rgb = Rgb::hex(0xff6a5c);

pub fn unknown(painter: &mut Painter) {
    painter.halo(BLOOD, (50.0, 50.0), 50.0);
    painter.halo(INK, (50.0, 50.0), 40.0);
    painter.solid(DREAD, "24,36 22~8 54~3 80~14 78~42 57~51 55,68 44,68 41~47 61~36 60~18 38~19 40,32");
    painter.solid(DREAD, "50,74 61,85 50,96 39,85");
}

pub fn wraith(painter: &mut Painter, shroud: Rgb) {
    painter.faint(0.7).halo(shroud, (50.0, 48.0), 48.0);
    painter.solid(dark(shroud), "34,36 14~40 5,70 16,61 20,72 32,56");
    painter.solid(shroud, "34,32 28~66 10,90 30,81 28,97 46,81 51,94 62,76 68,84 72~56 68,32");
    painter.trace(dark(shroud), 3.0, "44,52 42~68 35,80|56,54 56~68 52,78");
    painter.solid(shroud, "60,38 82,45 80,70 73,61 67,66 58,54");
    painter.limb(BONE, 2.6, "82,49 91,43 96,47|82,51 93,52 96,58|82,53 89,59 89,65");
    painter.solid(shroud, "34,3 64~3 76~26 70,42 52,50 32,40 28~24 38,12");
    painter.flat(INK, "56,13 72~22 68~40 55,45 38~38 40~20");
    painter.halo(ICE, (55.0, 30.0), 16.0);
    painter.flat(light(ICE), "42,23 53,29 51,35 43,33|68,23 57,29 59,35 67,33");
}

/// A knife-fighter with an afterimage.
pub fn flicker(painter: &mut Painter, skin: Rgb) {
    const BODY: &str = "50,36 70,38 62,58 76,72 72,88 80,93 65,93 65,75 53,67 44,80 28,92 37,75 46,57";
    const HEAD: &str = "46,4 59,16 68,16 78,3 79,26 68,41 52,30";
    for (x, opacity) in [(24.0, 0.22), (37.0, 0.45)] {
        for part in [BODY, HEAD] {
            painter.at((x, 50.0), 1.0).faint(opacity).flat(ICE, part);
        }
    }
    painter.faint(0.7).trace(ICE, 2.5, "5,46 24,46|10,57 30,57|4,68 18,68");
    painter.limb(dark(skin), 5.5, "52,42 40,48 36,56");
    painter.solid(WHITE, "33,54 30~68 18,74 36~72 40,57");
    painter.solid(skin, BODY);
    painter.limb(skin, 5.5, "66,43 75,54 84,54");
    painter.solid(WHITE, "82,52 91~42 92,24 100~46 87,59");
    painter.solid(skin, HEAD);
    painter.flat(INK, "55,20 67,25 78,19 75,30 67,33 58,29");
    painter.eye(ICE, (62.0, 26.0), 2.8);
    painter.eye(ICE, (72.0, 26.0), 2.8);
}

pub fn poltergeist(painter: &mut Painter, mist: Rgb) {
    painter.faint(0.6).halo(mist, (50.0, 48.0), 48.0);
    let arms_up =
        "30~8 72~6 73,40 84~38 92,26 94~50 72,60 66~84 40~96 18,88 38~82 30,60 8~52 8,28 18~40 29,40";
    painter.solid(mist, arms_up);
    painter.flat(INK, "36,25 49,32 47~41 36~39|68,25 55,32 57~41 68~39");
    painter.flat(INK, "38,46 44,50 48,46 53,51 58,46 62,50 66,45 62~68 44~68");
    painter.eye(mist, (43.0, 34.0), 1.8);
    painter.eye(mist, (61.0, 34.0), 1.8);
    painter.solid(BLOOD, "76,76 90,70 96,86 82,92");
    painter.trace(PARCHMENT, 2.5, "83,89 94,84");
    painter.solid(GOLD, "6,10 19,4 20~14 18,16 22,20 14,24 14,18 9~17");
    painter.ball(STONE, (11.0, 72.0), 5.0);
}
