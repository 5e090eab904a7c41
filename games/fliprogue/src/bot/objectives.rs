//! What to do with nobody to fight: rest, loot, explore, and go down before the food runs out.

use super::Bot;
use super::elites::earshot;
use super::fight::{aims_at, fight_cost, hit_damage};
use super::route::{distances, rings};
use crate::content::dungeon::MIMIC;
use crate::content::heroes::{HUNGER, RATION_FULLNESS};
use crate::content::items::{HEALING, PACK_PLACES};
use crate::content::wild::FALL_DAMAGE;
use crate::content::{FLOORS, Perk, Species, Status, perks};
use crate::perception::{Sighting, View};
use crate::rules::{Action, Hunger, Statuses, Thing, Tiles};
use stairwell_grid::Point;

/// The turns of food to keep for each floor still below, where rations are scarce.
const RESERVE_A_FLOOR: i32 = 60;
const RESERVE_FOR_THE_CLIMB: i32 = 150;
/// How far it goes out of its way once it knows the stairs, with food to spare and without.
const LONG_DETOUR: usize = 45;
const SHORT_DETOUR: usize = 12;
/// Known loot counts as this many steps nearer than the unknown.
const LOOT_PULL: i16 = 8;
/// From this floor on, loot is not worth the fights that it takes.
pub const FIRST_OGRE_FLOOR: u8 = 13;
pub const FIRST_DRAGON_FLOOR: u8 = 16;
/// A Mimic hits twice as it wakes, and once more before the hero can get away.
const MIMIC_HITS: u16 = 3;
const STATUE_DETOUR: i16 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Objective {
    Fetch(Point),
    Look(Point),
    Descend(Point),
    Jump(Point),
    /// The elite that bars the stairs.
    Challenge(Point),
}

impl Objective {
    pub fn goal(self) -> Point {
        let (Self::Fetch(at) | Self::Look(at) | Self::Descend(at) | Self::Jump(at) | Self::Challenge(at)) =
            self;
        at
    }
}

/// The turns of food beyond what the rest of the journey is likely to need.
pub fn spare_turns(view: View) -> i32 {
    let hero = view.hero();
    let food = i32::from(hero.fullness) + i32::from(hero.rations) * i32::from(RATION_FULLNESS);
    food * HUNGER.descending as i32
        - i32::from(FLOORS - view.floor()) * RESERVE_A_FLOOR
        - RESERVE_FOR_THE_CLIMB
}

impl Bot {
    pub(super) fn recover(&mut self, view: View) -> Option<Action> {
        let hero = view.hero();
        let faces_elite = matches!(self.objective, Some(Objective::Challenge(_)));
        let has_time = spare_turns(view) > 0 || faces_elite;
        let wanted = if has_time { hero.max_hp } else { hero.max_hp - hero.max_hp / 4 };
        let slack = if self.is_resting || faces_elite { 0 } else { hero.max_hp / 8 };
        let is_hurt = hero.hp + slack < wanted;
        let is_drained = hero.has(Perk::QuartzMind) && hero.shots + slack < perks::QUARTZ_MIND_CAP;
        let is_dazed = hero.is(Status::Confused) || hero.is(Status::Blind) || hero.is(Status::Slowed);
        let is_targeted = view.monsters().any(|foe| aims_at(foe, hero.at));
        self.is_resting =
            (is_hurt || is_drained || is_dazed) && hero.hunger() != Hunger::Starving && !is_targeted;
        if let Some(healing) = self.spare_healing(view) {
            return Some(Action::Use(healing.place));
        }
        // A statue's blessing heals faster than rest does.
        let statue = self.memory.statue.filter(|statue| statue.manhattan(hero.at) <= STATUE_DETOUR);
        match statue.filter(|&statue| is_hurt && !is_drained && !is_dazed && view.visible().contains(statue))
        {
            _ if !self.is_resting => None,
            Some(statue) => self.walk(view, statue).or_else(|| self.wait(view)),
            None => self.wait(view),
        }
    }

    pub(super) fn pursue_objective(&mut self, view: View) -> Option<Action> {
        match self.plan(view)? {
            Objective::Descend(stairs) if stairs == view.hero().at => Some(Action::Interact),
            Objective::Jump(chasm) if chasm.manhattan(view.hero().at) == 1 => {
                self.objective = None;
                self.jump(view)
            }
            Objective::Challenge(goal) => self.challenge(view, goal),
            objective => self.walk(view, objective.goal()).or_else(|| self.look_for_a_way(view)),
        }
    }

    /// A Phase Scroll or a fall can leave it where no known ground leads to its objective.
    pub(super) fn look_for_a_way(&mut self, view: View) -> Option<Action> {
        self.objective = self.best_objective(view, &Tiles::EMPTY, &self.memory.passable(), usize::MAX);
        self.walk(view, self.objective?.goal())
    }

