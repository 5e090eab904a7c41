//! Flagstones and walls as they would look in white light.

use super::frame::scatter;
use super::painter::{Painter, UNITS};
use super::palette::{UNSEEN, WHITE};
use stairwell_grid::Point;
use stairwell_scene::Rgb;

const FLAG: Rgb = Rgb::hex(0x777472);
const GROUT: Rgb = Rgb::hex(0x504c49);
const CAP: Rgb = Rgb::hex(0xb4b2b4);
const BRICK: Rgb = Rgb::hex(0xb09c88);
const MORTAR: Rgb = Rgb::hex(0x38302c);
const MOSS: Rgb = Rgb::hex(0x5c7a48);

const FLAG_CUTS: u32 = 12;
const WALL_CUTS: u32 = 3;
/// Where a wall's cap ends and its face begins.
const EAVES: f32 = 36.0;

/// There are few of these, so that each can be drawn once and kept.
#[derive(Clone, Copy)]
pub enum Stone {
    /// It lies in the shadow of the walls to its north and west.
    Flag { cut: u8, north: bool, west: bool },
    /// By the sides on which it meets open ground. To the south it shows its face.
    Wall { cut: u8, north: bool, east: bool, south: bool, west: bool },
    /// A wall seen wholly from the front.
    Bricks { cut: u8 },
}

impl Stone {
    pub fn flag(at: Point, is_wall: impl Fn(i16, i16) -> bool) -> Self {
        Self::Flag { cut: cut(at, FLAG_CUTS), north: is_wall(0, -1), west: is_wall(-1, 0) }
    }

    pub fn wall(at: Point, is_open: impl Fn(i16, i16) -> bool) -> Self {
        let (north, east, south, west) = (is_open(0, -1), is_open(1, 0), is_open(0, 1), is_open(-1, 0));
        Self::Wall { cut: cut(at, WALL_CUTS), north, east, south, west }
    }

    pub fn bricks(at: Point) -> Self {
        Self::Bricks { cut: cut(at, FLAG_CUTS) }
    }

    /// A small number that is unique to each stone.
    pub fn number(self) -> usize {
        const KINDS: usize = 3;
        let (kind, cut, sides) = match self {
            Self::Flag { cut, north, west } => (0, cut, &[north, west][..]),
            Self::Wall { cut, north, east, south, west } => (1, cut, &[north, east, south, west][..]),
            Self::Bricks { cut } => (2, cut, &[][..]),
        };
        KINDS * sides.iter().fold(usize::from(cut), |number, &side| 2 * number + usize::from(side)) + kind
    }

    pub fn draw(self, painter: &mut Painter) {
        match self {
            Self::Flag { cut, north, west } => {
                flagstones(painter, cut);
                for reach in [7.0, 15.0, 26.0] {
                    let depth = |is_shaded: bool, depth: f32| if is_shaded { depth } else { 0.0 };
                    slab(&mut painter.faint(0.2), UNSEEN, [0.0, 0.0, UNITS, depth(north, reach)]);
                    slab(&mut painter.faint(0.16), UNSEEN, [0.0, 0.0, depth(west, reach * 0.6), UNITS]);
                }
            }
            Self::Wall { cut, north, east, south, west } => {
                let foot = if south { EAVES } else { UNITS };
                capstones(painter, cut, foot);
                if south {
                    courses(painter, cut, EAVES, 3);
                    slab(&mut painter.faint(0.45), UNSEEN, [0.0, EAVES, UNITS, EAVES + 7.0]);
                }
                let rims = [
                    (north, [0.0, 0.0, UNITS, 6.0]),
                    (west, [0.0, 0.0, 6.0, foot]),
                    (east, [94.0, 0.0, UNITS, foot]),
                    (south, [0.0, foot - 6.0, UNITS, foot]),
                ];
                for (_, rim) in rims.into_iter().filter(|&(is_open, _)| is_open) {
                    slab(painter, CAP.mix(WHITE, 45), rim);
                }
            }
            Self::Bricks { cut } => courses(painter, cut, 0.0, 4),
        }
    }
}

fn cut(at: Point, cuts: u32) -> u8 {
    (scatter(at.x.into(), at.y.into()) % cuts) as u8
}

/// Left, top, right and bottom.
type Bounds = [f32; 4];

