//! Where one kind of ground meets another: a wall's rim, its shadow on the floor, and a border.

use super::texture::{CLEAR, each, least, length, mix, most, noise, opaque, texture, unit};
use crate::art::palette::UNSEEN;
use stairwell_grid::Point;
use stairwell_scene::Rgb;
use tiny_skia::Pixmap;

/// Where a wall's top ends and its face begins, in tiles.
pub const EAVES: f32 = 0.27;

/// A set of a tile's eight neighbours. A corner counts only where neither side next to it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sides(u8);

impl Sides {
    /// West, east, north and south, then the corners.
    const OFFSETS: [(i16, i16); 8] = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];

    pub fn of(at: Point, holds: impl Fn(Point) -> bool) -> Self {
        let has = |x, y| holds(at + Point::new(x, y));
        let counts = |(x, y)| has(x, y) && (x == 0 || y == 0 || !has(x, 0) && !has(0, y));
        Self(Self::OFFSETS.into_iter().rev().fold(0, |bits, offset| bits << 1 | u8::from(counts(offset))))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn has_north(self) -> bool {
        self.0 >> 2 & 1 == 1
    }

    /// As [`Self::distance`], up to half a tile, with the corners between two sides rounded off.
    #[inline(always)]
    pub fn rounded_distance(self, x: f32, y: f32) -> f32 {
        const RADIUS: f32 = 0.5;
        let near = |bit: u8, away: f32| if self.0 >> bit & 1 == 1 { most(RADIUS - away, 0.0) } else { 0.0 };
        let rounded = RADIUS - length(near(0, x) + near(1, 1.0 - x), near(2, y) + near(3, 1.0 - y));
        least(rounded, self.distance(x, y, 1.0, 1.0))
    }

    pub fn has_south(self) -> bool {
        self.0 >> 3 & 1 == 1
    }

    /// The distance to the nearest of them, if those to the south begin at `foot` and those to the north
    /// count as `north` times as far.
    #[inline(always)]
    pub fn distance(self, x: f32, y: f32, north: f32, foot: f32) -> f32 {
        let (left, right, above, below) = (x, 1.0 - x, y * north, foot - y);
        let or_far = |bit: u8, away: f32| if self.0 >> bit & 1 == 1 { away } else { 1.0 };
        let sides =
            least(least(or_far(0, left), or_far(1, right)), least(or_far(2, above), or_far(3, below)));
        if self.0 >> 4 == 0 {
            return sides;
        }
        let upper = length(least(or_far(4, left), or_far(5, right)), above);
        least(sides, least(upper, length(least(or_far(6, left), or_far(7, right)), most(below, 0.0))))
    }
}

/// From 0 to 1, and the same on every tile.
#[inline(always)]
pub fn ragged(x: f32, y: f32) -> f32 {
    const BUMPS: i32 = 4;
    noise(x * BUMPS as f32, y * BUMPS as f32, BUMPS)
}

/// On a wall: a pale lip toward the `open` sides, worn back by up to `roughness`, and the shade under it.
pub fn rim(side: u32, open: Sides, colour: Rgb, roughness: f32) -> Pixmap {
    const OUTLINE: f32 = 0.025;
    const LIP: f32 = 0.075;
    const GLEAM: f32 = 0.3;
    let (lip, dark, pixels) = (opaque(colour), opaque(UNSEEN), side as f32);
    texture(side, |x, y| {
        let away = open.distance(x, y, 1.0, EAVES);
        if away > GLEAM + roughness {
            return CLEAR;
        }
        let inset = away - roughness * ragged(x, y) - OUTLINE;
        let under = most(0.8 + 4.5 * least(inset + OUTLINE, 0.0), 2.5 * (y - 0.86));
        let top = 0.3 * unit(1.0 - inset / (GLEAM - OUTLINE)) + 0.55 * unit((LIP - inset) * pixels + 0.5);
        mix(dark * each(unit(under)), lip * each(top), inset * pixels + 0.5)
    })
}

/// On the floor, and longest under a wall to the north.
pub fn shadow(side: u32, walls: Sides, roughness: f32) -> Pixmap {
    const REACH: f32 = 0.22;
    let dark = opaque(UNSEEN);
    texture(side, |x, y| {
        let away = walls.distance(x, y, 0.5, 1.0);
        if away > REACH + roughness {
            return CLEAR;
        }
        let near = unit(1.0 - (away - roughness * ragged(x, y)) / REACH);
        dark * each(0.5 * near * near)
    })
}

/// Round the edge of a laid floor: a dark band with a line of `trim` in it.
pub fn border(side: u32, outside: Sides, [band, trim]: [Rgb; 2]) -> Pixmap {
    const WIDTH: f32 = 0.2;
    const HALF_LINE: f32 = 0.024;
    let (band, trim, pixels) = (opaque(band), opaque(trim), side as f32);
    texture(side, |x, y| {
        let away = outside.distance(x, y, 1.0, 1.0);
        let line = (HALF_LINE - (away - 0.55 * WIDTH).abs()) * pixels + 0.5;
        mix(CLEAR, mix(band, trim, line), (WIDTH - away) * pixels + 0.5)
    })
}
