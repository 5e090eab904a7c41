//! Merchants: three goods each, one of each, for gold that would have been score.

use super::item::Item;
use super::{Refusal, Thing, World};
use crate::content::wild::*;
use crate::content::{Class, Potion, Scroll, Span};
use stairwell_grid::Dice;

/// A merchant names what it sells, even if the hero does not know its look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ware {
    pub thing: Thing,
    pub price: u8,
    pub is_sold: bool,
}

pub(super) struct Stock {
    item: Item,
    price: u8,
    /// Its bit of `World::sold`.
    mark: u16,
}

/// Which of a run's merchants keeps a stall on a floor, if any does.
pub(super) fn merchant_on(seed: u64, floor: u8) -> Option<u8> {
    let mut dice = Dice::stream(seed, "merchants", 0);
    let is_here = |floors: &Span<u8>| floors.roll(&mut dice) == floor;
    MERCHANTS.iter().position(is_here).map(|merchant| merchant as u8)
}

impl World {
    pub(super) fn ware(&self, offer: u8) -> Option<Ware> {
        let Stock { item, price, mark } = self.stock(offer)?;
        Some(Ware { thing: self.knowledge.perceive_as(item, true), price, is_sold: self.sold & mark != 0 })
    }

    /// It takes no turn, and the stall stays open.
    pub(super) fn buy(&mut self, offer: u8) -> Result<(), Refusal> {
        let Stock { item, price, mark } = self.sale(offer)?;
        self.hero.gold -= u16::from(price);
        self.sold |= mark;
        self.knowledge.learn(item);
        self.receive(item);
        Ok(())
    }

    pub(super) fn sale(&self, offer: u8) -> Result<Stock, Refusal> {
        match self.stock(offer).filter(|stock| self.sold & stock.mark == 0) {
            None => Err(Refusal::Impossible),
            Some(stock) if self.hero.gold < stock.price.into() => Err(Refusal::TooPoor),
            Some(stock) if stock.item.takes_a_place() && self.pack.items.is_full() => Err(Refusal::PackFull),
            Some(stock) => Ok(stock),
        }
    }

    fn stock(&self, offer: u8) -> Option<Stock> {
        let merchant = merchant_on(self.seed, self.floor.number)?;
        let price = PRICES.get(usize::from(offer))? + MARKUP * merchant;
        let number = merchant * WARES as u8 + offer;
        let mut dice = Dice::stream(self.seed, "wares", number.into());
        let (is_heads, wand) = (dice.one_in(2), dice.choose(&WANDS_FOR_SALE));
        let item = match (offer, is_heads) {
            (0, true) => Item::Ration,
            (0, false) => Item::Potion(Potion::Healing),
            (1, true) => Item::Scroll(Scroll::EnchantWeapon),
            (1, false) => Item::Scroll(Scroll::EnchantArmor),
            _ if self.hero.class == Class::Ranger => Item::Arrows(ARROWS_FOR_SALE),
            _ => Item::Wand { wand, charges: wand.max_charges() },
        };
        Some(Stock { item, price, mark: 1 << number })
    }
}
