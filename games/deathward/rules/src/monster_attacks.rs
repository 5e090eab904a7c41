//! A monster's attack on the player, and how armour and boots react to it.

use super::hero::weakened;
use super::monster::MonsterId;
use super::{AttackKind, Cause, DamageSource, Flow, Hero, HeroEvent, HitResult, MonsterEvent, World};
use crate::content::Span;
use crate::content::gear::*;
use crate::content::monsters::{GAZE_FREEZE, WARDEN_SMASH};
use crate::content::{Affliction, Effect, MonsterKind, TerrainKind, scaled};
use stairwell_grid::Rect;

impl World {
    pub(super) fn attack_player(&mut self, id: MonsterId, attack: AttackKind) -> Flow {
        let kind = self.monster(id).kind;
        let is_quenched = attack == AttackKind::Coals && self.is_on(TerrainKind::Water, self.at());
        if self.run.hero.is_sheltered() || is_quenched || self.gear_cancels(kind, attack) {
            self.emit_for(id, MonsterEvent::Attacked { attack, result: HitResult::Cancelled });
            return Ok(());
        }
        let force = self.roll_for(id, attack);
        let damage = self.run.hero.wound_from(kind, attack, force);
        let result = if damage > 0 { HitResult::Wounded(damage) } else { HitResult::Glanced };
        self.emit_for(id, MonsterEvent::Attacked { attack, result });
        self.lose_health(damage, self.master_of(id).map_or(Cause::Monster(kind), Cause::Minion))?;
        if damage > 0 && !kind.is_ethereal() {
            self.knock_hero_over(self.monster(id).at)?;
        }
        self.react_with_armour(id);
        if damage > 0 && self.run.hero.wears(Gear::Slipstep) {
            self.slip_from(id)?;
        }
        Ok(())
    }

    pub(super) fn gaze_on_player(&mut self, id: MonsterId) {
        let resists = self.run.hero.is_sheltered() || self.run.hero.wears(Gear::Emberstride);
        let result = if resists { HitResult::Cancelled } else { HitResult::Froze };
        self.emit_for(id, MonsterEvent::Attacked { attack: AttackKind::Gaze, result });
        if !resists {
            self.gain_effect(Effect::Frozen, GAZE_FREEZE);
        }
    }

    pub(super) fn roll_for(&mut self, id: MonsterId, attack: AttackKind) -> u16 {
        let monster = self.monster(id);
        let roll = self.roll(monster.kind.breed().damage);
        force_of(monster.kind, attack, roll, monster.is(Affliction::Weak))
    }

    fn gear_cancels(&mut self, attacker: MonsterKind, attack: AttackKind) -> bool {
        let gear = if attack == AttackKind::Coals && self.run.hero.wears(Gear::Rimewalkers) {
            Gear::Rimewalkers
        } else if self.run.hero.is_proof_against(attacker) {
            Gear::Wraithsilk
        } else if self.run.hero.wears(Gear::PhantomBoots) && self.run.dice.percent(PHANTOM_DODGE) {
            Gear::PhantomBoots
        } else {
            return false;
        };
        self.emit(HeroEvent::GearWorked(gear));
        true
    }

    fn react_with_armour(&mut self, id: MonsterId) {
        let hero = &mut self.run.hero;
        let armour = hero.piece(Slot::Armour).gear;
        match armour {
            Gear::ThornedCuirass => _ = self.hurt(id, THORNS, DamageSource::Thorns),
            Gear::Fadecloak => {
                hero.times_struck = (hero.times_struck + 1) % FADECLOAK_EVERY;
                if hero.times_struck == 0 {
                    self.emit(HeroEvent::GearWorked(armour));
                    self.vanish();
                }
            }
            _ if let (0, Some((reaction, recharge))) = (hero.recharge, armour.reaction()) => {
                hero.recharge = recharge;
                self.emit(HeroEvent::GearWorked(armour));
                match reaction {
                    Reaction::Afflict(affliction, length) => self.afflict(id, affliction, length),
                    Reaction::Dazzle => self.hold_all(BLINDING_RADIUS, BLINDING_STUN),
                    Reaction::Firestorm => self.firestorm(),
                }
            }
            _ => {}
        }
    }

    fn slip_from(&mut self, attacker: MonsterId) -> Flow {
        let hero = &mut self.run.hero;
        hero.times_wounded = (hero.times_wounded + 1) % SLIPSTEP_EVERY;
        if hero.times_wounded > 0 {
            return Ok(());
        }
        self.emit(HeroEvent::GearWorked(Gear::Slipstep));
        self.afflict(attacker, Affliction::Stunned, SLIPSTEP_STUN);
        let from = self.at();
        let ring = Rect::around(from, SLIPSTEP_DISTANCE)
            .points()
            .filter(|at| at.chebyshev(from) == SLIPSTEP_DISTANCE);
        self.pick_free(ring).map_or(Ok(()), |to| self.teleport(to))
    }
}

impl Hero {
    /// What an attack of this force takes from shield and health together.
    pub(super) fn wound_from(&self, attacker: MonsterKind, attack: AttackKind, force: u16) -> u16 {
        let pierces = attacker.breed().pierces || attack.spec().pierces;
        let cap = if self.wears(Gear::Bastion) { BASTION_CAP } else { u16::MAX };
        let damage = if pierces { force } else { force.saturating_sub(self.defence()).min(cap) };
        self.adjusted_damage(damage, false)
    }

    pub(super) fn is_sheltered(&self) -> bool {
        self.is(Effect::Sanctuary) || self.has_respite
    }

    pub(super) fn is_proof_against(&self, attacker: MonsterKind) -> bool {
        self.wears(Gear::Wraithsilk) && attacker.is_ethereal()
    }
}

impl MonsterKind {
    /// The least and the most that one of its attacks does, before any defence.
    pub fn damage_of(self, attack: AttackKind) -> Span<u16> {
        let Span(least, most) = self.breed().damage;
        Span(force_of(self, attack, least, false), force_of(self, attack, most, false))
    }
}

/// The damage of an attack with this roll, before any defence.
pub(super) fn force_of(attacker: MonsterKind, attack: AttackKind, roll: u16, is_weak: bool) -> u16 {
    let is_boss_smash = attacker.is_boss() && attack == AttackKind::Smash;
    weakened(scaled(roll, if is_boss_smash { WARDEN_SMASH } else { attack.spec().force }), is_weak)
}
