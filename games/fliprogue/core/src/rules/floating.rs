//! What is thrown where it cannot break, and how it drifts ashore.

use super::item::Item;
use super::{Event, Flight, Flow, Place, World};
use crate::content::wild::DRIFT_PERIOD;
use crate::content::{Potion, Terrain};
use stairwell_grid::{Dir, Point};

impl World {
    /// Whether a throw meets nothing but a drop or deep water. Frost cracks its flask on water.
    pub(super) fn lands_softly(&self, item: Item, at: Point) -> bool {
        self.is_wild()
            && self.is_vacant(at)
            && match self.floor.map.terrain(at) {
                Terrain::Chasm => true,
                Terrain::DeepWater => !matches!(item, Item::Potion(Potion::Frost)),
                _ => false,
            }
    }

    pub(super) fn toss(&mut self, place: Place, at: Point) -> Flow {
        let item = self.pack.take_one(place);
        self.emit_flight(Flight::Missile, self.hero.at, at);
        if self.floor.map.terrain(at) == Terrain::DeepWater && self.floor.add_item(at, item) {
            self.emit(Event::Floated);
        } else if !self.let_fall(item, at) {
            // There is no room where it was aimed, so it skips to the nearest floor.
            self.safe_tile_near(at).map(|aside| self.floor.add_item(aside, item));
            self.emit(Event::Clattered);
        }
        self.pass_turn()
    }

    pub(super) fn drift(&mut self) {
        let mut has_reached_hero = false;
        for index in 0..self.floor.items.len() {
            let at = self.floor.items[index].at;
            if self.is_time_for(DRIFT_PERIOD)
                && self.floor.map.terrain(at) == Terrain::DeepWater
                && let Some(to) = self.next_toward_shore(at)
            {
                self.floor.items[index].at = to;
                has_reached_hero |= to == self.hero.at;
                if self.floor.map.land().contains(to) {
                    self.emit_if_seen(to, Event::WashedUp);
                }
            }
        }
        if has_reached_hero {
            self.pick_up();
        }
    }

    /// The first free tile on the shortest straight line to free land.
    fn next_toward_shore(&self, from: Point) -> Option<Point> {
        let (mut next, mut least) = (None, i16::MAX);
        for &dir in &Dir::CARDINAL {
            let (mut at, mut first_free) = (from + dir, None);
            while self.floor.has_footing(at) && at.manhattan(from) < least {
                if self.floor.item_at(at).is_none() {
                    first_free = first_free.or(Some(at));
                    if self.floor.map.land().contains(at) {
                        (next, least) = (first_free, at.manhattan(from));
                    }
                }
                at = at + dir;
            }
        }
        next
    }
}
