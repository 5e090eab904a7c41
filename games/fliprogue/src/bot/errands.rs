//! What to do with nobody to fight: rest, loot, explore, and go down before the food runs out.

use super::fight::{aims_at, bite, toll};
use super::route::rings;
use super::{Bot, kit};
use crate::content::dungeon::MIMIC;
use crate::content::heroes::{HUNGER, RATION_FULLNESS};
use crate::content::items::{HEALING, PACK_PLACES};
use crate::content::wild::FALL_DAMAGE;
use crate::content::{FLOORS, Perk, Species, Status, perks};
use crate::rules::{Action, Hunger, Sighting, Statuses, Thing, Tiles, View};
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
pub const OGRE_COUNTRY: u8 = 13;
pub const DRAGON_COUNTRY: u8 = 16;
/// Two as it springs, and one more before the hero can get away.
const MIMIC_BITES: u16 = 3;
const STATUE_DETOUR: i16 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    Fetch(Point),
    Look(Point),
    Descend(Point),
    Jump(Point),
}

impl Errand {
    pub fn goal(self) -> Point {
        let (Self::Fetch(at) | Self::Look(at) | Self::Descend(at) | Self::Jump(at)) = self;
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
        let has_time = spare_turns(view) > 0;
        let wanted = if has_time { hero.max_hp } else { hero.max_hp - hero.max_hp / 4 };
        let slack = if self.is_resting { 0 } else { hero.max_hp / 8 };
        let is_hurt = hero.hp + slack < wanted;
        let is_drained = hero.has(Perk::QuartzMind) && hero.shots + slack < perks::QUARTZ_MIND_CAP;
        let is_dazed = hero.is(Status::Confused) || hero.is(Status::Blind) || hero.is(Status::Slowed);
        let is_a_mark = view.monsters().any(|foe| aims_at(foe, hero.at));
        self.is_resting =
            (is_hurt || is_drained || is_dazed) && hero.hunger() != Hunger::Starving && !is_a_mark;
        if let Some(healing) = self.spare_healing(view) {
            return Some(Action::Use(healing.place));
        }
        // A statue's blessing heals faster than rest does.
        let statue = self.chart.statue.filter(|statue| statue.manhattan(hero.at) <= STATUE_DETOUR);
        match statue.filter(|&statue| is_hurt && !is_drained && !is_dazed && view.visible().contains(statue))
        {
            _ if !self.is_resting => None,
            Some(statue) => self.walk(view, statue).or_else(|| self.wait(view)),
            None => self.wait(view),
        }
    }

    pub(super) fn run_errand(&mut self, view: View) -> Option<Action> {
        match self.plan(view)? {
            Errand::Descend(stairs) if stairs == view.hero().at => Some(Action::Interact),
            Errand::Jump(chasm) if chasm.manhattan(view.hero().at) == 1 => {
                self.errand = None;
                self.jump(view)
            }
            errand => self.walk(view, errand.goal()).or_else(|| self.look_for_a_way(view)),
        }
    }

    /// A Phase Scroll or a fall can leave it where no known ground leads to its errand.
    fn look_for_a_way(&mut self, view: View) -> Option<Action> {
        self.errand = self.best_errand(view, &Tiles::EMPTY, &self.chart.passable(), usize::MAX);
        self.walk(view, self.errand?.goal())
    }

