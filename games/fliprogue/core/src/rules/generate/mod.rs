//! Floors from the seed.
//!
//! Invariant: no step parts the land that the corridors joined. Whatever blocks the
//! way is laid inside a ring of land, so no floor is ever checked or generated twice.

mod decor;
mod layout;
mod loot;
mod side_rooms;
mod sites;
mod spawn;
#[cfg(test)]
mod tests;
mod wilds;

use super::Scratch;
use super::floor::Floor;
use crate::content::dungeon::{Chance, LOOT, Room, SPECIAL, Special};
use crate::content::elites::{ELITES, HOARD};
use crate::content::{Class, Rules, Ruleset, Span};
use heapless::Vec;
use stairwell_grid::{Dice, Point, Rect};
use strum::{EnumCount, VariantArray};

/// By [`Ruleset`]. Saves name one, as they hold only a floor's changes. A released generator never changes.
pub const VERSIONS: [u8; Ruleset::COUNT] = [1, 2];

/// Makes `floor` afresh, in place.
pub fn floor(
    floor: &mut Floor,
    scratch: &mut Scratch,
    seed: u64,
    number: u8,
    ruleset: Ruleset,
    rules: &Rules,
    class: Class,
) {
    Generator::new(floor, scratch, seed, number).build(ruleset, rules, class);
}

/// A floor in the making.
struct Generator<'a> {
    floor: &'a mut Floor,
    /// `open` holds the floor of the rooms, and `reached` the tiles that are claimed.
    scratch: &'a mut Scratch,
    seed: u64,
    dice: Dice,
    plan: Plan,
}

/// What the steps that lay terrain record for the steps that place monsters, traps and loot.
#[derive(Clone, Default)]
struct Plan {
    special: Option<Special>,
    /// In the order of [`Room::VARIANTS`].
    rooms: Vec<Rect, { Room::COUNT }>,
    secret_room: Option<Rect>,
    has_moat: bool,
    /// Behind the grate.
    vault: Option<Rect>,
    grass: Option<Room>,
    puddles: Option<Room>,
    pool: Option<Room>,
    /// The one that may be a Mimic.
    chest: Option<Point>,
    /// At the end of a frozen run.
    ice_trap: Option<Point>,
    packs: u8,
}

impl<'a> Generator<'a> {
    fn new(floor: &'a mut Floor, scratch: &'a mut Scratch, seed: u64, number: u8) -> Self {
        (floor.number, floor.vent) = (number, None);
        floor.clear_contents();
        floor.map.fill_in();
        scratch.open.clear();
        scratch.reached.clear();
        Self {
            floor,
            scratch,
            seed,
            dice: Dice::stream(seed, "terrain", number.into()),
            plan: Plan::default(),
        }
    }

    fn build(&mut self, ruleset: Ruleset, rules: &Rules, class: Class) {
        self.plan.special = self.happens(SPECIAL).then(|| self.dice.choose(Special::VARIANTS));
        self.lay_out();
        self.hide_a_room();
        self.decorate();
        self.add_vault();
        if ruleset == Ruleset::Wild {
            self.add_wild_features();
        }
        self.switch_dice_stream("life");
        let elite = ELITES.iter().find(|elite| rules.has_elites && elite.floor == self.floor.number);
        self.populate(elite);
        self.switch_dice_stream("loot");
        self.set_traps(ruleset, class);
        self.place_loot(&LOOT, class);
        if elite.is_some() {
            self.switch_dice_stream("hoard");
            self.place_loot(&HOARD, class);
        }
    }

    fn switch_dice_stream(&mut self, purpose: &str) {
        self.dice = Dice::stream(self.seed, purpose, self.floor.number.into());
    }

    fn happens(&mut self, Chance { times, of, floors: Span(first, last) }: Chance) -> bool {
        (first..=last).contains(&self.floor.number) && self.dice.below(of.into()) < times.into()
    }

    fn roll(&mut self, span: Span<u8>) -> i16 {
        span.roll(&mut self.dice).into()
    }

    fn is(&self, special: Special) -> bool {
        self.plan.special == Some(special)
    }

    #[cfg_attr(target_os = "none", inline(never))]
    fn room(&self, room: Room) -> Rect {
        self.plan.rooms[room as usize]
    }

    /// The floor's rooms, but for the one that the hero comes down into.
    fn far_rooms(&self) -> &'static [Room] {
        &Room::VARIANTS[1..self.plan.rooms.len()]
    }
}
