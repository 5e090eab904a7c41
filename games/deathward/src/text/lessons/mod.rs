//! The pages of the Kodex.
//!
//! Invariant: a page names no monster but its own, and a sealed page names nothing.

mod consumables;
mod gear;
mod monsters;
mod terrain;
mod traps;
mod wild_monsters;

pub(super) use consumables::{potion_summary, scroll_summary};
pub(super) use gear::gear_traits;
pub(super) use terrain::terrain_summary;

use super::{capitalised, names};
use crate::content::{Consumable, FLOORS};
use crate::kodex::{Entry, Kodex, Lore, Rung};

pub fn title(entry: Entry) -> String {
    match entry.rung() {
        Some(rung) => format!("{}: the {}", subject(entry), rung_name(rung)),
        None => subject(entry),
    }
}

pub fn rung_name(rung: Rung) -> &'static str {
    match rung {
        Rung::Rule => "rule",
        Rung::Tell => "tell",
        Rung::Counter => "counter",
    }
}

/// What an entry is about. All the rungs of a ladder share it.
pub fn subject(entry: Entry) -> String {
    match entry {
        Entry::Monster(kind, _) => capitalised(names::kind(kind)),
        Entry::Trap(trap, _) => capitalised(names::trap(trap)),
        Entry::Terrain(kind, _) => capitalised(names::terrain(kind)),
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

pub fn lesson(entry: Entry) -> String {
    match entry {
        Entry::Monster(kind, rung) => {
            let lessons = monsters::lessons(kind).or_else(|| wild_monsters::lessons(kind));
            lessons.and_then(|lessons| lessons.into_iter().nth(rung as usize)).unwrap_or_default()
        }
        Entry::Terrain(kind, Rung::Counter) => terrain::counter(kind),
        Entry::Terrain(kind, _) => terrain::rule(kind),
        Entry::Trap(trap, Rung::Counter) => traps::counter(trap),
        Entry::Trap(trap, _) => traps::rule(trap),
        Entry::Consumable(Consumable::Potion(potion)) => consumables::potion(potion),
        Entry::Consumable(Consumable::Scroll(scroll)) => consumables::scroll(scroll),
        Entry::Gear(gear) => gear::lesson(gear),
        Entry::Lore(lore) => of_lore(lore),
    }
}

/// How to earn it, from where the Kodex stands.
pub fn sealed(entry: Entry, kodex: &Kodex) -> String {
    let way = match entry {
        Entry::Monster(_, rung) => return way_to_rung("Kill", entry, rung, kodex),
        Entry::Trap(_, rung) => return way_to_rung("Spring", entry, rung, kodex),
        Entry::Terrain(..) => return way_to_terrain(entry, kodex),
        Entry::Consumable(Consumable::Potion(_)) => "Drink it, or die carrying it.",
        Entry::Consumable(Consumable::Scroll(_)) => "Read it, or die carrying it.",
        Entry::Gear(_) => "Find it, and take it up.",
        Entry::Lore(Lore::Death) => "Die.",
        Entry::Lore(Lore::AllWeapons) => "Hold every magical weapon.",
        Entry::Lore(Lore::AllArmour) => "Wear every armour.",
        Entry::Lore(Lore::AllBoots) => "Wear every pair of boots.",
        Entry::Lore(Lore::WardenSlain) => "Outlive what waits on the last floor.",
    };
    way.into()
}

/// A death teaches only the next rung, and the first death of all teaches none.
fn way_to_rung(verb: &str, entry: Entry, rung: Rung, kodex: &Kodex) -> String {
    let which = if rung == Rung::Rule || kodex.tally(entry) == 0 { "of its kind" } else { "more" };
    let condition = match entry.ladder().take_while(|&other| other != entry).last() {
        Some(below) if let Some(rung) = below.rung().filter(|_| !kodex.knows(below)) => {
            format!(" knowing its {}", rung_name(rung))
        }
        _ if !kodex.knows(Entry::Lore(Lore::Death)) => " after your first death".into(),
        _ => String::new(),
    };
    format!("{verb} {} {which}, or die to one{condition}.", kodex.to_go(entry))
}

fn way_to_terrain(entry: Entry, kodex: &Kodex) -> String {
    match kodex.to_go(entry) {
        1 if kodex.tally(entry) == 0 => "Use it, or suffer it.".into(),
        1 => "Use it or suffer it once more.".into(),
        times => format!("Use it or suffer it {times} more times."),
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