    /// It keeps to an errand until that is done, so it never paces between two.
    pub(super) fn plan(&mut self, view: View) -> Option<Errand> {
        let loot = self.loot(view);
        let is_undone = |errand: &Errand| match *errand {
            Errand::Fetch(at) => loot.contains(at),
            Errand::Look(at) => self.chart.is_unseen(at),
            Errand::Descend(_) => !view.hero().has_orb && !loot.overlaps(view.visible()),
            Errand::Jump(_) => self.would_jump(view),
        };
        self.errand = self.errand.filter(is_undone).or_else(|| self.shortcut(view)).or_else(|| {
            // With the Orb it has errands only where it fell in, and must find the way up.
            let down = self.chart.down.filter(|_| !view.hero().has_orb);
            let range = match down {
                None => usize::MAX,
                Some(_) if spare_turns(view) > 0 && view.floor() < OGRE_COUNTRY => LONG_DETOUR,
                Some(_) => SHORT_DETOUR,
            };
            let descend = down.map(Errand::Descend);
            let by_land = self.best_errand(view, &loot, &self.chart.dry(), range).or(descend);
            by_land.or_else(|| self.best_errand(view, &loot, &self.chart.passable(), range))
        });
        self.errand
    }

    /// A fall costs less than a long search on an empty stomach.
    fn would_jump(&self, view: View) -> bool {
        let hero = view.hero();
        let is_famished = hero.rations == 0 && hero.hunger() != Hunger::Fed;
        is_famished && !hero.has_orb && self.chart.down.is_none() && hero.hp > 2 * FALL_DAMAGE.1
    }

    fn shortcut(&self, view: View) -> Option<Errand> {
        if !self.would_jump(view) || self.chart.chasms.is_empty() {
            return None;
        }
        let ground = self.chart.dry();
        let mut near = rings(view.hero().at, &ground).take(SHORT_DETOUR);
        near.find_map(|ring| ring.first_shared(&self.chart.chasms)).map(Errand::Jump)
    }

    /// The way down lies to the east, so it finishes with the west first.
    fn best_errand(&self, view: View, loot: &Tiles, ground: &Tiles, range: usize) -> Option<Errand> {
        let frontier = self.chart.frontier(ground);
        let mut best: Option<(i16, Errand)> = None;
        let here = view.hero().at;
        for (ring, steps) in rings(here, ground).take(range).zip(0..).skip(1) {
            if best.is_some_and(|(cost, _)| cost <= steps / 2 - LOOT_PULL) {
                break;
            }
            let (fetches, looks) = (ring.clone() & loot, ring & &frontier);
            let fetches = fetches.points().map(|at| (steps - LOOT_PULL, Errand::Fetch(at)));
            let looks = looks.points().map(|at| (steps, Errand::Look(at)));
            let errands = fetches.chain(looks).map(|(cost, it)| (cost + (it.goal().x - here.x) / 2, it));
            best = best.into_iter().chain(errands).min_by_key(|&(cost, _)| cost);
        }
        best.map(|(_, errand)| errand)
    }

    /// It must live through the first bites, and then either win or know where to run.
    fn could_face_a_mimic(&self, view: View) -> bool {
        let (hero, species) = (view.hero(), Species::Mimic);
        let mimic = Sighting {
            species,
            at: hero.at,
            hp: species.breed().hp,
            asleep: false,
            statuses: Statuses::NONE,
        };
        let reserves = u16::from(hero.hp) + u16::from(self.pack.healing_potions() * HEALING);
        let could_last = self.chart.down.is_some() || reserves > toll(hero, mimic);
        view.floor() < MIMIC.floors.0 || (could_last && u16::from(hero.hp) > MIMIC_BITES * bite(hero, mimic))
    }

    fn loot(&self, view: View) -> Tiles {
        let has_room = view.places_used() < PACK_PLACES;
        let is_wanted = |thing: Thing| match thing {
            Thing::Ration | Thing::Arrows(_) | Thing::Gear | Thing::Key => true,
            Thing::Chest => has_room && self.could_face_a_mimic(view),
            _ => has_room && kit::worth(view, thing) > 0,
        };
        let things = self.chart.things.iter().filter(|it| is_wanted(it.1)).map(|&(at, _)| at);
        let wanted = things.chain(self.chart.button).chain(self.chart.stall);
        wanted.filter(|&at| at != view.hero().at && !self.chart.spurned.contains(at)).collect()
    }
}
