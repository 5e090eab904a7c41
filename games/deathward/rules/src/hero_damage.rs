//! Damage to the player, healing, and the two rescues from death.
//!
//! Invariant: the loss of the last point of health returns [`Died`], which every
//! caller passes up, so a death has one cause and nothing follows it.

use super::{Cause, Died, Ending, Event, Flow, Hero, HeroEvent, World};
use crate::content::effects::RAGE_WOUND;
use crate::content::{Effect, Gear};
use strum::VariantArray;

impl World {
    pub(super) fn heal(&mut self, amount: u16) {
        let hero = &mut self.run.hero;
        let healed = amount.min(hero.max_hp - hero.hp);
        hero.hp += healed;
        if healed > 0 {
            self.emit(HeroEvent::Healed(healed));
        }
    }

    /// Damage from anything but a monster's attack or poison.
    pub(super) fn suffer(&mut self, damage: u16, cause: Cause) -> Flow {
        let damage = self.run.hero.adjusted_damage(damage, false);
        self.events.push(Event::Suffered { cause, damage, lingering: false });
        self.lose_health(damage, cause)
    }

    /// The player cannot die in the turn of a victory.
    pub(super) fn lose_health(&mut self, damage: u16, cause: Cause) -> Flow {
        let hero = &mut self.run.hero;
        let soaked = damage.min(hero.shield);
        hero.shield -= soaked;
        hero.hp = hero.hp.saturating_sub(damage - soaked).max(self.run.ending.is_some().into());
        if soaked > 0 && hero.shield == 0 {
            self.end_effect(Effect::Vigor);
        }
        if self.run.hero.hp > 0 || self.rescue() {
            return Ok(());
        }
        self.end(Ending::Died(cause));
        Err(Died)
    }

    pub(super) fn end(&mut self, ending: Ending) {
        self.run.ending = Some(ending);
        self.events.push(Event::Ended(ending));
    }

    fn rescue(&mut self) -> bool {
        let Some(rescue) = self.run.hero.spend_rescue() else { return false };
        self.emit(rescue);
        for &effect in Effect::VARIANTS.iter().filter(|effect| effect.is_harmful()) {
            self.end_effect(effect);
        }
        true
    }
}

impl Hero {
    /// Applies Rage and Warding.
    pub(super) fn adjusted_damage(&self, damage: u16, is_poison: bool) -> u16 {
        let damage =
            if damage > 0 && !is_poison && self.is(Effect::Raging) { damage + RAGE_WOUND } else { damage };
        if self.is(Effect::Warded) { damage.div_ceil(2) } else { damage }
    }

    /// Uses up the first thing that undoes a death, and takes the health that it leaves.
    pub(super) fn spend_rescue(&mut self) -> Option<HeroEvent> {
        if std::mem::take(&mut self.has_phoenix) {
            self.hp = (self.max_hp / 2).max(1);
            Some(HeroEvent::PhoenixRose)
        } else if self.wears(Gear::LastBreath) && !self.last_breath_spent {
            (self.hp, self.last_breath_spent, self.has_respite) = (1, true, true);
            Some(HeroEvent::GearWorked(Gear::LastBreath))
        } else {
            None
        }
    }
}
