//! Footwear, seen from the side.

use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use stairwell_scene::Rgb;

/// The shape of a boot.
#[derive(Clone, Copy)]
pub enum BootStyle {
    Sandal,
    WingedSandal,
    Slipper,
    Boot,
    WingedBoot,
    Linked,
    Shod,
    Sabaton,
    Wader,
}

pub fn draw(painter: &mut Painter, style: BootStyle, hide: Rgb, trim: Rgb) {
    shoe(&mut painter.at((58.0, 46.0), 0.84), style, dark(hide), dark(trim));
    shoe(&mut painter.at((44.0, 53.0), 0.96), style, hide, trim);
}

pub fn shoe(painter: &mut Painter, style: BootStyle, hide: Rgb, trim: Rgb) {
    match style {
        BootStyle::Sandal | BootStyle::WingedSandal => {
            painter.solid(dark(SKIN), "23,26 47,26 47,58 62~70 84~72 84,84 20,84 24,60");
            painter.limb(hide, 5.5, "23,34 47,34|23,46 47,56 26,80|54,66 46,82|70,72 66,82");
            painter.limb(hide, 6.0, "18,87 86,87");
        }
        BootStyle::Slipper => {
            painter.solid(hide, "22,32 48,32 46~62 72~74 90,62 90~87 62,88 18,88 16~72 23,58");
            painter.solid(trim, "17,26 53,26 57,46 44,39 35,48 27,39 13,46");
            painter.trace(trim, 3.5, "20,85 62,85 80~84 86,74");
        }
        BootStyle::Wader => {
            painter.solid(hide, "13,8 56,4 52~34 48,60 60~67 88~68 87,86 17,86 21,58 18~34");
            painter.trace(dark(hide), 2.4, "22,44 36,48|32,57 47,54");
            painter.limb(GOLD, 5.5, "18,88 86,88|13,10 56,6");
            painter.limb(trim, 3.0, "19,28 27~22 36~34 44~22 52,26");
        }
        BootStyle::Sabaton => {
            painter.solid(hide, "19,20 51,20 48,58 70~66 92,88 16,88 21,58");
            painter.trace(dark(dark(hide)), 2.4, "21,58 48,58|56,64 48,87|66,69 60,87|76,76 72,87");
            painter.solid(hide, "15,16 36,7 55,16 52,32 36,39 18,32");
            painter.ball(trim, (32.0, 68.0), 5.5);
        }
        BootStyle::Boot | BootStyle::WingedBoot | BootStyle::Linked | BootStyle::Shod => {
            painter.solid(hide, "19,18 51,18 48,56 60~64 86~66 86,86 17,86 21,56");
            painter.limb(HIDE, 4.5, "18,88 85,88");
            painter.solid(trim, "15,12 55,12 53,28 17,28");
        }
    }
    match style {
        BootStyle::WingedSandal | BootStyle::WingedBoot => {
            painter.solid(WHITE, "38,58 34~36 8,22 11,36 19,41 8,41 13,51 22,54 15,57 26~68");
        }
        BootStyle::Linked => {
            for y in [50.0, 60.0, 70.0, 80.0, 90.0] {
                painter.at((50.0, y), 1.0).trace(
                    dark(hide),
                    2.4,
                    "23,34 27~41 31,34 35~41 39,34 43~41 47,34",
                );
            }
        }
        BootStyle::Shod => painter.solid(STEEL, "64,65 87~66 87,87 62,87|17,72 32,74 32,87 16,87"),
        BootStyle::Boot => {
            painter.limb(HIDE, 4.0, "22,57 47,57");
            painter.dot(GOLD, (38.0, 57.0), 4.0);
        }
        BootStyle::Sandal | BootStyle::Slipper | BootStyle::Sabaton | BootStyle::Wader => {}
    }
}
