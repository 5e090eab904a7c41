//! The rattler, and the bishop whose flock it is.

use super::remains::skull;
use super::warden::enlarged;
use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use stairwell_scene::Rgb;

pub fn rattler(painter: &mut Painter, bone: Rgb) {
    painter.shadow(32.0);
    painter.limb(
        bone,
        4.2,
        "43,70 34,79 37,91 29,92|53,70 62,79 59,91 69,92|34,43 21,53 18,67|62,43 75,52 85,38",
    );
    painter.limb(bone, 2.4, "12,73 18,67 18,76|18,67 24,73|81,28 85,38 89,27|85,38 95,33");
    painter.flat(INK, "33,40 63,40 60,62 37,62");
    painter.limb(bone, 3.2, "48,38 48,68|33,42 63,42|35,51 48~47 61,51|38,59 48~55 58,59");
    painter.solid(bone, "37,65 48,68 59,65 55,74 41,74");
    skull(&mut painter.at((50.0, 21.0), 0.46).turned(8.0), Some(GLARE));
}

/// Its eyes are still alight, which no body's are.
pub fn heap(painter: &mut Painter) {
    painter.shadow(44.0);
    painter.halo(GLARE, (50.0, 66.0), 34.0);
    painter.limb(BONE, 5.0, "10,86 46,74|8,81 12,91|90,88 54,72|92,83 88,93|24,60 40,84|20,62 28,57|80,60 60,86|76,57 84,63|30,91 70,89");
    skull(&mut painter.at((50.0, 62.0), 0.5).turned(-14.0), Some(GLARE));
}

pub fn bishop(painter: &mut Painter, cope: Rgb) {
    let painter = &mut enlarged(painter, cope);
    painter.halo(GHOST, (50.0, 56.0), 54.0);
    painter.ring(GOLD, 3.0, (50.0, 54.0), 41.0);
    painter.solid(dark(cope), "16,80 84,80 112~120 122,190 100,183 86,192 14,192 0,183 -22,190 -12~120");
    painter.solid(PARCHMENT, "28,84 72,84 82,190 68,183 58,193 48,184 36,193 18,188");
    painter.trace(dark(PARCHMENT), 2.0, "34,140 30,182|66,140 70,180");
    painter.flat(INK, "33,86 67,86 64,126 50,134 36,126");
    painter.halo(GHOST, (50.0, 108.0), 22.0);
    painter.trace(BONE, 3.4, "50,88 50,128|37,100 50~92 63,100|37,110 50~102 63,110|39,120 50~112 61,120");
    painter.solid(BLOOD, "42,134 58,134 60,176 50,186 40,176");
    painter.trace(GOLD, 3.2, "50,146 50,172|44,155 56,155");
    painter.mirrored(|painter| {
        painter.solid(cope, "36,78 2~76 -8,112 -6,150 8,142 12,186 24,180 32~124");
        painter.limb(GOLD, 4.5, "35,82 31~124 23,178");
        painter.solid(GOLD, "38,86 8,84 2,58 16,68 20,54 34,72");
    });
    painter.solid(cope, "2,92 -12,104 -32,98 -28,140 -4,128|98,92 116,104 120,142 100,128");
    painter.limb(BONE, 3.2, "-24,102 -28,86|-38,78 -28,86 -31,73|-28,86 -22,74|-28,86 -17,84");
    painter.halo(GHOST, (-28.0, 58.0), 22.0);
    painter.solid(GHOST, "-26,36 -24~50 -15~60 -22~70 -36~70 -40~58 -31~50");
    painter.limb(GOLD, 6.0, "124,193 124,62 124~50 146~42 144~10 112~8 104~32 118~40 128~32 124,26");
    painter.ball(BLOOD, (124.0, 64.0), 6.0);
    painter.limb(BONE, 3.2, "117,104 130,103|117,110 131,109|118,116 130,115");
    skull(&mut painter.at((50.0, 64.0), 0.56), Some(GHOST.mix(VENOM, 30)));
    painter.solid(WHITE.mix(PARCHMENT, 50), "31,50 22~24 50,2 78~24 69,50");
    painter.limb(GOLD, 5.0, "32,48 68,48|50,10 50,46|39,27 61,27");
    painter.eye(GLARE, (50.0, 27.0), 3.0);
}
