//! The only ways to see what is hidden, for `stairwell map` and the bot's census. No screen and no bot may use them.

use super::{Pending, Thing, Tiles, World, stairs};
use crate::content::{Class, Ruleset};

impl World {
    /// Begins a run on `floor`, with all of it in sight.
    pub fn begin_revealed(&mut self, seed: u64, ruleset: Ruleset, floor: u8) {
        self.begin(seed, ruleset, Class::Warrior);
        self.skip_to_floor(floor);
        self.map_the_floor();
        self.floor.map.visible = !&Tiles::EMPTY;
    }

    /// The floor that is left is forgotten.
    pub fn skip_to_floor(&mut self, floor: u8) {
        self.arrive(floor, stairs::Way::Down);
    }

    /// The true kind of all that lies in sight, is on offer in a chest, or is carried.
    pub fn unmasked_things(&self) -> impl Iterator<Item = Thing> {
        let offers = match self.pending {
            Some(Pending::Chest(at)) => Some(self.chest_offers(at)),
            _ => None,
        };
        let items = self.floor.items_in_sight().map(|loot| loot.item).chain(offers.into_iter().flatten());
        items.chain(self.pack.items.iter().copied()).map(|item| self.knowledge.perceive_as(item, true))
    }
}
