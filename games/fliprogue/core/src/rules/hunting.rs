//! What a monster does with its action: waking, sensing, pursuing and idling.

use super::monster::{Monster, MonsterId};
use super::{Event, Flow, World};
use crate::content::monsters::*;
use crate::content::{Hazard, Percent, Perk, Status, perks};
use stairwell_grid::{Dir, Point};

impl World {
    pub(super) fn move_monsters(&mut self) -> Flow {
        for id in 0..self.floor.monsters.len() {
            if self.floor.monsters[id].is_alive() && !self.hero.is_engulfed() {
                self.move_monster(id)?;
            }
        }
        Ok(())
    }

    fn move_monster(&mut self, id: MonsterId) -> Flow {
        let monster = self.floor.monsters[id];
        let distance = monster.at.manhattan(self.hero.at);
        let stalks = monster.has(Ability::Guards) && distance <= WARDEN_STALKING_RANGE;
        if (stalks || monster.is(Status::Slowed)) && !self.is_time_for(SLOW_PERIOD) {
            return Ok(());
        }
        if monster.asleep {
            self.stir(id, distance);
            return Ok(());
        }
        self.mend(id);
        let is_pursuing = self.sense(id, distance);
        if monster.is(Status::Afraid) {
            self.step_away(id);
            return Ok(());
        }
        if (distance > 1 && self.step_out_of_danger(id)) || self.use_ability(id, distance)? {
            return Ok(());
        }
        if distance == 1 && self.can_reach_hero(&monster) {
            self.strike_hero(id)?;
        } else if is_pursuing {
            self.pursue(id);
        } else if !monster.hunter && !monster.is(Status::Blind) && self.perceives(&NOTICING, distance) {
            self.floor.monsters[id].pursue(self.hero.at, self.hero.heading);
        } else if monster.species.elite().is_some() {
            self.step_toward(id, self.floor.down);
        } else if monster.roams {
            self.roam(id);
        } else {
            self.tremble(id);
        }
        Ok(())
    }

    fn can_reach_hero(&self, monster: &Monster) -> bool {
        !monster.has(Ability::Swims) || self.floor.map.water().contains(self.hero.at)
    }

    fn perceives(&mut self, chances: &[Percent], distance: i16) -> bool {
        let Some(&chance) = chances.get((distance - 1) as usize) else { return false };
        let is_veiled = self.hero.has(Perk::Veil) && distance > 1;
        self.dice.percent(chance) && !(is_veiled && self.dice.one_in(2))
    }

    fn stir(&mut self, id: MonsterId, distance: i16) {
        if self.perceives(&WAKING, distance) {
            let monster = &mut self.floor.monsters[id];
            monster.asleep = false;
            if monster.hunter || distance <= STARTLE_RANGE {
                monster.pursue(self.hero.at, self.hero.heading);
            }
            let Monster { species, at, .. } = *monster;
            // An elite is heard through walls.
            if species.elite().is_some() || self.sees(at) {
                self.emit(Event::Woke { species });
            }
        }
    }

    /// Renews its memory of the hero, or spends some. Says whether it has a goal for this action.
    fn sense(&mut self, id: MonsterId, distance: i16) -> bool {
        let range = if self.hero.has(Perk::Veil) { perks::VEILED_SENSE_RANGE } else { SENSE_RANGE };
        let monster = &mut self.floor.monsters[id];
        let is_smoky = |at| self.floor.map.air().holds(at, Hazard::Smoke);
        let is_screened = || distance > 1 && (is_smoky(self.hero.at) || is_smoky(monster.at));
        let senses = monster.hunter && distance <= range && !monster.is(Status::Blind) && !is_screened();
        if senses || monster.has(Ability::Guards) {
            monster.pursue(self.hero.at, self.hero.heading);
            let pack = monster.pack;
            let mates = self.floor.monsters.iter_mut().filter(|mate| mate.runs_with(pack));
            mates.for_each(|mate| mate.pursue(self.hero.at, self.hero.heading));
        } else if monster.memory > 0 {
            monster.memory -= 1;
            if monster.memory == 0 {
                monster.post = monster.at;
            }
        } else {
            return false;
        }
        true
    }

    fn pursue(&mut self, id: MonsterId) {
        let monster = self.floor.monsters[id];
        let may_flutter = monster.has(Ability::Flits) && monster.memory < FLUTTER_BELOW_MEMORY;
        if monster.is(Status::Confused) {
            let way = self.random_way();
            self.step_monster(id, way);
        } else if may_flutter && self.dice.percent(FLUTTER_CHANCE) {
            if let Some(way) = Dir::of(Point::new(self.dice.roll(-1..=1), 0)) {
                self.step_monster(id, way);
            }
        } else if monster.at != monster.goal {
            self.step_toward(id, monster.goal);
        } else {
            let goes_on = self.step_monster(id, monster.trail);
            let monster = &mut self.floor.monsters[id];
            monster.goal = monster.at;
            if !goes_on {
                (monster.memory, monster.post) = (0, monster.at);
            }
        }
    }

    fn tremble(&mut self, id: MonsterId) {
        if self.dice.percent(TREMBLE_CHANCE) {
            let (way, Monster { at, post, .. }) = (self.random_way(), self.floor.monsters[id]);
            // One that has slid or fled from its post may still come back to it.
            if (at + way).manhattan(post) <= 1.max(at.manhattan(post) - 1) {
                self.step_monster(id, way);
            }
        }
    }

    fn roam(&mut self, id: MonsterId) {
        let Monster { species, at, post, pack, .. } = self.floor.monsters[id];
        if at.manhattan(post) > ROAM_ARRIVAL && self.step_toward(id, post) {
            return;
        }
        let mut end = at;
        for _ in 0..ROAM_STEPS {
            let next = end + self.random_way();
            if self.floor.ground_of(species).contains(next) {
                end = next;
            }
        }
        for (other, mate) in self.floor.monsters.iter_mut().enumerate() {
            if other == id || (mate.runs_with(pack) && !mate.asleep) {
                (mate.post, mate.roams) = (end, true);
            }
        }
    }
}
