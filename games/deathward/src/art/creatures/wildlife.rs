//! The tusker, the angler and the puffball.

use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use stairwell_scene::Rgb;

pub fn tusker(painter: &mut Painter, bristle: Rgb) {
    painter.shadow(46.0);
    painter.limb(bristle, 3.0, "12,52 2~48 6,37");
    painter.solid(dark(bristle), "28,70 42,70 40,90 31,90|62,70 74,70 80,88 70,90");
    painter.solid(HIDE.mix(INK, 30), "11,48 13,31 22,34 25,19 35,25 42,10 49,21 60,12 62,26 72,26 60,50");
    painter.solid(bristle, "8~42 44~22 68~28 74~74 40~82 6~78");
    painter.solid(bristle, "11,62 32,64 25,80 27,93 15,93 14,80|44,64 61,66 58,80 62,93 50,93");
    painter.flat(INK, "14,87 27,87 28,94 14,94|48,87 61,87 63,94 49,94");
    painter.trace(dark(bristle), 2.4, "24,44 20,54|34,39 30,51|44,37 40,50");
    painter.solid(bristle.mix(SKIN, 15), "54~32 76~30 82,52 94,58 93,75 76~83 52~74");
    painter.solid(dark(FLESH), "59,42 53,21 71,34");
    painter.solid(FLESH, "88~55 99~55 99~77 88~77");
    painter.trace(INK, 2.6, "94,63 94,68|68,71 86,74");
    painter.solid(WHITE, "68,72 80~80 92~62 87,36 83~58 72,64");
    painter.eye(GLARE, (71.0, 50.0), 3.4);
    painter.trace(INK, 3.0, "64,43 77,49");
}

pub fn angler(painter: &mut Painter, scales: Rgb) {
    painter.faint(0.7).oval(WATER, (50.0, 80.0), 48.0, 13.0);
    painter
        .solid(dark(scales), "20,74 8,66 2,42 12,49 18,40 22,60|24,46 20,28 31,33 33,19 42,28 50,22 50,40");
    painter.limb(scales, 3.0, "52,32 54~2 84~2 85,16");
    painter.solid(GULLET, "44,46 80,40 86,68 46,74");
    painter.solid(scales, "16,80 14~44 44~24 70~28 83,42 60~46 46,62 68~74 92,60 90~76 78,82 46~87");
    painter.solid(
        WHITE,
        "58,49 63,60 66,45|69,44 75,57 78,42|60,68 66,58 69,69|74,68 80,54 82,66|85,64 91,45 91,61",
    );
    painter.solid(light(scales), "38,62 24,56 22,66 26,75 38,70");
    painter.ball(BONE, (52.0, 39.0), 7.0);
    painter.dot(INK, (54.0, 39.0), 3.0);
    painter.trace(ICE, 3.2, "5,79 16~86 28,82 46~91 64,84 80~88 95,77");
    painter.halo(SPARK, (84.0, 21.0), 17.0);
    painter.eye(SPARK, (84.0, 21.0), 6.0);
}

pub fn puffball(painter: &mut Painter, skin: Rgb) {
    painter.shadow(32.0);
    painter.halo(VENOM, (50.0, 20.0), 22.0);
    painter.limb(LINEN, 8.0, "39,76 35,90 28,91|60,76 63,90 71,90");
    painter.ball(skin, (50.0, 53.0), 31.0);
    painter.solid(skin, "38,28 37,18 45,21 50,16 56,21 63,18 62,28 50~33");
    for (wart, size) in [
        ((27.0, 42.0), 6.0),
        ((22.0, 60.0), 4.5),
        ((34.0, 73.0), 5.0),
        ((72.0, 35.0), 5.0),
        ((42.0, 39.0), 3.4),
    ] {
        painter.ball(RUST.mix(FLESH, 40), wart, size);
    }
    painter.flat(INK, "44,48 55,52 54~60 45~59|75,48 64,52 65~60 74~59");
    painter.trace(VENOM, 3.4, "50,54 50,54|69,54 69,54");
    painter.oval(GULLET, (60.0, 69.0), 5.0, 4.5);
    painter.trace(VENOM, 6.5, "50,9 50,9|35,10 35,10|66,7 66,7");
    painter.trace(VENOM, 4.0, "24,17 24,17|77,16 77,16|43,3 43,3|86,26 86,26");
}
