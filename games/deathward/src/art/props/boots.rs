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
            pen.solid(dark(SKIN), "23,26 47,26 47,58 62~70 84~72 84,84 20,84 24,60");
            pen.limb(hide, 5.5, "23,34 47,34|23,46 47,56 26,80|54,66 46,82|70,72 66,82");
            pen.limb(hide, 6.0, "18,87 86,87");
        }
        Last::Slipper => {
            pen.solid(hide, "22,32 48,32 46~62 72~74 90,62 90~87 62,88 18,88 16~72 23,58");
            pen.solid(trim, "17,26 53,26 57,46 44,39 35,48 27,39 13,46");
            pen.trace(trim, 3.5, "20,85 62,85 80~84 86,74");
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
