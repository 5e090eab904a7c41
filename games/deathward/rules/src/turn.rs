//! Time. Each tick everyone gains their speed, and an action costs [`ACTION`].

use super::{Cause, Event, Flow, HeroEvent, World};
use crate::content::effects::{POISON_DAMAGE, REGENERATION};
use crate::content::gear::LIFEWEAVER_HEALING;
use crate::content::{ACTION, Affliction, Effect, Gear};
use strum::VariantArray;

impl World {
    /// Runs the player's `act`, and everything that happens until the player can act again.
    pub(super) fn spend_turn(&mut self, act: impl FnOnce(&mut Self) -> Flow) -> Flow {
        self.open_turn();
        act(self)?;
        self.burst_puffballs()?;
        self.run.hero.energy -= ACTION;
        self.run_timers()?;
        self.look_around();
        self.reset_arena_if_left();
        let has_ticked = self.run.hero.energy < ACTION;
        while self.run.hero.energy < ACTION {
            self.run.hero.energy += self.run.hero.speed();
            self.tick()?;
        }
        self.close_turn(has_ticked);
        Ok(())
    }

    /// A turn spent frozen is one tick, whatever the player's speed.
    pub(super) fn lose_turn(&mut self) -> Flow {
        self.open_turn();
        self.emit(HeroEvent::LostTurn);
        self.run_timers()?;
        self.tick()?;
        self.close_turn(true);
        Ok(())
    }

    fn open_turn(&mut self) {
        self.run.turn = self.run.turn.saturating_add(1);
        (self.run.is_lit, self.run.hero.has_respite) = (false, false);
    }

    fn run_timers(&mut self) -> Flow {
        let hero = &mut self.run.hero;
        hero.recharge = hero.recharge.saturating_sub(1);
        let healing = u16::from(hero.is(Effect::Regenerating)) * REGENERATION
            + u16::from(hero.wears(Gear::Lifeweaver)) * LIFEWEAVER_HEALING;
        hero.hp = hero.hp.saturating_add(healing).min(hero.max_hp);
        if hero.is(Effect::Poisoned) {
            let cause = self.run.poisoner.unwrap_or(Cause::Venom);
            let damage = self.run.hero.adjusted_damage(POISON_DAMAGE, true);
            self.events.push(Event::Suffered { cause, damage, lingering: true });
            self.lose_health(damage, cause)?;
        }
        self.run_fires()?;
        for &effect in Effect::VARIANTS {
            match self.run.hero.turns_left(effect) {
                0 => {}
                1 => self.end_effect(effect),
                turns => self.run.hero.timers[effect as usize] = turns - 1,
            }
        }
        Ok(())
    }

    fn tick(&mut self) -> Flow {
        self.in_monster_phase = true;
        for id in 0..self.level().monsters.len() {
            let monster = self.monster_mut(id);
            monster.energy += monster.kind.breed().speed;
            while self.monster(id).energy >= ACTION {
                self.monster_mut(id).energy -= ACTION;
                if self.monster(id).is_alive() && self.run.ending.is_none() {
                    self.act_for(id)?;
                    self.burn_if_in_fire(id);
                    self.burst_puffballs()?;
                }
            }
        }
        Ok(())
    }

    fn close_turn(&mut self, has_ticked: bool) {
        if has_ticked {
            self.level_mut().monsters.iter_mut().for_each(|monster| monster.count_down(Affliction::Stunned));
        }
        self.reset_arena_if_left();
        self.draw_nightcloak();
    }

    /// If the effect is already running, the longer time stands.
    pub(super) fn gain_effect(&mut self, effect: Effect, turns: u8) {
        if !self.run.hero.is(effect) {
            self.emit(HeroEvent::Gained(effect));
        }
        let timer = &mut self.run.hero.timers[effect as usize];
        *timer = turns.max(*timer);
    }

    pub(super) fn end_effect(&mut self, effect: Effect) {
        if std::mem::take(&mut self.run.hero.timers[effect as usize]) > 0 {
            self.emit(HeroEvent::Lost(effect));
        }
        match effect {
            Effect::Vigor => self.run.hero.shield = 0,
            Effect::Poisoned => self.run.poisoner = None,
            _ => {}
        }
    }
}