fn flagstones(painter: &mut Painter, cut: u8) {
    let stones: &[Bounds] = match cut {
        0 => &[[0., 0., 100., 46.], [0., 46., 100., 100.]],
        1 => &[[0., 0., 56., 100.], [56., 0., 100., 100.]],
        2 => &[[0., 0., 100., 54.], [0., 54., 44., 100.], [44., 54., 100., 100.]],
        3 => &[[0., 0., 42., 50.], [0., 50., 42., 100.], [42., 0., 100., 100.]],
        _ => &[[0., 0., 100., 100.]],
    };
    slab(painter, GROUT, [0.0, 0.0, UNITS, UNITS]);
    for (&bounds, index) in stones.iter().zip(0..) {
        block(painter, FLAG, bounds, scatter(cut.into(), index), 0.07);
    }
    for speck in 0..5 {
        let roll = scatter(speck + 9, cut.into());
        let spot = (12.0 + (roll % 76) as f32, 12.0 + (roll / 76 % 76) as f32);
        painter.faint(0.06).oval(if speck < 3 { UNSEEN } else { WHITE }, spot, 4.0 + 2.0 * speck as f32, 4.0);
    }
    match cut {
        4 => painter.trace(GROUT, 2.5, "64,2 57,22 66,36 52,58"),
        5 => painter.trace(GROUT, 2.5, "2,62 20,68 28,82 44,88"),
        2 => painter.faint(0.3).flat(MOSS, "8~56 26~38 58~44 66~62 34~72"),
        _ => {}
    }
}

fn capstones(painter: &mut Painter, cut: u8, foot: f32) {
    slab(painter, CAP.mix(UNSEEN, 48), [0.0, 0.0, UNITS, foot]);
    let joint = 36.0 + 13.0 * f32::from(cut);
    let stones: &[Bounds] = if foot < UNITS {
        &[[0., 0., joint, foot], [joint, 0., 100., foot]]
    } else {
        &[
            [0., 0., joint, 50.],
            [joint, 0., 100., 50.],
            [0., 50., 100. - joint, 100.],
            [100. - joint, 50., 100., 100.],
        ]
    };
    for (&bounds, index) in stones.iter().zip(20..) {
        block(painter, CAP.mix(UNSEEN, 14), bounds, scatter(cut.into(), index), 0.16);
    }
}

/// Bricks in running bond. Those that cross the tile's edge are all alike, so that neighbours match.
fn courses(painter: &mut Painter, cut: u8, top: f32, count: u8) {
    const LENGTH: f32 = UNITS / 2.0;
    slab(painter, MORTAR, [0.0, top, UNITS, UNITS]);
    let height = (UNITS - top) / f32::from(count);
    for course in 0..count {
        let (y, start) = (top + f32::from(course) * height, -f32::from(course % 2) * LENGTH / 2.0);
        for brick in 0..2 + course % 2 {
            let x = start + f32::from(brick) * LENGTH;
            let is_whole = x >= 0.0 && x + LENGTH <= UNITS;
            let roll = if is_whole { scatter(cut.into(), (course * 3 + brick).into()) } else { 0 };
            block(painter, BRICK, [x, y, x + LENGTH, y + height], roll, 0.16);
        }
    }
}

/// A dressed stone with chipped corners, lit from above. `roll` gives it a shade and chips of its own.
fn block(painter: &mut Painter, colour: Rgb, [left, top, right, bottom]: Bounds, roll: u32, relief: f32) {
    const JOINT: f32 = 1.7;
    let (left, top, right, bottom) = (left + JOINT, top + JOINT, right - JOINT, bottom - JOINT);
    let [a, b, c, d] = [4, 7, 10, 13].map(|bits| (1 + (roll >> bits & 7)) as f32 * (bottom - top) / 110.0);
    #[rustfmt::skip]
    let corners = [
        (left, top + a), (left + a, top), (right - b, top), (right, top + b),
        (right, bottom - c), (right - c, bottom), (left + d, bottom), (left, bottom - d),
    ];
    painter.polygon(colour.mix(UNSEEN, (roll % 15) as u8), &corners);
    slab(&mut painter.faint(relief), WHITE, [left + a, top, right - b, top + 3.5]);
    slab(&mut painter.faint(relief * 1.4), UNSEEN, [left + d, bottom - 3.5, right - c, bottom]);
}

fn slab(painter: &mut Painter, colour: Rgb, [left, top, right, bottom]: Bounds) {
    if left < right && top < bottom {
        painter.polygon(colour, &[(left, top), (right, top), (right, bottom), (left, bottom)]);
    }
}
