//! The mimic, the beholder and the golem.

use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use stairwell_scene::Rgb;

pub fn mimic(painter: &mut Painter, _: Rgb) {
    painter.shadow(46.0);
    painter.solid(GULLET, "14,30 86,30 82,66 18,66");
    painter.solid(WOOD, "9,34 8~6 50,6 92~6 91,34");
    painter.solid(WOOD, "11,66 89,66 86,92 14,92");
    painter.mirrored(|painter| {
        painter.flat(WHITE, "13,35 19,53 25,35 31,47 37,35 43,49 50,35|16,65 24,52 29,65 36,54 42,65");
        painter.limb(BRONZE, 6.0, "22,12 21,31|21,69 22,89");
        painter.flat(INK, "28,13 47,21 44,29 30,27");
        painter.eye(SPARK, (37.0, 22.0), 4.0);
    });
    painter.limb(BRONZE, 3.5, "10,33 90,33|12,67 88,67");
    painter.solid(FLESH.mix(BLOOD, 45), "43,58 62~50 68~70 76~88 64,95 48~86 50~70");
    painter.trace(dark(BLOOD), 2.0, "55,60 60~72 62,84");
}

pub fn beholder(painter: &mut Painter, skin: Rgb) {
    painter.shadow(24.0);
    painter.mirrored(|painter| {
        for (stalk, tip) in [("28,52 10~52 10,34", (10.0, 32.0)), ("38,34 26~28 27,14", (27.0, 13.0))] {
            painter.limb(skin, 5.0, stalk);
            painter.ball(WHITE, tip, 6.5);
            painter.dot(BLOOD, tip, 3.2);
        }
    });
    painter.limb(skin, 5.0, "50,28 54~20 50,10");
    painter.ball(WHITE, (50.0, 9.0), 6.5);
    painter.dot(BLOOD, (50.0, 9.0), 3.2);
    painter.ball(skin, (50.0, 56.0), 31.0);
    painter.solid(WHITE, "27,48 38~34 62~34 74,48 62~63 38~63");
    painter.eye(CLOAK.mix(ICE, 40), (52.0, 48.0), 10.5);
    painter.oval(INK, (52.0, 48.0), 3.8, 8.5);
    painter.solid(GULLET, "30,67 50~73 70,67 62~83 38~83");
    painter.mirrored(|painter| painter.flat(WHITE, "32,68 37,77 41,70 46,79 50,70"));
}

pub fn golem(painter: &mut Painter, rock: Rgb) {
    painter.shadow(46.0);
    painter.mirrored(|painter| painter.solid(rock.mix(SLATE, 40), "31,66 47,68 46,94 25,94 29,83"));
    painter.solid(rock, "22,24 78,24 74,52 63,73 37,73 26,52");
    painter.mirrored(|painter| {
        painter.solid(rock.mix(SLATE, 40), "9,40 24,40 22,60 9,60");
        painter.solid(rock, "4,28 14,17 30,20 32,36 22,46 6,42");
        painter.solid(rock, "5,57 23,55 28,70 22,81 7,80 2,69");
    });
    painter.solid(rock, "39,7 60,5 65,16 63,33 37,33 35,17");
    painter.flat(MOSS, "5,28 14,17 29,20 23,27 17,24 12,32|74,20 86,17 90,23 81,25");
    painter.flat(INK, "38,16 62,16 61,25 39,25");
    painter.mirrored(|painter| painter.eye(ICE, (44.0, 21.0), 2.8));
    painter.trace(dark(dark(rock)), 2.0, "68,40 63,47 66,55|36,56 42,62 40,70|10,66 10,76|90,66 90,76");
    painter.halo(ICE, (50.0, 49.0), 16.0);
    painter.trace(ICE, 3.2, "50,40 58,49 50,58 42,49 50,40");
}
