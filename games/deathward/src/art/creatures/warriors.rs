//! Monsters that carry arms.

use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use stairwell_scene::Rgb;

pub fn kobold(painter: &mut Painter, scales: Rgb) {
    painter.shadow(32.0);
    painter.solid(scales, "38,66 16~76 5,54 4~86 40,80");
    painter.limb(scales, 7.0, "38,74 33,90 42,91|52,74 58,82 55,91 65,91");
    painter.solid(scales, "36~44 58~44 60~80 28~80");
    painter.flat(PARCHMENT, "46~52 56~52 56~72 44~72");
    painter.solid(HIDE, "32,70 58,70 53,83 46,78 39,83");
    painter.limb(WOOD, 4.0, "77,93 86,28");
    painter.solid(STEEL, "85,36 79,25 89,7 94,27");
    painter.limb(scales, 6.0, "52,56 64,65 80,63");
    painter.solid(BONE, "36,29 24~24 21,9 32~19 46,22|46,24 39~16 41,7 47~17 55,23");
    painter.solid(scales, "16,33 32,31 40~18 58~22 62,31 78~33 77~47 60~53 38~52 31,43");
    painter.trace(INK, 2.4, "52,44 75,43");
    painter.flat(WHITE, "57,44 62,44 60,50|66,44 71,43 69,49");
    painter.dot(INK, (51.0, 33.0), 5.6);
    painter.eye(SPARK, (51.0, 33.0), 3.8);
    painter.trace(INK, 3.0, "45,27 58,32");
}

pub fn brute(painter: &mut Painter, skin: Rgb) {
    painter.shadow(46.0);
    painter.solid(dark(skin), "24,72 43,72 42,94 20,94|50,72 68,72 73,94 51,94");
    painter.trace(BONE, 3.0, "25,92 25,92|31,92 31,92|37,92 37,92|57,92 57,92|63,92 63,92|69,92 69,92");
    painter.solid(skin, "6~18 44~14 78~22 74~56 70~80 22~80 18~54");
    painter.trace(light(skin), 1.8, "54,57 64,66|56,63 60,58|60,66 64,61");
    painter.trace(dark(skin), 2.6, "28,50 38~56 47,51 58~56 66,50|47,64 48,64");
    painter.solid(HIDE, "23,69 46~74 71,69 68,82 56,79 48,88 38,79 24,82");
    painter.solid(skin, "10~22 30~28 22~54 28~78 2~82 0~48");
    painter.trace(dark(dark(skin)), 1.8, "10,72 10,77|15,72 15,78|20,72 20,77");
    painter.limb(IRON, 5.0, "6,62 21,62");
    painter.flat(STEEL, "74,14 65,10 75,22|93,12 99,9 95,22|93,28 99,32 91,37");
    painter.solid(WOOD, "79,78 78~44 70~4 98~1 90~44 87,78");
    painter.trace(STEEL, 4.0, "82,15 82,15|87,25 87,25|81,33 81,33");
    painter.limb(skin, 14.0, "68,38 73,56 82,62");
    painter.ball(skin, (84.0, 62.0), 9.0);
    painter.solid(skin, "36~7 60~7 63,26 66~46 32~46 34,26");
    painter.flat(GULLET, "39,33 60,33 58,39 41,39");
    painter.flat(WHITE, "39,39 40,28 45,39|54,39 59,28 60,39");
    painter.trace(INK, 7.0, "41,21 49,23 57,21");
    painter.eye(SPARK, (43.0, 23.0), 2.6);
    painter.eye(SPARK, (55.0, 23.0), 2.6);
}

pub fn orc(painter: &mut Painter, skin: Rgb) {
    painter.shadow(38.0);
    painter.limb(skin, 10.0, "37,74 34,86|54,74 57,86");
    painter.solid(HIDE, "27,84 42,84 42,94 22,94|50,84 64,84 71,94 50,94");
    painter.solid(LEATHER, "24,42 68,42 62,66 66,79 26,79 30,66");
    painter.limb(HIDE, 4.0, "62,46 36,68");
    painter.limb(BLOOD, 5.0, "31,69 62,69");
    painter.ball(BONE, (49.0, 69.0), 4.2);
    painter.limb(WOOD, 4.5, "79,84 80,18");
    painter.solid(STEEL, "74,25 84,24 91,13 101~32 92,52 84,38 74,36");
    painter.limb(skin, 10.0, "63,50 69,61 79,63");
    painter.solid(INK.mix(BLOOD, 60), "40,15 38,4 46,6 52,2 54,15");
    painter.solid(skin, "31,24 15,17 28,36|61,24 73,15 65,35");
    painter.solid(skin, "31~10 62~10 64,30 68~53 26~53 29,30");
    painter.flat(INK, "33,22 47,28 61,22 60,32 34,32|36,40 58,40 56,45 38,45");
    painter.solid(WHITE, "35,45 33,34 41,44|53,44 61,34 59,45");
    painter.eye(GLARE, (39.0, 29.0), 2.8);
    painter.eye(GLARE, (55.0, 29.0), 2.8);
    painter.ball(IRON, (21.0, 62.0), 17.0);
    painter.dot(WOOD, (21.0, 62.0), 12.0);
    painter.ball(STEEL, (21.0, 62.0), 4.5);
}
