//! Potions, drunk and thrown.

use super::monster::MonsterId;
use super::{Cause, Event, Flight, Flow, Place, World};
use crate::content::items::{FIRE_WARD, HEALING};
use crate::content::{Hazard, Potion, Status};
use stairwell_grid::Point;

impl World {
    pub(super) fn quaff(&mut self, place: Place, potion: Potion) -> Flow {
        self.spend(place);
        self.emit(Event::Quaffed(potion));
        potion.doses().iter().for_each(|&dose| self.dose_hero(dose));
        match potion {
            Potion::Healing => self.hero.heal(HEALING),
            Potion::Strength => self.hero.strength = self.hero.strength.saturating_add(1),
            Potion::Antidote => self.cure_hero(Status::Poisoned),
            Potion::Quickness => self.cure_hero(Status::Slowed),
            Potion::FireWard => {
                self.cure_hero(Status::Burning);
                self.dose_hero(FIRE_WARD);
            }
            Potion::Flame => self.burst(self.hero.at, Cause::Fire)?,
            Potion::Smoke if self.is_wild() => self.release_gas(self.hero.at, Hazard::Smoke),
            Potion::Venom | Potion::Frost | Potion::Blindness | Potion::Smoke => {}
        }
        self.pass_turn()
    }

    pub(super) fn throw_potion(&mut self, place: Place, potion: Potion, at: Point) -> Flow {
        self.spend(place);
        self.emit_flight(Flight::Missile, self.hero.at, at);
        self.emit(Event::Shattered { potion, at });
        self.wake_lure(at);
        if let Some(id) = self.floor.monster_at(at) {
            self.splash_monster(id, potion);
        } else if at == self.hero.at {
            potion.doses().iter().for_each(|&dose| self.dose_hero(dose));
            potion.splash_cures().iter().for_each(|&status| self.cure_hero(status));
            self.hero.heal(potion.splash_healing());
        }
        match potion {
            Potion::Flame => self.burst(at, Cause::Fire)?,
            Potion::Venom if self.is_wild() => self.release_gas(at, Hazard::Poison),
            Potion::Smoke if self.is_wild() => self.release_gas(at, Hazard::Smoke),
            Potion::FireWard => self.smother(at),
            Potion::Frost => self.chill(at),
            Potion::Healing | Potion::Strength | Potion::Antidote | Potion::Quickness => {}
            Potion::Venom | Potion::Blindness | Potion::Smoke => {}
        }
        self.pass_turn()
    }

    fn splash_monster(&mut self, id: MonsterId, potion: Potion) {
        self.rouse(id);
        potion.doses().iter().for_each(|&dose| self.afflict(id, dose));
        if !potion.is_harmful() {
            let monster = &mut self.floor.monsters[id];
            monster.heal(potion.splash_healing());
            for &status in potion.splash_cures() {
                monster.statuses.end(status);
            }
            let species = monster.species;
            self.emit(Event::Soothed { species });
        }
    }

    /// Uses up a potion or a scroll, which names its kind for the run.
    pub(super) fn spend(&mut self, place: Place) {
        let item = self.pack.take_one(place);
        self.knowledge.learn(item);
    }
}
