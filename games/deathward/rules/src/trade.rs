//! Buying and selling, which take no turn and identify nothing.

use super::{Item, ItemEvent, Refusal, World};
use crate::content::wild::{self, RESALE, SALES_KEPT};
use crate::content::{Consumable, Ruleset, consumables};

/// A row of what the vendor offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ware<T = Consumable> {
    pub item: T,
    pub price: u32,
    /// The player sold it here.
    pub is_buyback: bool,
}

impl World {
    /// The stock, and then what the player has sold.
    pub fn wares(&self) -> impl Iterator<Item = Ware> + '_ {
        let price = match self.ruleset() {
            Ruleset::Classic => consumables::price,
            Ruleset::Wild => wild::price,
        };
        self.level().vendor.iter().flat_map(move |vendor| {
            let stock = vendor.stock.iter().map(move |&item| Ware {
                item,
                price: price(item, self.floor()),
                is_buyback: false,
            });
            stock.chain(vendor.bought.iter().map(|&item| Ware {
                item,
                price: self.offer(item),
                is_buyback: true,
            }))
        })
    }

    /// What a vendor on this floor pays for one.
    pub fn offer(&self, kind: Consumable) -> u32 {
        match self.ruleset() {
            Ruleset::Classic => consumables::offer(kind),
            Ruleset::Wild => wild::price(kind, self.floor()) / RESALE,
        }
    }

    pub(super) fn buy(&mut self, row: u8) -> Result<(), Refusal> {
        let row = usize::from(row);
        let Ware { item: kind, price, .. } = self.wares().nth(row).ok_or(Refusal::Impossible)?;
        let change = self.run.hero.gold.checked_sub(price).ok_or(Refusal::TooPoor)?;
        if !self.run.pack.has_room_for(kind) {
            return Err(Refusal::PackFull);
        }
        self.run.hero.gold = change;
        self.run.pack.add(kind);
        if let Some(vendor) = &mut self.level_mut().vendor {
            match row.checked_sub(vendor.stock.len()) {
                Some(row) => vendor.bought.remove(row),
                None => vendor.stock.remove(row),
            };
        }
        self.emit_item(Item::Consumable(kind), ItemEvent::Bought { price });
        Ok(())
    }

    pub(super) fn sell(&mut self, slot: u8) -> Result<(), Refusal> {
        let (kind, _) = self.run.pack.get(slot).ok_or(Refusal::EmptySlot)?;
        let (price, sells_back) = (self.offer(kind), self.rules().vendor_sells_back);
        self.run.pack.remove(slot, 1);
        self.run.hero.gold = self.run.hero.gold.saturating_add(price);
        if let Some(vendor) = self.level_mut().vendor.as_mut().filter(|_| sells_back) {
            vendor.bought.push(kind);
            vendor.bought.drain(..vendor.bought.len().saturating_sub(SALES_KEPT));
        }
        self.emit_item(Item::Consumable(kind), ItemEvent::Sold { price });
        Ok(())
    }
}
