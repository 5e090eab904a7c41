//! The Mark, and the elites whose powers it ends.
//!
//! Invariant: a Mark lasts for good, and a marked monster is awake and shown.

use super::monster::{Monster, MonsterId};
use super::{Event, World};
use crate::content::elites::{BANE, Elite, MENDING};
use crate::content::monsters::Ability;
use crate::content::{Species, Status};

impl World {
    /// The elite that bars this floor's stairs down. One that has fallen from above bars nothing.
    pub(super) fn stair_guard(&self) -> Option<Species> {
        let is_at_home = |species: &Species| species.elite().is_some_and(|it| it.floor == self.floor.number);
        self.floor.living().map(|monster| monster.species).find(is_at_home)
    }

    /// As the hero leaves, or it could be worn down a blow at a time with a rest upstairs after each.
    pub(super) fn send_elite_home(&mut self) {
        if let Some(id) =
            self.floor.monsters.iter().position(|it| it.is_alive() && it.species.elite().is_some())
        {
            let Monster { species, at, pack, .. } = self.floor.monsters[id];
            self.floor.monsters[id].hp = 0;
            let home = self.nearest_free_tile(species, self.floor.down).unwrap_or(at);
            self.floor.monsters[id] = Monster { asleep: true, ..Monster::new(species, home, pack) };
        }
    }

    /// An elite that steps on its bane with its power whole is slowed, and so marked.
    pub(super) fn tread(&mut self, id: MonsterId) {
        let monster = &self.floor.monsters[id];
        let is_on_bane = |elite: &Elite| elite.bane == self.floor.map.terrain(monster.at);
        if monster.has_its_power() && monster.species.elite().is_some_and(is_on_bane) {
            self.afflict(id, BANE);
        }
    }

    pub(super) fn mark(&mut self, id: MonsterId) {
        let marks = self.rules().marks;
        let monster = &mut self.floor.monsters[id];
        let (species, at) = (monster.species, monster.at);
        if marks && monster.is_alive() && !monster.is(Status::Marked) {
            monster.mark();
            self.emit_if_seen(at, Event::Afflicted { species, status: Status::Marked });
        }
    }

    pub(super) fn mend(&mut self, id: MonsterId) {
        let monster = &mut self.floor.monsters[id];
        let (species, at) = (monster.species, monster.at);
        if monster.has(Ability::Mends) && monster.hp < species.stats().hp {
            monster.heal(MENDING);
            self.emit_if_seen(at, Event::Soothed { species });
        }
    }
}
