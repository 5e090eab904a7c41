//! What the hero sees, and where the camera looks.
//!
//! A line of sight runs diagonally until it is level with its target, then straight.

use super::{Tiles, World};
use crate::content::*;
use stairwell_grid::{Point, Rect};

impl World {
    /// Whether the hero would see a tile at this moment, even in the middle of a turn.
    pub(super) fn sees(&self, target: Point) -> bool {
        let mut at = self.hero.at;
        let gap = target - at;
        if gap.x * gap.x + gap.y * gap.y > self.sight_radius().pow(2) {
            return false;
        }
        // The Glass Charm sees through a blocker to the tile behind it.
        let unchecked = 1 + i16::from(self.pack.wears(Charm::Glass));
        while at.chebyshev(target) > unchecked {
            at = at + Point::new((target.x - at.x).signum(), (target.y - at.y).signum());
            if !self.floor.map.clear().contains(at) {
                return false;
            }
        }
        true
    }

    pub(super) fn look_around(&mut self) {
        let (eye, radius) = (self.hero.at, self.sight_radius());
        self.floor.map.visible.clear();
        if self.pack.wears(Charm::Glass) {
            for at in Rect::around(eye, radius).points() {
                let is_seen = self.sees(at);
                self.floor.map.visible.set(at, is_seen);
            }
        } else {
            self.floor.map.look_from(eye, radius);
        }
        self.floor.map.learn_visible();
    }

    fn sight_radius(&self) -> i16 {
        if self.hero.is(Status::Blind) { BLIND_SIGHT } else { SIGHT }
    }

    pub(super) fn window(&self) -> Rect {
        Rect::new(self.camera.x, self.camera.y, VIEW_COLUMNS, VIEW_ROWS)
    }

    pub(super) fn centre_camera(&mut self) {
        self.camera = self.hero.at - Point::new(VIEW_COLUMNS / 2, VIEW_ROWS / 2);
        self.follow_with_camera();
    }

    pub(super) fn follow_with_camera(&mut self) {
        let follow = |corner: i16, hero: i16, view: i16, margin: i16, map: usize| {
            corner.min(hero - margin).max(hero + margin + 1 - view).min(map as i16 - view).max(0)
        };
        self.camera = Point::new(
            follow(self.camera.x, self.hero.at.x, VIEW_COLUMNS, MARGIN_COLUMNS, WIDTH),
            follow(self.camera.y, self.hero.at.y, VIEW_ROWS, MARGIN_ROWS, HEIGHT),
        );
    }
}

/// Adds to `visible` what [`World::sees`] would, a whole row at a time.
pub fn cast(eye: Point, radius: i16, clear: &Tiles, visible: &mut Tiles) {
    let eye_bit = 1u64 << eye.x;
    for downward in &[-1, 1] {
        // Where the two diagonals cross this row, and the columns down which lines still run.
        let (mut left, mut right, mut columns) = (eye_bit, eye_bit, 0);
        let mut reach = radius;
        for depth in 0..radius + 1 {
            let y = eye.y + depth * downward;
            let open = clear.row(y) | if depth == 0 { eye_bit } else { 0 };
            let mut seen = left | right | columns;
            columns = seen & open;
            (left, right) = (left & open, right & open);
            // A carry runs through the open tiles and stops in the first blocker.
            seen |= open.wrapping_add(right) ^ open;
            if left != 0 {
                let blocker = (!open & (left - 1) | 1).ilog2();
                seen |= (left - 1) >> blocker << blocker;
            }
            while reach * reach + depth * depth > radius * radius {
                reach -= 1;
            }
            visible.add_to_row(y, seen & Tiles::span(eye.x - reach, eye.x + reach + 1));
            (left, right) = (left >> 1, right << 1);
        }
    }
}
