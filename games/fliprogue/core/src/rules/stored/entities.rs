//! Monsters, items and statuses as bits.

use super::KIND_BITS;
use crate::bits::{Reader, Writer, bits_for};
use crate::content::items::MISSILE_STACK;
use crate::content::{Charm, Missile, Potion, Scroll, Species, Status, Wand};
use crate::rules::Statuses;
use crate::rules::item::{Bait, Item};
use crate::rules::monster::Monster;
use strum::VariantArray;

const TIMER_BITS: u8 = 4;
const PACK_BITS: u8 = Monster::PACKS.ilog2() as u8;
const MEMORY_BITS: u8 = 5;
/// Monsters are never stunned or warded, and a Mark has no timer.
const MONSTER_STATUSES: usize = Status::Stunned as usize;

pub fn write_statuses(to: &mut Writer, statuses: Statuses, count: usize) {
    statuses.0[..count].iter().for_each(|&turns| to.small(turns, TIMER_BITS));
}

pub fn read_statuses(from: &mut Reader, count: usize) -> Statuses {
    let mut statuses = Statuses::NONE;
    statuses.0[..count].fill_with(|| from.small(TIMER_BITS));
    statuses
}

pub fn write_monster(to: &mut Writer, monster: &Monster) {
    to.small(monster.species as u8, KIND_BITS);
    to.point(monster.at);
    to.small(monster.hp, bits_for(monster.species.stats().hp));
    to.small(monster.pack, PACK_BITS);
    // Nothing both sleeps and hides, and what is marked does neither, so the two flags together are a Mark.
    let is_marked = monster.is(Status::Marked);
    for flag in [monster.asleep | is_marked, monster.hunter, monster.roams, monster.hidden | is_marked] {
        to.flag(flag);
    }
    to.small(monster.memory, MEMORY_BITS);
    to.point(monster.goal);
    to.dir(monster.trail);
    to.point(monster.post);
    write_statuses(to, monster.statuses, MONSTER_STATUSES);
}

pub fn read_monster(from: &mut Reader) -> Monster {
    let species = from.one_of(Species::VARIANTS, KIND_BITS);
    let mut monster = Monster {
        species,
        at: from.point(),
        hp: from.within(1, species.stats().hp, bits_for(species.stats().hp)),
        pack: from.small(PACK_BITS),
        asleep: from.flag(),
        hunter: from.flag(),
        roams: from.flag(),
        hidden: from.flag(),
        memory: from.small(MEMORY_BITS),
        goal: from.point(),
        trail: from.dir(),
        post: from.point(),
        statuses: read_statuses(from, MONSTER_STATUSES),
    };
    if monster.asleep && monster.hidden {
        monster.mark();
    }
    monster
}

/// Every item is a category, a kind within that category, and an amount.
pub fn parts(item: Item) -> [u8; 3] {
    match item {
        Item::Potion(potion) => [0, potion as u8, 0],
        Item::Scroll(scroll) => [1, scroll as u8, 0],
        Item::Wand { wand, charges } => [2, wand as u8, charges],
        Item::Charm { charm, cursed } => [3, charm as u8, cursed.into()],
        Item::Missiles { missile, count } => [4, missile as u8, count],
        Item::Ration => [5, 0, 0],
        Item::Gold(gold) => [6, 0, gold],
        Item::Arrows(count) => [7, 0, count],
        Item::Gear => [8, 0, 0],
        Item::Key => [9, 0, 0],
        Item::Orb => [10, 0, 0],
        Item::Chest { mimic } => [11, 0, mimic.into()],
        Item::OpenChest => [12, 0, 0],
        Item::Lure(Bait::Gear) => [13, 0, 0],
        Item::Lure(Bait::Wand(wand)) => [14, wand as u8, 0],
        Item::Lure(Bait::Charm(charm)) => [15, charm as u8, 0],
    }
}

pub fn assemble([category, kind, amount]: [u8; 3]) -> Option<Item> {
    let kind = usize::from(kind);
    Some(match category {
        0 => Item::Potion(*Potion::VARIANTS.get(kind)?),
        1 => Item::Scroll(*Scroll::VARIANTS.get(kind)?),
        2 => Item::Wand {
            wand: *Wand::VARIANTS.get(kind).filter(|wand| amount <= wand.max_charges())?,
            charges: amount,
        },
        3 => Item::Charm { charm: *Charm::VARIANTS.get(kind)?, cursed: amount == 1 },
        4 if (1..=MISSILE_STACK).contains(&amount) => {
            Item::Missiles { missile: *Missile::VARIANTS.get(kind)?, count: amount }
        }
        5 => Item::Ration,
        6 => Item::Gold(amount),
        7 => Item::Arrows(amount),
        8 => Item::Gear,
        9 => Item::Key,
        10 => Item::Orb,
        11 => Item::Chest { mimic: amount == 1 },
        12 => Item::OpenChest,
        13 => Item::Lure(Bait::Gear),
        14 => Item::Lure(Bait::Wand(*Wand::VARIANTS.get(kind)?)),
        15 => Item::Lure(Bait::Charm(*Charm::VARIANTS.get(kind)?)),
        _ => return None,
    })
}

pub fn write_item(to: &mut Writer, item: Item) {
    let [category, kind, amount] = parts(item);
    to.small(category, KIND_BITS);
    to.small(kind, KIND_BITS);
    to.small(amount, 8);
}

pub fn read_item(from: &mut Reader) -> Item {
    let stored = [from.small(KIND_BITS), from.small(KIND_BITS), from.small(8)];
    let item = assemble(stored).filter(|&item| parts(item) == stored);
    from.require(item.is_some());
    item.unwrap_or(Item::Ration)
}
