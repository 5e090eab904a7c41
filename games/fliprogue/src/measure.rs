//! The work that benchmarks time.

pub use crate::rules::cast;

use crate::content::{Class, FLOORS, Ruleset};
use crate::harness::class_in_turn;
use crate::perception::Question;
use crate::rules::{Action, World};
use stairwell_grid::{Dice, Dir};

pub struct Bench(Box<World>);

impl Default for Bench {
    fn default() -> Self {
        Self(Box::new(World::blank()))
    }
}

impl Bench {
    /// Goes in random directions until death, and gives the turns that it took.
    pub fn wander(&mut self, run: u32) -> u32 {
        let (world, class) = (&mut self.0, class_in_turn(run));
        let mut dice = Dice::stream(run.into(), "wandering", 0);
        world.begin(run.into(), Ruleset::Classic, class);
        while world.view().ending().is_none() {
            let action = match world.view().question() {
                Some(Question::Perk) => Action::Learn(dice.choose(&class.stats().perks)),
                Some(_) => Action::Cancel,
                None => Action::Go(dice.choose(&Dir::CARDINAL)),
            };
            world.act(action).ok();
        }
        world.view().turn()
    }

    /// Gives the number of floors. Beginning the run generates one more, which is not counted.
    pub fn cut_every_floor(&mut self, run: u32) -> u32 {
        self.0.begin(run.into(), Ruleset::Classic, Class::Warrior);
        (1..=FLOORS).for_each(|floor| self.0.generate_floor(floor));
        FLOORS.into()
    }
}
