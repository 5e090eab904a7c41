//! The player's corpse: the hero's own hood and scarf on a skeleton, slumped against a headstone.

use crate::art::painter::Painter;
use crate::art::painter::materials::*;

pub fn draw(painter: &mut Painter) {
    painter.halo(CLOAK, (50.0, 52.0), 50.0);
    painter.shadow(46.0);
    painter.contoured(ICE, |painter| {
        painter.solid(light(STONE), "8,90 8,28 8~5 50~5 50,28 50,90");
        painter.trace(SLATE.mix(INK, 45), 5.5, "28,16 28,48|18,27 38,27");
        painter.trace(STONE, 1.8, "10,52 17,57 14,63 19,68");
        painter.solid(STONE, "5,84 54,84 54,93 5,93");
        painter.solid(CLOAK, "44,58 30~68 22,93 32,89 38,95 47,90 66,92 66,60");
        painter.flat(INK, "43,67 63,67 64,89 41,89");
        painter.trace(BONE, 3.2, "53,68 53,87|45,76 53~72 61,76|45,83 53~79 61,83");
        painter.limb(BONE, 4.0, "56,89 73,85 89,90 93,81|41,69 35,81 40,91");
        painter.ball(BONE, (73.0, 85.0), 3.4);
        painter.solid(BLOOD, "39,59 66,60 68,67 75~70 75,80 70,76 66,80 64,71 52~73 38,66");
        hooded_skull(&mut painter.at((63.0, 46.0), 0.92).turned(28.0));
    });
}

/// Its sockets are round and empty, so that it is not taken for something that can still bite.
fn hooded_skull(painter: &mut Painter) {
    painter.solid(CLOAK, "27,28 46~22 70~28 73,50 70~70 30~70 27~50 33,38");
    painter.dot(INK, (51.0, 52.0), 17.5);
    painter.solid(BONE, "37~36 65~36 65,55 66~62 59,63 58,70 44,70 43,63 36~62 37,55");
    painter.oval(INK, (44.5, 53.0), 4.6, 5.2);
    painter.oval(INK, (57.5, 53.0), 4.6, 5.2);
    painter.flat(INK, "51,57 54,63 48,63");
    painter.trace(INK, 1.3, "47,66 47,70|51,66 51,70|55,66 55,70");
}
