//! A player for measuring the game's balance and speed. It knows only a [`View`].
//!
//! It fights what reaches it, picks up what is near, and takes the stairs as soon
//! as it knows the way, since every step brings hunger closer.

mod census;
mod route;
#[cfg(test)]
mod tests;

pub use census::content;

use crate::content::{Class, ENEMY_ATTACK, ENEMY_LUCK, LEAST_DAMAGE, STARVING_DAMAGE};
use crate::rules::{Action, Tiles, View, World};
use route::Route;
use stairwell_scene::{BotEnd, BotProgress, BotRun, RunNotes};

/// Far more turns than hunger lets any run last.
const TURN_LIMIT: u32 = 100_000;
/// The most steps that an item is worth.
const LONGEST_DETOUR: usize = 6;

pub fn run(seed: u64, class: Class, mut notes: Option<&mut RunNotes>) -> BotRun {
    let mut world = World::new(seed, class);
    let mut bot = Bot::default();
    let end = loop {
        match world.view().death() {
            Some(cause) => break BotEnd::Died { cause: cause.name() },
            None if world.view().turn() >= TURN_LIMIT => break BotEnd::Stalled,
            None => {}
        }
        let action = bot.choose(world.view());
        let Ok(events) = world.act(action) else { break BotEnd::Stalled };
        if let Some(notes) = &mut notes {
            census::note(notes, action, &events, world.view());
        }
    };
    let view = world.view();
    BotRun { class: class.name(), end, turns: view.turn(), floor: view.floor(), depth: view.floor() }
}

/// As [`run`], an Action at a time.
pub fn steps(seed: u64, class: Class) -> impl Iterator<Item = BotProgress> {
    let (mut world, mut bot) = (World::new(seed, class), Bot::default());
    let step = move || {
        world.act(bot.choose(world.view())).ok()?;
        Some(BotProgress { depth: world.view().floor(), has_won: false })
    };
    std::iter::from_fn(step).take(TURN_LIMIT as usize)
}

#[derive(Default)]
struct Bot {
    route: Route,
    /// What was known when the route was planned.
    planned_with: Landmarks,
}

/// What makes a route worth planning anew when it changes.
#[derive(Default, PartialEq, Eq)]
struct Landmarks {
    floor: u16,
    items: usize,
    stairs: bool,
}

impl Bot {
    fn choose(&mut self, view: View) -> Action {
        let hero = view.hero();
        let attackers = view.enemies().filter(|at| at.manhattan(hero.at) == 1).count() as u16;
        if hero.potions > 0 && hero.hp <= worst_harm(view, attackers) {
            Action::Drink
        } else if attackers > 0 {
            Action::Attack
        } else {
            self.travel(view)
        }
    }

    fn travel(&mut self, view: View) -> Action {
        let landmarks =
            Landmarks { floor: view.floor(), items: view.items().count(), stairs: view.stairs().is_some() };
        if landmarks != self.planned_with || self.route.is_done() {
            self.planned_with = landmarks;
            self.plan(view);
        }
        self.route.next_step(view.hero().at).map_or(Action::Wait, Action::Step)
    }

    /// Heads for a near item, else the stairs, else the nearest edge of the fog.
    fn plan(&mut self, view: View) {
        let (from, open) = (view.hero().at, view.open());
        let targets: [(Tiles, usize); 3] = [
            (view.items().collect(), LONGEST_DETOUR),
            (view.stairs().into_iter().collect(), usize::MAX),
            (view.fog().spread() & &open, usize::MAX),
        ];
        for (goals, most_steps) in targets {
            if self.route.plan(from, &goals, &open, most_steps) {
                return;
            }
        }
    }
}

/// The most HP that the next turn could cost, as a player learns from the log.
fn worst_harm(view: View, attackers: u16) -> u16 {
    let hardest = ENEMY_ATTACK.on(view.floor()).saturating_add_signed(*ENEMY_LUCK.end());
    let blow = hardest.saturating_sub(view.hero().defense()).max(LEAST_DAMAGE);
    blow.saturating_mul(attackers).max(if view.hero().is_starving() { STARVING_DAMAGE } else { 0 })
}
