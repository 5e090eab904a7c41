//! The world as bytes: for saves, for digests, and for the floors that the hero has left.
//!
//! A floor is stored as its differences from what the generator makes of the seed.
//!
//! Invariant: whatever loads can be played. Widths and orders here are a stored format.

mod check;
mod entities;
mod floor;
mod floor_cache;
mod hero;
mod seen_item;
mod wild;

pub use floor_cache::FloorCache;
pub use seen_item::SeenItem;

use super::stairs::Pursuer;
use super::{Cause, Ending, ItemKnowledge, Pending, World, generate};
use crate::bits::{DecodeError, Reader, Sink, Source, Writer};
use crate::content::monsters::WARDEN_TURNS_A_FLOOR;
use crate::content::rulesets::FIRST_REVISION;
use crate::content::{FLOORS, Ruleset, Scroll, Species};
use stairwell_grid::{Dice, Digest};
use strum::VariantArray;

/// They share the first byte. The first revision is stored as 0, so its runs are as they always were.
const GENERATOR_BITS: u8 = 4;
const REVISION_BITS: u8 = 4;
const FLOOR_BITS: u8 = 5;
const CLOCK_BITS: u8 = 4;
const QUESTION_BITS: u8 = 3;
/// For the place of a kind in its list, with room for the list to grow.
const KIND_BITS: u8 = 5;

impl World {
    pub fn save(&self, sink: Sink) {
        let mut to = Writer::new(sink);
        to.small(generate::VERSIONS[self.ruleset as usize], GENERATOR_BITS);
        to.small(self.revision - FIRST_REVISION, REVISION_BITS);
        to.bytes(&self.seed.to_le_bytes());
        to.bytes(&self.dice.state());
        to.bytes(&self.turn.to_le_bytes());
        to.bytes(&self.knowledge.known.to_le_bytes());
        hero::write(&mut to, &self.hero, &self.pack);
        to.point(self.camera);
        to.small(self.deepest, FLOOR_BITS);
        write_pending(&mut to, self.pending);
        write_ending(&mut to, self.ending);
        write_pursuer(&mut to, self.pursuer);
        to.small(self.pursuit_clock, CLOCK_BITS);
        self.floor_cache.write(&mut to);
        to.small(self.floor.number, FLOOR_BITS);
        floor::write(&mut to, &self.floor);
        if self.is_wild() {
            wild::write(&mut to, self);
        }
        to.finish();
    }

    /// Takes just the bytes that [`World::save`] gave. After a failure the world must begin or load again.
    pub fn load(&mut self, source: Source) -> Result<(), DecodeError> {
        let mut from = Reader::new(source);
        let [classic, wild] = generate::VERSIONS;
        let is_wild = from.within(classic, wild, GENERATOR_BITS) == wild;
        self.ruleset = if is_wild { Ruleset::Wild } else { Ruleset::Classic };
        self.revision =
            FIRST_REVISION + from.within(0, self.ruleset.newest_revision() - FIRST_REVISION, REVISION_BITS);
        self.seed = u64::from_le_bytes(from.array());
        self.dice = Dice::from_state(from.array());
        self.turn = u32::from_le_bytes(from.array());
        let known = u32::from_le_bytes(from.array());
        self.hero = hero::read(&mut from, &mut self.pack);
        self.knowledge = ItemKnowledge::new(self.seed, self.hero.class);
        self.knowledge.known = known;
        self.camera = from.point();
        self.deepest = from.within(1, FLOORS, FLOOR_BITS);
        self.pending = read_pending(&mut from);
        self.ending = read_ending(&mut from);
        self.pursuer = read_pursuer(&mut from);
        self.pursuit_clock = from.within(0, WARDEN_TURNS_A_FLOOR - 1, CLOCK_BITS);
        self.floor_cache.read(&mut from);
        for number in 1..FLOORS + 1 {
            if self.floor_cache.holds(number) {
                self.generate_floor(number);
                from.require(self.floor_cache.restore(&mut self.floor).is_ok() && self.floor.is_valid());
            }
        }
        self.generate_floor(from.within(1, FLOORS, FLOOR_BITS));
        floor::read(&mut from, &mut self.floor);
        self.sold = 0;
        self.fallen.clear();
        if self.is_wild() {
            wild::read(&mut from, self);
        }
        from.require(self.is_valid());
        self.events.clear();
        self.look_around();
        from.finish()
    }

    pub fn digest(&self) -> u64 {
        let mut digest = Digest::new();
        self.save(&mut |byte| digest.add(&[byte]));
        digest.finish()
    }
}

fn write_pending(to: &mut Writer, pending: Option<Pending>) {
    match pending {
        None => to.small(0, QUESTION_BITS),
        Some(Pending::Chest(at)) => {
            to.small(1, QUESTION_BITS);
            to.point(at);
        }
        Some(Pending::Scroll(scroll)) => {
            to.small(2, QUESTION_BITS);
            to.small(scroll as u8, KIND_BITS);
        }
        Some(Pending::Brink(at)) => {
            to.small(3, QUESTION_BITS);
            to.point(at);
        }
        Some(Pending::Stall) => to.small(4, QUESTION_BITS),
    }
}

fn read_pending(from: &mut Reader) -> Option<Pending> {
    match from.within(0, 4, QUESTION_BITS) {
        0 => None,
        1 => Some(Pending::Chest(from.point())),
        2 => Some(Pending::Scroll(from.one_of(Scroll::VARIANTS, KIND_BITS))),
        3 => Some(Pending::Brink(from.point())),
        _ => Some(Pending::Stall),
    }
}

/// A death by any monster takes this place in [`ENDINGS`], and is followed by its species.
const SLAIN: usize = 6;
const ENDINGS: [Option<Ending>; 8] = [
    None,
    Some(Ending::Won),
    Some(Ending::Died(Cause::ArrowTrap)),
    Some(Ending::Died(Cause::Fire)),
    Some(Ending::Died(Cause::Poison)),
    Some(Ending::Died(Cause::Starvation)),
    Some(Ending::Died(Cause::Monster(Species::Rat))),
    Some(Ending::Died(Cause::Fall)),
];

fn write_ending(to: &mut Writer, ending: Option<Ending>) {
    let number = ENDINGS.iter().position(|&listed| listed == ending).unwrap_or(SLAIN);
    to.small(number as u8, KIND_BITS);
    if let Some(Ending::Died(Cause::Monster(species))) = ending {
        to.small(species as u8, KIND_BITS);
    }
}

fn read_ending(from: &mut Reader) -> Option<Ending> {
    match from.one_of(&ENDINGS, KIND_BITS) {
        Some(Ending::Died(Cause::Monster(_))) => {
            Some(Ending::Died(Cause::Monster(from.one_of(Species::VARIANTS, KIND_BITS))))
        }
        ending => ending,
    }
}

fn write_pursuer(to: &mut Writer, pursuer: Option<Pursuer>) {
    to.flag(pursuer.is_some());
    if let Some(pursuer) = pursuer {
        entities::write_monster(to, &pursuer.warden);
        to.small(pursuer.floor, FLOOR_BITS);
        to.flag(pursuer.on_stairs);
        to.small(pursuer.steps, CLOCK_BITS);
    }
}

fn read_pursuer(from: &mut Reader) -> Option<Pursuer> {
    from.flag().then(|| Pursuer {
        warden: entities::read_monster(from),
        floor: from.within(1, FLOORS, FLOOR_BITS),
        on_stairs: from.flag(),
        steps: from.within(0, WARDEN_TURNS_A_FLOOR - 1, CLOCK_BITS),
    })
}
