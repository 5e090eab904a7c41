//! A floor as bits: all that play can change, and nothing that the seed gives.

use super::KIND_BITS;
use super::entities::{read_item, read_monster, write_item, write_monster};
use crate::bits::{Reader, Writer, bits_for};
use crate::content::ground::FROST_TURNS;
use crate::content::{MAX_FIELDS, MAX_TRAPS, Terrain, Trap};
use crate::rules::fields::{Element, Field};
use crate::rules::floor::{Floor, PlacedTrap};
use crate::rules::map::{Map, Stages};
use stairwell_grid::Point;
use strum::VariantArray;

const COUNT_BITS: u8 = 6;
const FIELD_TURNS_BITS: u8 = 4;

pub fn write(to: &mut Writer, floor: &Floor) {
    let map = &floor.map;
    for at in map.exposed().points() {
        to.flag(map.explored.contains(at));
        if let Some(bits) = stage_bits(map, at) {
            let Stages { actual, remembered } = map.stages(at);
            to.small(actual, bits);
            to.small(remembered, bits);
        }
    }
    to.small(floor.monsters.len() as u8, COUNT_BITS);
    floor.monsters.iter().for_each(|monster| write_monster(to, monster));
    to.small(floor.items.len() as u8, COUNT_BITS);
    for loot in &floor.items {
        to.point(loot.at);
        write_item(to, loot.item);
    }
    to.small(floor.traps.len() as u8, COUNT_BITS);
    for set in &floor.traps {
        to.point(set.at);
        to.small(set.trap as u8, KIND_BITS);
        to.flag(set.known);
    }
    to.small(floor.fields.len() as u8, COUNT_BITS);
    for field in &floor.fields {
        to.flag(field.element == Element::Fire);
        to.point(field.centre);
        to.small(field.turns_left, FIELD_TURNS_BITS);
        for at in field.reach().points() {
            if map.terrain(at) != Terrain::Wall {
                to.flag(field.covers(at));
            }
        }
    }
}

/// `floor` is freshly generated.
pub fn read(from: &mut Reader, floor: &mut Floor) {
    let map = &mut floor.map;
    for at in Map::BOUNDS.points() {
        if map.exposed().contains(at) {
            map.explored.set(at, from.flag());
            if let Some(bits) = stage_bits(map, at) {
                let stages = Stages { actual: from.small(bits), remembered: from.small(bits) };
                from.require(map.restage(at, stages));
            }
        }
    }
    floor.clear_contents();
    for _ in 0..from.small(COUNT_BITS) {
        let added = floor.add_monster(read_monster(from));
        from.require(added.is_some());
    }
    for _ in 0..from.small(COUNT_BITS) {
        let (at, item) = (from.point(), read_item(from));
        from.require(floor.add_item(at, item));
    }
    for _ in 0..from.within(0, MAX_TRAPS as u8, COUNT_BITS) {
        let set =
            PlacedTrap { at: from.point(), trap: from.one_of(Trap::VARIANTS, KIND_BITS), known: from.flag() };
        floor.traps.push(set).ok();
    }
    for _ in 0..from.within(0, MAX_FIELDS as u8, COUNT_BITS) {
        let element = if from.flag() { Element::Fire } else { Element::Frost };
        let mut field = Field::new(element, from.point(), from.within(1, FROST_TURNS, FIELD_TURNS_BITS));
        for at in field.reach().points() {
            field.cover(at, floor.map.terrain(at) != Terrain::Wall && from.flag());
        }
        floor.add_field(field);
    }
}

/// Nothing for a tile that never changes.
fn stage_bits(map: &Map, at: Point) -> Option<u8> {
    map.stage_count(at).checked_sub(1).map(bits_for)
}
