//! An item as the player remembers it once it is out of sight.
//!
//! Invariant: it holds only how the item looked, so a Mimic's is that of what it passes for.

use super::pieces::{assemble, parts};
use crate::rules::item::Item;
use crate::rules::{Thing, View};
use stairwell_grid::Point;

#[derive(Clone, Copy)]
pub struct Memento(Item);

impl Memento {
    pub fn to_bytes(self) -> [u8; 3] {
        parts(self.0)
    }

    pub fn from_bytes(bytes: [u8; 3]) -> Option<Self> {
        assemble(bytes).map(Self::of)
    }

    fn of(item: Item) -> Self {
        Self(if let Item::Chest { .. } = item { Item::Chest { mimic: false } } else { item.semblance() })
    }
}

impl View<'_> {
    /// Of each of [`View::things`].
    pub fn mementos(self) -> impl Iterator<Item = (Point, Memento)> {
        let in_sight = self.0.floor.items.iter().filter(move |loot| self.visible().contains(loot.at));
        in_sight.map(|loot| (loot.at, Memento::of(loot.item)))
    }

    /// Under its true name, if the hero has learned that since.
    pub fn recall(self, memento: Memento) -> Thing {
        self.0.lore.perceive(memento.0)
    }
}
