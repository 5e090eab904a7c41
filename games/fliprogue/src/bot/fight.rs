//! Tactics: whom to fight, and where to stand.

use super::Bot;
use super::route::{can_rest, crowd, first_step, rings};
use crate::content::monsters::{Ability, BLINK_DISTANCE, BREATH_RANGE};
use crate::content::{Dose, Perk, Status, Terrain};
use crate::perception::{Sighting, View};
use crate::rules::{Action, Hero, Tiles};
use stairwell_grid::{Dir, Point};

/// Foes that have traded no blow for this long are left alone.
const PATIENCE: u8 = 12;
/// How long it waits for a foe to come before it goes to meet it.
const WAITING: u8 = 4;
pub const NEAR: i16 = 5;
const STEPS_TO_COVER: usize = 3;
/// A fight that would cost this much health is worth a shot. Any is, if shots can be regained.
const COST_WORTH_A_SHOT: u16 = 7;

/// The health that one of its blows takes.
pub fn hit_damage(hero: &Hero, foe: Sighting) -> u16 {
    foe.species.stats().damage.saturating_sub(hero.block()).max(1).into()
}

fn blows_to_kill(hero: &Hero, foe: Sighting) -> u16 {
    foe.hp.div_ceil(hero.blow_damage()).into()
}

/// The health that it would cost to kill it hand to hand.
pub fn fight_cost(hero: &Hero, foe: Sighting) -> u16 {
    let blows = blows_to_kill(hero, foe);
    (blows + if stuns(foe) { blows.div_ceil(2) } else { 0 }) * hit_damage(hero, foe)
}

/// Whether one of its blows can become several.
pub fn stuns(foe: Sighting) -> bool {
    matches!(foe.species.stats().on_hit, Some((_, Dose(Status::Stunned, _))))
}

/// Whether it could shoot or breathe along its row or column at whoever stood there.
pub fn aims_at(foe: Sighting, at: Point) -> bool {
    let breathes = foe.species.has(Ability::Breathes) && foe.at.manhattan(at) <= BREATH_RANGE;
    (breathes || foe.species.has(Ability::Shoots)) && (foe.at.x == at.x || foe.at.y == at.y)
}

