//! The pages of the Kodex.
//!
//! Invariant: a page names no monster but its own, and a sealed page names nothing.

mod consumables;
mod gear;
mod monsters;
mod traps;

pub(super) use consumables::{potion_summary, scroll_summary};
pub(super) use gear::gear_summary;

use super::{capitalised, names};
use crate::content::{Consumable, FLOORS};
use crate::kodex::{Entry, Lore, Rung};

pub fn title(entry: Entry) -> String {
    let of_rung = |name, rung| {
        let rung = match rung {
            Rung::Rule => "rule",
            Rung::Tell => "tell",
            Rung::Counter => "counter",
        };
        format!("{}: the {rung}", capitalised(name))
    };
    match entry {
        Entry::Monster(kind, rung) => of_rung(names::kind(kind), rung),
        Entry::Trap(trap, rung) => of_rung(names::trap(trap), rung),
        Entry::Consumable(Consumable::Potion(potion)) => format!("Potion of {}", names::potion(potion)),
        Entry::Consumable(Consumable::Scroll(scroll)) => format!("Scroll of {}", names::scroll(scroll)),
        Entry::Gear(gear) => names::gear(gear).into(),
        Entry::Lore(Lore::Death) => "What death does".into(),
        Entry::Lore(Lore::AllWeapons) => "The armoury".into(),
        Entry::Lore(Lore::AllArmour) => "The wardrobe".into(),
        Entry::Lore(Lore::AllBoots) => "The long walk".into(),
        Entry::Lore(Lore::WardenSlain) => "The last lesson".into(),
    }
}

/// What an entry is about, which all of a monster's or a trap's have in common.
pub fn subject(entry: Entry) -> String {
    match entry {
        Entry::Monster(kind, _) => capitalised(names::kind(kind)),
        Entry::Trap(trap, _) => capitalised(names::trap(trap)),
        Entry::Consumable(_) | Entry::Gear(_) | Entry::Lore(_) => title(entry),
    }
}

pub fn lesson(entry: Entry) -> String {
    match entry {
        Entry::Monster(kind, Rung::Rule) => monsters::rule(kind),
        Entry::Monster(kind, Rung::Tell) => monsters::tell(kind),
        Entry::Monster(kind, Rung::Counter) => monsters::counter(kind),
        Entry::Trap(trap, Rung::Counter) => traps::counter(trap),
        Entry::Trap(trap, _) => traps::rule(trap),
        Entry::Consumable(Consumable::Potion(potion)) => consumables::potion(potion),
        Entry::Consumable(Consumable::Scroll(scroll)) => consumables::scroll(scroll),
        Entry::Gear(gear) => gear::lesson(gear),
        Entry::Lore(lore) => of_lore(lore),
    }
}

/// How to earn it.
pub fn sealed(entry: Entry) -> &'static str {
    match entry {
        Entry::Monster(_, Rung::Rule) => "Kill 1 of its kind, or die to one.",
        Entry::Monster(_, Rung::Tell) => "Kill 3 of its kind, or die to one knowing its rule.",
        Entry::Monster(_, Rung::Counter) => "Kill 8 of its kind, or die to one knowing its tell.",
        Entry::Trap(_, Rung::Counter) => "Spring 3 of its kind, or die to one knowing its rule.",
        Entry::Trap(..) => "Spring 1 of its kind, or die to one.",
        Entry::Consumable(Consumable::Potion(_)) => "Drink it, or die carrying it.",
        Entry::Consumable(Consumable::Scroll(_)) => "Read it, or die carrying it.",
        Entry::Gear(_) => "Find it, and take it up.",
        Entry::Lore(Lore::Death) => "Die.",
        Entry::Lore(Lore::AllWeapons) => "Hold every magical weapon.",
        Entry::Lore(Lore::AllArmour) => "Wear every armour.",
        Entry::Lore(Lore::AllBoots) => "Wear every pair of boots.",
        Entry::Lore(Lore::WardenSlain) => "Outlive what waits on the last floor.",
    }
}

fn of_lore(lore: Lore) -> String {
    match lore {
        Lore::Death => {
            "You wake at the gate with nothing, and the monsters are dealt anew. The stone, your map and \
            this Kodex remain; your gold and gear wait on your corpse. From now on, what kills you teaches \
            you."
                .into()
        }
        Lore::AllWeapons => {
            "You have held every magical weapon in the dark. Each was left there by someone who \
            thought that the weapon was the difficulty."
                .into()
        }
        Lore::AllArmour => {
            "You have worn every armour, from the rags up. All of it was second-hand, and none \
            of it had been outgrown."
                .into()
        }
        Lore::AllBoots => "You have walked in every pair of boots. They differ in pace and in manners, and \
            agree on the direction."
            .into(),
        Lore::WardenSlain => format!(
            "The Warden kept {FLOORS} floors and never died on one of them, so it never learned a thing. \
            You left the gate no stronger than on the first day. You only knew."
        ),
    }
}
