//! Chests, and the Mimics that pass for them or for treasure.

use super::action::Attempt;
use super::item::Item;
use super::monster::{Monster, MonsterId};
use super::{Event, Flow, Pending, Refusal, World};
use crate::content::items::{CHEST_OFFERS, CHEST_WAND_CHARGES};
use crate::content::{Charm, Potion, Scroll, Species, Wand};
use stairwell_grid::{Dice, Point};
use strum::VariantArray;

impl World {
    pub(super) fn open_chest(&mut self, at: Point) -> Flow {
        let mimic = Monster::new(Species::Mimic, at, Monster::NO_PACK);
        let is_mimic = self.floor.item_at(at) == Some(Item::Chest { mimic: true });
        // On a floor too crowded for one more monster, it is only a chest.
        let Some(id) = is_mimic.then(|| self.floor.add_monster(mimic)).flatten() else {
            return self.ask(Pending::Chest(at));
        };
        self.floor.replace_item(at, None);
        self.emit(Event::MimicSprang { at });
        self.strike_hero(id)?;
        self.pass_turn()
    }

    /// Wakes the lure on a tile, if there is one. On a floor too crowded for it, it is only treasure.
    pub(super) fn wake_lure(&mut self, at: Point) -> Option<MonsterId> {
        let lure = self.floor.item_at(at).filter(|item| matches!(item, Item::Lure(_)))?;
        let lair = self.nearest_free_tile(Species::Mimic, at);
        let mimic =
            lair.and_then(|at| self.floor.add_monster(Monster::new(Species::Mimic, at, Monster::NO_PACK)));
        self.floor.replace_item(at, mimic.is_none().then_some(lure.appearance()));
        self.put_monster(mimic?, lair?);
        self.emit(Event::MimicSprang { at: lair? });
        mimic
    }

    /// The same each time that it is opened.
    pub(super) fn chest_offers(&self, at: Point) -> [Item; CHEST_OFFERS] {
        let chest = u32::from_le_bytes([self.floor.number, at.x as u8, at.y as u8, 0]);
        let mut dice = Dice::stream(self.seed, "chest", chest);
        let rarity = if dice.one_in(2) {
            Item::Wand { wand: dice.choose(Wand::VARIANTS), charges: CHEST_WAND_CHARGES }
        } else {
            Item::charm(dice.choose(Charm::VARIANTS))
        };
        [Item::Potion(dice.choose(Potion::VARIANTS)), Item::Scroll(dice.choose(Scroll::VARIANTS)), rarity]
    }

    pub(super) fn take_from_chest(&mut self, at: Point, offer: u8) -> Attempt {
        let item = *self.chest_offers(at).get(usize::from(offer)).ok_or(Refusal::Impossible)?;
        if self.pack.items.is_full() {
            return Err(Refusal::PackFull);
        }
        self.pending = None;
        self.floor.replace_item(at, Some(Item::OpenChest));
        self.receive(item);
        Ok(self.pass_turn())
    }
}
