//! What the player knows of the world.
//!
//! Invariant: nothing here depends on a tile that is still in the fog.

use super::{Cause, Hero, Tiles, World};
use crate::content::{Loot, Species};
use stairwell_grid::Point;

#[derive(Clone, Copy)]
pub struct View<'a>(&'a World);

/// A tile, apart from whoever stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Fog,
    Wall,
    Floor,
    Stairs,
    Item(Loot),
}

impl<'a> View<'a> {
    pub(super) fn of(world: &'a World) -> Self {
        Self(world)
    }

    pub fn seed(self) -> u64 {
        self.0.seed
    }

    pub fn turn(self) -> u32 {
        self.0.turn
    }

    pub fn hero(self) -> &'a Hero {
        &self.0.hero
    }

    pub fn death(self) -> Option<Cause> {
        self.0.death
    }

    pub fn floor(self) -> u16 {
        self.0.floor.number
    }

    pub fn ground(self, at: Point) -> Ground {
        let floor = &self.0.floor;
        if !self.sees(at) {
            Ground::Fog
        } else if !floor.open.contains(at) {
            Ground::Wall
        } else if at == floor.stairs {
            Ground::Stairs
        } else {
            let item = floor.items.iter().find(|item| item.at == at);
            item.map_or(Ground::Floor, |item| Ground::Item(item.loot))
        }
    }

    pub fn enemy_at(self, at: Point) -> Option<Species> {
        let floor = &self.0.floor;
        floor.enemy_at(at).filter(|_| self.sees(at)).map(|index| floor.enemies[index].species)
    }

    pub fn enemies(self) -> impl Iterator<Item = Point> {
        self.0.floor.enemies.iter().map(|enemy| enemy.at).filter(move |&at| self.sees(at))
    }

    pub fn items(self) -> impl Iterator<Item = Point> {
        self.0.floor.items.iter().map(|item| item.at).filter(move |&at| self.sees(at))
    }

    pub fn stairs(self) -> Option<Point> {
        Some(self.0.floor.stairs).filter(|&at| self.sees(at))
    }

    pub fn fog(self) -> Tiles {
        !&self.0.floor.seen
    }

    /// The revealed tiles that are not wall.
    pub fn open(self) -> Tiles {
        self.0.floor.open.clone() & &self.0.floor.seen
    }

    fn sees(self, at: Point) -> bool {
        self.0.floor.seen.contains(at)
    }
}
