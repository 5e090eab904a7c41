//! The player's attacks: the weapon's traits, its coat, and boots that push.

use super::monster::MonsterId;
use super::{DamageSource, Flow, HeroEvent, Monster, MonsterEvent, World};
use crate::content::gear::*;
use crate::content::{Affliction, MonsterKind, scaled};
use stairwell_grid::Dir;

impl World {
    pub(super) fn strike(&mut self, target: MonsterId) -> Flow {
        self.expose_hero();
        if self.monster(target).masked {
            self.unmask(target);
            return Ok(());
        }
        self.emit(HeroEvent::Swung { at: self.monster(target).at });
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
        match self.run.hero.piece(Slot::Boots).gear {
            Gear::IronshodBoots => self.push(target),
            Gear::ThorsBoots => beside.into_iter().try_for_each(|id| self.push(id)),
            _ => Ok(()),
        }
    }

    fn land(&mut self, id: MonsterId, blow: u16, source: DamageSource, traits: &[Trait]) {
        let dealt = self.hurt(id, with_shock(blow, traits, self.monster(id).kind), source);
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
        match to.filter(|&to| monster.is_alive() && !monster.masked && self.is_free_for(monster.kind, to)) {
            Some(to) => {
                self.monster_mut(id).drop_wind_up();
                self.put_monster(id, to, MonsterEvent::Pushed { from })
            }
            None => Ok(()),
        }
    }
}

pub(super) fn with_shock(blow: u16, traits: &[Trait], target: MonsterKind) -> u16 {
    if traits.contains(&Trait::Shock) && target.is_ethereal() { scaled(blow, SHOCK) } else { blow }
}
