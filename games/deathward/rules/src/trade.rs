//! Buying and selling, which take no turn and identify nothing.

use super::{Item, ItemEvent, Refusal, World};
use crate::content::consumables::{offer, price};

impl World {
    pub(super) fn buy(&mut self, row: u8) -> Result<(), Refusal> {
        let stock = self.level().vendor.as_ref().and_then(|vendor| vendor.stock.get(usize::from(row)));
        let kind = *stock.ok_or(Refusal::Impossible)?;
        let price = price(kind, self.run.floor);
        let change = self.run.hero.gold.checked_sub(price).ok_or(Refusal::TooPoor)?;
        if !self.run.pack.has_room_for(kind) {
            return Err(Refusal::PackFull);
        }
        self.run.hero.gold = change;
        self.run.pack.add(kind);
        self.level_mut().vendor.iter_mut().for_each(|vendor| _ = vendor.stock.remove(row.into()));
        self.emit_item(Item::Consumable(kind), ItemEvent::Bought { price });
        Ok(())
    }

    pub(super) fn sell(&mut self, slot: u8) -> Result<(), Refusal> {
        let (kind, _) = self.run.pack.get(slot).ok_or(Refusal::EmptySlot)?;
        self.run.pack.remove(slot, 1);
        self.run.hero.gold = self.run.hero.gold.saturating_add(offer(kind));
        self.emit_item(Item::Consumable(kind), ItemEvent::Sold { price: offer(kind) });
        Ok(())
    }
}
