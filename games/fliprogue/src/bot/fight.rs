//! Tactics: whom to fight, and where to stand.

use super::Bot;
use super::route::{can_rest, crowd, first_step, rings};
use crate::content::elites::{HEAVIEST_BLOW, MARK_DAMAGE, MENDING, PLATED_DAMAGE};
use crate::content::monsters::{Ability, BLINK_DISTANCE, BOW_RANGE, BREATH_RANGE};
use crate::content::{Dose, Perk, Status, Terrain};
use crate::perception::{Sighting, View};
use crate::rules::{Action, Tiles};
use stairwell_grid::{Dir, Point};

/// Foes that have traded no blow for this long are left alone.
const PATIENCE: u8 = 12;
/// How long it waits for a foe to come before it goes to meet it.
const WAITING: u8 = 4;
pub const NEAR: i16 = 5;
const STEPS_TO_COVER: usize = 3;
/// A fight that would cost this much health is worth a shot. Any is, if shots can be regained.
const COST_WORTH_A_SHOT: u16 = 7;
const SHOTS_FOR_AN_ELITE: u8 = 4;

/// The health that it takes in a turn beside the hero.
pub fn hit_damage(view: View, foe: Sighting) -> u16 {
    let damage = view.rules().damage_through(view.hero().block(foe.species), foe.species.stats().damage);
    let slows =
        matches!(foe.species.stats().on_hit, Some((_, Dose(Status::Slowed, _)))) && foe.has_its_power();
    u16::from(damage) << u8::from(slows || foe.has(Ability::Frenzies))
}

/// What an attack of this strength takes from it.
pub fn harm_to(foe: Sighting, damage: u8) -> u8 {
    if foe.has(Ability::Plated) { PLATED_DAMAGE } else { damage + MARK_DAMAGE * u8::from(foe.is_marked()) }
}

pub fn blow_to(view: View, foe: Sighting) -> u8 {
    let blow = view.hero().blow_damage();
    harm_to(foe, if foe.species.elite().is_some() { blow.min(HEAVIEST_BLOW) } else { blow })
}

fn blows_to_kill(view: View, foe: Sighting) -> u16 {
    let mending = MENDING * u8::from(foe.has(Ability::Mends));
    foe.hp.div_ceil(blow_to(view, foe).saturating_sub(mending).max(1)).into()
}

/// The health that it would cost to kill it hand to hand.
pub fn fight_cost(view: View, foe: Sighting) -> u16 {
    let blows = blows_to_kill(view, foe);
    (blows + if stuns(foe) { blows.div_ceil(2) } else { 0 }) * hit_damage(view, foe)
}

/// Whether one of its blows can become several.
pub fn stuns(foe: Sighting) -> bool {
    matches!(foe.species.stats().on_hit, Some((_, Dose(Status::Stunned, _))))
}

/// Whether it could shoot or breathe along its row or column at whoever stood there.
pub fn aims_at(foe: Sighting, at: Point) -> bool {
    let breathes = foe.species.has(Ability::Breathes) && foe.at.manhattan(at) <= BREATH_RANGE;
    (breathes || foe.has(Ability::Shoots)) && (foe.at.x == at.x || foe.at.y == at.y)
}

