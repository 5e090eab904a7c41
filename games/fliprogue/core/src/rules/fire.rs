//! Bursts of fire, and the flames that they leave under the Classic rules.

use super::fields::{Element, Field};
use super::floor::Floor;
use super::monster_damage::Harm;
use super::{Cause, Event, Flow, World};
use crate::content::ground::*;
use crate::content::{Charm, Dose, Hazard, Status, items};
use stairwell_grid::{Point, Rect};

impl Floor {
    pub fn is_aflame(&self, at: Point) -> bool {
        self.map.air().holds(at, Hazard::Fire)
            || self.fields.iter().any(|field| field.element == Element::Fire && field.covers(at))
    }

    fn quenches(&self, at: Point) -> bool {
        self.map.terrain(at).quenches() || self.has_closed_chest(at)
    }
}

impl World {
    /// `cause` is what the hero dies of, if it comes to that.
    pub(super) fn burst(&mut self, centre: Point, cause: Cause) -> Flow {
        let area = Rect::around(centre, 1);
        self.emit(Event::Burst { at: centre });
        if area.points().any(|at| self.floor.quenches(at)) {
            self.emit(Event::Hissed);
        }
        if self.is_wild() {
            area.points().for_each(|at| _ = self.ignite(at));
        } else {
            self.kindle(centre);
        }
        if area.contains(self.hero.at) && self.hero.is_engulfed() {
            self.wound_cube(1);
        }
        self.scorch(&|floor, at| area.contains(at) && !floor.quenches(at), |_| BURST_BURNING, cause)
    }

    pub(super) fn scorch_those_in_flames(&mut self) -> Flow {
        let is_hot = |floor: &Floor, at| floor.is_aflame(at) && !floor.quenches(at);
        self.scorch(&is_hot, |left| left.max(FIELD_BURNING), Cause::Fire)
    }

    /// Hurts each creature on a tile that `is_hot`, and sets it alight. `renew` maps its burning timer.
    fn scorch(&mut self, is_hot: &dyn Fn(&Floor, Point) -> bool, renew: fn(u8) -> u8, cause: Cause) -> Flow {
        let burning = |left| Dose(Status::Burning, renew(left));
        for id in 0..self.floor.monsters.len() {
            let monster = self.floor.monsters[id];
            if monster.is_alive() && is_hot(&self.floor, monster.at) {
                let damage = self.roll(FIRE_DAMAGE);
                self.wound(id, damage, Harm::Burst);
                self.afflict(id, burning(monster.statuses.left(Status::Burning)));
            }
        }
        if is_hot(&self.floor, self.hero.at) {
            let damage =
                if self.pack.wears(Charm::AshBead) { items::ASH_BEAD_DAMAGE } else { self.roll(FIRE_DAMAGE) };
            self.emit(Event::Suffered(Cause::Fire));
            self.lose_health(damage, cause)?;
            self.dose_hero(burning(self.hero.statuses.left(Status::Burning)));
        }
        Ok(())
    }

    /// Starts a field, or renews one that burns nearby.
    fn kindle(&mut self, centre: Point) {
        let near = Rect::around(centre, FIRE_MERGE_RADIUS);
        let burns_near =
            |field: &Field| field.element == Element::Fire && near.points().any(|at| field.covers(at));
        let mut field = Field::new(Element::Fire, centre, FIRE_TURNS);
        let mut area = Rect::around(centre, 1);
        if let Some(index) = self.floor.fields.iter().position(burns_near) {
            let old = self.floor.fields.remove(index);
            old.reach().points().for_each(|at| field.cover(at, old.covers(at)));
            area = near;
        } else if !area.points().any(|at| self.can_burn(at)) {
            return;
        }
        let index = self.floor.add_field(field);
        area.points().for_each(|at| self.light(index, at));
    }

    pub(super) fn spread_fire(&mut self, index: usize, to: Point) {
        if !self.floor.fields[index].covers(to) && self.dice.one_in(FIRE_SPREAD_ONE_IN) {
            self.light(index, to);
        }
    }

    fn light(&mut self, index: usize, at: Point) {
        if self.can_burn(at) && self.floor.fields[index].reach().contains(at) {
            self.floor.fields[index].cover(at, true);
            self.floor.map.change(at, Terrain::FlatGrass);
        }
    }

    pub(super) fn can_burn(&self, at: Point) -> bool {
        self.floor.map.terrain(at).burns() && !self.floor.has_closed_chest(at)
    }

    /// Puts out the flames in a square of three.
    pub(super) fn smother(&mut self, centre: Point) {
        let area = Rect::around(centre, 1);
        if area.points().any(|at| self.floor.is_aflame(at)) {
            self.emit(Event::FlamesDied);
        }
        for at in area.points() {
            if self.floor.map.air().holds(at, Hazard::Fire) {
                self.floor.map.set_hazard(at, Hazard::Fire, 0);
            }
        }
        for field in &mut self.floor.fields {
            if field.element == Element::Fire {
                area.points().for_each(|at| field.cover(at, false));
            }
            if field.is_empty() {
                field.turns_left = 0;
            }
        }
        self.floor.clear_spent_fields();
    }
}
