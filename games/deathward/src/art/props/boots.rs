//! Footwear, seen from the side.

use crate::art::pen::Pen;
use crate::art::pen::paints::*;
use stairwell_scene::Rgb;

/// The form that a shoe is made on.
#[derive(Clone, Copy)]
pub enum Last {
    Sandal,
    WingedSandal,
    Slipper,
    Boot,
    WingedBoot,
    Linked,
    Shod,
    Sabaton,
}

pub fn draw(pen: &mut Pen, last: Last, hide: Rgb, trim: Rgb) {
    shoe(&mut pen.at((58.0, 46.0), 0.84), last, dark(hide), dark(trim));
    shoe(&mut pen.at((44.0, 53.0), 0.96), last, hide, trim);
}

fn shoe(pen: &mut Pen, last: Last, hide: Rgb, trim: Rgb) {
    match last {
        Last::Sandal | Last::WingedSandal => {
            pen.limb(
                hide,
                5.0,
                "22,82 22,38|22,40 46,40 22,60 48,60 22,40|48,60 36,82|48,60 60,82|62,68 76,82|48,60 62,68",
            );
            pen.limb(hide.mix(WOOD, 50), 8.0, "18,86 76,86 86,83");
        }
        Last::Slipper => {
            pen.solid(hide, "18,44 48,44 52~66 76~72 88,56 94~86 66,88 16,88 13~68");
            pen.limb(trim, 7.0, "18,45 48,45|18,87 68,87");
            pen.ball(trim, (87.0, 55.0), 4.0);
        }
        Last::Sabaton => {
            pen.solid(hide, "19,20 51,20 48,58 70~66 92,88 16,88 21,58");
            pen.trace(dark(dark(hide)), 2.4, "21,58 48,58|56,64 48,87|66,69 60,87|76,76 72,87");
            pen.solid(hide, "15,16 36,7 55,16 52,32 36,39 18,32");
            pen.ball(trim, (32.0, 68.0), 5.5);
        }
        Last::Boot | Last::WingedBoot | Last::Linked | Last::Shod => {
            pen.solid(hide, "19,18 51,18 48,56 60~64 86~66 86,86 17,86 21,56");
            pen.limb(HIDE, 4.5, "18,88 85,88");
            pen.solid(trim, "15,12 55,12 53,28 17,28");
        }
    }
    match last {
        Last::WingedSandal | Last::WingedBoot => {
            pen.solid(WHITE, "38,58 34~36 8,22 11,36 19,41 8,41 13,51 22,54 15,57 26~68");
        }
        Last::Linked => {
            for y in [50.0, 60.0, 70.0, 80.0, 90.0] {
                pen.at((50.0, y), 1.0).trace(dark(hide), 2.4, "23,34 27~41 31,34 35~41 39,34 43~41 47,34");
            }
        }
        Last::Shod => pen.solid(STEEL, "64,65 87~66 87,87 62,87|17,72 32,74 32,87 16,87"),
        Last::Boot => {
            pen.limb(HIDE, 4.0, "22,57 47,57");
            pen.dot(GOLD, (38.0, 57.0), 4.0);
        }
        Last::Sandal | Last::Slipper | Last::Sabaton => {}
    }
}
