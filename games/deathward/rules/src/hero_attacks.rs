//! The player's attacks: the weapon's traits, its coat, and boots that push.

use super::monster::MonsterId;
use super::{DamageSource, Flow, HeroEvent, Monster, MonsterEvent, Plan, World};
use crate::content::attacks::DAZED_DAMAGE;
use crate::content::bosses::Boss;
use crate::content::gear::*;
use crate::content::{Affliction, AttackKind, MonsterKind, scaled};
use stairwell_grid::Dir;

impl World {
    pub(super) fn strike(&mut self, target: MonsterId) -> Flow {
        self.expose_hero();
        if self.monster(target).masked {
            self.unmask(target);
            return Ok(());
        }
        self.emit(HeroEvent::Swung { at: self.monster(target).at });
        if matches!(self.monster(target).plan, Plan::Strike(it) if it.attack == AttackKind::Riposte) {
            self.monster_mut(target).plan = Plan::Free;
            return self.attack_player(target, AttackKind::Riposte);
        }
        let Spec { damage, traits, .. } = self.run.hero.piece(Slot::Weapon).gear.spec();
        let roll = self.roll(damage);
        let crits = traits.contains(&Trait::Crit) && self.run.dice.percent(CRIT_CHANCE);
        let blow = self.run.hero.blow(roll);
        let (blow, source) =
            if crits { (scaled(blow, CRIT), DamageSource::Crit) } else { (blow, DamageSource::Blow) };
        let beside = self.monsters_where(|monster| monster.at.chebyshev(self.at()) == 1);

        self.land(target, blow, source, traits);
        self.apply_coat(target);
        for &id in beside.iter().filter(|&&id| id != target && traits.contains(&Trait::Cleave)) {
            self.land(id, (blow / 2).max(1), DamageSource::Cleave, traits);
        }
        self.knock_monster_over(target)?;
        match self.run.hero.piece(Slot::Boots).gear {
            Gear::IronshodBoots => self.push(target),
            Gear::ThorsBoots => beside.into_iter().try_for_each(|id| self.push(id)),
            _ => Ok(()),
        }
    }

    fn land(&mut self, id: MonsterId, blow: u16, source: DamageSource, traits: &[Trait]) {
        let Monster { kind, plan, .. } = self.monster(id);
        let dealt = self.hurt(id, with_opening(with_shock(blow, traits, kind), traits, plan), source);
        if dealt > 0 && !self.monster(id).is_alive() && self.run.hero.wears(Gear::Reliquary) {
            self.heal(RELIQUARY_HEALING);
        }
        if traits.contains(&Trait::Lifesteal) {
            self.heal(dealt / 2);
        }
        for (chance, affliction, length) in traits.iter().filter_map(|it| it.affliction()) {
            if self.run.dice.percent(chance) {
                self.afflict(id, affliction, length);
            }
        }
        if traits.contains(&Trait::Stagger) {
            let before = self.monster(id).staggers;
            self.monster_mut(id).staggers = (before + 1) % STAGGER_EVERY;
            if before == 0 {
                self.afflict(id, Affliction::Stunned, STAGGER_STUN);
            }
        }
    }

    fn apply_coat(&mut self, id: MonsterId) {
        let Some(coat) = &mut self.run.coat else { return };
        coat.blows -= 1;
        if let Some((affliction, length)) = coat.potion.coating() {
            self.afflict(id, affliction, length);
        }
        if self.run.coat.take_if(|coat| coat.blows == 0).is_some() {
            self.emit(HeroEvent::CoatWoreOff);
        }
    }

    fn push(&mut self, id: MonsterId) -> Flow {
        let monster @ Monster { at: from, .. } = self.monster(id);
        let to = Dir::of(from - self.at()).map(|away| from + away);
        let stands_firm = Boss::of(monster.kind).is_some() || monster.at.chebyshev(self.at()) > 1;
        match to.filter(|&to| {
            monster.is_alive() && !monster.masked && !stands_firm && self.is_free_for(monster.kind, to)
        }) {
            Some(to) => {
                self.monster_mut(id).drop_wind_up();
                self.put_monster(id, to, MonsterEvent::Pushed { from })
            }
            None => Ok(()),
        }
    }
}

/// A blow on a monster that cannot defend itself.
fn with_opening(blow: u16, traits: &[Trait], plan: Plan) -> u16 {
    let blow = if matches!(plan, Plan::Dazed(_)) { scaled(blow, DAZED_DAMAGE) } else { blow };
    if traits.contains(&Trait::Punish) && plan.is_helpless() { scaled(blow, PUNISH) } else { blow }
}

pub(super) fn with_shock(blow: u16, traits: &[Trait], target: MonsterKind) -> u16 {
    if traits.contains(&Trait::Shock) && target.is_ethereal() { scaled(blow, SHOCK) } else { blow }
}
