//! Signs laid over the board. They are white with a dark edge, so that an ink can colour them.

use super::backdrop;
use super::frame::gap;
use super::painter::{Painter, Spot};
use super::palette::{BLOOD, STEEL, UNSEEN, WHITE};
use super::props::terrain;
use crate::content::{Affliction, AttackKind};
use std::f32::consts::TAU;
use tiny_skia::{Pixmap, Transform};

/// The ways that a [`Mark::Arrow`] can point.
pub const BEARINGS: u8 = 32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mark {
    Digit(u8),
    Plus,
    Shadow,
    Glint,
    /// A tile that a blow will land on.
    Target,
    Square,
    Brackets,
    Asleep,
    Alert,
    Calm,
    Flag,
    Helpless,
    Affliction(Affliction),
    Pip,
    Ice,
    Slash,
    Flame,
    Shield,
    /// An arrowhead, turned by so many of [`BEARINGS`] clockwise from the right.
    Arrow(u8),
    /// The dark disc under a marker's picture, with a rim.
    Badge,
    /// The title's scenery, in colours of its own.
    Arch,
    Sconce,
    /// Much gold, in colours of its own.
    Heap,
    /// The sign of one of Wild's attacks, turned as an arrow is.
    Attack(AttackKind, u8),
    Star,
    /// Round the legs of whoever wades.
    Ripple,
    /// These two are in colours of their own.
    Guard,
    Door {
        is_sideways: bool,
        is_open: bool,
    },
}

/// The nearest of [`BEARINGS`] to the way from one spot to another.
pub fn bearing(from: Spot, to: Spot) -> u8 {
    let (x, y) = gap(from, to);
    ((y.atan2(x) / TAU * f32::from(BEARINGS)).round() as i32).rem_euclid(BEARINGS.into()) as u8
}

impl Mark {
    pub fn draw(self, side: u32) -> Pixmap {
        Painter::square(side, |painter| self.trace(painter))
    }

    fn trace(self, painter: &mut Painter) {
        match self {
            Self::Digit(digit) => edged(painter, 14.0, DIGITS[usize::from(digit)]),
            Self::Plus => edged(painter, 14.0, "32,50 68,50|50,32 50,68"),
            Self::Shadow => {
                for (across, down) in [(38.0, 13.0), (31.0, 10.0), (23.0, 7.0)] {
                    painter.faint(0.2).oval(UNSEEN, (50.0, 86.0), across, down);
                }
            }
            Self::Glint => {
                painter.glow(WHITE, (50.0, 50.0), 36.0);
                painter.mirrored(|painter| painter.flat(WHITE, "50,0 59,41 100,50 59,59 50,100"));
            }
            Self::Target => {
                let edge = "5,5 95,5 95,95 5,95 5,5";
                painter.faint(0.42).flat(WHITE, edge);
                painter.trace(WHITE, 8.0, edge);
            }
            Self::Square => painter.trace(WHITE, 8.0, "11,11 89,11 89,89 11,89 11,11"),
            Self::Flame => painter.flat(WHITE, "56~0 56~0 58~30 88~62 68~98 28~98 14~58 42~32"),
            Self::Brackets => painter.mirrored(|painter| {
                edged(painter, 8.0, "6,32 6,6 32,6|6,68 6,94 32,94");
            }),
            Self::Asleep => edged(painter, 14.0, "26,24 74,24 26,76 74,76"),
            Self::Alert => edged(painter, 20.0, "50,18 50,50|50,81 50,82"),
            Self::Calm => edged(painter, 14.0, "16,56 32,40 50,50 68,60 84,44"),
            Self::Flag => {
                edged(painter, 10.0, "24,88 24,14");
                badge(painter, "26,14 88,34 26,58");
            }
            Self::Helpless => {
                painter.faint(0.2).dot(WHITE, (50.0, 50.0), 42.0);
                painter.ring(WHITE, 5.0, (50.0, 50.0), 42.0);
                painter.mirrored(|painter| painter.flat(WHITE, "0,41 19,50 0,59"));
            }
            Self::Affliction(affliction) => affliction_mark(painter, affliction),
            Self::Arch => backdrop::arch(painter),
            Self::Heap => super::hoard::heap(painter),
            Self::Sconce => backdrop::sconce(painter),
            Self::Pip => badge(painter, "50,12 88,50 50,88 12,50"),
            Self::Ice => {
                let block = "8,22 30,3 76,5 94,26 92,96 7,96 8,22";
                painter.faint(0.4).flat(WHITE, block);
                painter.faint(0.35).flat(WHITE, "8,22 30,3 76,5 94,26 58,20");
                painter.trace(WHITE, 4.0, block);
                painter.faint(0.8).trace(WHITE, 4.0, "18,58 34,34");
                painter.faint(0.8).trace(WHITE, 3.0, "64,86 82,60");
            }
            Self::Slash => painter.flat(WHITE, "94~4 94~4 74~70 4~94 4~94 58~58"),
            Self::Shield => badge(painter, "50,12 82,22 78,62 50,88 22,62 18,22"),
            Self::Arrow(bearing) => {
                let degrees = 360.0 * f32::from(bearing) / f32::from(BEARINGS);
                badge(&mut painter.with(Transform::from_rotate_at(degrees, 50.0, 50.0)), "82,50 36,78 36,22");
            }
            Self::Attack(attack, bearing) => {
                attack_mark(&mut painter.turned(360.0 * f32::from(bearing) / f32::from(BEARINGS)), attack)
            }
            Self::Star => badge(painter, "50,12 60,38 88,39 66,57 74,85 50,69 26,85 34,57 12,39 40,38"),
            Self::Ripple => {
                painter.trace(WHITE, 3.6, "22,70 10~78 50~88 90~78 78,70");
                painter.faint(0.5).trace(WHITE, 2.4, "6,80 18~92 50~96 82~92 94,80");
            }
            Self::Guard => {
                painter.solid(STEEL, "50,4 90,16 88~72 50,97 12~72 10,16");
                painter.limb(BLOOD, 12.0, "33,30 67,64|67,30 33,64");
            }
            Self::Door { is_sideways: true, is_open } => terrain::sideways_door(painter, is_open),
            Self::Door { is_open, .. } => terrain::door(painter, is_open),
            Self::Badge => {
                painter.faint(0.9).dot(UNSEEN, (50.0, 50.0), 49.0);
                painter.faint(0.16).dot(WHITE, (50.0, 50.0), 44.0);
                painter.ring(WHITE, 5.0, (50.0, 50.0), 44.0);
            }
        }
    }
}

