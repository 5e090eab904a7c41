//! One floor: its terrain, its fog, and what lives and lies on it.

use super::Tiles;
use crate::content::{Loot, SIGHT, Species};
use minicbor::{Decode, Encode};
use stairwell_grid::{Point, Rect};

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Floor {
    #[n(0)] pub number: u16,
    /// Every tile that is not wall.
    #[n(1)] pub open: Tiles,
    #[n(2)] pub seen: Tiles,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Item {
    #[n(0)] pub loot: Loot,
    #[n(1)] pub at: Point,
}

impl Floor {
    /// The place in `enemies` of the one on a tile.
    pub fn enemy_at(&self, at: Point) -> Option<usize> {
        self.enemies.iter().position(|enemy| enemy.at == at)
    }

    pub fn is_free(&self, at: Point) -> bool {
        self.open.contains(at) && self.enemy_at(at).is_none()
    }

    pub fn take_item(&mut self, at: Point) -> Option<Loot> {
        let index = self.items.iter().position(|item| item.at == at)?;
        Some(self.items.remove(index).loot)
    }

    pub fn reveal_around(&mut self, eye: Point) {
        for down in -SIGHT..=SIGHT {
            let reach = SIGHT - down.abs();
            self.seen.fill(Rect::new(eye.x - reach, eye.y + down, 2 * reach + 1, 1));
        }
    }
}
