//! The few frames that follow a turn: slides, lunges, flashes and sparks.
//!
//! Invariant: the world has already moved on. This only says where things seem to be, by the time alone,
//! and shows nothing on a tile that is in the fog.

use super::Figure;
use super::camera::{self, Pixel};
use super::colours::{self, FLAME, FROST};
use super::tile_painter::{TilePainter, UNITS};
use crate::rules::{Move, View};
use stairwell_scene::{Millis, Point, Surface, Tiling};
use std::ops::Range;

// In milliseconds from the turn. The dungeon's blows come after the hero's.
const FRAME: Millis = 16;
const SLIDE: Range<i32> = 0..110;
const HERO_BLOW: Range<i32> = 0..110;
const ENEMY_BLOW: Range<i32> = 90..200;
const SPARKS: Range<i32> = 0..260;

/// Progress is counted in parts of this.
const WHOLE: i32 = 100;
/// How far a lunge goes, in such parts of a tile.
const LUNGE: i32 = 35;

#[derive(Clone, Default)]
pub struct Motion {
    moves: Vec<Move>,
    began: Millis,
    elapsed: i32,
}

impl Motion {
    pub fn new(moves: Vec<Move>, now: Millis) -> Self {
        Self { moves, began: now, elapsed: 0 }
    }

    /// Says when the next frame is due, unless all is at rest.
    pub fn advance(&mut self, now: Millis) -> Option<Millis> {
        // The first frame is already one along, so that a key is seen to work at once.
        self.elapsed = (now.saturating_sub(self.began) + FRAME).try_into().unwrap_or(i32::MAX);
        let has_only_steps = self.moves.iter().all(|it| matches!(it, Move::Stepped { .. }));
        if self.elapsed >= if has_only_steps { SLIDE.end } else { SPARKS.end } {
            self.moves.clear();
        }
        (!self.moves.is_empty()).then_some(now + FRAME)
    }

    /// How far the walk onto `at` has come, from the grid's corner.
    pub fn walked(&self, at: Point, tile: i32) -> Pixel {
        let left = self.progress(SLIDE).map_or(0, |done| WHOLE - done);
        toward([i32::from(at.x) * tile, i32::from(at.y) * tile], self.origin(at) - at, left, tile)
    }

    /// Where to draw the figure that is on `at`.
    pub fn corner(&self, at: Point, is_hero: bool, Tiling { area, tile }: Tiling) -> Pixel {
        let [x, y] = self.walked(at, tile);
        let target = self.moves.iter().find_map(|&it| match it {
            Move::Lunged { from, to } if from == at => Some(to),
            _ => None,
        });
        let done = self.progress(if is_hero { HERO_BLOW } else { ENEMY_BLOW }).unwrap_or(0);
        let reach = 2 * done.min(WHOLE - done) * LUNGE / WHOLE;
        toward([area.x + x, area.y + y], target.unwrap_or(at) - at, reach, tile)
    }

    /// An enemy may have been wounded before it moved, and the hero only after.
    pub fn is_flashing(&self, at: Point, is_hero: bool) -> bool {
        let was_wounded = |at| self.moves.contains(&Move::Wounded { at });
        match is_hero {
            true => was_wounded(at) && ENEMY_BLOW.contains(&self.elapsed),
            false => (was_wounded(at) || was_wounded(self.origin(at))) && HERO_BLOW.contains(&self.elapsed),
        }
    }

    pub fn paint_effects(&self, view: View, to: &mut Surface) {
        let (Some(done), tiling) = (self.progress(SPARKS), to.tiling) else { return };
        for &it in &self.moves {
            let (at, colour) = match it {
                Move::Dissolved { at, species } => (at, colours::figure(Figure::Enemy(species))),
                Move::Burned { at } => (at, FLAME),
                Move::Chilled { at } => (at, FROST),
                Move::Stepped { .. } | Move::Lunged { .. } | Move::Wounded { .. } => continue,
            };
            if view.sees(at) {
                // Four quarters that drift apart and shrink.
                let painter = &mut TilePainter::new(to, camera::corner(tiling, at), tiling.tile);
                let (inset, side) = (4 - 4 * done / WHOLE, 7 - 7 * done / WHOLE);
                painter.pair(inset, inset, side, side, colour);
                painter.pair(inset, UNITS - inset - side, side, side, colour);
            }
        }
    }

    /// Where whoever is on `at` began the turn.
    fn origin(&self, at: Point) -> Point {
        let from = self.moves.iter().rev().find_map(|&it| match it {
            Move::Stepped { from, to } if to == at => Some(from),
            _ => None,
        });
        from.unwrap_or(at)
    }

    fn progress(&self, span: Range<i32>) -> Option<i32> {
        span.contains(&self.elapsed).then(|| (self.elapsed - span.start) * WHOLE / (span.end - span.start))
    }
}

/// `from`, moved by so many parts of a tile the way that `gap` points.
fn toward(from: Pixel, gap: Point, parts: i32, tile: i32) -> Pixel {
    let along = |gap: i16| i32::from(gap.signum()) * parts * tile / WHOLE;
    [from[0] + along(gap.x), from[1] + along(gap.y)]
}
