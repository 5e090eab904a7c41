//! Rolls the weapon, armour and boots that lie on a floor, if any.

use crate::Piece;
use crate::content::finds::{
    GREATER_MAGIC, LESSER_MAGIC, Magic, lies_on, magic, masterwork, ordinary_chance,
};
use crate::content::{Gear, Slot};
use stairwell_grid::Dice;
use strum::IntoEnumIterator;

pub fn ordinary(dice: &mut Dice, slot: Slot, floor: u8) -> Option<Piece> {
    if !dice.percent(ordinary_chance(slot, floor)) {
        return None;
    }
    let gear = dice.pick(of_slot(slot).filter(|&gear| lies_on(gear, floor)))?;
    let odds = masterwork(slot, floor);
    let bonus = if dice.percent(odds.chance) {
        let better = [(3, odds.plus_three), (2, odds.plus_two)];
        better.into_iter().find(|&(_, chance)| dice.percent(chance)).map_or(1, |(bonus, _)| bonus)
    } else {
        0
    };
    Some(Piece { gear, bonus })
}

/// Never one that is among those `made`.
pub fn magical(dice: &mut Dice, slot: Slot, floor: u8, made: u64) -> Option<Gear> {
    let tier = match magic(slot, floor) {
        Magic::Split { chance, greater } if dice.percent(chance) => {
            if dice.percent(greater) {
                GREATER_MAGIC
            } else {
                LESSER_MAGIC
            }
        }
        Magic::InTurn { greater, .. } if dice.percent(greater) => GREATER_MAGIC,
        Magic::InTurn { lesser, .. } if dice.percent(lesser) => LESSER_MAGIC,
        _ => return None,
    };
    dice.pick(of_slot(slot).filter(|&gear| gear.spec().tier == tier && made & gear.bit() == 0))
}

fn of_slot(slot: Slot) -> impl Iterator<Item = Gear> + Clone {
    Gear::iter().filter(move |gear| gear.spec().slot == slot)
}
