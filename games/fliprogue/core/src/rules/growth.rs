//! Experience, levels, gear and perks.

use super::{Event, Refusal, World};
use crate::content::heroes::{FIRST_GIFT_LEVEL, SECOND_GIFT_LEVEL};
use crate::content::{Perk, Slot, Species, perks};

impl World {
    pub(super) fn pay_for_kill(&mut self, species: Species) {
        let hero = &mut self.hero;
        hero.gain_gold(species.stats().gold);
        hero.xp = hero.xp.saturating_add(species.stats().xp.into());
        while self.hero.next_level_at().is_some_and(|xp| self.hero.xp >= xp) {
            self.gain_level();
        }
    }

    fn gain_level(&mut self) {
        let stats = self.hero.class.stats();
        self.hero.level += 1;
        self.hero.toughen(1);
        match self.hero.level {
            FIRST_GIFT_LEVEL if stats.bonus_shots > 0 => self.hero.gain_shots(stats.bonus_shots),
            FIRST_GIFT_LEVEL => self.improve(Slot::Offhand),
            SECOND_GIFT_LEVEL => self.improve(stats.weapon),
            _ => {}
        }
        self.emit(Event::ReachedLevel(self.hero.level));
    }

    pub(super) fn improve(&mut self, slot: Slot) {
        self.hero.gear[slot as usize] += 1;
        if slot == Slot::Head {
            self.hero.toughen(1);
        }
        self.emit(Event::Improved(slot));
    }

    pub(super) fn learn(&mut self, perk: Perk) -> Result<(), Refusal> {
        let hero = &mut self.hero;
        if hero.perks_owed() == 0 || hero.has(perk) || !hero.class.stats().perks.contains(&perk) {
            return Err(Refusal::Impossible);
        }
        hero.perks |= 1 << perk as u8;
        match perk {
            Perk::IronHeart => hero.toughen(hero.max_hp.div_ceil(perks::IRON_HEART_ONE_IN)),
            Perk::TrapEye => hero.dexterity += 1,
            Perk::QuartzMind => hero.gain_shots(perks::QUARTZ_MIND_GIFT),
            _ => {}
        }
        self.emit(Event::Learned(perk));
        Ok(())
    }

    /// For a perk that works only sometimes. Without the perk, nothing is rolled.
    pub(super) fn perk_works(&mut self, perk: Perk) -> bool {
        self.hero.has(perk)
            && match perk {
                _ if !self.rules().has_sure_perks => self.dice.percent(perk.chance()),
                Perk::Riposte => matches!(self.events.first(), Some(Event::Rested)),
                _ => self.hero.tally == perks::PERIOD - 1,
            }
    }

    /// Whether the hero has a perk, under rules that give it its sure form.
    pub(super) fn has_sure(&self, perk: Perk) -> bool {
        self.hero.has(perk) && self.rules().has_sure_perks
    }

    /// Nothing unless the hero has a perk that works by count.
    pub(super) fn tally(&self) -> Option<u8> {
        perks::COUNTED.iter().any(|&perk| self.has_sure(perk)).then_some(self.hero.tally)
    }

    pub(super) fn count_attack(&mut self) {
        self.hero.tally = self.tally().map_or(0, |tally| (tally + 1) % perks::PERIOD);
    }
}
