//! The work that benchmarks time.

pub use crate::rules::cast;

use crate::content::{Class, FLOORS, Ruleset};
use crate::rules::{Action, Question, World};
use crate::screens::HandheldGame;
use stairwell_grid::{Dice, Dir};

pub struct Bench(Box<World>);

impl Default for Bench {
    fn default() -> Self {
        Self(Box::new(World::blank()))
    }
}

/// The save file of a deep Wild floor that is full of fire, gas and monsters.
pub fn inferno(seed: u64) -> Vec<u8> {
    let (mut world, mut pocket) = (Box::new(World::blank()), Box::new(HandheldGame::new()));
    world.begin(seed, Ruleset::Wild, Class::Warrior);
    world.skip_to_floor(FLOORS - 1);
    world.make_an_inferno();
    let (mut run, mut file) = (Vec::new(), Vec::new());
    world.save(&mut |byte| run.push(byte));
    let mut run = run.into_iter();
    pocket.load_run(&mut || run.next()).expect("an inferno is a sound world");
    pocket.write_save_file(&mut |byte| file.push(byte));
    file
}

impl Bench {
    /// Goes in random directions until death, and gives the turns that it took.
    pub fn wander(&mut self, run: u32) -> u32 {
        let (world, class) = (&mut self.0, Class::ALL[run as usize % Class::ALL.len()]);
        let mut dice = Dice::stream(run.into(), "wandering", 0);
        world.begin(run.into(), Ruleset::Classic, class);
        while world.view().ending().is_none() {
            let action = match world.view().question() {
                Some(Question::Perk) => Action::Learn(dice.choose(&class.calling().perks)),
                Some(_) => Action::Cancel,
                None => Action::Go(dice.choose(&Dir::CARDINAL)),
            };
            world.act(action).ok();
        }
        world.view().turn()
    }

    /// Gives the number of floors. Beginning the run cuts one more, which is not counted.
    pub fn cut_every_floor(&mut self, run: u32) -> u32 {
        self.0.begin(run.into(), Ruleset::Classic, Class::Warrior);
        (1..=FLOORS).for_each(|floor| self.0.cut_floor(floor));
        FLOORS.into()
    }
}
