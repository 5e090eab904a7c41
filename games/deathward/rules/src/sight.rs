//! Sight, by symmetric shadowcasting: whoever the player sees on open floor sees the player.

use super::{Tiles, World};
use crate::content::SIGHT;
use crate::content::consumables::LIGHT_RADIUS;
use stairwell_grid::{Dir, Point, Rect};

impl World {
    /// By a line of sight, or by a Scroll of Light.
    #[inline]
    pub fn sees(&self, at: Point) -> bool {
        self.visible.contains(at) || self.is_in_light(at)
    }

    #[inline]
    pub fn is_in_light(&self, at: Point) -> bool {
        self.run.is_lit && Tiles::BOUNDS.contains(at) && is_within(at - self.at(), LIGHT_RADIUS)
    }

    pub(super) fn look_around(&mut self) {
        let (eye, index) = (self.at(), self.index());
        let (place, level) = (&mut self.dungeon.places[index], &mut self.run.levels[index]);
        let viewpoint = Some((self.run.floor, eye));
        if std::mem::replace(&mut self.viewpoint, viewpoint) != viewpoint {
            cast(eye, &place.terrain.transparent(), &mut self.visible);
        }
        place.explored |= &self.visible;
        level.noticed |= &self.visible;
        if self.run.is_lit {
            for at in Rect::around(eye, LIGHT_RADIUS).points().filter(|&at| is_within(at - eye, LIGHT_RADIUS))
            {
                place.explored.insert(at);
                level.noticed.insert(at);
            }
        }
    }

    /// Whether `from` has a line of sight to the player, which only walls and doors block.
    pub(super) fn has_eyeline(&self, from: Point, range: i16) -> bool {
        let (player, terrain) = (self.at(), &self.place().terrain);
        if from.chebyshev(player) > range {
            return false;
        }
        if is_within(from - player, SIGHT) {
            self.visible.contains(from)
        } else {
            from.line_to(player).all(|at| at == player || terrain.lets_missiles_by(at))
        }
    }

    /// The way to the player along a row or column with no wall or creature between.
    pub(super) fn clear_line(&self, from: Point, range: i16) -> Option<Dir> {
        let dir = Dir::of(self.at() - from).filter(|dir| dir.is_cardinal())?;
        (self.line_end(from, dir, range) == self.at()).then_some(dir)
    }

    /// Where something sent down a line stops: on the first creature, before a wall or a shut door, or at its range.
    pub fn line_end(&self, from: Point, dir: Dir, range: i16) -> Point {
        let mut at = from;
        for _ in 0..range {
            let terrain = &self.place().terrain;
            let is_held_open = || terrain.open.contains(at + dir) && !self.is_vacant(at + dir);
            if !terrain.lets_missiles_by(at + dir) && !is_held_open() {
                break;
            }
            at = at + dir;
            if !self.is_vacant(at) {
                break;
            }
        }
        at
    }
}

fn is_within(gap: Point, radius: i16) -> bool {
    gap.x * gap.x + gap.y * gap.y <= radius * radius
}

/// A slope across a quadrant, as columns over depth.
#[derive(Clone, Copy)]
struct Slope(i16, i16);

struct Quadrant<'a> {
    eye: Point,
    ahead: Point,
    open: &'a Tiles,
    visible: &'a mut Tiles,
}

pub fn cast(eye: Point, open: &Tiles, visible: &mut Tiles) {
    visible.clear();
    visible.insert(eye);
    for dir in Dir::CARDINAL {
        Quadrant { eye, ahead: dir.offset(), open, visible }.scan(1, Slope(-1, 1), Slope(1, 1));
    }
}

impl Quadrant<'_> {
    fn scan(&mut self, depth: i16, mut start: Slope, end: Slope) {
        if depth > SIGHT {
            return;
        }
        let first = (2 * depth * start.0 + start.1).div_euclid(2 * start.1);
        let last = -(end.1 - 2 * depth * end.0).div_euclid(2 * end.1);
        let mut was_open = None;
        for column in first..=last {
            let gap = Point::new(
                self.ahead.x * depth + self.ahead.y * column,
                self.ahead.y * depth + self.ahead.x * column,
            );
            let is_open = self.open.contains(self.eye + gap);
            let sees_centre = column * start.1 >= depth * start.0 && column * end.1 <= depth * end.0;
            if (!is_open || sees_centre) && is_within(gap, SIGHT) {
                self.visible.insert(self.eye + gap);
            }
            let edge = Slope(2 * column - 1, 2 * depth);
            match (was_open.replace(is_open), is_open) {
                (Some(false), true) => start = edge,
                (Some(true), false) => self.scan(depth + 1, start, edge),
                _ => {}
            }
        }
        if was_open == Some(true) {
            self.scan(depth + 1, start, end);
        }
    }
}
