//! Scrolls, told apart by their seals.

use super::runes::Rune::{self, *};
use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use crate::content::Scroll;
use crate::perception::Look;
use stairwell_scene::Rgb;
use strum::EnumCount;

/// By look: the rune, and the colour of the wax.
const SEALS: [(Rune, u32); Scroll::COUNT] = [
    (Moon, 0x34489c),
    (Sun, 0xc87a10),
    (Eye, 0x7a34a8),
    (Key, 0x7c5a28),
    (Crown, 0xa01c58),
    (Serpent, 0x23803a),
    (Thorn, 0x5c6e1c),
    (Wave, 0x1878b8),
    (Star, 0x5240c0),
    (Hand, 0xb05448),
    (Skull, 0x2c2a34),
    (Tower, 0x5a6578),
    (Arrow, 0x14806c),
    (Spiral, 0xb03ca0),
    (Cross, 0xa81824),
    (Flame, 0xdc4814),
    (Feather, 0x3c8c9c),
    (Hourglass, 0x643828),
];

fn seal(look: Look) -> (Rune, u32) {
    SEALS[usize::from(look) % SEALS.len()]
}

pub fn colour(look: Look) -> Rgb {
    Rgb::hex(seal(look).1)
}

pub fn draw(painter: &mut Painter, look: Look) {
    let wax = colour(look);
    painter.solid(PARCHMENT, "17,14 83,14 80~50 83,86 17,86 20~50");
    for y in [14.0, 86.0] {
        let mut roll = painter.at((50.0, y), 1.0);
        roll.limb(WOOD, 5.0, "7,50 93,50");
        roll.solid(PARCHMENT, "14,43 86,43 89~50 86,57 14,57 11~50");
    }
    painter.solid(wax, "36,66 48,72 40,95 35,88 27,91|64,66 52,72 60,95 65,88 73,91");
    painter.ball(wax, (50.0, 50.0), 27.0);
    seal(look).0.draw(&mut painter.at((50.0, 50.0), 0.42), WHITE, wax);
}
