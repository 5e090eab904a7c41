//! Traps, and what lies about to be picked up.
//!
//! Invariant: the class decides only whether there are arrows and whether traps are known.

use super::Mason;
use super::sites::{is_bare, shows_loot};
use crate::content::dungeon::{EVENS, Find, LOOT, Special, TRAPS, TRAPWORKS};
use crate::content::wild::{GAS_TRAP, STINGS};
use crate::content::{Charm, Class, Missile, Potion, Ruleset, Scroll, Span, Wand};
use crate::rules::floor::SetTrap;
use crate::rules::item::Item;

impl Mason<'_> {
    pub(super) fn set_traps(&mut self, ruleset: Ruleset, class: Class) {
        let known = class.calling().knows_traps;
        if let Some(at) = self.plan.sting {
            self.floor.traps.push(SetTrap { trap: self.dice.choose(&STINGS), at, known }).ok();
        }
        let wild = (ruleset == Ruleset::Wild).then_some(&GAS_TRAP);
        let extra: &[_] =
            if self.is(Special::Trapworks) || self.is(Special::Maze) { &TRAPWORKS } else { &[] };
        for &(trap, chance, site) in TRAPS.iter().chain(extra).chain(wild) {
            if self.happens(chance)
                && let Some(at) = self.find_at(site, &is_bare)
            {
                self.floor.traps.push(SetTrap { trap, at, known }).ok();
                self.claim(at);
            }
        }
    }

    pub(super) fn strew_loot(&mut self, class: Class) {
        for &(find, chance, site) in &LOOT {
            if (class == Class::Ranger || !matches!(find, Find::Arrows(_)))
                && self.happens(chance)
                && let Some(at) = self.find_at(site, &shows_loot)
            {
                let item = self.roll_item(find);
                self.put_item(at, item);
            }
        }
    }

    fn roll_item(&mut self, find: Find) -> Item {
        match find {
            Find::Healing => Item::Potion(Potion::Healing),
            Find::Ration => Item::Ration,
            Find::Potion => Item::Potion(self.dice.choose(&Potion::ALL)),
            Find::PotionOrScroll if self.happens(EVENS) => Item::Potion(self.dice.choose(&Potion::ALL)),
            Find::Scroll | Find::PotionOrScroll => Item::Scroll(self.dice.choose(&Scroll::ALL)),
            Find::Wand => {
                let wand = self.dice.choose(&Wand::ALL);
                Item::Wand { wand, charges: self.roll(Span(1, wand.max_charges())) as u8 }
            }
            Find::WandOrCharm if self.happens(EVENS) => {
                Item::Wand { wand: self.dice.choose(&Wand::ALL), charges: 1 }
            }
            Find::Charm | Find::WandOrCharm => Item::charm(self.dice.choose(&Charm::ALL)),
            Find::Missiles(count) => {
                Item::Missiles { missile: self.dice.choose(&Missile::ALL), count: self.roll(count) as u8 }
            }
            Find::Gold(base) => Item::Gold(base + self.floor.number),
            Find::Gear => Item::Gear,
            Find::Arrows(count) => Item::Arrows(count),
        }
    }
}