/// Each has a shape of its own, so that none is told by colour alone.
fn affliction_mark(painter: &mut Painter, affliction: Affliction) {
    match affliction {
        Affliction::Burning => badge(painter, "52,8 64,42 78,32 82,70 50,90 18,70 26,38"),
        Affliction::Envenomed => badge(painter, "50,10 76,60 68,86 32,86 24,60"),
        Affliction::Afraid => edged(painter, 15.0, "44,22 18,50 44,78|82,22 56,50 82,78"),
        Affliction::Confused => edged(painter, 14.0, "50,50 50,52|20,80 18,18 82,18 82,82 50,82"),
        Affliction::Enraged => badge(painter, "50,12 88,84 12,84"),
        Affliction::Weak => badge(painter, "12,16 88,16 50,88"),
        Affliction::Stunned => edged(painter, 14.0, "50,14 50,86|19,32 81,68|81,32 19,68"),
    }
}

/// Those with a direction point right.
fn attack_mark(painter: &mut Painter, attack: AttackKind) {
    match attack {
        AttackKind::Charge => edged(painter, 13.0, "24,24 48,50 24,76|56,24 80,50 56,76"),
        AttackKind::Hook => edged(painter, 10.0, "16,50 62,50 86~50 86~80 54,78 62,68"),
        AttackKind::Burst => edged(painter, 20.0, "50,26 50,26|27,66 27,66|73,66 73,66"),
        AttackKind::Reap => badge(painter, "36,12 88~26 88~74 36,88 68~66 68~34 36,12"),
        AttackKind::Coals => affliction_mark(painter, Affliction::Burning),
        AttackKind::Spit => affliction_mark(painter, Affliction::Envenomed),
        AttackKind::Lance => badge(painter, "8,50 40,32 92,50 40,68"),
        AttackKind::Pounce => edged(painter, 10.0, "32,20 18,68|58,18 42,82|82,32 68,80"),
        AttackKind::Call => edged(painter, 8.0, "20,38 28~50 20,62|42,26 58~50 42,74|64,14 88~50 64,86"),
        _ => edged(painter, 10.0, "16,38 33~18 66~54 84,32|16,70 33~50 66~86 84,64"),
    }
}

const EDGE: f32 = 16.0;

fn edged(painter: &mut Painter, width: f32, outline: &str) {
    for (colour, width) in [(UNSEEN, width + EDGE), (WHITE, width)] {
        outline.split('|').for_each(|line| painter.trace(colour, width, line));
    }
}

fn badge(painter: &mut Painter, outline: &str) {
    let first_corner = outline.split(' ').next().unwrap_or_default();
    painter.trace(UNSEEN, EDGE + 4.0, &format!("{outline} {first_corner}"));
    painter.flat(WHITE, outline);
}

const DIGITS: [&str; 10] = [
    "42,18 58,18 68,32 68,68 58,82 42,82 32,68 32,32 42,18",
    "38,30 54,18 54,82",
    "32,28 42,18 58,18 68,28 66,44 32,82 69,82",
    "33,18 67,18 48,45 68,55 68,72 56,82 42,82 32,75",
    "60,82 60,18 29,64 71,64",
    "66,18 36,18 34,46 56,45 68,56 68,72 56,82 33,80",
    "60,18 42,28 32,52 32,72 42,82 58,82 68,72 68,58 58,48 33,52",
    "31,18 69,18 44,82",
    "42,18 58,18 66,28 62,42 34,58 32,72 42,82 58,82 68,72 66,58 38,42 34,28 42,18",
    "40,82 58,72 68,48 68,28 58,18 42,18 32,28 32,42 42,52 67,48",
];
