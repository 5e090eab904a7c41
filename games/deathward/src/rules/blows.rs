//! The player's blows: the weapon's traits, its coat, and boots that kick.

use super::harm::scaled;
use super::monster::MonsterId;
use super::{Deed, Fact, Flow, Harm, Monster, World};
use crate::content::Affliction;
use crate::content::gear::*;
use stairwell_grid::Dir;

impl World {
    pub(super) fn strike(&mut self, target: MonsterId) -> Flow {
        self.give_away();
        if self.monster(target).masked {
            self.unmask(target);
            return Ok(());
        }
        self.tell(Fact::Swung { at: self.monster(target).at });
        let Spec { damage, traits, .. } = self.run.hero.piece(Slot::Weapon).gear.spec();
        let roll = self.roll(damage);
        let crits = traits.contains(Traits::CRIT) && self.run.dice.percent(CRIT_CHANCE);
        let blow = self.run.hero.blow(roll);
        let (blow, harm) = if crits { (scaled(blow, CRIT), Harm::Crit) } else { (blow, Harm::Blow) };
        let beside = self.monsters_where(|monster| monster.at.chebyshev(self.at()) == 1);

        self.land(target, blow, harm, traits);
        self.smear(target);
        for &id in beside.iter().filter(|&&id| id != target && traits.contains(Traits::CLEAVE)) {
            self.land(id, (blow / 2).max(1), Harm::Cleave, traits);
        }
        match self.run.hero.piece(Slot::Boots).gear {
            Gear::IronshodBoots => self.push(target),
            Gear::ThorsBoots => beside.into_iter().try_for_each(|id| self.push(id)),
            _ => Ok(()),
        }
    }

    fn land(&mut self, id: MonsterId, blow: u16, harm: Harm, traits: Traits) {
        let shocks = traits.contains(Traits::SHOCK) && self.monster(id).kind.is_ethereal();
        let dealt = self.hurt(id, if shocks { scaled(blow, SHOCK) } else { blow }, harm);
        if traits.contains(Traits::LIFESTEAL) {
            self.heal(dealt / 2);
        }
        for (needed, chance, affliction, length) in AFFLICTING_TRAITS {
            if traits.contains(needed) && self.run.dice.percent(chance) {
                self.afflict(id, affliction, length);
            }
        }
        if traits.contains(Traits::STAGGER) {
            let before = self.monster(id).staggers;
            self.monster_mut(id).staggers = (before + 1) % STAGGER_EVERY;
            if before == 0 {
                self.afflict(id, Affliction::Stunned, STAGGER_STUN);
            }
        }
    }

    fn smear(&mut self, id: MonsterId) {
        let Some(coat) = &mut self.run.coat else { return };
        coat.blows -= 1;
        if let Some((affliction, length)) = coat.potion.coating() {
            self.afflict(id, affliction, length);
        }
        if self.run.coat.take_if(|coat| coat.blows == 0).is_some() {
            self.tell(Fact::CoatWoreOff);
        }
    }

    fn push(&mut self, id: MonsterId) -> Flow {
        let monster @ Monster { at: from, .. } = self.monster(id);
        let to = Dir::of(from - self.at()).map(|away| from + away);
        match to.filter(|&to| monster.is_alive() && !monster.masked && self.is_free_for(monster.kind, to)) {
            Some(to) => {
                self.monster_mut(id).drop_wind_up();
                self.put_monster(id, to, Deed::Pushed { from })
            }
            None => Ok(()),
        }
    }
}
