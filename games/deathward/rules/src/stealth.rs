//! Invisibility. It lasts until the player is exposed, and does not fool ethereal monsters.

use super::{HeroEvent, World};
use crate::content::gear::NIGHTCLOAK_RADIUS;
use crate::content::{Gear, MonsterKind};

impl World {
    /// From a potion, a scroll or Fadecloak. Monsters that are not ethereal lose track of the player.
    pub(super) fn vanish(&mut self) {
        self.run.hero.is_hidden = true;
        self.emit(HeroEvent::Vanished);
        for monster in self.level_mut().monsters.iter_mut().filter(|monster| !monster.kind.is_ethereal()) {
            monster.drop_wind_up();
            monster.asleep |= !matches!(monster.kind, MonsterKind::Orc | MonsterKind::Golem);
        }
    }

    pub(super) fn expose_hero(&mut self) {
        let hero = &mut self.run.hero;
        hero.exposed_on = Some(self.run.turn);
        if std::mem::take(&mut hero.is_hidden) {
            self.emit(HeroEvent::Exposed);
        }
    }

    pub(super) fn draw_nightcloak(&mut self) {
        let hero = &self.run.hero;
        if !hero.wears(Gear::Nightcloak) || hero.is_hidden || hero.exposed_on == Some(self.run.turn) {
            return;
        }
        let is_hunted = self.level().living().any(|monster| {
            let hunts = !monster.asleep
                && !monster.kind.is_ethereal()
                && (monster.kind != MonsterKind::Orc || self.orcs_hunt());
            hunts && monster.at.chebyshev(hero.at) <= NIGHTCLOAK_RADIUS
        });
        if !is_hunted {
            self.run.hero.is_hidden = true;
            self.emit(HeroEvent::Vanished);
        }
    }
}
