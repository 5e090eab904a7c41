//! Tactics: whom to fight, where to stand, and when to run.

use super::errands::Errand;
use super::route::{can_rest, crowd, first_step, rings};
use super::{Bot, kit};
use crate::content::items::HEALING;
use crate::content::monsters::{BLINK_DISTANCE, Knack};
use crate::content::{Dose, Perk, Potion, Status, Terrain};
use crate::rules::{Action, Hero, Hunger, Sighting, Tiles, View};
use stairwell_grid::Dir;

/// Foes that have traded no blow for this long are left alone.
const PATIENCE: u8 = 12;
/// How long it waits for a foe to come before it goes to meet it.
const WAITING: u8 = 4;
/// A chase that lasts this long is going nowhere.
const STAMINA: u8 = 50;
const NEAR: i16 = 5;
const STEPS_TO_COVER: usize = 3;
/// The least toll that is worth a shot, unless shots can be regained.
const TOLL_FOR_A_SHOT: u16 = 6;

/// The health that one of its blows takes.
pub fn bite(hero: &Hero, foe: Sighting) -> u16 {
    foe.species.breed().damage.saturating_sub(hero.block()).max(1).into()
}

/// The health that it would cost to kill it hand to hand.
pub fn toll(hero: &Hero, foe: Sighting) -> u16 {
    (u16::from(foe.hp.div_ceil(hero.blow_damage())) + u16::from(stuns(foe))) * bite(hero, foe)
}

/// Whether one of its blows can become several.
pub fn stuns(foe: Sighting) -> bool {
    matches!(foe.species.breed().sting, Some((_, Dose(Status::Stunned, _))))
}

/// The monsters in sight that can be fought, nearest first.
pub fn foes(view: View) -> Vec<Sighting> {
    let at = view.hero().at;
    let is_wet = view.terrain(at).is_some_and(Terrain::is_water);
    let is_foe = |it: &Sighting| match it.species.breed().knack {
        Some(Knack::Swims) => is_wet && it.at.manhattan(at) == 1,
        knack => knack != Some(Knack::Guards),
    };
    let mut foes: Vec<_> = view.monsters().filter(is_foe).collect();
    foes.sort_by_key(|foe| foe.at.manhattan(at));
    foes
}

impl Bot {
    pub(super) fn fight(&mut self, view: View) -> Option<Action> {
        let (hero, foes) = (view.hero(), foes(view));
        if hero.is_engulfed() {
            return Some(Action::Go(Dir::Up));
        }
        let &nearest = foes.first()?;
        let gap = nearest.at.manhattan(hero.at);
        self.standoff = self.standoff.saturating_add(1);
        if self.standoff > PATIENCE && gap > 2 {
            return None;
        }
        if foes.iter().any(|foe| foe.at.manhattan(hero.at) == 1 && foe.hp <= hero.blow_damage()) {
            return strike(view, &foes);
        }
        let mut marks = foes.iter().filter(|foe| gap > 1 || foe.at.manhattan(hero.at) == 1);
        shoot(view)
            .or_else(|| marks.find_map(|&foe| self.use_arms(view, foe)))
            .or_else(|| self.line_up(view, nearest))
            .or_else(|| self.run_if_outmatched(view, &foes))
            .or_else(|| strike(view, &foes))
            .or_else(|| self.take_cover(view, &foes))
            .or_else(|| self.close_with(view, nearest))
    }

    /// Steps toward a foe's row or column, if there would still be room to shoot from there.
    fn line_up(&self, view: View, foe: Sighting) -> Option<Action> {
        let hero = view.hero();
        let [_, Some(way)] = hero.at.steps_toward(foe.at) else { return None };
        let along = hero.at.chebyshev(foe.at);
        let across = hero.at.manhattan(foe.at) - along;
        let has_room = along - if foe.asleep { 0 } else { across } >= 2;
        (has_room && is_worth_a_shot(hero, foe) && self.chart.dry().contains(hero.at + way))
            .then_some(Action::Go(way))
    }

