//! Gold, potions and scrolls: for bodies, chests, the ground and the vendor.

use super::weighted;
use crate::Item;
use crate::content::consumables::Rarity;
use crate::content::dungeon::{
    CHEST_ROLLS, ENCHANTMENTS, Find, STOCKED_POTIONS, STOCKED_SCROLLS, finds, rarities,
};
use crate::content::wild::{self, RESTORATIVES};
use crate::content::{Consumable, Potion, Region, Scroll};
use stairwell_grid::Dice;
use strum::IntoEnumIterator;

/// One roll of loot.
pub fn loot(dice: &mut Dice, floor: u8) -> Item {
    match weighted(dice, finds(floor)) {
        Find::Gold(amount) => Item::Gold(amount.roll(dice).into()),
        Find::Potion => Item::Consumable(by_depth(dice, floor, potions())),
        Find::Scroll if dice.percent(rarities(floor).enchantment) => {
            Item::Consumable(Consumable::Scroll(dice.choose(&ENCHANTMENTS)))
        }
        Find::Scroll => Item::Consumable(by_depth(dice, floor, scrolls())),
    }
}

pub fn chest(dice: &mut Dice, floor: u8) -> Vec<Item> {
    (0..weighted(dice, CHEST_ROLLS)).map(|_| loot(dice, floor)).collect()
}

pub fn stock(dice: &mut Dice) -> Vec<Consumable> {
    let mut stock: Vec<_> = (0..STOCKED_POTIONS.roll(dice)).map(|_| common(dice, potions())).collect();
    stock.extend((0..STOCKED_SCROLLS.roll(dice)).map(|_| common(dice, scrolls())));
    stock
}

/// No row's place tells what it is.
pub fn wild_stock(dice: &mut Dice, region: Region) -> Vec<Consumable> {
    let table = wild::stock(region);
    let mut stock: Vec<_> = (0..table.restoratives).map(|_| restorative(dice)).collect();
    let for_sale = |kind: &Consumable| wild::is_for_sale(*kind);
    stock.extend(table.potions.iter().map(|&rarity| of_rarity(dice, rarity, potions().filter(for_sale))));
    dice.shuffle(&mut stock);
    let first_scroll = stock.len();
    stock.extend(table.scrolls.iter().map(|&rarity| of_rarity(dice, rarity, scrolls().filter(for_sale))));
    dice.shuffle(&mut stock[first_scroll..]);
    stock
}

pub fn restorative(dice: &mut Dice) -> Consumable {
    Consumable::Potion(weighted(dice, RESTORATIVES))
}

fn potions() -> impl Iterator<Item = Consumable> + Clone {
    Potion::iter().map(Consumable::Potion)
}

fn scrolls() -> impl Iterator<Item = Consumable> + Clone {
    Scroll::iter().map(Consumable::Scroll)
}

fn by_depth(dice: &mut Dice, floor: u8, kinds: impl Iterator<Item = Consumable> + Clone) -> Consumable {
    let chances = rarities(floor);
    let rarity = if dice.percent(chances.rare) {
        Rarity::Rare
    } else if dice.percent(chances.uncommon) {
        Rarity::Uncommon
    } else {
        return common(dice, kinds);
    };
    of_rarity(dice, rarity, kinds)
}

fn of_rarity(dice: &mut Dice, rarity: Rarity, kinds: impl Iterator<Item = Consumable> + Clone) -> Consumable {
    match rarity {
        Rarity::Common { .. } => common(dice, kinds),
        Rarity::Uncommon | Rarity::Rare => {
            weighted(dice, kinds.map(|kind| (kind, u8::from(kind.rarity() == rarity))))
        }
    }
}

fn common(dice: &mut Dice, kinds: impl Iterator<Item = Consumable> + Clone) -> Consumable {
    let weight = |kind: Consumable| if let Rarity::Common { weight } = kind.rarity() { weight } else { 0 };
    weighted(dice, kinds.map(|kind| (kind, weight(kind))))
}
