//! The rats and the spitter.

use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use stairwell_scene::Rgb;

/// Plump, and up on its haunches.
pub fn angry_rat(painter: &mut Painter, fur: Rgb) {
    painter.shadow(36.0);
    painter.limb(FLESH, 4.5, "26,84 4~86 4~62 18~50 9,36");
    painter.solid(fur, "50,32 40,31 39,39 30,40 31,47 14~66 22~94 66~92 68~56");
    painter.flat(light(fur), "58~54 66~62 62~86 48~86");
    painter.solid(fur, "24~64 50~62 54~90 22~92");
    painter.limb(FLESH, 5.0, "38,90 58,91|60,66 72,69 75,74");
    painter.ball(dark(fur), (66.0, 22.0), 9.0);
    painter.solid(GULLET, "66,46 88,45 82,59 64,55");
    painter.solid(fur, "42~26 70~23 94,41 86~48 68,48 82,58 66~62 42~54");
    painter.flat(WHITE, "81,46 88,45 85,56|73,48 78,47 76,53");
    painter.ball(fur, (47.0, 23.0), 12.0);
    painter.dot(FLESH, (48.0, 24.0), 7.0);
    painter.ball(FLESH, (93.0, 40.0), 3.6);
    painter.eye(GLARE, (69.0, 37.0), 4.0);
    painter.trace(INK, 3.0, "62,30 76,36");
}

/// Long, low and covered in boils.
pub fn plague_rat(painter: &mut Painter, fur: Rgb) {
    painter.shadow(44.0);
    painter.faint(0.5).halo(VENOM, (46.0, 54.0), 42.0);
    painter.limb(FLESH, 4.0, "16,68 0~56 6~30 26~30 30,16");
    painter.limb(dark(FLESH), 4.5, "34,76 38,89 45,89|60,74 72,88 79,88");
    painter.solid(fur, "8~78 12~54 22,48 24,39 32,43 38,33 44,41 53,35 55,45 70~54 66~82 40,77");
    painter.limb(FLESH, 4.5, "22,78 14,90 24,91|55,77 54,90 63,91");
    painter.trace(dark(fur), 2.8, "38,60 35~67 38,73|46,60 43~67 46,73");
    painter.solid(fur, "56~50 78~50 96,73 84~80 56~78");
    painter.solid(FLESH, "58~58 52~38 62,37 64,43 69,39 74~54");
    painter.solid(SPARK, "83,78 90,77 86,88");
    painter.ball(FLESH, (94.0, 72.0), 3.2);
    for (boil, size) in [((24.0, 60.0), 6.0), ((36.0, 48.0), 5.0), ((49.0, 52.0), 3.6)] {
        painter.ball(VENOM, boil, size);
    }
    painter.dot(INK, (77.0, 64.0), 5.4);
    painter.eye(VENOM, (77.0, 64.0), 3.6);
}

/// A toad with a throat full of bile.
pub fn spitter(painter: &mut Painter, skin: Rgb) {
    painter.shadow(42.0);
    painter.solid(dark(skin), "14,56 8,40 22,43 21,26 34,33 38,17 48,29");
    painter.solid(skin, "6~90 10~46 44~22 74~18 88,31 62,44 84,54 76~90");
    painter.ball(SPARK.mix(VENOM, 40), (62.0, 69.0), 19.0);
    painter.solid(GULLET, "52,43 86,32 78~43 84,53 64~53");
    painter.flat(WHITE, "66,38 72,36 70,44|77,35 83,33 81,41");
    painter.limb(VENOM, 5.0, "66,48 84~45 91~50 91,62");
    painter.eye(VENOM, (91.0, 75.0), 3.6);
    painter.solid(skin, "4~64 30~58 40~82 30,87 42,94 10,94 4~84");
    painter.limb(skin, 7.0, "44,64 47,80 53,91 62,91");
    painter.ball(skin, (58.0, 23.0), 11.0);
    painter.eye(FIRE, (60.0, 23.0), 6.5);
    painter.oval(INK, (61.0, 23.0), 2.0, 5.5);
    painter.trace(dark(skin), 6.0, "26,51 27,51|38,42 39,42|38,54 39,54");
}
