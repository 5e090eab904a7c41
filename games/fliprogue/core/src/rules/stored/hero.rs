//! The hero and the pack as bits.

use super::KIND_BITS;
use super::entities::{read_item, read_statuses, write_item, write_statuses};
use crate::bits::{Reader, Writer};
use crate::content::heroes::TOP_LEVEL;
use crate::content::items::PACK_PLACES;
use crate::content::{Class, Status};
use crate::rules::{Hero, Pack, Place};
use strum::VariantArray;

/// For the level, dexterity, intellect and each piece of gear.
const FIGURE_BITS: u8 = 4;
const PLACE_BITS: u8 = 5;
/// The hero is never marked.
const HERO_STATUSES: usize = Status::Marked as usize;
/// Well past what play gives, and far enough below the width that more cannot overflow it.
const HIGHEST_FIGURE: u8 = 12;

pub fn write(to: &mut Writer, hero: &Hero, pack: &Pack) {
    to.small(hero.class as u8, KIND_BITS);
    to.point(hero.at);
    to.dir(hero.heading);
    for figure in [hero.level, hero.dexterity, hero.intellect].into_iter().chain(hero.gear) {
        to.small(figure, FIGURE_BITS);
    }
    to.bytes(&[hero.hp, hero.max_hp, hero.strength, hero.shots, hero.rations, hero.fullness, hero.cube_hp]);
    for count in [hero.xp, hero.gold, hero.perks] {
        to.word(count, 16);
    }
    write_statuses(to, hero.statuses, HERO_STATUSES);
    to.flag(hero.has_orb);

    to.small(pack.items.len() as u8, PLACE_BITS);
    for (&item, place) in pack.items.iter().zip(0..) {
        write_item(to, item);
        to.flag(pack.worn == Some(Place(place)));
    }
}

pub fn read(from: &mut Reader, pack: &mut Pack) -> Hero {
    let hero = Hero {
        class: from.one_of(Class::VARIANTS, KIND_BITS),
        at: from.point(),
        heading: from.dir(),
        level: from.within(1, TOP_LEVEL, FIGURE_BITS),
        dexterity: from.within(0, HIGHEST_FIGURE, FIGURE_BITS),
        intellect: from.within(0, HIGHEST_FIGURE, FIGURE_BITS),
        gear: core::array::from_fn(|_| from.within(0, HIGHEST_FIGURE, FIGURE_BITS)),
        hp: from.small(8),
        max_hp: from.within(1, u8::MAX, 8),
        strength: from.small(8),
        shots: from.small(8),
        rations: from.small(8),
        fullness: from.small(8),
        cube_hp: from.small(8),
        xp: from.word(16),
        gold: from.word(16),
        perks: from.word(16),
        tally: 0,
        statuses: read_statuses(from, HERO_STATUSES),
        has_orb: from.flag(),
    };
    *pack = Pack::EMPTY;
    for place in 0..from.within(0, PACK_PLACES as u8, PLACE_BITS) {
        pack.items.push(read_item(from)).ok();
        if from.flag() {
            from.require(pack.worn.replace(Place(place)).is_none());
        }
    }
    hero
}
