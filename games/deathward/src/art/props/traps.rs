//! Traps. One that is armed is bright and edged in its colour; one that is spent is grey.

use super::runes::Rune;
use crate::art::painter::Painter;
use crate::art::painter::materials::*;
use crate::content::Trap;
use stairwell_scene::Rgb;

const MIDDLE: (f32, f32) = (50.0, 50.0);

pub fn colour(kind: Option<Trap>) -> Rgb {
    match kind {
        Some(Trap::Dart) => FLESH,
        Some(Trap::Pit) => WHITE,
        Some(Trap::Gas) => VENOM,
        Some(Trap::Alarm) => GOLD,
        Some(Trap::Glyph) => FIRE,
        None => GLARE,
    }
}

pub fn draw(painter: &mut Painter, kind: Option<Trap>, is_armed: bool) {
    let paint = if is_armed { colour(kind) } else { SLATE.mix(STONE, 35) };
    if is_armed {
        painter.halo(paint, MIDDLE, 50.0);
    }
    match kind {
        Some(Trap::Dart) => {
            plate(painter, paint);
            let dart = &mut painter.turned(if is_armed { 45.0 } else { 125.0 });
            dart.limb(if is_armed { BONE } else { paint }, 4.0, "50,26 50,76");
            dart.solid(if is_armed { WHITE } else { paint }, "50,8 58,38 50,34 42,38");
            dart.solid(if is_armed { GLARE } else { paint }, "50,62 61,73 61,87 50,79 39,87 39,73");
        }
        Some(Trap::Pit) => {
            plate(painter, paint);
            painter.flat(INK, "19,19 81,19 81,81 19,81");
            if is_armed {
                painter.solid(dark(paint), "31,58 39,22 47,58|53,58 61,22 69,58");
                painter.solid(paint, "20,80 28,42 37,80|41,80 50,38 59,80|63,80 72,42 80,80");
            } else {
                painter
                    .solid(paint, "20,80 24,64 34,69 37,80|41,80 45,62 55,56 59,80|63,80 67,70 77,66 80,80");
            }
        }
        Some(Trap::Gas) => {
            painter.ball(SLATE, (50.0, 56.0), 31.0);
            painter.trace(INK, 6.0, "33,48 67,48|29,60 71,60|36,72 64,72");
            if is_armed {
                painter.halo(paint, (50.0, 44.0), 34.0);
                painter.limb(
                    paint,
                    5.0,
                    "34,58 24~46 42~34 32,22|51,58 41~42 60~26 50,12|68,58 58~46 76~34 67,22",
                );
            }
        }
        Some(Trap::Alarm) => {
            plate(painter, paint);
            painter.ball(dark(paint), (50.0, 73.0), 6.0);
            painter.solid(paint, "24,70 35~58 34~24 66~24 65~58 76,70");
            let rings_or_crack =
                if is_armed { "27,28 20~37 22,48|73,28 80~37 78,48" } else { "52,26 46,42 55,52 49,69" };
            painter.trace(if is_armed { paint } else { INK }, 3.4, rings_or_crack);
        }
        Some(Trap::Glyph) => {
            painter.faint(0.6).dot(INK, MIDDLE, 36.0);
            painter.ring(paint, 4.5, MIDDLE, 35.0);
            painter.around(8, |painter| painter.flat(paint, "50,5 55,15 45,15"));
            Rune::Flame.draw(&mut painter.at((50.0, 48.0), 0.52), paint, if is_armed { SPARK } else { INK });
        }
        None => {
            painter.limb(paint, 9.0, "28,28 52~48 72,73|73,27 48~46 27,72");
        }
    }
}

fn plate(painter: &mut Painter, edge: Rgb) {
    painter.solid(SLATE.mix(INK, 20), "18,10 82,10 90,18 90,82 82,90 18,90 10,82 10,18");
    painter.around(4, |painter| painter.trace(edge.mix(SLATE, 30), 3.0, "12,19 19,12 81,12"));
}
