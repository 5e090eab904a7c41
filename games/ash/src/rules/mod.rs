//! The world and its rules: an [`Action`] goes in and [`Event`]s come out.
//!
//! Invariant: a World changes only through [`World::act`], and others see it only
//! through a [`View`]. So a seed and its Actions are a whole run, and neither the
//! screen nor the bot can betray what lies in the fog.
//!
//! Saved types number their fields. A new field takes the next number and is an
//! `Option`, so that older saves still open.

mod action;
mod check;
mod floor;
mod generate;
mod hero;
#[cfg(test)]
pub mod situation;
#[cfg(test)]
mod tests;
mod turn;
mod view;

pub use action::{Action, Cause, Event, Refusal};
pub use hero::Hero;
pub use view::{Ground, View};

use crate::content::{Class, MAP_HEIGHT, MAP_WIDTH};
use floor::Floor;
use minicbor::{Decode, Encode};
use stairwell_grid::{BitGrid, Dice};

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
}

impl World {
    pub const FIRST_FLOOR: u16 = 1;

    pub fn new(seed: u64, class: Class) -> Self {
        Self::starting_on(Self::FIRST_FLOOR, seed, class)
    }

    /// A floor as a run arrives on it, but with no fog.
    pub fn laid_bare(seed: u64, floor: u16) -> Self {
        let mut world = Self::starting_on(floor, seed, Class::Warrior);
        world.floor.seen.fill(Tiles::BOUNDS);
        world
    }

    fn starting_on(floor: u16, seed: u64, class: Class) -> Self {
        let (floor, start) = generate::floor(seed, floor);
        let combat = Dice::stream(seed, "combat", 0);
        Self { seed, turn: 0, hero: Hero::new(class, start), floor, combat, death: None }
    }

    pub fn view(&self) -> View<'_> {
        View::of(self)
    }
}
