//! An item as the player remembers it once it is out of sight.
//!
//! Invariant: it holds only how the item looked, so a Mimic's is that of what it passes for.

use super::entities::{assemble, parts};
use crate::perception::View;
use crate::rules::Thing;
use crate::rules::item::Item;
use stairwell_grid::Point;

#[derive(Clone, Copy)]
pub struct SeenItem(Item);

impl SeenItem {
    pub fn to_bytes(self) -> [u8; 3] {
        parts(self.0)
    }

    pub fn from_bytes(bytes: [u8; 3]) -> Option<Self> {
        assemble(bytes).map(Self::of)
    }

    fn of(item: Item) -> Self {
        Self(if let Item::Chest { .. } = item { Item::Chest { mimic: false } } else { item.appearance() })
    }
}

impl View<'_> {
    /// Of each of [`View::things`].
    pub fn seen_items(self) -> impl Iterator<Item = (Point, SeenItem)> {
        self.0.floor.items_in_sight().map(|loot| (loot.at, SeenItem::of(loot.item)))
    }

    /// Under its true name, if the hero has learned that since.
    pub fn recall(self, item: SeenItem) -> Thing {
        self.0.knowledge.perceive(item.0)
    }
}
