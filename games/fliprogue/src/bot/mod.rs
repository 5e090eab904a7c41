//! A player for the whole game: down to the Orb, and out again.
//!
//! Invariant: a [`Bot`] is given only a [`View`] and the Events of its last Action, so
//! it knows what a player with a good memory and the manual would know, and no more.

mod answers;
pub mod census;
mod climb;
mod combat_items;
mod elites;
mod fight;
mod flee;
mod floor_memory;
mod lookahead;
mod objectives;
mod pack;
mod rewind;
mod route;
mod supplies;
#[cfg(test)]
mod tests;
mod trial;

pub use rewind::find_win;
use stairwell_scene::BotProgress;
pub use trial::Trial;

use crate::content::{Class, Ruleset};
use crate::perception::View;
use crate::rules::{Action, Ending, Event, Thing, World};
use floor_memory::FloorMemory;
use objectives::Objective;
use pack::Pack;
use stairwell_grid::{Dir, Point};
use std::collections::BTreeMap;

/// Several times the length of a slow victory.
const MAX_ACTIONS: usize = 30_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// None if the bot stalled.
    pub ending: Option<Ending>,
    pub turns: u32,
    /// The floor on which it ended.
    pub floor: u8,
    pub deepest: u8,
    /// Those that the rules allowed, in order.
    pub actions: Vec<Action>,
}

/// What the bot allows itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Means {
    #[default]
    All,
    /// No potions, scrolls or wands, which shows how much they matter.
    NoMagic,
}

pub fn run(seed: u64, ruleset: Ruleset, class: Class) -> Played {
    run_with(Means::All, seed, ruleset, class)
}

pub fn run_with(means: Means, seed: u64, ruleset: Ruleset, class: Class) -> Played {
    let mut run = Run::begin(seed, ruleset, class);
    run.bot.pack.means = means;
    while run.advance() {}
    let view = run.world.view();
    Played {
        ending: view.ending(),
        turns: view.turn(),
        floor: view.floor(),
        deepest: view.deepest(),
        actions: run.actions,
    }
}

/// As [`run`], an Action at a time.
pub fn steps(seed: u64, ruleset: Ruleset, class: Class) -> impl Iterator<Item = BotProgress> {
    let mut run = Run::begin(seed, ruleset, class);
    std::iter::from_fn(move || {
        run.advance().then(|| {
            let view = run.world.view();
            BotProgress { depth: view.deepest().into(), has_won: view.ending() == Some(Ending::Won) }
        })
    })
}

/// A world, and the bot that is playing it.
#[derive(Clone)]
struct Run {
    world: Box<World>,
    bot: Bot,
    actions: Vec<Action>,
}

impl Run {
    fn begin(seed: u64, ruleset: Ruleset, class: Class) -> Self {
        let mut world = Box::new(World::blank());
        world.begin(seed, ruleset, class);
        Self::of(world)
    }

    fn of(world: Box<World>) -> Self {
        let mut bot = Bot::default();
        bot.pack.read(world.view());
        bot.observe(world.view(), world.events());
        Self { world, bot, actions: Vec::new() }
    }

    /// Plays the bot's choice, unless the run is over or has stalled.
    fn advance(&mut self) -> bool {
        if self.world.view().ending().is_some() || self.actions.len() >= MAX_ACTIONS {
            return false;
        }
        let action = self.bot.choose(self.world.view());
        self.play(action)
    }

    /// Says whether the rules allowed it.
    fn play(&mut self, action: Action) -> bool {
        let is_allowed = self.world.act(action).is_ok();
        if is_allowed {
            self.actions.push(action);
            if !matches!(action, Action::Go(_) | Action::Interact) {
                self.bot.pack.read(self.world.view());
            }
            self.bot.observe(self.world.view(), self.world.events());
        }
        is_allowed
    }
}

#[derive(Clone, Default)]
struct Bot {
    pack: Pack,
    memory: FloorMemory,
    /// Those of the other floors, by number.
    other_floors: BTreeMap<u8, FloorMemory>,
    /// The turn on which it came to this floor.
    arrived_on: u32,
    objective: Option<Objective>,
    /// The tiles of the walk under way, from its goal back to the hero.
    route: Vec<Point>,
    /// It has begun to rest, and goes on until it is well.
    is_resting: bool,
    /// Turns spent on foes in sight since a blow was last traded.
    standoff: u8,
    /// Where the scroll being read is to go.
    aim: Option<Point>,
    /// The scroll being read, and those that have failed on this floor, which are not read again here.
    tried: Vec<Thing>,
    /// Unknown scrolls that asked for a target.
    aimed: Vec<Thing>,
    /// It has walked to the brink on purpose.
    means_to_jump: bool,
}

impl Bot {
    fn observe(&mut self, view: View, events: impl Iterator<Item = Event>) {
        if self.memory.floor != view.floor() {
            let entered = self.other_floors.remove(&view.floor());
            let entered = entered.unwrap_or_else(|| FloorMemory::new(view.floor()));
            let mut left = std::mem::replace(&mut self.memory, entered);
            left.leave();
            self.other_floors.insert(left.floor, left);
            (self.arrived_on, self.objective, self.standoff) = (view.turn(), None, 0);
            self.tried.clear();
            self.route.clear();
        }
        for event in events {
            self.memory.note_event(view, event);
            match event {
                Event::Hit { .. } | Event::Slew { .. } | Event::Struck { .. } | Event::Shot { .. } => {
                    self.standoff = 0
                }
                Event::Read(_) => _ = self.tried.pop(),
                Event::Took { .. } => self.pack.read(view),
                _ => {}
            }
        }
        self.memory.update(view);
    }

    /// The most urgent thing first.
    fn choose(&mut self, view: View) -> Action {
        if let Some(question) = view.question() {
            return self.answer(view, question);
        }
        supplies::eat(view)
            .or_else(|| self.face_elite(view))
            .or_else(|| self.survive(view))
            .or_else(|| self.climb(view))
            .or_else(|| fight::finish_off(view))
            .or_else(|| self.leave_harm(view))
            .or_else(|| self.fight(view))
            .or_else(|| self.douse(view))
            .or_else(|| self.manage_pack(view))
            .or_else(|| self.recover(view))
            .or_else(|| self.pursue_objective(view))
            .or_else(|| self.wait(view))
            .unwrap_or(Action::Go(Dir::Up))
    }
}
