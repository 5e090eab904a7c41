//! An effect that spreads over a set of tiles, and so shows exactly what it touched.
//!
//! Invariant: all of its tiles are explored, so its shape reveals nothing.

use super::canvas::{Canvas, Ink};
use super::frame::{distance, middle, scatter};
use super::marks::Mark;
use super::palette::{BLOOD, EMBER, FIRE, ICE, UNSEEN, WHITE};
use crate::perception::{Ground, Senses};
use crate::rules::Tiles;
use stairwell_grid::Point;
use stairwell_scene::{Millis, Rgb};

const STORM: Rgb = Rgb::hex(0x4a8cff);

#[derive(Clone)]
pub struct Sweep {
    pub style: Style,
    pub tiles: Tiles,
    from: Point,
    begins: Millis,
    ends: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Fire,
    Thunder,
    /// A band of colour, for what does no harm.
    Pulse(Rgb),
    /// Each tile is dark until the band reaches it.
    Reveal,
}

impl Style {
    /// The time that it takes to get from one tile to another.
    pub fn travel(self, from: Point, to: Point) -> Millis {
        let a_tile = match self {
            Self::Fire | Self::Pulse(_) => 32.0,
            Self::Thunder => 10.0,
            Self::Reveal => 36.0,
        };
        (a_tile * distance(middle(from), middle(to))) as Millis
    }

    /// How long it stays on a tile.
    fn lingers(self) -> Millis {
        match self {
            Self::Fire => 520,
            Self::Thunder | Self::Pulse(_) | Self::Reveal => 340,
        }
    }
}

impl Sweep {
    pub fn new(style: Style, tiles: Tiles, from: Point, begins: Millis, senses: Senses) -> Self {
        let tiles = tiles & senses.explored();
        let travel = tiles.points().map(|at| style.travel(from, at)).max().unwrap_or(0);
        Self { style, tiles, from, begins, ends: begins + travel + style.lingers() }
    }

    pub fn end(&self) -> Millis {
        self.ends
    }

    pub fn draw(&self, canvas: &mut Canvas, senses: Senses, now: Millis) {
        let shown = canvas.frame.shown();
        for at in self.tiles.points().filter(|&at| shown.contains(at)) {
            let elapsed = now.checked_sub(self.begins + self.style.travel(self.from, at));
            let (area, done) =
                (canvas.frame.area_of(at), elapsed.unwrap_or(0) as f32 / self.style.lingers() as f32);
            let (left, is_wall) = (1.0 - done, senses.ground(at) == Some(Ground::Wall));
            // It comes quickly and goes slowly.
            let strength = (6.0 * done).min(1.0) * left * if is_wall { 0.5 } else { 1.0 };
            match self.style {
                Style::Reveal if elapsed.is_none() => canvas.bar(area, UNSEEN, 1.0),
                _ if elapsed.is_none() || left <= 0.0 => {}
                Style::Reveal => {
                    canvas.bar(area, UNSEEN.mix(ICE, (300.0 * done).min(80.0) as u8), left * left)
                }
                Style::Pulse(colour) => canvas.bar(area, colour, 0.42 * strength),
                Style::Thunder => {
                    canvas.bar(area, ICE.mix(STORM, 50 + (50.0 * done) as u8), 0.6 * strength * left)
                }
                Style::Fire => {
                    canvas.bar(area, FIRE.mix(BLOOD, (100.0 * done) as u8), 0.5 * strength);
                    if !is_wall {
                        flame(canvas, at, done);
                    }
                }
            }
        }
    }
}

/// No two neighbours are alike, and each keeps to its own tile.
fn flame(canvas: &mut Canvas, at: Point, done: f32) {
    let ((x, y), roll) = (middle(at), scatter(at.x.into(), at.y.into()));
    let size = [0.5, 0.66, 0.82][roll as usize % 3];
    let stray = |roll: u32| (1.0 - size) * ((roll % 16) as f32 / 15.0 - 0.5);
    let (x, y) = (x + stray(roll >> 4), y + stray(roll >> 8) + 0.1 - 0.24 * done);
    let (opacity, cooling) = ((8.0 * done).min(2.0 * (1.0 - done)).min(1.0), (70.0 * done) as u8);
    let ink = |colour| Ink {
        is_flipped: ((roll >> 12) + (5.0 * done) as u32) % 2 == 1,
        ..Ink::of(colour, opacity)
    };
    canvas.mark(Mark::Flame, (x, y), ink(FIRE.mix(BLOOD, cooling)).sized(size));
    canvas.mark(
        Mark::Flame,
        (x, y + 0.18 * size),
        ink(EMBER.mix(WHITE, 30).mix(FIRE, cooling)).sized(0.55 * size),
    );
}
