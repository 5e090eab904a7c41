//! The ground that has been in sight in this life.
//!
//! Invariant: it grows by sight alone, and is no part of the world or its digest. The rules' own
//! `Level::noticed` will not do: an unseen death clears a tile of it, and Detect Treasure sets some.

use crate::Play;
use minicbor::{Decode, Encode};
use stairwell_deathward_rules::{Action, Cheat, Event, HeroEvent, Tiles, World, cast};
use stairwell_grid::{Dir, Point};

/// A set of tiles for each floor reached, from the first.
#[derive(Clone)]
pub(crate) struct Seen(Vec<Tiles>);

/// For each floor, the explored tiles on which the record differs from `Level::noticed`. There are few.
#[derive(Encode, Decode)]
#[cbor(transparent)]
pub struct SavedSeen(#[n(0)] Vec<Vec<Point>>);

impl Seen {
    /// For a world that comes with no record. It is exact before the first Action. After that, a tile
    /// that is unlike all four of its neighbours was most likely not changed by sight, so it follows them.
    pub fn estimated(world: &World) -> Self {
        let floor = |(noticed, explored): (&Tiles, &Tiles)| {
            let was_seen = |&at: &Point| match Dir::CARDINAL.map(|dir| noticed.contains(at + dir)) {
                [true, true, true, true] => true,
                [false, false, false, false] => false,
                _ => noticed.contains(at),
            };
            explored.points().filter(was_seen).collect()
        };
        let is_new_life = world.turn() == 0 && world.deepest() == 1;
        let mut seen = Self(match is_new_life {
            true => vec![world.level().noticed.clone() & &world.place().explored],
            false => floors(world).map(floor).collect(),
        });
        seen.add_view(world);
        seen
    }

    #[inline]
    pub fn of_floor(&self, floor: u8) -> &Tiles {
        &self.0[usize::from(floor) - 1]
    }

    /// Catches up with a world that has just accepted `action`.
    pub fn follow(&mut self, world: &World, action: Action) {
        self.0.resize(world.deepest().into(), Tiles::EMPTY);
        let seen = self.add_view(world);
        if action == Action::Cheat(Cheat::Reveal) {
            *seen |= &world.place().explored;
        }
        // The hero may have stepped, looked around and been blinked or dragged away, all in one Action.
        for event in world.events() {
            if let Event::Hero(HeroEvent::Teleported { from } | HeroEvent::Dragged { from }) = *event {
                let mut glimpse = Tiles::EMPTY;
                cast(from, &world.place().terrain.transparent(), &mut glimpse);
                *seen |= &(glimpse & &world.place().explored);
            }
        }
    }

    fn add_view(&mut self, world: &World) -> &mut Tiles {
        let seen = &mut self.0[usize::from(world.floor()) - 1];
        *seen |= world.visible();
        if world.is_in_light(world.hero().at) {
            *seen |= &Tiles::BOUNDS.points().filter(|&at| world.is_in_light(at)).collect();
        }
        seen
    }
}

impl Play {
    pub fn saved_seen(&self) -> SavedSeen {
        let differences = |(seen, (noticed, explored)): (&Tiles, (&Tiles, &Tiles))| {
            ((seen.clone().without(noticed) | &noticed.clone().without(seen)) & explored).points().collect()
        };
        SavedSeen(self.seen.0.iter().zip(floors(&self.world)).map(differences).collect())
    }

    /// Replaces the estimate that a resumed run begins with, on each floor that `saved` has.
    pub fn with_seen(mut self, saved: Option<SavedSeen>) -> Self {
        let Some(saved) = saved else { return self };
        for ((seen, (noticed, explored)), differences) in
            self.seen.0.iter_mut().zip(floors(&self.world)).zip(&saved.0)
        {
            let mut tiles = noticed.clone();
            differences.iter().for_each(|&at| tiles.set(at, !noticed.contains(at)));
            *seen = tiles & explored;
        }
        self.seen.add_view(&self.world);
        self
    }
}

/// The noticed and the explored tiles of each floor that this life has reached.
fn floors(world: &World) -> impl Iterator<Item = (&Tiles, &Tiles)> {
    world.levels().iter().zip(&world.dungeon().places).map(|(level, place)| (&level.noticed, &place.explored))
}
