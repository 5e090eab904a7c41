//! Where Wild's bot goes between fights, which is all that its styles differ in.

use super::fight::potion;
use super::route::{Landmarks, Route};
use crate::content::{Effect, FULL_HUNGER, Loot, Species};
use crate::rules::{Action, Ground, Tiles, View};
use stairwell_grid::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Weighs each detour against its hunger.
    Chooses,
    /// Takes the stairs as soon as it knows them, and only such items as are in its way.
    Dives,
    /// Sees, takes and kills everything first.
    Clears,
}

// The most steps that a thing is worth.
const IN_THE_WAY: usize = 2;
const ITEM_STEPS: usize = 8;
const KILL_STEPS: usize = 8;
const FOG_STEPS: usize = 12;
const BREAD_STEPS: usize = 36;
const ANY_STEPS: usize = usize::MAX;
/// With less hunger left than this, no kill is worth a step.
const WELL_FED: u8 = 50;
/// On the first floors the stairs are cheap to find, as there is hunger to spare.
const FIRST_FLOOR_TO_READ: u16 = 3;

pub struct Traveller {
    style: Style,
    route: Route,
    /// The landmarks and the number of enemies in sight when the route was planned.
    planned_with: (Landmarks, usize),
    /// The last floor on which it has read a scroll.
    read_on: u16,
}

impl Traveller {
    pub fn new(style: Style) -> Self {
        Self { style, route: Route::default(), planned_with: Default::default(), read_on: 0 }
    }

    pub fn go_on(&mut self, view: View) -> Action {
        if let Some(action) = self.prepare(view) {
            return action;
        }
        let (from, known) = (view.hero().at, (Landmarks::of(view), view.enemies().count()));
        let leads_on =
            self.route.ahead().is_some_and(|to| to.manhattan(from) == 1 && view.ground(to) != Ground::Wall);
        if known != self.planned_with || !leads_on {
            self.planned_with = known;
            self.plan(view);
        }
        if self.route.ahead().is_some_and(|to| view.marked().contains(to)) {
            return Action::Wait;
        }
        self.route.next_step(from).map_or(Action::Wait, Action::Step)
    }

    /// The supplies that are best used in peace.
    fn prepare(&mut self, view: View) -> Option<Action> {
        let hero = view.hero();
        let is_lost = view.stairs().is_none() && view.floor() >= FIRST_FLOOR_TO_READ;
        if hero.scrolls > 0 && is_lost && self.read_on != view.floor() {
            self.read_on = view.floor();
            return Some(Action::Read);
        }
        let is_weak = hero.hp <= hero.max_hp() / 3;
        // Rage costs least just before the healing that follows it.
        let can_recover = view.carried(Effect::Healing).is_some() && (is_weak || king(view).is_some());
        let rage = potion(view, Effect::Rage).filter(|_| can_recover && !hero.kit.is_raging);
        let healing = potion(view, Effect::Healing)
            .filter(|_| is_weak || king(view).is_some() && hero.hp <= hero.healing());
        rage.or(healing)
    }

    fn plan(&mut self, view: View) {
        let hero = view.hero();
        let is_bread = |&at: &Point| view.ground(at) == Ground::Item(Loot::Bread);
        let (bread, items): (Tiles, Tiles) =
            (view.items().filter(is_bread).collect(), view.items().filter(|at| !is_bread(at)).collect());
        let enemies: Tiles =
            view.enemies().filter(|it| it.species != Species::King).map(|it| it.at).collect();
        let way_on: Tiles = view.stairs().or(king(view)).into_iter().collect();
        let (open, fog) = (view.open(), view.fog());
        let unexplored = fog.spread() & &open;
        // It hopes for a way through the fog only to what it sees there.
        let (walkable, hoped) = (open.clone().without(&way_on), (open.clone() | &fog).without(&way_on));

        let has_room = hero.hunger + view.rules().bread <= FULL_HUNGER;
        let is_strong = hero.hunger >= WELL_FED && hero.hp > hero.max_hp() / 2;
        let steps_if = |holds, steps| if holds { steps } else { 0 };
        let [item_steps, bread_steps, kill_steps, fog_steps] = match self.style {
            Style::Dives => [IN_THE_WAY, IN_THE_WAY, 0, 0],
            Style::Chooses => {
                let bread_steps = if has_room && king(view).is_none() { BREAD_STEPS } else { IN_THE_WAY };
                [
                    ITEM_STEPS,
                    bread_steps,
                    steps_if(is_strong, KILL_STEPS),
                    steps_if(is_strong && !has_room, FOG_STEPS),
                ]
            }
            Style::Clears => [ANY_STEPS; 4],
        };
        let goals = [
            (&items, &walkable, item_steps),
            (&enemies, &walkable, kill_steps),
            (&bread, &hoped, bread_steps),
            (&unexplored, &walkable, fog_steps),
            (&way_on, &open, ANY_STEPS),
            (&unexplored, &walkable, ANY_STEPS),
        ];
        for (goals, ground, most_steps) in goals {
            if self.route.plan(hero.at, goals, ground, most_steps) {
                return;
            }
        }
    }
}

fn king(view: View) -> Option<Point> {
    view.enemies().find(|enemy| enemy.species == Species::King).map(|king| king.at)
}
