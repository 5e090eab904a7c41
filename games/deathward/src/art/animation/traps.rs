//! The effects of traps.

use super::Script;
use super::spells::square;
use crate::art::effects::Effect::{self, *};
use crate::art::effects::{Anchor, TimedEffect};
use crate::art::frame::{between, middle};
use crate::art::palette::{BILE, EMBER, STEEL};
use crate::art::sweep::Style;
use crate::content::Trap;
use crate::content::traps::GLYPH_RADIUS;
use crate::perception::{Ground, Senses};
use stairwell_grid::{Dir, Point};
use stairwell_scene::{Millis, Rgb};

/// A trap springs once the figure that steps on it is nearly there.
const FOOTFALL: Millis = 50;
/// A dart comes from the wall that is most nearly this far off, so that it can be seen to fly.
const DARTS_FLIGHT: i16 = 3;
const PEALS: Millis = 3;
const BETWEEN_PEALS: Millis = 130;

impl Script<'_> {
    pub(super) fn spring(&mut self, trap: Trap, at: Point) {
        let tile = Anchor::Tile(at);
        self.time = self.time.max(self.start + FOOTFALL);
        match trap {
            Trap::Dart => {
                if let Some((wall, beside)) = darts_wall(self.senses, at) {
                    let dart = Dart { from: between(middle(wall), middle(beside), 0.5) };
                    self.add(Anchor::Tile(wall), STEEL, &[Cloud]);
                    self.add(tile, STEEL, &[dart]);
                    self.time += dart.length();
                }
                self.add(tile, STEEL, &[Sparks { count: 5, reach: 0.5 }]);
            }
            Trap::Pit => self.add(tile, STEEL, &[Cloud, Sparks { count: 8, reach: 0.6 }]),
            Trap::Gas => self.add(tile, BILE, &[Cloud, Motes]),
            Trap::Alarm => self.peal(at, EMBER),
            Trap::Glyph => {
                self.sweep(Style::Fire, square(at, GLYPH_RADIUS), at);
                self.add(tile, EMBER, &[Effect::LIGHT_SHAKE]);
            }
        }
    }

    /// For whatever wakes the whole floor.
    pub(super) fn peal(&mut self, at: Point, colour: Rgb) {
        for begins in (0..PEALS).map(|ring| self.time + ring * BETWEEN_PEALS) {
            self.timeline.effects.push(TimedEffect { effect: Peal, on: Anchor::Tile(at), colour, begins });
        }
    }
}

/// A known wall with a clear row or column to the trap, and the open tile before it.
fn darts_wall(senses: Senses, trap: Point) -> Option<(Point, Point)> {
    let wall_toward = |dir: Dir| {
        let mut at = trap;
        while !matches!(senses.ground(at + dir)?, Ground::Wall | Ground::Door) {
            at = at + dir;
        }
        Some((at + dir, at))
    };
    let walls = Dir::CARDINAL.into_iter().filter_map(wall_toward);
    walls.min_by_key(|(wall, _)| (wall.chebyshev(trap) - DARTS_FLIGHT).abs())
}
