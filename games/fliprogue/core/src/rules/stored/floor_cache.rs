//! The floors that the hero has left, end to end in one store.
//!
//! Invariant: the store holds the most that play can leave on all floors together, as the tests
//! prove seed by seed. Fire and gas lie behind every floor, so they are what gives way to make room.

use super::floor;
use crate::bits::{DecodeError, Reader, Sink, Writer};
use crate::content::{FLOORS, Species};
use crate::rules::air::Cell;
use crate::rules::floor::Floor;
use core::ops::Range;

/// In bytes. The most that play can leave is about 8,900, give or take 400 by the seed.
const CAPACITY: usize = 9728;
/// Each floor, and then each floor's air.
const PARTS: usize = 2 * FLOORS as usize;
const LENGTH_BITS: u8 = 10;

#[derive(Clone)]
pub struct FloorCache {
    /// Where each part begins, and where the last ends. The hero's own floor is empty, like one not yet seen.
    edges: [u16; PARTS + 1],
    bytes: [u8; CAPACITY],
}

impl FloorCache {
    pub const EMPTY: Self = Self { edges: [0; PARTS + 1], bytes: [0; CAPACITY] };

    pub fn clear(&mut self) {
        self.edges.fill(0);
    }

    pub fn holds(&self, number: u8) -> bool {
        !self.span(ground(number)).is_empty()
    }

    pub fn forget(&mut self, number: u8) {
        self.resize(ground(number), 0);
        self.resize(air(number), 0);
    }

    /// `floor` must not hold the Warden.
    pub fn store(&mut self, floor: &Floor) {
        self.put(ground(floor.number), &|to| floor::write(to, floor));
        self.put(air(floor.number), &|to| {
            floor.map.air().cells().iter().for_each(|cell| to.word(cell.0, 16))
        });
    }

    /// Lays what is stored, if anything, over the same floor freshly generated.
    pub fn restore(&self, floor: &mut Floor) -> Result<(), DecodeError> {
        if !self.holds(floor.number) {
            return Ok(());
        }
        let mut bytes = self.part(ground(floor.number)).iter().copied();
        let mut next = || bytes.next();
        let mut from = Reader::new(&mut next);
        floor::read(&mut from, floor);
        from.require(floor.living().all(|monster| monster.species != Species::Warden));
        for &cell in self.part(air(floor.number)).as_chunks().0 {
            from.require(floor.map.restore_hazard(Cell(u16::from_le_bytes(cell))));
        }
        from.finish()
    }

    pub(super) fn write(&self, to: &mut Writer) {
        for part in 0..PARTS {
            let bytes = self.part(part);
            to.word(bytes.len() as u16, LENGTH_BITS);
            to.bytes(bytes);
        }
    }

    pub(super) fn read(&mut self, from: &mut Reader) {
        self.clear();
        for part in 0..PARTS {
            let length = from.word(LENGTH_BITS).into();
            let bytes = self.resize(part, length);
            from.require(bytes.len() == length);
            from.bytes(bytes);
        }
    }

    /// `write` is run twice: to measure the space that it needs, and to fill it.
    fn put(&mut self, part: usize, write: &dyn Fn(&mut Writer)) {
        let write_to = |sink: Sink| {
            let mut to = Writer::new(sink);
            write(&mut to);
            to.finish();
        };
        let mut length = 0;
        write_to(&mut |_| length += 1);
        let mut places = self.resize(part, length).iter_mut();
        write_to(&mut |byte| _ = places.next().map(|place| *place = byte));
    }

    /// Gives the part's new bytes. A part is kept whole or not at all: any that would end beyond the store is emptied.
    fn resize(&mut self, part: usize, length: usize) -> &mut [u8] {
        let Range { start, end: old_end } = self.span(part);
        let end = if start + length <= CAPACITY { start + length } else { start };
        let mut kept = end;
        for edge in &mut self.edges[part + 1..] {
            let moved = usize::from(*edge) - old_end + end;
            if moved <= CAPACITY {
                kept = moved;
            }
            *edge = kept as u16;
        }
        self.bytes.copy_within(old_end..old_end + (kept - end), end);
        &mut self.bytes[start..end]
    }

    fn part(&self, part: usize) -> &[u8] {
        &self.bytes[self.span(part)]
    }

    fn span(&self, part: usize) -> Range<usize> {
        self.edges[part].into()..self.edges[part + 1].into()
    }
}

fn ground(number: u8) -> usize {
    usize::from(number) - 1
}

fn air(number: u8) -> usize {
    ground(number) + usize::from(FLOORS)
}
