//! A careful player.
//!
//! Invariant: there is one policy. It reads only [`Senses`], percepts and its own memory, so
//! two bots differ only in what their Kodexes let them perceive.

mod chart;
mod errand;
mod fight;
mod foe;
mod lives;
mod route;
mod search;
mod skirmish;
mod supplies;
mod tactic;
#[cfg(test)]
mod tests;
mod worth;

pub use lives::Lives;
pub use search::find_win;

use crate::content::{ACTION, Effect};
use crate::rules::{Action, Deed, Fact};
use crate::senses::{Fate, Percept, Play, Senses};
use chart::Chart;
use route::Route;
use stairwell_grid::Point;

/// A run that spends this many Actions on one floor has stalled.
const ACTIONS_A_FLOOR: usize = 5000;

/// For one run. It must be asked before every Action, even one that is then chosen for it.
#[derive(Clone, Default)]
pub struct Bot {
    chart: Chart,
    route: Route,
    /// The ticks spent on this floor, which give every monster's beat.
    ticks: u32,
    /// The turn and the hero's energy, when last asked.
    clock: (u32, i16),
    /// Turns among monsters since a blow was struck or new ground seen. Caution wears off as it grows.
    idle: i32,
    /// Turns left to lie in wait for a foe that has gone out of sight.
    ambush: u8,
    /// Turns spent walking away from foes on this floor.
    retreated: u16,
    /// Where a `?` that has struck from afar was last seen.
    sniper: Option<Point>,
}

/// A run, played to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    /// None if the bot stalled.
    pub fate: Option<Fate>,
    pub turns: u32,
    pub floor: u8,
    pub deepest: u8,
}

/// `watch` is shown each Action, and what came of it.
pub fn run(play: &mut Play, mut watch: impl FnMut(Action, &Play)) -> Played {
    let mut bot = Bot::default();
    while play.senses().fate().is_none() && play_floor(play, |play| bot.choose(play), &mut watch) {}
    let senses = play.senses();
    Played { fate: senses.fate(), turns: senses.turn(), floor: senses.floor(), deepest: senses.deepest() }
}

/// Until the run ends or leaves the floor. False if it stalls, or an Action is refused.
fn play_floor(
    play: &mut Play,
    mut choose: impl FnMut(&Play) -> Action,
    mut watch: impl FnMut(Action, &Play),
) -> bool {
    let floor = play.senses().floor();
    for _ in 0..ACTIONS_A_FLOOR {
        let action = choose(play);
        if play.act(action).is_err() {
            return false;
        }
        watch(action, play);
        if play.senses().fate().is_some() || play.senses().floor() != floor {
            return true;
        }
    }
    false
}

impl Bot {
    pub fn choose(&mut self, play: &Play) -> Action {
        let senses = play.senses();
        self.observe(senses, play.percepts());
        if let Some(question) = senses.question() {
            return self.answer(senses, question);
        }
        if senses.hero().is(Effect::Frozen) {
            return Action::Wait;
        }
        let sightings = senses.monsters();
        if !sightings.is_empty() {
            return self.fight(senses, &sightings);
        }
        if self.ambush > 0 {
            self.ambush -= 1;
            return Action::Wait;
        }
        self.go_about(senses)
    }

    fn observe(&mut self, senses: Senses, percepts: &[Percept]) {
        let hero = senses.hero();
        let (turn, energy) = std::mem::replace(&mut self.clock, (senses.turn(), hero.energy));
        if senses.floor() != self.chart.floor {
            *self = Self { chart: Chart::of(senses), clock: self.clock, ..Self::default() };
            return;
        }
        let mut ticks =
            if senses.turn() == turn { 0 } else { (hero.energy - energy + ACTION) / hero.speed() };
        for percept in percepts {
            match *percept {
                Percept::Plain(Fact::LostTurn) => ticks = 1,
                Percept::Plain(Fact::Swung { .. }) => self.idle = 0,
                Percept::Monster { who, deed: Deed::Died(_) | Deed::Unmasked } => {
                    self.chart.look_again(who.at)
                }
                Percept::Monster { who, deed: Deed::Attacked { .. } }
                    if who.kind.is_none() && who.at.chebyshev(hero.at) > 1 =>
                {
                    self.sniper = Some(who.at)
                }
                Percept::Item { .. } | Percept::Sprang { .. } => self.chart.look_again(hero.at),
                _ => {}
            }
        }
        self.ticks += u32::from(ticks.unsigned_abs());
        if self.chart.update(senses) {
            self.idle = 0;
        }
    }
}
