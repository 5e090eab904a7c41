//! One floor: its terrain, its fog, and what lives and lies on it.

use super::{Tiles, is_default};
use crate::content::{Loot, SIGHT, Species};
use minicbor::{Decode, Encode};
use stairwell_grid::{Dir, Point, Rect};

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Floor {
    #[n(0)] pub number: u16,
    /// Every tile that is not wall.
    #[n(1)] pub open: Tiles,
    #[n(2)] pub seen: Tiles,
    /// On a last floor there are none, and this is where the Ash King begins.
    #[n(3)] pub stairs: Point,
    /// In the order in which they act.
    #[n(4)] pub enemies: Vec<Enemy>,
    #[n(5)] pub items: Vec<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Enemy {
    #[n(0)] pub species: Species,
    #[n(1)] pub at: Point,
    #[n(2)] pub hp: u16,
    #[n(3)] #[cbor(default, skip_if = "is_default")] pub state: State,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub enum State {
    #[default]
    #[n(0)] Ready,
    /// Its blast lands on its next turn.
    #[n(1)] Aiming(#[n(0)] Dir),
    /// For so many of its turns, as is the next.
    #[n(2)] Reloading(#[n(0)] u8),
    #[n(3)] Stunned(#[n(0)] u8),
}

impl State {
    /// As it is one turn later.
    pub fn next(self) -> Self {
        match self {
            Self::Reloading(turns @ 2..) => Self::Reloading(turns - 1),
            Self::Stunned(turns @ 2..) => Self::Stunned(turns - 1),
            _ => Self::Ready,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Item {
    #[n(0)] pub loot: Loot,
    #[n(1)] pub at: Point,
}

impl Floor {
    /// The place in `enemies` of the one that lives on a tile.
    pub fn enemy_at(&self, at: Point) -> Option<usize> {
        self.enemies.iter().position(|enemy| enemy.at == at && enemy.hp > 0)
    }

    pub fn is_free(&self, at: Point) -> bool {
        self.open.contains(at) && self.enemy_at(at).is_none()
    }

    pub fn take_item(&mut self, at: Point) -> Option<Loot> {
        let index = self.items.iter().position(|item| item.at == at)?;
        Some(self.items.remove(index).loot)
    }

    pub fn reveal_all(&mut self) {
        self.seen.fill(Tiles::BOUNDS);
    }

    pub fn reveal_around(&mut self, eye: Point) {
        for down in -SIGHT..=SIGHT {
            let reach = SIGHT - down.abs();
            self.seen.fill(Rect::new(eye.x - reach, eye.y + down, 2 * reach + 1, 1));
        }
    }
}
