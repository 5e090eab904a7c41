//! Traps, and what lies about to be picked up.
//!
//! Invariant: the class decides only whether there are arrows and whether traps are known.

use super::Generator;
use super::sites::{is_bare, shows_loot};
use crate::content::dungeon::{Chance, EVENS, LootKind, Site, Special, TRAPS, TRAPWORKS};
use crate::content::elites::HOARD_WANDS;
use crate::content::wild::{GAS_TRAP, ICE_TRAPS};
use crate::content::{Charm, Class, Missile, Potion, Ruleset, Scroll, Span, Wand};
use crate::rules::floor::PlacedTrap;
use crate::rules::item::Item;
use strum::VariantArray;

impl Generator<'_> {
    pub(super) fn set_traps(&mut self, ruleset: Ruleset, class: Class) {
        let known = class.stats().knows_traps;
        if let Some(at) = self.plan.ice_trap {
            self.floor.traps.push(PlacedTrap { trap: self.dice.choose(&ICE_TRAPS), at, known }).ok();
        }
        let wild = (ruleset == Ruleset::Wild).then_some(&GAS_TRAP);
        let extra: &[_] =
            if self.is(Special::Trapworks) || self.is(Special::Maze) { &TRAPWORKS } else { &[] };
        for &(trap, chance, site) in TRAPS.iter().chain(extra).chain(wild) {
            if self.happens(chance)
                && let Some(at) = self.find_at(site, &is_bare)
            {
                self.floor.traps.push(PlacedTrap { trap, at, known }).ok();
                self.claim(at);
            }
        }
    }

    pub(super) fn place_loot(&mut self, table: &[(LootKind, Chance, Site)], class: Class) {
        for &(kind, chance, site) in table {
            if (class == Class::Ranger || !matches!(kind, LootKind::Arrows(_)))
                && self.happens(chance)
                && let Some(at) = self.find_at(site, &shows_loot)
            {
                let item = self.roll_item(kind);
                self.put_item(at, item);
            }
        }
    }

    fn roll_item(&mut self, kind: LootKind) -> Item {
        match kind {
            LootKind::Healing => Item::Potion(Potion::Healing),
            LootKind::Ration => Item::Ration,
            LootKind::Potion => Item::Potion(self.dice.choose(Potion::VARIANTS)),
            LootKind::PotionOrScroll if self.happens(EVENS) => {
                Item::Potion(self.dice.choose(Potion::VARIANTS))
            }
            LootKind::Scroll | LootKind::PotionOrScroll => Item::Scroll(self.dice.choose(Scroll::VARIANTS)),
            LootKind::Wand => {
                let wand = self.dice.choose(Wand::VARIANTS);
                Item::Wand { wand, charges: self.roll(Span(1, wand.max_charges())) as u8 }
            }
            LootKind::HoardWand => {
                let wand = self.dice.choose(&HOARD_WANDS);
                Item::Wand { wand, charges: wand.max_charges() }
            }
            LootKind::WandOrCharm if self.happens(EVENS) => {
                Item::Wand { wand: self.dice.choose(Wand::VARIANTS), charges: 1 }
            }
            LootKind::Charm | LootKind::WandOrCharm => Item::charm(self.dice.choose(Charm::VARIANTS)),
            LootKind::Missiles(count) => {
                Item::Missiles { missile: self.dice.choose(Missile::VARIANTS), count: self.roll(count) as u8 }
            }
            LootKind::Gold(base) => Item::Gold(base + self.floor.number),
            LootKind::Gear => Item::Gear,
            LootKind::Arrows(count) => Item::Arrows(count),
        }
    }
}
