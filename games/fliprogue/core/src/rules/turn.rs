//! Time: all that happens after the hero acts, in order.

use super::action::Attempt;
use super::monster_damage::Harm;
use super::{Cause, Event, Flow, Hunger, Refusal, World};
use crate::content::heroes::*;
use crate::content::monsters::DIGESTION;
use crate::content::{Charm, Perk, Species, Terrain, items, perks};

impl World {
    pub(super) fn pass_turn(&mut self) -> Flow {
        self.turn = self.turn.saturating_add(1);
        self.grow_hungry()?;
        self.run_statuses()?;
        self.run_fields()?;
        if self.is_wild() {
            self.run_hazards()?;
            self.drift();
        }
        self.smoulder();
        if self.hero.is_engulfed() {
            self.emit(Event::Digested);
            let damage = self.roll(DIGESTION);
            self.lose_health(damage, Cause::Monster(Species::Cube))?;
        }
        self.move_monsters()?;
        if self.hero.is(Status::Slowed) {
            self.move_monsters()?;
        }
        self.advance_pursuer();
        self.close_doors();
        Ok(())
    }

    pub(super) fn sit_out_stun(&mut self) -> Flow {
        while self.hero.is(Status::Stunned) {
            self.emit(Event::LostTurn { hp: self.hero.hp });
            self.pass_turn()?;
        }
        Ok(())
    }

    pub(super) fn rest(&mut self) -> Attempt {
        if self.hero.hunger() == Hunger::Starving {
            return Err(Refusal::TooStarved);
        }
        let heals = self.is_time_for(REST_PERIOD) && self.hero.hp < self.hero.max_hp;
        self.emit(if heals { Event::Mended } else { Event::Rested });
        self.hero.heal(heals.into());
        let gathers = self.hero.has(Perk::QuartzMind) && self.hero.shots < perks::QUARTZ_MIND_CAP;
        if gathers && self.is_time_for(perks::QUARTZ_MIND_PERIOD) {
            self.hero.gain_shots(1);
            self.emit(Event::QuartzGlowed);
        }
        self.search(REST_SEARCH_RADIUS);
        Ok(self.pass_turn())
    }

    pub(super) fn eat(&mut self) -> Result<(), Refusal> {
        let hero = &mut self.hero;
        hero.rations = hero.rations.checked_sub(1).ok_or(Refusal::NoRations)?;
        hero.fullness = hero.fullness.saturating_add(RATION_FULLNESS);
        hero.heal(RATION_HEALING);
        self.emit(Event::Ate);
        Ok(())
    }

    pub(super) fn is_time_for(&self, period: u32) -> bool {
        self.turn.is_multiple_of(period)
    }

    #[cfg_attr(target_os = "none", inline(never))]
    fn is_due(&self, period: Period) -> bool {
        self.is_time_for(if self.hero.has_orb { period.with_orb } else { period.descending })
    }

    fn grow_hungry(&mut self) -> Flow {
        let appetite = match () {
            _ if self.pack.wears(Charm::EmptyLocket) => items::LOCKET_HUNGER,
            _ if self.pack.wears(Charm::Hungry) => items::HUNGRY_CHARM_HUNGER,
            _ => HUNGER,
        };
        let before = self.hero.hunger();
        self.hero.fullness = self.hero.fullness.saturating_sub(self.is_due(appetite).into());
        match (before, self.hero.hunger()) {
            (Hunger::Fed, Hunger::Hungry) => self.emit(Event::GrewHungry),
            (Hunger::Hungry, Hunger::Starving) => self.emit(Event::BeganToStarve),
            _ => {}
        }
        if self.hero.hunger() == Hunger::Starving && self.is_due(STARVATION) {
            self.suffer(1, Cause::Starvation)?;
        }
        Ok(())
    }

    fn run_statuses(&mut self) -> Flow {
        let before = self.hero.statuses;
        if before.any() {
            if before.has(Status::Burning) {
                self.suffer(1, Cause::Fire)?;
            }
            if before.poison_bites() {
                self.suffer(1, Cause::Poison)?;
            }
            self.hero.statuses.count_down();
            for status in before.iter().filter(|&status| before.left(status) == 1) {
                self.emit(Event::Recovered(status));
            }
        }
        for id in 0..self.floor.monsters.len() {
            let before = self.floor.monsters[id].statuses;
            if before.any() {
                self.floor.monsters[id].statuses.count_down();
                let damage = u8::from(before.has(Status::Burning)) + u8::from(before.poison_bites());
                if damage > 0 {
                    self.wound(id, damage, Harm::Wasting);
                }
            }
        }
        Ok(())
    }

    fn smoulder(&mut self) {
        if self.pack.wears(Charm::Cinder) && self.is_time_for(items::CINDER_PERIOD) {
            let damage = self.roll(items::CINDER_DAMAGE);
            let before = self.hero.hp;
            self.hero.hp = before.saturating_sub(damage).max(1);
            self.emit(Event::CinderFlared);
            self.figures.note(before.saturating_sub(self.hero.hp));
            self.splash(self.hero.at);
        }
    }

    fn close_doors(&mut self) {
        for index in 0..self.floor.map.doors().len() {
            let door = self.floor.map.doors()[index];
            let is_near = |at| door.chebyshev(at) <= 1;
            if self.floor.map.terrain(door) == Terrain::OpenDoor
                && !is_near(self.hero.at)
                && !self.floor.living().any(|monster| is_near(monster.at))
            {
                self.floor.map.change(door, Terrain::Door);
            }
        }
    }
}