/// The monsters in sight that can be fought, nearest first.
pub fn foes(view: View) -> Vec<Sighting> {
    let at = view.hero().at;
    let is_wet = view.terrain(at).is_some_and(Terrain::is_water);
    let is_foe = |it: &Sighting| match it.species.stats().ability {
        Some(Ability::Swims) => is_wet && it.at.manhattan(at) == 1,
        ability => ability != Some(Ability::Guards),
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
        let mut targets = foes.iter().filter(|foe| gap > 1 || foe.at.manhattan(hero.at) == 1);
        let early = (gap <= 2).then(|| self.leave_early(view, &foes)).flatten();
        early
            .or_else(|| shoot(view).filter(|_| gap > 1 || !stuns(nearest)))
            .or_else(|| targets.find_map(|&foe| self.use_combat_item(view, foe)))
            .or_else(|| self.charge(view, &foes))
            .or_else(|| self.line_up(view, nearest))
            .or_else(|| self.run_if_outmatched(view, &foes))
            .or_else(|| strike(view, &foes))
            .or_else(|| self.take_cover(view, &foes))
            .or_else(|| self.close_with(view, nearest))
    }

    /// Any wavering under an archer's aim costs an arrow a turn.
    fn charge(&self, view: View, foes: &[Sighting]) -> Option<Action> {
        let at = view.hero().at;
        let archer = foes.iter().find(|&&foe| foe.species.has(Ability::Shoots) && aims_at(foe, at))?;
        strike(view, foes).or_else(|| first_step(at, archer.at, self.memory.land()).map(Action::Go))
    }

    /// Steps toward a foe's row or column, if there would still be room to shoot from there.
    fn line_up(&self, view: View, foe: Sighting) -> Option<Action> {
        let hero = view.hero();
        let [_, Some(way)] = hero.at.steps_toward(foe.at) else { return None };
        let along = hero.at.chebyshev(foe.at);
        let across = hero.at.manhattan(foe.at) - along;
        let has_room = along - if foe.asleep { 0 } else { across } >= 2;
        (has_room && is_worth_a_shot(hero, foe) && self.memory.dry().contains(hero.at + way))
            .then_some(Action::Go(way))
    }

    /// Backs into a passage, where a crowd must come one at a time and a bat has no corners to strike from.
    fn take_cover(&self, view: View, foes: &[Sighting]) -> Option<Action> {
        let at = view.hero().at;
        let mut coming = foes.iter().filter(|foe| !foe.asleep && foe.at.manhattan(at) <= NEAR);
        let needs_cover = coming.clone().count() > 1 || coming.any(|foe| foe.species.has(Ability::Flits));
        if !needs_cover || self.standoff > WAITING {
            return None;
        }
        let open = self.memory.dry().without(&crowd(view).spread());
        let within_reach = rings(at, &open).take(STEPS_TO_COVER + 1);
        let cover = within_reach
            .map(|ring| ring & &open)
            .find_map(|ring| ring.points().find(|&at| self.memory.is_narrow(at)))?;
        self.slip_toward(view, cover)
    }

    /// Lets it come where that wins the first blow, and else goes to meet it.
    fn close_with(&mut self, view: View, foe: Sighting) -> Option<Action> {
        let hero = view.hero();
        let gap = foe.at.manhattan(hero.at);
        let would_blink = foe.species.has(Ability::Flits) && gap == BLINK_DISTANCE;
        let is_passive = foe.asleep || foe.statuses.has(Status::Afraid);
        let stays_back = is_passive || would_blink;
        let patience = if gap == 2 { PATIENCE } else { WAITING };
        if !stays_back && can_rest(view) && gap <= NEAR && self.standoff <= patience {
            return Some(Action::Interact);
        }
        if is_passive && fight_cost(hero, foe) >= u16::from(hero.hp) / 2 {
            return None;
        }
        // Walking down a foe's line would loose a shot at it.
        let in_line: Tiles = Dir::CARDINAL
            .into_iter()
            .filter(|&way| view.shot_toward(way).is_some())
            .map(|way| hero.at + way)
            .collect();
        let way = first_step(hero.at, foe.at, self.memory.dry().without(&in_line))?;
        (gap <= NEAR || stays_back).then_some(Action::Go(way))
    }
}

fn is_worth_a_shot(hero: &Hero, foe: Sighting) -> bool {
    hero.shots > 0
        && (hero.has(Perk::QuartzMind)
            || foe.species.has(Ability::Shoots)
            || fight_cost(hero, foe) >= COST_WORTH_A_SHOT.min(hero.hp.into()))
}

fn shoot(view: View) -> Option<Action> {
    let has_target = |&way: &Dir| {
        let target = view.shot_toward(way).and_then(|at| view.monster(at));
        target.is_some_and(|foe| !foe.species.has(Ability::Swims) && is_worth_a_shot(view.hero(), foe))
    };
    Dir::CARDINAL.into_iter().find(has_target).map(Action::Go)
}

/// One blow that ends a foe is worth a turn even in flames.
pub fn finish_off(view: View) -> Option<Action> {
    let hero = view.hero();
    let mut foes = foes(view);
    foes.retain(|foe| foe.hp <= hero.blow_damage());
    strike(view, &foes)
}

/// At the neighbour that does the most harm for the blows that it takes to kill.
pub fn strike(view: View, foes: &[Sighting]) -> Option<Action> {
    let hero = view.hero();
    let beside = foes.iter().filter(|foe| foe.at.manhattan(hero.at) == 1);
    let foe = beside.max_by_key(|&&foe| hit_damage(hero, foe) * 100 / blows_to_kill(hero, foe))?;
    Dir::of(foe.at - hero.at).map(Action::Go)
}
