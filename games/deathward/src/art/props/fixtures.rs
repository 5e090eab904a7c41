//! Treasure, the ways in and out of a floor, and the marks of the Kodex.

use super::runes::Rune;
use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use stairwell_scene::Rgb;

const WHOLE_TILE: &str = "2,2 98,2 98,98 2,98";

pub fn chest(painter: &mut Painter) {
    painter.shadow(46.0);
    painter.solid(WOOD, "11,52 89,52 86,92 14,92");
    painter.solid(WOOD, "9,52 8~22 50,22 92~22 91,52");
    painter.trace(dark(WOOD), 2.0, "14,38 86,38|15,72 85,72");
    painter.mirrored(|painter| painter.limb(BRONZE, 6.0, "22,28 21,52 22,89"));
    painter.limb(BRONZE, 3.5, "10,52 90,52");
    painter.solid(GOLD, "41,45 59,45 59,62 50,69 41,62");
    painter.trace(INK, 4.0, "50,53 50,60");
}

pub fn gold(painter: &mut Painter) {
    painter.faint(0.5).halo(GOLD, (50.0, 58.0), 42.0);
    for (x, foot, coins) in [(54.0, 68.0, 5_u8), (28.0, 76.0, 3), (72.0, 82.0, 2)] {
        for coin in 0..coins {
            let painter = &mut painter.at((x, foot - 9.0 * f32::from(coin)), 1.0);
            painter.solid(GOLD.mix(BRONZE, 60), "34,46 34~39 66~39 66,46 66,51 66~59 34~59 34,51");
            painter.oval(GOLD.mix(SPARK, 50), (50.0, 46.0), 15.0, 6.0);
        }
    }
    painter.ball(GOLD, (46.0, 79.0), 13.0);
    painter.ring(BRONZE, 2.4, (46.0, 79.0), 7.0);
    painter.flat(WHITE, "76,16 78~28 88,30 78~32 76,44 74~32 64,30 74~28");
}

pub fn gate(painter: &mut Painter) {
    painter.solid(SLATE, WHOLE_TILE);
    painter.flat(INK, "12,98 12,40 12~9 88~9 88,40 88,98");
    painter.mirrored(|painter| {
        painter.limb(STEEL, 5.0, "23,20 23,86|41,12 41,86");
        painter.flat(STEEL, "19,86 27,86 23,98|37,86 45,86 41,98");
    });
    painter.limb(IRON, 6.0, "13,38 87,38|13,68 87,68");
    painter.mirrored(|painter| painter.trace(WHITE, 3.0, "23,38 23,38|41,38 41,38|23,68 23,68|41,68 41,68"));
}

/// Steps that narrow as they climb to a lit doorway.
pub fn stairs_up(painter: &mut Painter) {
    painter.solid(SLATE, WHOLE_TILE);
    painter.flat(INK, "7,97 7,40 7~5 93~5 93,40 93,97");
    painter.halo(ICE, (50.0, 28.0), 36.0);
    for step in 0..4_u8 {
        let rise = f32::from(step);
        tread(painter, STONE.mix(WHITE, 22 * step), 84.0 - 13.0 * rise, 43.0 - 6.0 * rise);
    }
    painter.solid(ICE, "50,8 71,29 58,29 58,42 42,42 42,29 29,29");
}

/// Steps that narrow as they sink into the dark.
pub fn stairs_down(painter: &mut Painter) {
    painter.solid(BRONZE.mix(SLATE, 35), WHOLE_TILE);
    painter.flat(INK, "8,8 92,8 92,92 8,92");
    for step in 0..4_u8 {
        let drop = f32::from(step);
        tread(painter, PARCHMENT.mix(INK, 22 * step), 9.0 + 15.0 * drop, 41.0 - 3.0 * drop);
    }
    painter.mirrored(|painter| {
        painter.flat(SLATE.mix(INK, 30), "8,8 24,84 24,92 8,92");
        painter.trace(INK, 1.8, "8,8 24,84 24,92|8,42 15,40|8,62 19,58|8,80 22,75");
    });
    painter.halo(GOLD, (50.0, 70.0), 26.0);
    painter.solid(GOLD, "50,91 71,69 58,69 58,54 42,54 42,69 29,69");
}

fn tread(painter: &mut Painter, stone: Rgb, top: f32, half_width: f32) {
    let (left, right) = (50.0 - half_width, 50.0 + half_width);
    for (paint, foot) in [(dark(stone), top + 12.0), (stone, top + 7.0)] {
        painter.polygon(paint, &[(left, top), (right, top), (right, foot), (left, foot)]);
    }
}

pub fn seal(painter: &mut Painter) {
    painter.limb(IRON, 8.0, "32,48 30~12 70~12 68,48");
    painter.solid(SLATE, "20,44 80,44 80,78 70,90 30,90 20,78");
    painter.dot(INK, (50.0, 61.0), 7.5);
    painter.flat(INK, "47,62 53,62 56,79 44,79");
}

pub fn lore(painter: &mut Painter) {
    const BINDING: Rgb = Rgb::hex(0x8c2a3c);
    painter.solid(PARCHMENT, "20,76 82,76 80,84 82,92 24,92 16~88");
    painter.solid(BINDING, "16,14 16~8 24,8 84,8 84,79 24,79 16,86");
    painter.trace(dark(BINDING), 3.0, "27,10 27,77");
    painter.trace(GOLD, 2.6, "34,26 34,16 44,16|67,16 77,16 77,26|77,60 77,70 67,70|44,70 34,70 34,60");
    Rune::Eye.draw(&mut painter.at((55.0, 43.0), 0.38), GOLD, BINDING);
    painter.solid(GOLD, "58,81 68,81 68,97 63,93 58,97");
}
