//! The vendor.

use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use stairwell_scene::Rgb;

pub fn draw(painter: &mut Painter) {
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
