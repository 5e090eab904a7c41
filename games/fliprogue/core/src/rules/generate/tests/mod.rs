//! Proofs over many seeds. `STAIRWELL_SEEDS=10000` runs them in full.

mod catalogue;
mod contents;
mod odds;
mod routes;
mod wilds;

use super::{Generator, Plan};
use crate::content::dungeon::Room;
use crate::content::{Class, FLOORS, Ruleset, Species, Terrain};
use crate::rules::floor::Floor;
use crate::rules::item::Item;
use crate::rules::map::Map;
use crate::rules::monster::Monster;
use crate::rules::{Scratch, Tiles};
use stairwell_grid::{Point, Rect};
use std::sync::LazyLock;
use strum::IntoEnumIterator;

/// The odds are not told apart with fewer.
const FEWEST_SEEDS: u64 = 300;

static SEEDS: LazyLock<u64> = LazyLock::new(|| match std::env::var("STAIRWELL_SEEDS") {
    Ok(count) => FEWEST_SEEDS.max(count.parse().expect("STAIRWELL_SEEDS is not a number")),
    Err(_) => FEWEST_SEEDS,
});

/// A fresh floor, and the plan that it was built to.
struct Cut {
    seed: u64,
    ruleset: Ruleset,
    floor: Floor,
    plan: Plan,
}

/// A Ranger's, as they hold the most.
fn floors_under(ruleset: Ruleset) -> impl Iterator<Item = Cut> {
    (0..*SEEDS)
        .flat_map(move |seed| (1..=FLOORS).map(move |number| Cut::new(seed, number, ruleset, Class::Ranger)))
}

fn all_floors() -> impl Iterator<Item = Cut> {
    Ruleset::iter().flat_map(floors_under)
}

/// Prints the first floor on which `rule` does not hold.
#[track_caller]
fn assert_always(rule: impl Fn(&Cut) -> bool) {
    if let Some(cut) = all_floors().find(|cut| !rule(cut)) {
        panic!("the rule is broken on\n{}", cut.listing());
    }
}

impl Cut {
    fn new(seed: u64, number: u8, ruleset: Ruleset, class: Class) -> Self {
        Self::under(ruleset.newest_revision(), seed, number, ruleset, class)
    }

    fn under(revision: u8, seed: u64, number: u8, ruleset: Ruleset, class: Class) -> Self {
        let (mut floor, mut scratch) = (Floor::EMPTY, Scratch::EMPTY);
        let mut generator = Generator::new(&mut floor, &mut scratch, seed, number);
        generator.build(ruleset, ruleset.rules(revision), class);
        Self { seed, ruleset, plan: generator.plan, floor }
    }

    fn room(&self, room: Room) -> Rect {
        self.plan.rooms[room as usize]
    }

    fn is_maze(&self) -> bool {
        self.plan.rooms.iter().all(|room| room.width <= 7)
    }

    fn tiles(&self, terrain: Terrain) -> impl Iterator<Item = Point> {
        Map::BOUNDS.points().filter(move |&at| self.floor.map.terrain(at) == terrain)
    }

    fn count(&self, terrain: Terrain) -> usize {
        self.tiles(terrain).count()
    }

    fn monsters(&self, species: Species) -> impl Iterator<Item = &Monster> {
        self.floor.monsters.iter().filter(move |monster| monster.species == species)
    }

    fn is_secret(&self, at: Point) -> bool {
        self.plan.secret_room.is_some_and(|room| room.contains(at))
    }

    fn is_barred(&self, at: Point) -> bool {
        self.plan.vault.is_some_and(|vault| vault.contains(at))
    }

    /// Those outside the secret room and the vault.
    fn open_items(&self) -> impl Iterator<Item = Item> {
        let open =
            self.floor.items.iter().filter(|loot| !self.is_secret(loot.at) && !self.is_barred(loot.at));
        open.map(|loot| loot.item)
    }

    /// The land, but for closed chests.
    fn footing(&self) -> Tiles {
        let mut land = self.floor.map.land().clone();
        self.floor.items.iter().for_each(|loot| land.set(loot.at, !self.floor.is_solid(loot.at)));
        land
    }

    /// Where one can walk from the way up without swimming or opening anything but a plain door.
    fn walkable(&self) -> Tiles {
        self.reach(self.footing())
    }

    /// The part of `ground` that is joined to the way up.
    fn reach(&self, ground: Tiles) -> Tiles {
        let mut scratch = Scratch::EMPTY;
        scratch.open = ground;
        scratch.flood(self.floor.up);
        scratch.reached
    }
}
