//! Armour, seen from the front.

use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use stairwell_scene::Rgb;

#[derive(Clone, Copy)]
pub enum Cut {
    Rags,
    Jerkin,
    Mail,
    Plate,
    Spiked,
    Boulders,
    Robe,
    Cloak,
    Shrine,
}

pub fn draw(painter: &mut Painter, cut: Cut, cloth: Rgb, trim: Rgb) {
    match cut {
        Cut::Rags => {
            let tatters = "36,14 50~28 64,14 90,32 84,38 82,48 71,42 75,88 \
                           63,79 55,90 45,80 36,88 25,82 29,42 17,48 10,32";
            painter.solid(cloth, tatters);
            painter.solid(WOOD, "52,54 66,52 67,66 54,68");
            painter.trace(dark(cloth), 2.4, "38,34 41,62|34,41 44,39|35,49 45,47|36,57 46,55");
        }
        Cut::Jerkin => {
            painter.mirrored(|painter| {
                painter.solid(cloth, "38,11 50,30 50,80 46,89 21,89 27,68 22,46 28~36 22,17")
            });
            painter.trace(PARCHMENT, 2.4, "44,34 56,42 44,50 56,58|56,34 44,42 56,50 44,58");
            belt(painter, HIDE);
        }
        Cut::Mail => {
            painter.mirrored(|painter| painter.solid(cloth, "30,16 13~20 6,64 20,66 30,40"));
            painter.solid(cloth, "26,16 74,16 70,66 78,88 66,93 56,92 50,80 44,92 34,93 22,88 30,66");
            for (row, column) in (0..8_u8).flat_map(|row| (0..5_u8).map(move |column| (row, column))) {
                let x = 33.0 + 7.5 * f32::from(column) + 3.7 * f32::from(row % 2);
                painter.ring(dark(cloth), 1.6, (x, 28.0 + 7.0 * f32::from(row)), 3.0);
            }
            painter.mirrored(|painter| painter.solid(cloth.mix(STEEL, 55), "10,36 11~15 32,14 30~32"));
            painter.solid(cloth.mix(STEEL, 55), "36,7 50,11 64,7 68,21 50,30 32,21");
            painter.limb(trim, 4.0, "7,64 19,66|93,64 81,66");
            belt(painter, HIDE);
        }
        Cut::Plate | Cut::Spiked => {
            if let Cut::Spiked = cut {
                painter.mirrored(|painter| {
                    painter.solid(light(trim), "12,28 4,8 23,20|22,19 24,3 33,17|30,54 13,62 31,65")
                });
            }
            painter.solid(cloth, "30,68 70,68 79,88 50,94 21,88");
            painter.solid(cloth, "36,13 50~26 64,13 76,24 76~52 67,72 50,78 33,72 24~52 24,24");
            painter.trace(light(cloth), 2.4, "50,26 50,74");
            painter.mirrored(|painter| {
                painter.solid(cloth, "7,38 25,36 22,51 7,52");
                painter.solid(cloth, "5,42 6~16 34,15 33~38");
            });
            painter.limb(trim, 3.0, "36,14 50~28 64,14|33,72 50,78 67,72");
        }
        Cut::Boulders => {
            painter.solid(dark(cloth), "28,68 72,68 76,90 24,90");
            painter
                .solid(cloth.mix(SLATE, 50), "24,20 40,16 44,24 56,24 60,16 76,20 78,54 66,76 34,76 22,54");
            painter.mirrored(|painter| painter.solid(cloth, "4,26 15,12 32,16 32,36 20,48 5,44"));
            painter.flat(MOSS, "5,26 15,12 30,16 23,23 16,21 11,30");
        }
        Cut::Shrine => {
            painter.solid(dark(trim), "28,66 72,66 80,92 20,92");
            painter.solid(cloth, "24,18 38,12 50,22 62,12 76,18 75,62 66,78 34,78 25,62");
            painter.mirrored(|painter| painter.solid(BONE, "4,46 5,24 16,6 29,20 29,40"));
            painter.mirrored(|painter| painter.trace(dark(trim), 4.5, "16,24 16,36"));
            painter.solid(dark(dark(trim)), "35,70 35,42 50,27 65,42 65,70");
            super::runes::Rune::Skull.draw(&mut painter.at((50.0, 53.0), 0.28), BONE, INK);
            painter.trace(cloth, 3.4, "50,80 50,90|45,84 55,84");
        }
        Cut::Robe => {
            painter.mirrored(|painter| painter.solid(cloth, "36,12 20~16 5,56 20,68 34,40"));
            painter.solid(cloth, "37,8 63,8 69,26 65,50 80,93 20,93 35,50 31,26");
            painter.flat(INK, "40,9 60,9 50,27");
            painter.limb(trim, 3.0, "38,9 50,29 62,9|22,91 78,91|6,56 19,66|94,56 81,66");
            painter.trace(dark(cloth), 2.4, "42,70 38,86|58,70 62,86");
        }
        Cut::Cloak => {
            painter.solid(dark(dark(cloth)), "36,24 64,24 76,84 24,84");
            painter.mirrored(|painter| {
                painter.solid(cloth, "46,26 18~24 17,46 4,88 17,84 30,95 32~54");
                painter.trace(trim, 2.4, "45,30 32~54 30,91");
            });
            painter.solid(dark(cloth), "26,8 50~14 74,8 64,28 36,28");
            painter.mirrored(|painter| painter.solid(cloth, "22,7 50,29 30,34 32,22"));
            painter.limb(GOLD, 2.6, "38,29 50~35 62,29");
        }
    }
}

fn belt(painter: &mut Painter, strap: Rgb) {
    painter.limb(strap, 6.0, "28,68 72,68");
    painter.ball(GOLD, (50.0, 68.0), 4.5);
}
