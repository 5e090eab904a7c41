//! The world: Actions in, Events out.
//!
//! Invariant: nothing here uses a heap, recursion, text or a clock, and a refused
//! Action changes nothing, not even the dice. Others look on only through a [`View`].

mod abilities;
mod action;
mod air;
mod attacks;
mod chests;
mod elites;
mod event;
mod falling;
mod fields;
mod figures;
mod fire;
mod floating;
mod floor;
mod generate;
mod growth;
mod hazards;
mod hero;
mod hero_damage;
mod hunting;
mod item;
mod knowledge;
mod map;
mod monster;
mod monster_damage;
mod moving;
mod pack;
pub mod perception;
mod potions;
mod scrolls;
mod secrets;
mod sight;
#[cfg(any(test, feature = "testing"))]
pub mod situation;
mod spoilers;
mod stairs;
mod stored;
#[cfg(test)]
mod tests;
mod trade;
mod turn;
mod walking;
mod wands;

pub use action::{Action, Place, Refusal};
pub use event::{Cause, Ending, Event, Flight, PrayerResult, SmallPoint};
pub use hero::{Hero, Hunger, Statuses};
pub use knowledge::{Identity, Thing};
pub use sight::cast;
pub use trade::Ware;

use crate::content::rulesets::FIRST_REVISION;
use crate::content::wild::MAX_FALLEN;
use crate::content::{Class, HEIGHT, Rules, Ruleset, Scroll, Span, WIDTH};
use falling::Fallen;
use floor::Floor;
use heapless::Vec;
use knowledge::ItemKnowledge;
use pack::Pack;
use perception::View;
use stairs::Pursuer;
use stairwell_grid::{BitGrid, Dice, Point};
use stored::FloorCache;

pub type Tiles = BitGrid<WIDTH, HEIGHT>;
type Scratch = stairwell_grid::Scratch<WIDTH, HEIGHT>;

/// When an Action brings more, the earliest are dropped.
const MAX_EVENTS: usize = 40;

/// Too large for the device's stack, so it is made once and then reused in place.
#[derive(Clone)]
// What is small and often used comes first, where the device reaches it with short instructions.
#[repr(C)]
pub struct World {
    hero: Hero,
    turn: u32,
    dice: Dice,
    seed: u64,
    ruleset: Ruleset,
    /// Of the ruleset, which the run keeps to its end.
    revision: u8,
    pack: Pack,
    knowledge: ItemKnowledge,
    /// The top left tile of the view. It is a rule, as shots and aim end at the view's edge.
    camera: Point,
    pending: Option<Pending>,
    ending: Option<Ending>,
    deepest: u8,
    /// The Warden, while it is on another floor.
    pursuer: Option<Pursuer>,
    /// The turns that it has spent there since it last changed floor. Visiting it does not reset them.
    pursuit_clock: u8,
    /// A bit for each ware of each merchant.
    sold: u16,
    fallen: Vec<Fallen, MAX_FALLEN>,
    events: Vec<Event, MAX_EVENTS>,
    figures: figures::Figures,
    scratch: Scratch,
    floor: Floor,
    /// The other floors that the hero has been on.
    floor_cache: FloorCache,
}

/// A question that the rules hold, because a step or an unknown item turned out to ask it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pending {
    Chest(Point),
    Scroll(Scroll),
    /// Whether to jump into this chasm.
    Brink(Point),
    Stall,
}

/// The hero's death, which stops the turn at once.
struct Died;

type Flow<T = ()> = Result<T, Died>;

impl World {
    /// A world with no run in it. It must [`World::begin`] or [`World::load`] one before it is used.
    pub const fn blank() -> Self {
        Self {
            seed: 0,
            ruleset: Ruleset::Classic,
            revision: FIRST_REVISION,
            sold: 0,
            fallen: Vec::new(),
            dice: Dice::from_state([0; 16]),
            turn: 0,
            hero: Hero::new(Class::Warrior),
            pack: Pack::EMPTY,
            knowledge: ItemKnowledge::BLANK,
            camera: Point::new(0, 0),
            pending: None,
            ending: None,
            deepest: 0,
            floor: Floor::EMPTY,
            floor_cache: FloorCache::EMPTY,
            pursuer: None,
            pursuit_clock: 0,
            scratch: Scratch::EMPTY,
            events: Vec::new(),
            figures: figures::Figures::NONE,
        }
    }

    pub fn begin(&mut self, seed: u64, ruleset: Ruleset, class: Class) {
        self.begin_under(seed, ruleset, ruleset.newest_revision(), class);
    }

    /// `revision` is from the first to the newest.
    pub fn begin_under(&mut self, seed: u64, ruleset: Ruleset, revision: u8, class: Class) {
        (self.seed, self.ruleset, self.sold) = (seed, ruleset, 0);
        self.revision = revision;
        self.fallen.clear();
        self.dice = Dice::stream(seed, "play", 0);
        self.hero = Hero::new(class);
        self.pack = Pack::EMPTY;
        self.knowledge = ItemKnowledge::new(seed, class);
        (self.turn, self.deepest, self.pending, self.ending, self.pursuer) = (0, 0, None, None, None);
        self.pursuit_clock = 0;
        self.floor_cache.clear();
        self.arrive(1, stairs::Way::Down);
        self.events.clear();
    }

    pub fn view(&self) -> View<'_> {
        View(self)
    }

    /// What the hero perceived of the last Action, in order.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.events.iter().copied()
    }

    fn rules(&self) -> &'static Rules {
        self.ruleset.rules(self.revision)
    }

    fn is_wild(&self) -> bool {
        self.ruleset == Ruleset::Wild
    }

    fn emit(&mut self, event: Event) {
        // With the push first, the device is handed the Event in registers and not through memory.
        while self.events.push(event).is_err() {
            self.events.remove(0);
        }
        self.figures.advance();
    }

    fn emit_flight(&mut self, what: Flight, from: Point, to: Point) {
        self.emit(Event::Flew { what, from: SmallPoint::of(from), to });
    }

    fn emit_if_seen(&mut self, at: Point, event: Event) {
        if self.sees(at) {
            self.emit(event);
        }
    }

    fn roll(&mut self, span: Span<u8>) -> u8 {
        span.roll(&mut self.dice)
    }
}
