//! Finding a tile for something.
//!
//! Invariant: a search fails only where no tile suits, and stairs, fixtures,
//! traps and loot never share one.

use super::Generator;
use crate::content::Terrain;
use crate::content::dungeon::{Room, Site};
use crate::rules::item::Item;
use crate::rules::map::Map;
use stairwell_grid::{Point, Rect};

/// Whether a tile will do.
pub type Suits<'s> = &'s dyn Fn(&Generator, Point) -> bool;

impl Generator<'_> {
    /// Looks at a random tile, and then on from there in reading order.
    pub(super) fn find_in(&mut self, area: Rect, suits: Suits) -> Option<Point> {
        let mut at = self.dice.point_in(area);
        for _ in 0..area.width * area.height {
            if suits(self, at) {
                return Some(at);
            }
            at.x += 1;
            if at.x == area.right() {
                at = Point::new(area.x, if at.y + 1 == area.bottom() { area.y } else { at.y + 1 });
            }
        }
        None
    }

    /// Looks in `first`, and then ever wider, but never outside `room`.
    pub(super) fn find_from(&mut self, mut first: Rect, room: Rect, suits: Suits) -> Option<Point> {
        loop {
            let found = self.find_in(first, &|generator, at| room.contains(at) && suits(generator, at));
            if found.is_some() || first.encloses(room) {
                return found;
            }
            first = first.grown(1);
        }
    }

    /// The room's centre if that suits, and else a tile as near to it as may be.
    pub(super) fn find_central(&mut self, room: Rect, suits: Suits) -> Option<Point> {
        self.find_from(Rect::around(room.centre(), 0), room, suits)
    }

    pub(super) fn find_at(&mut self, site: Site, suits: Suits) -> Option<Point> {
        let (first, room) = match site {
            Site::Inside(room) => (self.room(room).grown(-1), self.room(room)),
            Site::Middle(room) => (Rect::around(self.room(room).centre(), 1), self.room(room)),
            Site::ByTheWayDown => (Rect::around(self.floor.down, 1), Rect::around(self.floor.down, 2)),
            Site::SecretRoom => self.plan.secret_room.map(|room| (room.grown(-1), room))?,
        };
        self.find_from(first, room, suits)
    }

    pub(super) fn claim(&mut self, at: Point) {
        self.scratch.reached.insert(at);
    }

    pub(super) fn is_claimed(&self, at: Point) -> bool {
        self.scratch.reached.contains(at)
    }

    pub(super) fn put_fixture(&mut self, at: Point, terrain: Terrain) {
        self.floor.map.lay(at, terrain);
        self.claim(at);
    }

    /// Near the room's centre, where it can be walked round. Gives nothing if there is no such tile.
    pub(super) fn put_obstacle(&mut self, room: Room, terrain: Terrain) -> Option<()> {
        self.find_central(self.room(room), &has_a_way_round).map(|at| self.put_fixture(at, terrain))
    }

    pub(super) fn put_item(&mut self, at: Point, item: Item) {
        self.floor.add_item(at, item);
        self.claim(at);
    }

    /// Whether `area` can be carved without touching the border or anything cut before.
    pub(super) fn is_deep_in_rock(&self, area: Rect) -> bool {
        let shell = area.grown(1);
        Map::BOUNDS.encloses(shell) && shell.points().all(|at| self.floor.map.terrain(at) == Terrain::Wall)
    }
}

pub fn is_bare(generator: &Generator, at: Point) -> bool {
    generator.floor.map.terrain(at) == Terrain::Floor && !generator.is_claimed(at)
}

/// Where an item is in plain sight, and can be had without a swim.
pub fn shows_loot(generator: &Generator, at: Point) -> bool {
    matches!(generator.floor.map.terrain(at), Terrain::Floor | Terrain::Sand | Terrain::Puddle)
        && !generator.is_claimed(at)
}

/// Something solid here can be walked round, and stands in no doorway.
pub fn has_a_way_round(generator: &Generator, at: Point) -> bool {
    let is_free = |near| generator.floor.map.land().contains(near) && !generator.is_claimed(near);
    is_bare(generator, at) && Rect::around(at, 1).points().all(is_free)
}
