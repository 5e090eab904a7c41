//! A floor as bits: all that play can change, and nothing that the seed gives.

use super::KIND_BITS;
use super::pieces::{ITEM_BITS, MONSTER_BITS, read_item, read_monster, write_item, write_monster};
use crate::bits::{Damaged, POINT_BITS, Reader, Writer};
use crate::content::ground::{FIELD_RADIUS, FROST_TURNS};
use crate::content::*;
use crate::rules::air::Cell;
use crate::rules::fields::{Element, Field};
use crate::rules::floor::{Floor, SetTrap};
use crate::rules::map::{Map, Stages};
use heapless::Vec;

const COUNT_BITS: u8 = 6;
const STAGE_BITS: u8 = 2;
const FIELD_TURNS_BITS: u8 = 4;
const LENGTH_BITS: u8 = 16;
/// The explored map goes in pieces of this many tiles.
const RUN: u8 = 32;

const FULLEST_BITS: usize = WIDTH * HEIGHT
    + MAX_CHANGEABLE * 2 * STAGE_BITS as usize
    + 4 * COUNT_BITS as usize
    + MAX_MONSTERS * MONSTER_BITS
    + MAX_ITEMS * (POINT_BITS as usize + ITEM_BITS)
    + MAX_TRAPS * (POINT_BITS + KIND_BITS + 1) as usize
    + MAX_FIELDS * ((1 + POINT_BITS + FIELD_TURNS_BITS) as usize + (2 * FIELD_RADIUS as usize + 1).pow(2));

/// Empty for the hero's own floor, and for one not yet seen.
#[derive(Clone)]
pub struct StowedFloor(Vec<u8, { FULLEST_BITS.div_ceil(8) }, u16>);

impl StowedFloor {
    pub const EMPTY: Self = Self(Vec::new());

    pub fn forget(&mut self) {
        self.0.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `floor` must not hold the Warden. Its fire and gas take what room is left, and any beyond that clears.
    pub fn stow(&mut self, floor: &Floor) {
        self.0.clear();
        let mut keep = |byte| {
            let kept = self.0.push(byte);
            debug_assert!(kept.is_ok(), "there is room for the fullest floor");
        };
        let mut to = Writer::new(&mut keep);
        write(&mut to, floor);
        to.finish();
        for cell in floor.map.air().cells() {
            self.0.extend_from_slice(&cell.0.to_le_bytes()).ok();
        }
    }

    /// Lays what is stowed, if anything, over the same floor freshly cut.
    pub fn restore(&self, floor: &mut Floor) -> Result<(), Damaged> {
        let mut bytes = self.0.iter().copied();
        let mut next = || bytes.next();
        let mut from = Reader::new(&mut next);
        if !self.is_empty() {
            read(&mut from, floor);
            from.require(floor.living().all(|monster| monster.species != Species::Warden));
        }
        from.finish()?;
        while let (Some(low), Some(high)) = (bytes.next(), bytes.next()) {
            floor.map.restore_hazard(Cell(u16::from_le_bytes([low, high]))).then_some(()).ok_or(Damaged)?;
        }
        Ok(())
    }

    pub(super) fn write(&self, to: &mut Writer) {
        to.word(self.0.len() as u32, LENGTH_BITS);
        to.bytes(&self.0);
    }

    /// Says whether there was a floor.
    pub(super) fn read(&mut self, from: &mut Reader) -> bool {
        self.0.clear();
        let length = from.word(LENGTH_BITS) as usize;
        from.require(self.0.resize(length, 0).is_ok());
        from.bytes(&mut self.0);
        !self.is_empty()
    }
}

pub fn write(to: &mut Writer, floor: &Floor) {
    for y in 0..HEIGHT as i16 {
        let row = floor.map.explored.row(y);
        to.word(row as u32, RUN);
        to.word((row >> RUN) as u32, RUN);
    }
    for stages in floor.map.changeable().points().map(|at| floor.map.stages(at)) {
        to.small(stages.actual, STAGE_BITS);
        to.small(stages.remembered, STAGE_BITS);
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
        field.reach().points().for_each(|at| to.flag(field.covers(at)));
    }
}

/// `floor` is freshly cut.
pub fn read(from: &mut Reader, floor: &mut Floor) {
    for y in 0..HEIGHT as i16 {
        let left = u64::from(from.word(RUN));
        floor.map.explored.add_to_row(y, left | u64::from(from.word(RUN)) << RUN);
    }
    for at in Map::BOUNDS.points() {
        if floor.map.changeable().contains(at) {
            let stages = Stages { actual: from.small(STAGE_BITS), remembered: from.small(STAGE_BITS) };
            from.require(floor.map.restage(at, stages));
        }
    }
    floor.empty();
    for _ in 0..from.small(COUNT_BITS) {
        let added = floor.add_monster(read_monster(from));
        from.require(added.is_some());
    }
    for _ in 0..from.small(COUNT_BITS) {
        let (at, item) = (from.point(), read_item(from));
        from.require(floor.add_item(at, item));
    }
    for _ in 0..from.within(0, MAX_TRAPS as u8, COUNT_BITS) {
        let set = SetTrap { at: from.point(), trap: from.one_of(&Trap::ALL, KIND_BITS), known: from.flag() };
        floor.traps.push(set).ok();
    }
    for _ in 0..from.within(0, MAX_FIELDS as u8, COUNT_BITS) {
        let element = if from.flag() { Element::Fire } else { Element::Frost };
        let mut field = Field::new(element, from.point(), from.within(1, FROST_TURNS, FIELD_TURNS_BITS));
        field.reach().points().for_each(|at| field.cover(at, from.flag()));
        floor.add_field(field);
    }
}