    /// It keeps to an objective until that is done, so it never paces between two.
    pub(super) fn plan(&mut self, view: View) -> Option<Objective> {
        let lair = self.memory.elite.filter(|it| it.asleep).map_or(Tiles::EMPTY, |it| earshot(it.at));
        let loot = self.loot(view).without(&lair);
        let quarry = view
            .stair_guard()
            .filter(|_| !view.hero().has_orb)
            .and(self.memory.elite.map(|it| it.at).or(self.memory.down));
        let is_undone = |objective: &Objective| match *objective {
            Objective::Challenge(at) => quarry == Some(at),
            Objective::Descend(_) if quarry.is_some() => false,
            Objective::Look(at) if lair.contains(at) => false,
            Objective::Fetch(at) => loot.contains(at),
            Objective::Look(at) => self.memory.is_unseen(at),
            Objective::Descend(_) => !view.hero().has_orb && !loot.overlaps(view.visible()),
            Objective::Jump(_) => self.would_jump(view),
        };
        self.objective = self.objective.filter(is_undone).or_else(|| self.shortcut(view)).or_else(|| {
            // With the Orb it has objectives only where it fell in, and must find the way up.
            let down = self.memory.down.filter(|_| !view.hero().has_orb);
            let range = match quarry.or(down) {
                Some(_) if quarry.is_some() => LONG_DETOUR,
                None => usize::MAX,
                Some(_) if spare_turns(view) > 0 && view.floor() < FIRST_OGRE_FLOOR => LONG_DETOUR,
                Some(_) => SHORT_DETOUR,
            };
            let onward = quarry.map(Objective::Challenge).or(down.map(Objective::Descend));
            let ground = self.memory.dry().without(&lair);
            let by_land = self
                .best_objective(view, &loot, &ground, range)
                .filter(|it| !lair.contains(it.goal()))
                .or(onward);
            by_land.or_else(|| self.best_objective(view, &loot, &self.memory.passable(), range))
        });
        self.objective
    }

    /// A fall costs less than a long search on an empty stomach.
    fn would_jump(&self, view: View) -> bool {
        let hero = view.hero();
        let is_famished = hero.rations == 0 && hero.hunger() != Hunger::Fed;
        is_famished && !hero.has_orb && self.memory.down.is_none() && hero.hp > 2 * FALL_DAMAGE.1
    }

    fn shortcut(&self, view: View) -> Option<Objective> {
        if !self.would_jump(view) || self.memory.chasms.is_empty() {
            return None;
        }
        let chasms = &self.memory.chasms;
        distances(view.hero().at, self.memory.dry() | chasms)
            .nearest(chasms, SHORT_DETOUR - 1)
            .map(Objective::Jump)
    }

    /// The way down lies to the east, so it finishes with the west first.
    fn best_objective(&self, view: View, loot: &Tiles, ground: &Tiles, range: usize) -> Option<Objective> {
        let frontier = self.memory.frontier(ground);
        let mut best: Option<(i16, Objective)> = None;
        let here = view.hero().at;
        for (ring, steps) in rings(here, ground).take(range - 1).zip(1..) {
            if best.is_some_and(|(cost, _)| cost <= steps / 2 - LOOT_PULL) {
                break;
            }
            // Chests and unknown tiles are not ground, so goals are looked for one step beyond the ring.
            let reach = ring.spread();
            let (fetches, looks) = (reach.clone() & loot, reach & &frontier);
            let fetches = fetches.points().map(|at| (steps - LOOT_PULL, Objective::Fetch(at)));
            let looks = looks.points().map(|at| (steps, Objective::Look(at)));
            let objectives = fetches.chain(looks).map(|(cost, it)| (cost + (it.goal().x - here.x) / 2, it));
            best = best.into_iter().chain(objectives).min_by_key(|&(cost, _)| cost);
        }
        best.map(|(_, objective)| objective)
    }

    /// It must live through the first hits, and then either win or know where to run.
    fn could_face_a_mimic(&self, view: View) -> bool {
        let (hero, species) = (view.hero(), Species::Mimic);
        let mimic = Sighting {
            species,
            at: hero.at,
            hp: species.stats().hp,
            asleep: false,
            statuses: Statuses::NONE,
        };
        let reserves = u16::from(hero.hp) + u16::from(self.pack.healing_potions() * HEALING);
        let could_last = self.memory.down.is_some() || reserves > fight_cost(view, mimic);
        view.floor() < MIMIC.floors.0
            || (could_last && u16::from(hero.hp) > MIMIC_HITS * hit_damage(view, mimic))
    }

    fn loot(&self, view: View) -> Tiles {
        let has_room = view.places_used() < PACK_PLACES;
        let is_wanted = |thing: Thing| match thing {
            Thing::Ration | Thing::Arrows(_) | Thing::Gear | Thing::Key => true,
            Thing::Chest => has_room && self.could_face_a_mimic(view),
            _ => has_room && self.pack.worth(view, thing) > 0,
        };
        let things = self.memory.things.iter().filter(|it| is_wanted(it.1)).map(|&(at, _)| at);
        let wanted = things.chain(self.memory.button).chain(self.memory.stall);
        wanted.filter(|&at| at != view.hero().at && !self.memory.left_behind.contains(at)).collect()
    }
}
