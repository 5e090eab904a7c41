//! What tells one room from another: grass, puddles, sand, a pool, a chest and statues.
//!
//! Invariant: the room that the hero comes down into is never chosen, and no
//! room is chosen twice while another that would do is still plain.

use super::Generator;
use super::sites::{has_a_way_round, is_bare};
use crate::content::dungeon::*;
use crate::content::{Span, Terrain};
use crate::rules::item::Item;
use heapless::Vec;
use stairwell_grid::{Dir, Point, Rect};
use strum::EnumCount;

/// Rooms in the order in which decorators try them. One that is taken goes to the back.
pub type Queue = Vec<Room, { Room::COUNT }>;

/// Gives nothing if the room will not do.
type Decorator = fn(&mut Generator, Room) -> Option<()>;

const LARGEST_PATCH: usize = SAND.1 as usize;
/// A patch that is hemmed in stops growing after this many tries.
const PATCH_TRIES: u8 = 64;

impl Generator<'_> {
    pub(super) fn decorate(&mut self) {
        let mut queue: Queue = self.far_rooms().iter().copied().collect();
        if self.is(Special::Shrine) {
            queue.pop().and_then(|seventh| statue(self, seventh));
        }
        self.dice.shuffle(&mut queue);
        self.plan.grass = self.offer(&mut queue, grass);
        self.plan.puddles = self.offer(&mut queue, puddles);
        if ![self.plan.grass, self.plan.puddles].contains(&Some(Room::D)) {
            let place = queue.iter().position(|&room| room == Room::D);
            queue.swap(0, place.unwrap_or(0));
        }
        self.offer(&mut queue, sand);
        if self.happens(POOL) || self.is(Special::Flooded) {
            self.plan.pool = self.offer(&mut queue, pool);
        }
        if self.happens(CHEST) {
            self.offer(&mut queue, chest);
        }
        if self.happens(STATUE) {
            self.offer(&mut queue, statue);
        }
    }

    /// Gives the room that the decorator took.
    pub(super) fn offer(&mut self, queue: &mut Queue, decorator: Decorator) -> Option<Room> {
        let place = queue.iter().position(|&room| decorator(self, room).is_some())?;
        let room = queue.remove(place);
        queue.push(room).ok();
        Some(room)
    }

    /// Makes deep water of `deep`, and edges it with puddles as far as `room` goes.
    /// Refuses to drown anything that is claimed.
    pub(super) fn flood(&mut self, deep: Rect, room: Rect) -> bool {
        let wet = deep.grown(1);
        let is_free = !wet.points().any(|at| self.is_claimed(at));
        for at in wet.points().filter(|&at| is_free && room.contains(at)) {
            self.floor.map.lay(at, if deep.contains(at) { Terrain::DeepWater } else { Terrain::Puddle });
        }
        is_free
    }

    fn grow_patch(&mut self, room: Room, terrain: Terrain, size: Span<u8>) -> Option<()> {
        let (room, size) = (self.room(room), self.roll(size) as usize);
        let mut patch = Vec::<Point, LARGEST_PATCH>::new();
        let mut at = self.find_in(room.grown(-1), &is_bare)?;
        for _ in 0..PATCH_TRIES {
            if room.contains(at) && is_bare(self, at) && patch.push(at).is_ok() {
                self.floor.map.lay(at, terrain);
            }
            if patch.len() == size {
                break;
            }
            at = self.dice.choose(&patch) + self.dice.choose(&Dir::CARDINAL);
        }
        Some(())
    }
}

fn grass(generator: &mut Generator, room: Room) -> Option<()> {
    let is_soil = |generator: &Generator, at| {
        is_bare(generator, at) || generator.floor.map.terrain(at) == Terrain::Grass
    };
    for _ in 0..GRASS_TUFTS {
        let at = generator.find_in(generator.room(room).grown(-1), &is_soil)?;
        generator.floor.map.lay(at, Terrain::Grass);
    }
    Some(())
}

fn puddles(generator: &mut Generator, room: Room) -> Option<()> {
    generator.grow_patch(room, Terrain::Puddle, PUDDLES)
}

fn sand(generator: &mut Generator, room: Room) -> Option<()> {
    generator.grow_patch(room, Terrain::Sand, SAND)
}

fn pool(generator: &mut Generator, room: Room) -> Option<()> {
    let area = generator.room(room);
    let is_large = area.width >= POOL_ROOM_WIDTH && area.height >= POOL_ROOM_HEIGHT;
    (is_large && !matches!(room, Room::E | Room::F) && generator.flood(area.grown(-2), area)).then_some(())
}

fn chest(generator: &mut Generator, room: Room) -> Option<()> {
    let at = generator.find_central(generator.room(room), &has_a_way_round)?;
    generator.put_item(at, Item::Chest { mimic: false });
    generator.plan.chest = Some(at);
    Some(())
}

fn statue(generator: &mut Generator, room: Room) -> Option<()> {
    generator.put_obstacle(room, Terrain::Statue)
}
