//! A bot that plays carefully.
//!
//! Invariant: there is one policy. It reads only [`Senses`], percepts and its own memory, so
//! two bots differ only in what their Kodexes let them perceive.

mod enemy;
mod explore;
mod fight;
mod floor_memory;
mod forecast;
mod item_value;
mod lives;
mod route;
mod search;
mod strikes;
mod supplies;
mod tactic;
mod terrain;
#[cfg(test)]
mod tests;
mod trial;

use crate::content::terrain::WADING;
use crate::content::{AttackKind, FLOORS, MonsterKind};
use crate::perception::SeenActor;
pub use lives::Lives;
pub use search::find_win;
use std::collections::BTreeMap;
pub use trial::Trial;

use crate::content::{ACTION, Effect};
use crate::perception::{Fate, Percept, Play, Senses};
use crate::rules::{Action, HeroEvent, MonsterEvent};
use crate::text;
use floor_memory::FloorMemory;
use route::Route;
use stairwell_grid::Point;
use stairwell_scene::{BotEnd, BotProgress, BotRun};

/// A run that spends this many Actions on one floor has stalled.
const MAX_ACTIONS_PER_FLOOR: usize = 5000;

/// Plays one run. It must be asked before every Action, even if its choice is then overruled.
#[derive(Clone, Default)]
pub struct Bot {
    map: FloorMemory,
    route: Route,
    /// The ticks spent on this floor, from which each monster's energy follows.
    ticks: u32,
    /// The turn and the hero's energy, when last asked.
    clock: (u32, i16),
    /// Turns among monsters since a blow was struck or new ground seen. Caution wears off as it grows.
    idle: i32,
    /// Turns left to wait for an enemy that has gone out of sight.
    ambush: u8,
    /// Turns spent walking away from enemies on this floor.
    retreated: u16,
    /// Where a `?` that has struck from afar was last seen.
    sniper: Option<Point>,
    /// The last attack that each kind was seen to begin.
    last_attacks: BTreeMap<MonsterKind, AttackKind>,
    /// Where monsters have just stepped into water, which costs them an action.
    waders: Vec<Point>,
}

/// Whether there is no leaving this floor but over a boss's body.
fn must_kill_boss(senses: Senses) -> bool {
    senses.floor() == FLOORS || senses.are_stairs_sealed()
}

/// `watch` is shown each Action, and what came of it.
pub fn run(play: &mut Play, mut watch: impl FnMut(Action, &Play)) -> BotRun {
    let mut bot = Bot::default();
    while play.senses().fate().is_none() && play_floor(play, |play| bot.choose(play), &mut watch) {}
    let senses = play.senses();
    let end = match senses.fate() {
        None => BotEnd::Stalled,
        Some(Fate::Won) => BotEnd::Won,
        Some(Fate::Died(threat)) => BotEnd::Died { cause: text::cause(threat) },
    };
    BotRun {
        class: "",
        end,
        turns: senses.turn(),
        floor: senses.floor().into(),
        depth: senses.deepest().into(),
    }
}

/// As [`run`], an Action at a time.
pub fn steps(mut play: Play) -> impl Iterator<Item = BotProgress> {
    let (mut bot, mut actions_on_floor) = (Bot::default(), 0);
    std::iter::from_fn(move || {
        let floor = play.senses().floor();
        if play.senses().fate().is_some() || actions_on_floor == MAX_ACTIONS_PER_FLOOR {
            return None;
        }
        play.act(bot.choose(&play)).ok()?;
        let senses = play.senses();
        actions_on_floor = if senses.floor() == floor { actions_on_floor + 1 } else { 0 };
        Some(BotProgress { depth: senses.deepest().into(), has_won: senses.fate() == Some(Fate::Won) })
    })
}

/// Until the run ends or leaves the floor. False if it stalls, or an Action is refused.
fn play_floor(
    play: &mut Play,
    mut choose: impl FnMut(&Play) -> Action,
    mut watch: impl FnMut(Action, &Play),
) -> bool {
    let floor = play.senses().floor();
    for _ in 0..MAX_ACTIONS_PER_FLOOR {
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
        self.map.note_lurkers(senses, &sightings);
        if !sightings.is_empty() {
            return self.fight(senses, &sightings);
        }
        if self.ambush > 0 && !self.map.fires.contains(senses.hero().at) {
            self.ambush -= 1;
            return Action::Wait;
        }
        match self.explore(senses) {
            // Fire goes out sooner than it is worth crossing.
            Action::Step(dir)
                if self.map.fires.contains(senses.hero().at + dir)
                    && !self.map.fires.contains(senses.hero().at) =>
            {
                Action::Wait
            }
            action => action,
        }
    }

    fn observe(&mut self, senses: Senses, percepts: &[Percept]) {
        let hero = senses.hero();
        let (turn, energy) = std::mem::replace(&mut self.clock, (senses.turn(), hero.energy));
        if senses.floor() != self.map.floor {
            *self = Self { map: FloorMemory::of(senses), clock: self.clock, ..Self::default() };
            return;
        }
        let has_stepped = percepts.iter().any(|it| matches!(it, Percept::Hero(HeroEvent::Stepped { .. })));
        let spent = ACTION
            + if has_stepped && self.map.water.contains(hero.at) && hero.is_slowed_by_water() {
                WADING
            } else {
                0
            };
        let mut ticks = if senses.turn() == turn { 0 } else { (hero.energy - energy + spent) / hero.speed() };
        self.waders.clear();
        for percept in percepts {
            if let Percept::Monster {
                who: SeenActor { kind: Some(kind), .. },
                what: MonsterEvent::WoundUp(attack) | MonsterEvent::Attacked { attack, .. },
            } = *percept
            {
                self.last_attacks.insert(kind, attack);
            }
            match *percept {
                Percept::Hero(HeroEvent::LostTurn) => ticks = 1,
                Percept::Hero(HeroEvent::Swung { .. }) => self.idle = 0,
                Percept::Monster { who, what: MonsterEvent::Died(_) | MonsterEvent::Unmasked } => {
                    self.map.look_again(who.at)
                }
                Percept::Monster { who, what: MonsterEvent::Attacked { .. } }
                    if who.kind.is_none() && who.at.chebyshev(hero.at) > 1 =>
                {
                    self.sniper = Some(who.at)
                }
                Percept::Monster { who, what: MonsterEvent::Moved { .. } }
                    if self.map.water.contains(who.at) =>
                {
                    self.waders.push(who.at)
                }
                Percept::Item { .. } | Percept::Sprang { .. } => self.map.look_again(hero.at),
                _ => {}
            }
        }
        self.ticks += u32::from(ticks.unsigned_abs());
        if self.map.update(senses) {
            self.idle = 0;
        }
    }
}
