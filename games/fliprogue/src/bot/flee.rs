//! When to run, and where. Only a bat is faster than the hero, so whoever keeps moving is not hit from behind.

use super::Bot;
use super::fight::{NEAR, fight_cost};
use super::objectives::Objective;
use crate::content::items::HEALING;
use crate::content::monsters::{Ability, BLINK_DISTANCE};
use crate::perception::{Sighting, View};
use crate::rules::{Action, Hero, Hunger};
use stairwell_grid::Point;

/// A chase that lasts this long is going nowhere.
const STAMINA: u8 = 50;
/// A fight is costly if it would take one part in this many of the hero's health.
const COSTLY_ONE_IN: u16 = 3;

impl Bot {
    /// Once it knows the way down, a costly fight is not worth having.
    pub(super) fn leave_early(&self, view: View, foes: &[Sighting]) -> Option<Action> {
        let hero = view.hero();
        let is_costly = cost_of_standing(view, foes) * COSTLY_ONE_IN >= hero.hp.into();
        self.dash(view, self.way_on(view).filter(|_| is_costly && self.can_run(hero, foes))?)
    }

    /// Common monsters do not heal, and do not follow by stairs.
    pub(super) fn run_if_outmatched(&mut self, view: View, foes: &[Sighting]) -> Option<Action> {
        let hero = view.hero();
        // An elite heals behind the hero's back, so it is run from only once, and only when hurt.
        let faces_elite = foes.iter().any(|foe| Some(foe.species) == view.stair_guard());
        if faces_elite && (self.memory.has_fled_elite || hero.hp > hero.max_hp / 2) {
            return None;
        }
        let reserves = hero.hp + self.pack.healing_potions().min(2) * HEALING / 2;
        if !self.can_run(hero, foes) || cost_of_standing(view, foes) < reserves.into() {
            return None;
        }
        let can_rest_above =
            view.floor() > 1 && hero.hunger() != Hunger::Starving && self.was_quiet(view.floor() - 1);
        let objective = self
            .plan(view)
            .filter(|objective| !matches!(objective, Objective::Descend(_) | Objective::Challenge(_)));
        let objective = objective.filter(|_| hero.hp >= hero.max_hp / 2).map(Objective::goal);
        let goals = [self.way_on(view), objective, self.memory.up.filter(|_| can_rest_above)];
        goals.into_iter().flatten().find_map(|goal| self.dash(view, goal))
    }

    fn can_run(&self, hero: &Hero, foes: &[Sighting]) -> bool {
        let is_close_bat =
            |foe: &Sighting| foe.species.has(Ability::Flits) && foe.at.manhattan(hero.at) <= BLINK_DISTANCE;
        self.standoff <= STAMINA && !foes.iter().any(is_close_bat)
    }

    fn way_on(&self, view: View) -> Option<Point> {
        self.memory.down.filter(|_| {
            !view.hero().has_orb && view.stair_guard().is_none() && self.was_quiet(view.floor() + 1)
        })
    }

    /// It does not run back to what it ran from.
    fn was_quiet(&self, floor: u8) -> bool {
        self.other_floors.get(&floor).is_none_or(|memory| !memory.was_chased)
    }

    fn dash(&self, view: View, goal: Point) -> Option<Action> {
        if goal == view.hero().at {
            // Stairs take no turn, so going straight back would never end.
            return (view.turn() > self.arrived_on).then_some(Action::Interact);
        }
        self.plan_escape(view, goal).filter(|plan| plan.is_clean).map(|plan| Action::Go(plan.first))
    }
}

/// The cost of fighting all that are awake and near.
fn cost_of_standing(view: View, foes: &[Sighting]) -> u16 {
    let hero = view.hero();
    let near = foes.iter().filter(|foe| !foe.asleep && foe.at.manhattan(hero.at) <= NEAR);
    near.map(|&foe| fight_cost(view, foe)).sum()
}
