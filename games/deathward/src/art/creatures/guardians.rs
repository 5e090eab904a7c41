//! The Cellarer and the Drowned Mother.

use super::warden::enlarged;
use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use stairwell_scene::Rgb;

/// He wears a cask, and has been at it.
pub fn cellarer(painter: &mut Painter, wine: Rgb) {
    const RUDDY: Rgb = Rgb::hex(0xe09a7c);
    let painter = &mut enlarged(painter, wine);
    painter.mirrored(|painter| {
        painter.solid(dark(wine), "12,150 44,152 40,178 14,178");
        painter.solid(HIDE, "11,174 41,174 42,193 -2,193 2~182");
    });
    painter.solid(wine, "-14~50 50~38 114~50 104,104 -4,104");
    painter.solid(WOOD.mix(LEATHER, 50), "10,78 50~70 90,78 116~120 90,164 50~176 10,164 -16~120");
    painter.mirrored(|painter| painter.trace(HIDE, 2.0, "24,78 6~120 24,166|41,76 35~120 41,168"));
    painter.limb(IRON, 7.0, "4,93 50~103 96,93|3,146 50~160 97,146");
    painter
        .mirrored(|painter| painter.trace(STEEL, 3.4, "16,95 16,95|38,98 38,98|16,149 16,149|38,153 38,153"));
    painter.ball(HIDE, (50.0, 122.0), 11.0);
    painter.limb(GOLD, 6.0, "50,122 60~120 61,133|44,114 56,114|50,114 50,122");
    painter.trace(BLOOD, 4.5, "61,139 61,145|61,163 61,170|61,180 61,181");
    painter.oval(dark(BLOOD), (54.0, 193.0), 16.0, 4.0);

    painter.limb(RUDDY, 21.0, "-4,72 -24,96 -24,116|104,72 116,100 123,104");
    painter.mirrored(|painter| painter.solid(wine, "-24,78 -16~48 18,52 12~80 -6,90"));
    painter.solid(IRON.mix(STEEL, 50), "-42,124 -12,124 -10,158 -44,158");
    painter.trace(SLATE, 2.6, "-42,134 -12,134|-43,150 -11,150");
    painter.solid(WHITE, "-46~116 -34~114 -26~110 -8~118 -12,128 -30,126 -38~140 -45,128");
    painter.ball(RUDDY, (-12.0, 134.0), 9.0);
    painter.limb(WOOD, 8.0, "126,150 120,40");
    painter.solid(LEATHER, "92,14 118~4 144,10 147,50 122~60 95,54");
    painter.limb(IRON, 5.0, "101,12 104,55|135,9 138,52");
    painter.trace(HIDE, 1.8, "108,22 131,20|108,33 132,31|109,44 133,42");
    painter.ball(RUDDY, (124.0, 104.0), 13.0);
    painter.trace(dark(RUDDY), 2.0, "125,98 135,98|125,104 136,104|125,110 135,110");

    painter.mirrored(|painter| painter.ball(RUDDY, (23.0, 42.0), 7.0));
    painter.solid(RUDDY, "26~8 74~8 76,44 84~80 16~80 24,44");
    painter.mirrored(|painter| {
        painter.solid(RUST, "22,20 30,24 27,44 34,54 50,52 50,90 41,82 34,86 30,76 18,74 21,62 14,54 22,46");
        painter.flat(INK, "31,32 47,38 45,44 33,42");
        painter.eye(SPARK, (39.0, 39.0), 2.8);
        painter.limb(RUST, 3.6, "30,29 46,35");
    });
    painter.solid(GULLET, "36,59 64,59 60~74 40~74");
    painter.flat(WHITE, "39,60 45,60 44,65 40,65|52,60 59,60 58,66 53,65");
    painter.ball(BLOOD.mix(RUDDY, 35), (50.0, 48.0), 7.5);
}

/// She rises out of a wave of her own, with a boathook and a crown of coral.
pub fn drowned_mother(painter: &mut Painter, gown: Rgb) {
    const PALLOR: Rgb = Rgb::hex(0xc8e4dc);
    const WEED: Rgb = Rgb::hex(0x24443c);
    const CORAL: Rgb = Rgb::hex(0xff7c78);
    let painter = &mut enlarged(painter, gown);
    painter
        .solid(WEED, "22~14 78~14 84~56 108~84 96~116 106,142 84~126 50,110 16~126 -6,142 4~116 -8~84 16~56");
    painter.solid(gown, "26,76 74,76 66,116 84~146 104,186 -4,186 16~146 34,116");
    painter.trace(dark(gown), 2.6, "42,124 36~150 22,178|52,126 52,176|60,124 68~150 80,178");
    painter.solid(PALLOR, "42,64 58,64 60,76 73,80 50,102 27,80 40,76");
    painter.limb(LINEN, 3.0, "34,116 50~126 66,116|56,122 62,146");
    painter.trace(WHITE, 4.2, "38,82 38,82|43,88 43,88|50,91 50,91|57,88 57,88|62,82 62,82");
    painter.limb(PALLOR, 8.0, "26,84 0,104 -24,88|74,84 98,108 122,98");
    painter
        .mirrored(|painter| painter.solid(gown, "30,76 14~80 -4,102 -6,134 3,122 9,138 15,116 22,122 32,98"));
    painter.limb(PALLOR, 3.0, "-24,88 -39~84 -43,72|-24,88 -33~76 -32,64|-24,88 -23~74 -17,66|-24,88 -36,96");
    painter.limb(WOOD, 5.0, "126,186 124,56");
    painter.limb(STEEL, 7.0, "124,58 124,40 124~30 144~28 142~4 116~4 110,20");
    painter.solid(STEEL, "104,14 119,20 105,34");
    painter.limb(MOSS, 3.0, "126,58 138~66 132~78 140,90");
    painter.ball(PALLOR, (124.0, 98.0), 7.0);

    painter
        .mirrored(|painter| painter.limb(CORAL, 4.0, "34,30 24~20 24,7|26,20 14,16|43,26 39,10|50,24 50,4"));
    painter.solid(PALLOR, "31~22 69~22 69,50 60~74 40~74 31,50");
    painter.mirrored(|painter| {
        painter.flat(INK, "34,40 48,45 46~55 35~53");
        painter.trace(dark(gown), 1.8, "39,53 39,62");
        painter.eye(SPARK, (41.0, 47.0), 2.8);
        painter.solid(WEED, "50,24 46~36 33,40 34~66 24~86 28,108 14~88 24~60 22~22");
        painter.trace(MOSS, 2.2, "38,29 26~40 29~64 21,86|8,84 4~92 8,98");
    });
    painter.oval(INK, (50.0, 63.0), 4.6, 6.5);
    painter.limb(GOLD, 3.4, "33,29 50~21 67,29");
    painter.ball(WHITE, (50.0, 25.0), 3.6);
    painter.mirrored(|painter| {
        painter.solid(
            WATER,
            "52,194 -30,194 -48~180 -44~146 -18~142 -10,158 -26~154 -26~174 4~176 20,164 34~178 52,172",
        );
        painter.trace(WHITE, 3.4, "-43,166 -40~147 -20~144 -12,156|-4,176 8~174 20,165 34~178 50,173");
        painter.trace(ICE, 2.0, "-26,185 -8~190 10,184|22,187 38,187");
    });
}
