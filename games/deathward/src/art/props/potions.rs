//! Potions, told apart by colour, by flask, and by what floats in them.

use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use crate::content::Potion;
use crate::perception::Look;
use stairwell_scene::Rgb;
use strum::EnumCount;

struct Flask {
    glass: &'static str,
    liquid: &'static str,
    glint: &'static str,
}

const ROUND: Flask = Flask {
    glass: "41,18 59,18 59,34 84~42 84~92 16~92 16~42 41,34",
    liquid: "24,50 76,50 81~60 80~89 20~89 19~60",
    glint: "35,45 26~51 26,64",
};
const CONE: Flask = Flask {
    glass: "42,18 58,18 58,38 84,82 88~92 76,92 24,92 12~92 16,82 42,38",
    liquid: "39,49 61,49 82,86 78,89 22,89 18,86",
    glint: "41,50 28,74",
};
const VIAL: Flask = Flask {
    glass: "35,18 65,18 65,76 65~94 35~94 35,76",
    liquid: "38,32 62,32 62,76 62~91 38~91 38,76",
    glint: "43,28 43,62",
};
const SQUARE: Flask = Flask {
    glass: "41,18 59,18 59,31 76,37 76,92 24,92 24,37 41,31",
    liquid: "27,45 73,45 73,89 27,89",
    glint: "33,42 33,68",
};
const GEM: Flask = Flask {
    glass: "42,18 58,18 58,30 84,50 59,93 41,93 16,50 42,30",
    liquid: "28,45 72,45 80,51 57,90 43,90 20,51",
    glint: "39,40 28,51 35,64",
};
const GOURD: Flask = Flask {
    glass: "42,18 58,18 58,25 72~32 70~48 61,53 82~62 78~93 22~93 18~62 39,53 30~48 28~32 42,25",
    liquid: "33,39 67,39 66~47 56,54 79~63 75~90 25~90 21~63 44,54 34~47",
    glint: "37,62 29~67 30,77",
};

#[derive(Clone, Copy)]
enum Brew {
    Still,
    Fizzing,
    Cloudy,
    Glowing,
}

/// By look.
const LOOKS: [(u32, &Flask, Brew); Potion::COUNT] = [
    (0xc4122f, &ROUND, Brew::Still),   // deep crimson
    (0x38a030, &GOURD, Brew::Still),   // viscous green
    (0x6c9ce8, &SQUARE, Brew::Cloudy), // cloudy blue
    (0xffbe24, &GEM, Brew::Glowing),   // molten gold
    (0xf8f4ea, &SQUARE, Brew::Still),  // milk-white
    (0x14121c, &ROUND, Brew::Still),   // inky black
    (0xff74bc, &CONE, Brew::Fizzing),  // fizzing pink
    (0xe06c14, &GOURD, Brew::Still),   // burnt orange
    (0xc8a4f4, &GEM, Brew::Still),     // pale violet
    (0x7c5630, &ROUND, Brew::Cloudy),  // murky brown
    (0x70ecfc, &GEM, Brew::Still),     // icy cyan
    (0xeee03c, &CONE, Brew::Cloudy),   // sulphur yellow
    (0xc0c8d8, &VIAL, Brew::Still),    // quicksilver
    (0x24b894, &CONE, Brew::Still),    // sea-green
    (0xac482c, &SQUARE, Brew::Still),  // rusty red
    (0x2430a0, &VIAL, Brew::Fizzing),  // midnight blue
    (0x80808a, &GOURD, Brew::Cloudy),  // smoky grey
    (0xa8ff28, &VIAL, Brew::Glowing),  // glowing lime
];

fn row(look: Look) -> (u32, &'static Flask, Brew) {
    LOOKS[usize::from(look) % LOOKS.len()]
}

pub fn colour(look: Look) -> Rgb {
    Rgb::hex(row(look).0)
}

pub fn draw(painter: &mut Painter, look: Look) {
    const GLASS: Rgb = Rgb::hex(0x9db8cc);
    let ((_, flask, brew), liquid) = (row(look), colour(look));
    painter.shadow(28.0);
    if let Brew::Glowing = brew {
        painter.halo(liquid, (50.0, 56.0), 44.0);
    }
    painter.solid(LEATHER, "42,5 58,5 56,19 44,19");
    painter.solid(GLASS.mix(liquid, 25), flask.glass);
    painter.flat(liquid, flask.liquid);
    painter.faint(0.35).flat(dark(dark(liquid)), "40,86 58~82 61,66 63~90");
    match brew {
        Brew::Fizzing => painter.trace(light(light(liquid)), 5.5, "47,79 47,79|56,68 56,68|49,57 49,57"),
        Brew::Cloudy => painter.trace(light(liquid), 5.0, "38,68 46~60 56~72 64,64|36,80 44~74 52~82 58,78"),
        Brew::Glowing => painter.halo(WHITE, (50.0, 64.0), 16.0),
        Brew::Still => {}
    }
    painter.faint(0.85).trace(WHITE, 3.6, flask.glint);
    painter.limb(GLASS, 4.0, "37,19 63,19");
}
