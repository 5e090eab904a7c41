//! A monster's blow on the player, and how armour and boots answer it.

use super::harm::scaled;
use super::hero::weakened;
use super::monster::MonsterId;
use super::{Cause, Deed, Fact, Flow, Harm, Landing, Manner, World};
use crate::content::gear::*;
use crate::content::monsters::{GAZE_FREEZE, WARDEN_SMASH};
use crate::content::{Affliction, Effect, Kind};
use stairwell_grid::Rect;

impl World {
    pub(super) fn attack_player(&mut self, id: MonsterId, manner: Manner) -> Flow {
        let kind = self.monster(id).kind;
        if self.is_sheltered() || self.gear_cancels(kind) {
            self.tell_of(id, Deed::Attacked { manner, landing: Landing::Cancelled });
            return Ok(());
        }
        let mut damage = self.roll_for(id, manner);
        if !kind.breed().pierces && manner != Manner::Lance {
            let cap = if self.run.hero.wears(Gear::Bastion) { BASTION_CAP } else { u16::MAX };
            damage = damage.saturating_sub(self.run.hero.defence()).min(cap);
        }
        let damage = self.blunt(damage, false);
        let landing = if damage > 0 { Landing::Wounded(damage) } else { Landing::Glanced };
        self.tell_of(id, Deed::Attacked { manner, landing });
        self.bleed(damage, Cause::Monster(kind))?;
        self.answer_with_armour(id);
        if damage > 0 && self.run.hero.wears(Gear::Slipstep) {
            self.slip_from(id)?;
        }
        Ok(())
    }

    pub(super) fn gaze_on_player(&mut self, id: MonsterId) {
        let resists = self.is_sheltered() || self.run.hero.wears(Gear::Emberstride);
        let landing = if resists { Landing::Cancelled } else { Landing::Froze };
        self.tell_of(id, Deed::Attacked { manner: Manner::Gaze, landing });
        if !resists {
            self.gain_effect(Effect::Frozen, GAZE_FREEZE);
        }
    }

    pub(super) fn roll_for(&mut self, id: MonsterId, manner: Manner) -> u16 {
        let monster = self.monster(id);
        let roll = self.roll(monster.kind.breed().damage);
        let roll = if (monster.kind, manner) == (Kind::Warden, Manner::Smash) {
            scaled(roll, WARDEN_SMASH)
        } else {
            roll
        };
        weakened(roll, monster.is(Affliction::Weak))
    }

    fn is_sheltered(&self) -> bool {
        self.run.hero.is(Effect::Sanctuary) || self.run.hero.has_respite
    }

    fn gear_cancels(&mut self, attacker: Kind) -> bool {
        let gear = match () {
            _ if self.run.hero.wears(Gear::Wraithsilk) && attacker.is_ethereal() => Gear::Wraithsilk,
            _ if self.run.hero.wears(Gear::PhantomBoots) && self.run.dice.percent(PHANTOM_DODGE) => {
                Gear::PhantomBoots
            }
            _ => return false,
        };
        self.tell(Fact::GearWorked(gear));
        true
    }

    fn answer_with_armour(&mut self, id: MonsterId) {
        let hero = &mut self.run.hero;
        let armour = hero.piece(Slot::Armour).gear;
        match armour {
            Gear::ThornedCuirass => _ = self.hurt(id, THORNS, Harm::Thorns),
            Gear::Fadecloak => {
                hero.times_struck = (hero.times_struck + 1) % FADECLOAK_EVERY;
                if hero.times_struck == 0 {
                    self.tell(Fact::GearWorked(armour));
                    self.vanish();
                }
            }
            _ if armour.recharge() > 0 && hero.recharge == 0 => {
                hero.recharge = armour.recharge();
                self.tell(Fact::GearWorked(armour));
                match armour.retort() {
                    Some((affliction, length)) => self.afflict(id, affliction, length),
                    None if armour == Gear::BlindingLight => self.hold_all(BLINDING_RADIUS, BLINDING_STUN),
                    None => self.firestorm(),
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
        self.tell(Fact::GearWorked(Gear::Slipstep));
        self.afflict(attacker, Affliction::Stunned, SLIPSTEP_STUN);
        let from = self.at();
        let ring = Rect::around(from, SLIPSTEP_DISTANCE)
            .points()
            .filter(|at| at.chebyshev(from) == SLIPSTEP_DISTANCE);
        self.pick_free(ring).map_or(Ok(()), |to| self.teleport(to))
    }
}
