//! Chests, and what passes for them.

use super::action::Attempt;
use super::item::Item;
use super::monster::Monster;
use super::{Event, Flow, Pending, Refusal, World};
use crate::content::items::{CHEST_OFFERS, CHEST_WAND_CHARGES};
use crate::content::{Charm, Potion, Scroll, Species, Wand};
use stairwell_grid::{Dice, Point};

impl World {
    pub(super) fn open_chest(&mut self, at: Point) -> Flow {
        let mimic = Monster::new(Species::Mimic, at, Monster::NO_PACK);
        let is_mimic = self.floor.item_at(at) == Some(Item::Chest { mimic: true });
        // On a floor too crowded for one more monster, it is only a chest.
        let Some(id) = is_mimic.then(|| self.floor.add_monster(mimic)).flatten() else {
            self.pending = Some(Pending::Chest(at));
            return Ok(());
        };
        self.floor.replace_item(at, None);
        self.tell(Event::MimicSprang { at });
        self.maul(id)?;
        self.pass_turn()
    }

    /// The same each time that it is opened.
    pub(super) fn chest_offers(&self, at: Point) -> [Item; CHEST_OFFERS] {
        let chest = u32::from_le_bytes([self.floor.number, at.x as u8, at.y as u8, 0]);
        let mut dice = Dice::stream(self.seed, "chest", chest);
        let rarity = if dice.one_in(2) {
            Item::Wand { wand: dice.choose(&Wand::ALL), charges: CHEST_WAND_CHARGES }
        } else {
            Item::charm(dice.choose(&Charm::ALL))
        };
        [Item::Potion(dice.choose(&Potion::ALL)), Item::Scroll(dice.choose(&Scroll::ALL)), rarity]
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
