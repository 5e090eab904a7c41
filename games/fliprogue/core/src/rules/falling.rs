//! Chasms, and whatever goes down them.
//!
//! Invariant: the hero falls only by choosing to, and nothing that falls is lost. It waits
//! in a list until the floor below is next laid out, and when the list is full nothing falls.

use super::item::Item;
use super::monster::{Monster, MonsterId};
use super::stairs::{Pursuer, Way};
use super::{Cause, Event, Flow, World};
use crate::content::monsters::Ability;
use crate::content::wild::FALL_DAMAGE;
use crate::content::{Species, Terrain};
use stairwell_grid::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fallen {
    pub what: Faller,
    /// The one that it fell to.
    pub floor: u8,
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Faller {
    Monster { species: Species, hp: u8 },
    Item(Item),
}

impl World {
    pub(super) fn jump(&mut self, chasm: Point) -> Flow {
        self.pending = None;
        self.emit(Event::Fell);
        self.go_to_floor(self.floor.number + 1, Way::Falling(chasm));
        let damage = self.roll(FALL_DAMAGE);
        self.suffer(damage, Cause::Fall)
    }

    /// Sends a monster over the edge, if `at` is one. Says whether it went.
    pub(super) fn topple(&mut self, id: MonsterId, at: Point) -> bool {
        let Monster { species, hp, hidden, .. } = self.floor.monsters[id];
        if self.floor.map.terrain(at) != Terrain::Chasm
            || !species.can_fall()
            || hp == 0
            || self.fallen.is_full()
        {
            return false;
        }
        self.floor.monsters[id].hp = 0;
        if !hidden {
            self.emit_if_seen(at, Event::Toppled { species, at });
        }
        let (floor, hp) = (self.floor.number + 1, hp.saturating_sub(self.roll(FALL_DAMAGE)));
        if hp == 0 {
            self.pay_for_kill(species);
        } else if species.has(Ability::Guards) {
            let pursuer = Pursuer { warden: self.floor.monsters[id], floor, on_stairs: true, steps: 0 };
            self.pursuer.insert(pursuer).warden.hp = hp;
            self.pursuit_clock = 0;
        } else {
            self.fallen.push(Fallen { what: Faller::Monster { species, hp }, floor, at }).ok();
        }
        true
    }

    /// Says whether it went.
    pub(super) fn let_fall(&mut self, item: Item, at: Point) -> bool {
        let fallen = Fallen { what: Faller::Item(item), floor: self.floor.number + 1, at };
        let falls = self.floor.map.terrain(at) == Terrain::Chasm && self.fallen.push(fallen).is_ok();
        if falls {
            self.emit(Event::ItemFell);
        }
        falls
    }

    /// Whatever finds this floor too full waits for the next visit.
    pub(super) fn land_the_fallen(&mut self) {
        for index in (0..self.fallen.len()).rev() {
            let Fallen { what, floor, at } = self.fallen[index];
            if floor == self.floor.number
                && let Some(at) = self.safe_tile_near(at)
                && match what {
                    Faller::Item(item) => self.floor.add_item(at, item),
                    Faller::Monster { species, hp } => {
                        let mut monster = Monster::new(species, at, Monster::NO_PACK);
                        (monster.hp, monster.hidden) = (hp, false);
                        self.floor.add_monster(monster).is_some()
                    }
                }
            {
                self.fallen.remove(index);
            }
        }
    }

    /// Bare floor with nothing on, under or over it, from which the stairs can be walked to.
    pub(super) fn safe_tile_near(&mut self, near: Point) -> Option<Point> {
        let (floor, scratch, hero) = (&self.floor, &mut self.scratch, self.hero.at);
        scratch.open.clone_from(floor.map.land());
        scratch.flood(floor.up);
        scratch.open.clone_from(&scratch.reached);
        let is_joined = scratch.open.contains(near);
        scratch.nearest(near, &|at| {
            (at != near || is_joined)
                && at != hero
                && floor.map.terrain(at) == Terrain::Floor
                && floor.monster_at(at).is_none()
                && floor.item_at(at).is_none()
                && floor.trap_at(at).is_none()
                && floor.map.air().cell(at).is_none()
        })
    }
}
