//! The hero and the vendor.

use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use stairwell_scene::Rgb;

pub fn hero(painter: &mut Painter) {
    painter.shadow(34.0);
    painter.solid(dark(CLOAK), "34,34 16~48 5,80 16,75 18,87 28,79 35,87 60,76 60,36");
    painter.limb(LINEN, 10.0, "41,68 36,84|54,68 59,84");
    painter.solid(LEATHER, "29,80 42,80 41,87 45,94 27,94|53,80 65,80 65,87 73~89 73,94 53,94");
    painter.solid(PARCHMENT, "34,42 61,42 64,74 55,71 49,77 41,72 31,75");
    painter.limb(HIDE, 4.0, "34,63 62,63");
    painter.dot(GOLD, (51.0, 63.0), 3.6);
    painter.limb(LEATHER, 9.0, "59,47 66,58 77,61");
    painter.solid(STEEL, "75,52 80,15 88,4 92,17 85,54");
    painter.trace(WHITE, 2.0, "80,50 87,12");
    painter.limb(GOLD, 4.0, "70,52 90,56|79,58 77,71");
    painter.ball(SKIN, (78.0, 62.0), 5.0);
    painter.solid(CLOAK, "32,34 22~44 20,62 29,56 34,61 40,49 52,51 66,46 61,34");
    painter.solid(CLOAK, "22,12 44~1 62~6 69,22 66~40 48~45 27~38 29,20");
    painter.flat(INK, "40~16 58~13 66,22 63~39 42~40");
    painter.flat(SKIN, "43,22 64,22 62,35 45,35");
    painter.flat(INK, "47,24 54,26 53,29 48,29|63,24 57,26 58,29 62,29");
    painter.solid(BLOOD, "36,35 22~29 8,35 16,38 11,45 24~38 36,41");
    painter.solid(BLOOD, "33,33 54,33 66,32 65,40 55,50 35,42");
}

pub fn vendor(painter: &mut Painter) {
    const ROBE: Rgb = Rgb::hex(0x9450b4);
    painter.shadow(40.0);
    painter.solid(LEATHER, "6~26 36~24 38~78 2~80");
    painter.limb(MOSS, 11.0, "10,27 28,23");
    painter.ball(STEEL, (12.0, 64.0), 7.0);
    painter.solid(ROBE, "36,38 22~60 22,93 74,93 72~58 62,38");
    painter.trace(GOLD, 4.0, "25,89 71,89|25,71 48~77 70,71");
    painter.limb(ROBE, 10.0, "63,50 72,57 81,50");
    painter.halo(GOLD, (84.0, 68.0), 16.0);
    painter.solid(GOLD, "79,54 89,54 87,59 98~68 94~82 74~82 70~68 81,59");
    painter.ball(SKIN, (83.0, 50.0), 5.0);
    painter.ball(SKIN, (51.0, 34.0), 14.0);
    painter.solid(WHITE, "37,36 46,42 54,39 66,37 66~56 53,70 38~56");
    painter.trace(INK, 3.4, "48,32 48,34|59,32 59,34");
    painter.dot(FLESH, (55.0, 39.0), 3.6);
    painter.solid(WHITE, "44,16 40~3 22,3 28~15");
    painter.solid(ROBE, "26,25 37,20 38~5 64~5 66,20 78,25 52~31");
    painter.trace(GOLD, 4.0, "39,19 52~21 64,19");
    painter.trace(HIDE, 2.0, "88,66 79~65 80~71 88~71 89~77 80,76|84,63 84,79");
}
