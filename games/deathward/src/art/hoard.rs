//! Gold by the heap. A hoard is a room full of heaps, each of which gilds the floor around it.
//!
//! Invariant: a heap goes by the amount alone, which looking tells too. Chests have no part in it, so a mimic has none.

use super::frame::middle;
use super::light::Lamp;
use super::painter::Painter;
use super::painter::materials::{BRONZE, GOLD, SPARK, WHITE};
use super::stone::texture::roll;
use crate::content::dungeon::hoard;
use crate::perception::{Feature, Senses, Thing};
use stairwell_scene::Rgb;

pub const GILDING: Rgb = Rgb::hex(0xffc030);
const TARNISH: Rgb = Rgb::hex(0x7a4414);
const RUBY: Rgb = Rgb::hex(0xe83058);

/// Whether it is as much gold as a pile of this floor's hoard.
pub fn is_heap(feature: Feature, floor: u8) -> bool {
    matches!(feature, Feature::Loose(Thing::Gold(amount)) if amount >= hoard(floor).gold.0.into())
}

pub fn lamps(senses: Senses) -> impl Iterator<Item = Lamp> {
    let features = senses.features().into_iter();
    let heaps = features.filter(move |&(at, feature)| senses.sees(at) && is_heap(feature, senses.floor()));
    heaps.map(|(at, _)| Lamp { at: middle(at), colour: GILDING.mix(WHITE, 40) })
}

/// Stacks of coins and a cup, half buried in more coins.
pub fn heap(painter: &mut Painter) {
    const COINS: i32 = 20;
    painter.shadow(48.0);
    painter
        .at((68.0, 30.0), 0.5)
        .turned(16.0)
        .solid(GOLD, "14,8 86,8 86~58 57,60 57,82 76,94 24,94 43,82 43,60 14~58");
    painter.dot(RUBY, (70.0, 22.0), 4.5);
    for (x, top) in [(34.0, 20_u8), (16.0, 44)] {
        for y in (top..70).step_by(8).rev().map(f32::from) {
            painter.oval(TARNISH, (x, y + 4.0), 13.5, 7.0);
            painter.oval(GOLD.mix(SPARK, 40), (x, y), 12.0, 5.5);
        }
    }
    painter.solid(BRONZE.mix(TARNISH, 30), "3,84 8~62 30~58 52~44 72~54 94~62 97,84 80~98 20~98");
    for coin in 0..COINS {
        // They fill the heap from its top, in rows that widen.
        let down = ((coin as f32 + 0.6) / COINS as f32).sqrt();
        let across = 2.0 * (coin as f32 * 0.618).fract() - 1.0;
        let (x, y) = (51.0 + 41.0 * down * across, 46.0 + 42.0 * down);
        painter.oval(TARNISH, (x, y + 2.5), 9.5, 5.5);
        painter.oval(GOLD.mix(SPARK, (100.0 * roll(coin, 0)) as u8), (x, y), 8.0, 4.2);
    }
    painter.flat(WHITE, "88,40 90~50 99,52 90~54 88,64 86~54 77,52 86~50");
}