    /// Only a bat is faster than the hero, so whoever keeps moving is not hit from behind.
    fn run_if_outmatched(&mut self, view: View, foes: &[Sighting]) -> Option<Action> {
        let hero = view.hero();
        let near = foes.iter().filter(|foe| !foe.asleep && foe.at.manhattan(hero.at) <= NEAR);
        let cost: u16 = near.map(|&foe| toll(hero, foe)).sum();
        let healing = kit::potion(view, Potion::Healing).map_or(0, |row| row.copies.min(2) * HEALING / 2);
        let is_dogged = foes
            .iter()
            .any(|foe| foe.species.has(Knack::Flits) && foe.at.manhattan(hero.at) <= BLINK_DISTANCE);
        if is_dogged || self.standoff > STAMINA || cost < u16::from(hero.hp) + u16::from(healing) {
            return None;
        }
        // Monsters do not heal, and do not follow by stairs.
        let is_hurt = hero.hp < hero.max_hp / 2;
        let way_back =
            self.chart.up.filter(|_| is_hurt && view.floor() > 1 && hero.hunger() != Hunger::Starving);
        let errand = self.plan(view).map(Errand::goal).filter(|_| !is_hurt);
        let mut goals = [errand, self.chart.down, way_back].into_iter().flatten();
        // Stairs take no turn, so going straight back would never end.
        let by_stairs = (view.turn() > self.arrived_on).then_some(Action::Interact);
        let dash = |goal| self.best_line(view, goal).filter(|it| it.is_clean).map(|it| Action::Go(it.first));
        goals.find_map(|goal| if goal == hero.at { by_stairs } else { dash(goal) })
    }

    /// Backs into a passage, where a crowd must come one at a time.
    fn take_cover(&self, view: View, foes: &[Sighting]) -> Option<Action> {
        let at = view.hero().at;
        let coming = foes.iter().filter(|foe| !foe.asleep && foe.at.manhattan(at) <= NEAR);
        if coming.count() < 2 || self.standoff > WAITING {
            return None;
        }
        let land = self.chart.land();
        let open = self.chart.dry() & &!&crowd(view).spread();
        let is_narrow = |at| Dir::CARDINAL.into_iter().filter(|&side| land.contains(at + side)).count() <= 2;
        let within_reach = rings(at, &open).take(STEPS_TO_COVER + 1);
        let cover =
            within_reach.map(|ring| ring & &open).find_map(|ring| ring.points().find(|&at| is_narrow(at)))?;
        self.slip_toward(view, cover)
    }

    /// Lets it come where that wins the first blow, and else goes to meet it.
    fn close_with(&mut self, view: View, foe: Sighting) -> Option<Action> {
        let hero = view.hero();
        let is_in_line = hero.at.steps_toward(foe.at)[1].is_none();
        let stays_back =
            foe.asleep || foe.statuses.has(Status::Afraid) || (foe.species.has(Knack::Shoots) && is_in_line);
        let gap = foe.at.manhattan(hero.at);
        if !stays_back
            && can_rest(view)
            && gap <= NEAR
            && self.standoff <= if gap == 2 { PATIENCE } else { WAITING }
        {
            return Some(Action::Interact);
        }
        if (foe.asleep || foe.statuses.has(Status::Afraid)) && toll(hero, foe) >= u16::from(hero.hp) / 2 {
            return None;
        }
        // Walking down a foe's line would loose a shot at it.
        let in_line: Tiles = Dir::CARDINAL
            .into_iter()
            .filter(|&way| view.shot_toward(way).is_some())
            .map(|way| hero.at + way)
            .collect();
        let way = first_step(hero.at, foe.at, self.chart.dry() & &!&in_line)?;
        (gap <= NEAR || stays_back).then_some(Action::Go(way))
    }
}

fn is_worth_a_shot(hero: &Hero, foe: Sighting) -> bool {
    hero.shots > 0
        && (hero.has(Perk::QuartzMind)
            || foe.species.has(Knack::Shoots)
            || toll(hero, foe) >= TOLL_FOR_A_SHOT.min(hero.hp.into()))
}

fn shoot(view: View) -> Option<Action> {
    let has_mark = |&way: &Dir| {
        let mark = view.shot_toward(way).and_then(|at| view.monster(at));
        mark.is_some_and(|foe| !foe.species.has(Knack::Swims) && is_worth_a_shot(view.hero(), foe))
    };
    Dir::CARDINAL.into_iter().find(has_mark).map(Action::Go)
}

/// At the neighbour that does the most harm for the blows that it takes to kill.
pub fn strike(view: View, foes: &[Sighting]) -> Option<Action> {
    let hero = view.hero();
    let beside = foes.iter().filter(|foe| foe.at.manhattan(hero.at) == 1);
    let foe =
        beside.max_by_key(|&&foe| bite(hero, foe) * 100 / u16::from(foe.hp.div_ceil(hero.blow_damage())))?;
    Dir::of(foe.at - hero.at).map(Action::Go)
}
