//! The world and its rules: an [`Action`] goes in and [`Event`]s come out.
//!
//! Invariant: a World changes only through [`World::act`], and others see it only
//! through a [`View`]. So a seed and its Actions are a whole run, and neither the
//! screen nor the bot can betray what lies in the fog.
//!
//! Saved types number their fields. A new field takes the next number and is
//! skipped while it has its default, so that older saves still open and keep their digests.

mod action;
mod check;
mod enemies;
mod floor;
mod generate;
mod hero;
#[cfg(test)]
pub mod situation;
mod supplies;
#[cfg(test)]
mod tests;
mod tricks;
mod turn;
mod view;

pub use action::{Action, Cause, Event, Move, Refusal, Turn};
pub use floor::{Enemy, State};
pub use hero::Hero;
pub use view::{Ground, View};

use crate::content::{Class, MAP_HEIGHT, MAP_WIDTH, Revision, Rules, Species};
use floor::Floor;
use minicbor::{Decode, Encode};
use stairwell_grid::{BitGrid, Dice, Point};

/// A set of the map's tiles.
pub type Tiles = BitGrid<MAP_WIDTH, MAP_HEIGHT>;

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct World {
    #[n(0)] seed: u64,
    #[n(1)] turn: u32,
    #[n(2)] hero: Hero,
    #[n(3)] floor: Floor,
    #[n(4)] combat: Dice,
    #[n(5)] death: Option<Cause>,
    #[n(6)] #[cbor(default, skip_if = "is_default")] revision: Revision,
}

impl World {
    pub const FIRST_FLOOR: u16 = 1;

    pub fn new(revision: Revision, seed: u64, class: Class) -> Self {
        Self::starting_on(Self::FIRST_FLOOR, revision, seed, class)
    }

    /// A floor as a run arrives on it, but with no fog.
    pub fn laid_bare(revision: Revision, seed: u64, floor: u16) -> Self {
        let mut world = Self::starting_on(floor, revision, seed, Class::Warrior);
        world.floor.reveal_all();
        world
    }

    fn starting_on(floor: u16, revision: Revision, seed: u64, class: Class) -> Self {
        let (floor, start) = generate::floor(revision.rules(), seed, floor);
        let (hero, combat) = (Hero::new(class, start), Dice::stream(seed, "combat", 0));
        let mut world = Self { seed, turn: 0, hero, floor, combat, death: None, revision };
        world.pack_potions();
        world
    }

    pub fn view(&self) -> View<'_> {
        View::of(self)
    }

    fn rules(&self) -> &'static Rules {
        self.revision.rules()
    }

    fn stairs(&self) -> Option<Point> {
        (self.rules().last_floor != Some(self.floor.number)).then_some(self.floor.stairs)
    }

    fn has_won(&self) -> bool {
        let reigns = |enemy: &Enemy| enemy.species == Species::King && enemy.hp > 0;
        self.stairs().is_none() && !self.floor.enemies.iter().any(reigns)
    }

    fn is_over(&self) -> bool {
        self.death.is_some() || self.has_won()
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
