//! The floor that the hero is on, and who and what is where.
//!
//! Invariant: a tile holds at most one creature, one item and one trap.

use super::Tiles;
use super::fields::Field;
use super::item::Item;
use super::map::Map;
use super::monster::{Monster, MonsterId};
use crate::content::monsters::Ability;
use crate::content::{MAX_FIELDS, MAX_ITEMS, MAX_MONSTERS, MAX_TRAPS, Species, Terrain, Trap};
use heapless::Vec;
use stairwell_grid::Point;

#[derive(Clone)]
// In this order for the same reason as `World`.
#[repr(C)]
pub struct Floor {
    pub number: u8,
    pub up: Point,
    /// The stairs down or, on the last floor, where the Orb lay.
    pub down: Point,
    pub vent: Option<Point>,
    /// In the order in which they act. The Warden is last.
    pub monsters: Vec<Monster, { MAX_MONSTERS + 1 }>,
    pub items: Vec<Loot, MAX_ITEMS>,
    pub traps: Vec<PlacedTrap, MAX_TRAPS>,
    /// Oldest first.
    pub fields: Vec<Field, MAX_FIELDS>,
    pub map: Map,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loot {
    pub item: Item,
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacedTrap {
    pub trap: Trap,
    pub at: Point,
    pub known: bool,
}

impl Floor {
    pub const EMPTY: Self = Self {
        number: 0,
        map: Map::ROCK,
        up: Point::new(0, 0),
        down: Point::new(0, 0),
        vent: None,
        monsters: Vec::new(),
        items: Vec::new(),
        traps: Vec::new(),
        fields: Vec::new(),
    };

    /// Removes all but the terrain.
    pub fn clear_contents(&mut self) {
        self.monsters.clear();
        self.items.clear();
        self.traps.clear();
        self.fields.clear();
    }

    pub fn living(&self) -> impl Iterator<Item = &Monster> + Clone {
        self.monsters.iter().filter(|monster| monster.is_alive())
    }

    pub fn monster_at(&self, at: Point) -> Option<MonsterId> {
        self.monsters.iter().position(|monster| monster.at == at && monster.is_alive())
    }

    /// A monster that is not hidden. Refusals may depend on no other.
    pub fn shown_monster_at(&self, at: Point) -> Option<MonsterId> {
        self.monster_at(at).filter(|&id| !self.monsters[id].hidden)
    }

    pub fn has_room_for_a_monster(&self) -> bool {
        self.monsters.iter().filter(|monster| !monster.has(Ability::Guards)).count() < MAX_MONSTERS
    }

    /// Fails where the floor is full, which it never is for the Warden.
    pub fn add_monster(&mut self, monster: Monster) -> Option<MonsterId> {
        let fits = monster.has(Ability::Guards) || self.has_room_for_a_monster();
        (fits && self.monsters.push(monster).is_ok()).then(|| self.monsters.len() - 1)
    }

    pub fn clear_the_dead(&mut self) {
        while let Some(id) = self.monsters.iter().position(|monster| !monster.is_alive()) {
            self.monsters.remove(id);
        }
        for id in 1..self.monsters.len() {
            if self.monsters[id - 1].has(Ability::Guards) {
                self.monsters.swap(id - 1, id);
            }
        }
    }

    pub fn items_in_sight(&self) -> impl Iterator<Item = &Loot> + Clone {
        self.items.iter().filter(|loot| self.map.visible.contains(loot.at))
    }

    pub fn item_at(&self, at: Point) -> Option<Item> {
        self.items.iter().find(|loot| loot.at == at).map(|loot| loot.item)
    }

    /// Says whether there was room, on the tile and on the floor.
    pub fn add_item(&mut self, at: Point, item: Item) -> bool {
        self.item_at(at).is_none() && self.items.push(Loot { item, at }).is_ok()
    }

    /// Replaces or removes the item on a tile.
    pub fn replace_item(&mut self, at: Point, with: Option<Item>) {
        if let Some(index) = self.items.iter().position(|loot| loot.at == at) {
            self.items.remove(index);
        }
        if let Some(item) = with {
            self.add_item(at, item);
        }
    }

    pub fn has_closed_chest(&self, at: Point) -> bool {
        matches!(self.item_at(at), Some(Item::Chest { .. }))
    }

    pub fn trap_at(&self, at: Point) -> Option<PlacedTrap> {
        self.traps.iter().copied().find(|trap| trap.at == at)
    }

    pub fn remove_trap(&mut self, at: Point) {
        if let Some(index) = self.traps.iter().position(|set| set.at == at) {
            self.traps.remove(index);
        }
    }

    /// Whether terrain or a closed chest keeps everyone out.
    pub fn is_solid(&self, at: Point) -> bool {
        self.map.terrain(at).is_solid() || self.has_closed_chest(at)
    }

    /// Whether the hero could stand or swim there.
    pub fn has_footing(&self, at: Point) -> bool {
        !self.is_solid(at) && self.map.terrain(at) != Terrain::Chasm
    }

    /// Whether the ground suits a species, whoever stands there.
    pub fn bears(&self, species: Species, at: Point) -> bool {
        self.ground_of(species).contains(at) && !self.has_closed_chest(at)
    }

    pub fn ground_of(&self, species: Species) -> &Tiles {
        if species.has(Ability::Swims) { self.map.water() } else { self.map.land() }
    }
}
