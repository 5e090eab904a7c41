//! The dungeon's staff, and the thief who lives off it.

use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use stairwell_scene::Rgb;

pub fn cutpurse(painter: &mut Painter, cloth: Rgb) {
    painter.shadow(32.0);
    painter.limb(HIDE, 6.0, "46,74 34,84 24,81 21,88|56,74 67,80 64,91 75,91");
    painter.solid(GOLD, "33,46 27,35 40,33 42,45 46~60 36~76 6~74 5~50");
    painter.trace(HIDE, 2.6, "28,55 18~53 18~61 29~61 29~69 18,67|23,51 23,71|31,45 42,43");
    painter.solid(dark(cloth), "46,50 68,52 68,78 60,74 54,81 48,75 38,79");
    painter.limb(cloth, 5.5, "64,60 73,68 82,65|54,60 45,57 39,47");
    painter.solid(STEEL, "82,62 95,45 88,66");
    painter.ball(SKIN, (82.0, 66.0), 3.6);
    painter.solid(cloth, "32,16 56~16 76~22 81,42 74~58 50~59 43~42 46,28");
    painter.flat(INK, "54~31 72~29 80,42 72~54 53~52");
    painter.flat(SPARK, "57,38 65,41 64,45 58,44|76,38 69,41 70,45 75,44");
    painter.trace(WHITE, 1.8, "61,49 67~52 72,48");
}

pub fn sexton(painter: &mut Painter, coat: Rgb) {
    const PALLOR: Rgb = Rgb::hex(0xc4d0b4);
    painter.shadow(36.0);
    painter.solid(HIDE, "28,82 40,82 41,94 24,94|47,82 58,82 67,94 47,94");
    painter.solid(coat, "24~32 54~32 60,56 64,86 52,82 44,87 34,82 17,87 22,58");
    painter.trace(dark(coat), 2.4, "46,48 46,82|32,66 28,80");
    painter.limb(WOOD, 4.5, "7,88 78,34|4,83 11,93");
    painter.solid(STEEL, "67,29 80,16 90~9 98,13 99~24 93,33 80,45");
    painter.flat(HIDE, "84,14 90~10 97,13 98~24 93,32 91,23 86,22");
    painter.limb(coat, 7.5, "28,44 21,58 30,69|53,44 58,51");
    painter.ball(PALLOR, (32.0, 70.0), 4.4);
    painter.ball(PALLOR, (61.0, 48.0), 4.4);
    painter.solid(PALLOR, "33,22 56,22 57,36 49,50 40,46 33,36");
    painter.flat(INK, "35,25 56,25 55,34 47,32 38,35|43,40 52,40 51,43 43,43");
    painter.eye(SPARK, (42.0, 30.0), 2.3);
    painter.eye(SPARK, (52.0, 30.0), 2.3);
    painter.solid(NIGHT.mix(INK, 25), "22,24 32,20 28,4 54,2 55,19 66,21 46~28");
    painter.trace(BLOOD, 3.4, "33,18 54,17");
}

pub fn stoker(painter: &mut Painter, apron: Rgb) {
    const SOOT: Rgb = Rgb::hex(0x5c5660);
    painter.shadow(40.0);
    painter.solid(dark(SOOT), "20,74 36,74 35,94 14,94|42,74 56,74 64,94 43,94");
    painter.solid(SOOT, "6~28 38~24 64~30 60~80 14~80");
    painter.solid(apron, "27,42 51,42 57,83 20,83");
    painter.trace(HIDE, 3.0, "28,43 24,32|50,43 53,32|31,72 46,72");
    painter.limb(WOOD, 4.5, "8,72 68,61");
    painter.limb(SOOT, 10.0, "16,40 9,56 20,68|56,40 61,50 56,62");
    painter.halo(FIRE, (80.0, 46.0), 24.0);
    painter.solid(FIRE, "67,58 65~46 72,34 76,43 77~30 85,19 86~34 96~44 94,56");
    painter.flat(SPARK, "73,57 76~48 82,38 90~50 88,57");
    painter.solid(IRON, "64,57 98,53 94~68 68,69");
    painter.trace(GLARE, 6.0, "72,55 72,55|81,54 81,54|90,53 90,53");
    painter.ball(SOOT, (41.0, 23.0), 15.0);
    painter.solid(apron, "26,17 28~4 54~4 56,17");
    painter.solid(INK.mix(SOOT, 40), "29,30 55,30 52~45 36~45");
    for x in [37.0, 50.0] {
        painter.ball(BRONZE, (x, 23.0), 5.4);
        painter.eye(SPARK, (x, 23.0), 3.2);
    }
    painter.trace(WHITE, 2.2, "39,35 48,35");
}

pub fn turnkey(painter: &mut Painter, tabard: Rgb) {
    painter.shadow(40.0);
    painter.solid(SLATE, "30,76 45,76 45,94 25,94|52,76 66,76 72,94 52,94");
    painter.solid(WOOD, "13,60 7~30 2~6 22~4 19~30 19,60");
    painter.trace(STEEL, 3.4, "9,15 9,15|16,19 16,19|11,26 11,26");
    painter.solid(tabard, "24~36 72~36 74,66 72,82 25,82 23,66");
    painter.flat(INK.mix(tabard, 15), "34,42 41,42 41,81 34,81|49,42 56,42 56,81 49,81");
    painter.limb(HIDE, 6.0, "26,68 71,68");
    painter.limb(IRON, 9.0, "28,45 17,56|68,45 79,44");
    painter.ring(INK, 7.5, (81.0, 53.0), 12.0);
    painter.ring(GOLD, 4.0, (81.0, 53.0), 12.0);
    painter.limb(GOLD, 3.4, "74,64 69,83 64,82|82,66 82,90 88,90|82,84 87,84|89,63 95,79");
    painter.ball(SKIN, (16.0, 56.0), 5.4);
    painter.ball(SKIN, (80.0, 41.0), 5.0);
    painter.solid(SKIN.mix(STONE, 30), "35,22 63,22 67~48 32~48");
    painter.flat(INK, "35,24 63,24 62,32 36,32");
    painter.solid(HIDE, "37,43 42~33 50,35 58~33 64,43 50~38");
    painter.eye(GLARE, (44.0, 29.0), 2.3);
    painter.eye(GLARE, (56.0, 29.0), 2.3);
    painter.solid(STEEL.mix(IRON, 40), "25,26 35,19 36~4 62~4 63,19 74,26");
}
