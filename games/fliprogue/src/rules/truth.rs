//! What disguised things really are, for counting them. No player and no bot may ask.

use super::{Pending, Thing, World};

impl World {
    /// All that lies in sight, is on offer in a chest, or is carried.
    pub fn things_unveiled(&self) -> impl Iterator<Item = Thing> {
        let in_sight = self.floor.items.iter().filter(|loot| self.floor.map.visible.contains(loot.at));
        let offers = match self.pending {
            Some(Pending::Chest(at)) => Some(self.chest_offers(at)),
            _ => None,
        };
        let items = in_sight.map(|loot| loot.item).chain(offers.into_iter().flatten());
        items.chain(self.pack.items.iter().copied()).map(|item| self.lore.perceive_as(item, true))
    }
}