/// The monsters in sight that can be fought, nearest first.
pub fn foes(view: View) -> Vec<Sighting> {
    let at = view.hero().at;
    let is_wet = view.terrain(at).is_some_and(Terrain::is_water);
    let is_foe = |it: &Sighting| match it.species.stats().ability {
        Some(Ability::Swims) => is_wet && it.at.manhattan(at) == 1,
        // A sleeping elite is left until the bot means to wake it.
        _ if it.asleep && it.species.elite().is_some() => false,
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
            .or_else(|| self.meet_archer(view, &foes))
            .or_else(|| self.line_up(view, nearest))
            .or_else(|| self.run_if_outmatched(view, &foes))
            .or_else(|| riposte(view, &foes))
            .or_else(|| strike(view, &foes))
            .or_else(|| self.take_cover(view, &foes))
            .or_else(|| self.close_with(view, nearest))
    }

    /// An archer out of line has to walk, so it is sidestepped until it is near. Where there is no
    /// room for that, any wavering costs an arrow a turn.
    pub(super) fn meet_archer(&self, view: View, foes: &[Sighting]) -> Option<Action> {
        let at = view.hero().at;
        let archers = foes
            .iter()
            .filter(|foe| foe.has(Ability::Shoots) && !foe.asleep && foe.at.manhattan(at) <= BOW_RANGE);
        let Some(archer) = archers.clone().find(|&&foe| aims_at(foe, at)) else {
            let is_coming = archers.count() > 0 && self.standoff <= PATIENCE;
            return strike(view, foes)
                .filter(|_| is_coming)
                .or((is_coming && can_rest(view)).then_some(Action::Interact));
        };
        let open = self.memory.dry().without(&crowd(view).spread()).without(&self.memory.heat);
        let is_cover = |&way: &Dir| {
            open.contains(at + way)
                && view.shot_toward(way).is_none()
                && !archers.clone().any(|&foe| aims_at(foe, at + way))
        };
        let aside = Dir::CARDINAL.into_iter().find(is_cover).filter(|_| self.standoff <= PATIENCE);
        let charge = || first_step(at, archer.at, self.memory.land());
        strike(view, foes).or_else(|| {
            aside
                .or_else(charge)
                .or_else(|| first_step(at, archer.at, self.memory.passable()))
                .map(Action::Go)
        })
    }

    /// Steps toward a foe's row or column, if there would still be room to shoot from there.
    pub(super) fn line_up(&self, view: View, foe: Sighting) -> Option<Action> {
        let hero = view.hero();
        let [_, Some(way)] = hero.at.steps_toward(foe.at) else { return None };
        let along = hero.at.chebyshev(foe.at);
        let across = hero.at.manhattan(foe.at) - along;
        let has_room = along - if foe.asleep { 0 } else { across } >= 2;
        // From the row of an archer that is off the screen, it could be shot and not shoot back.
        (has_room
            && view.window().contains(foe.at)
            && is_worth_a_shot(view, foe)
            && self.memory.dry().contains(hero.at + way))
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
        let is_shot_at = foe.has(Ability::Shoots) && aims_at(foe, hero.at);
        if !stays_back && !is_shot_at && can_rest(view) && gap <= NEAR && self.standoff <= patience {
            return Some(Action::Interact);
        }
        if is_passive && fight_cost(view, foe) >= u16::from(hero.hp) / 2 {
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

/// With Riposte, a rest answers every foe that strikes, which beats a blow at one of them.
fn riposte(view: View, foes: &[Sighting]) -> Option<Action> {
    let hero = view.hero();
    let beside = foes
        .iter()
        .filter(|foe| !foe.asleep && !foe.statuses.has(Status::Afraid) && foe.at.manhattan(hero.at) == 1);
    let blows: u8 = beside.map(|foe| 1 + u8::from(foe.has(Ability::Frenzies))).sum();
    (view.rules().has_sure_perks && hero.has(Perk::Riposte) && blows > 1 && can_rest(view))
        .then_some(Action::Interact)
}

fn is_worth_a_shot(view: View, foe: Sighting) -> bool {
    let hero = view.hero();
    // An elite is worth the last shots more than anything on the way to it.
    let is_saving = view.stair_guard().is_some() && hero.shots <= SHOTS_FOR_AN_ELITE;
    if is_saving
        && foe.species.elite().is_none()
        && fight_cost(view, foe) * 2 < hero.hp.into()
        && !hero.has(Perk::QuartzMind)
    {
        return false;
    }
    hero.shots > 0
        && (hero.has(Perk::QuartzMind)
            || foe.has(Ability::Shoots)
            || fight_cost(view, foe) >= COST_WORTH_A_SHOT.min(hero.hp.into()))
}

pub fn shoot(view: View) -> Option<Action> {
    let has_target = |&way: &Dir| {
        let target = view.shot_toward(way).and_then(|at| view.monster(at));
        target.is_some_and(|foe| !foe.species.has(Ability::Swims) && is_worth_a_shot(view, foe))
    };
    Dir::CARDINAL.into_iter().find(has_target).map(Action::Go)
}

/// One blow that ends a foe is worth a turn even in flames.
pub fn finish_off(view: View) -> Option<Action> {
    let mut foes = foes(view);
    foes.retain(|&foe| foe.hp <= blow_to(view, foe));
    strike(view, &foes)
}

/// At the neighbour that does the most harm for the blows that it takes to kill.
pub fn strike(view: View, foes: &[Sighting]) -> Option<Action> {
    let hero = view.hero();
    let beside = foes.iter().filter(|foe| foe.at.manhattan(hero.at) == 1);
    let foe = beside.max_by_key(|&&foe| hit_damage(view, foe) * 100 / blows_to_kill(view, foe))?;
    Dir::of(foe.at - hero.at).map(Action::Go)
}
