//! The tactics of Wild's eight monsters.

use super::monster::MonsterId;
use super::{DamageSource, Flow, Monster, MonsterEvent, Plan, World};
use crate::content::monsters::*;
use crate::content::{AttackKind, TerrainKind};
use stairwell_grid::{Dir, Rect};

impl World {
    /// Winds up an attack if it can be aimed, and otherwise comes nearer.
    pub(super) fn aim_or_approach(&mut self, id: MonsterId, attack: AttackKind) -> Flow {
        match self.aim(id, attack) {
            Some(strike) => self.announce(id, strike),
            None => self.step_toward(id, self.at()),
        }
    }

    /// It keeps to the water.
    pub(super) fn angler_tactic(&mut self, id: MonsterId) -> Flow {
        if let Some(strike) = self.aim(id, AttackKind::Hook) {
            return self.announce(id, strike);
        }
        let (at, hero) = (self.monster(id).at, self.at());
        let ways = Dir::ALL
            .into_iter()
            .filter(|&dir| self.is_on(TerrainKind::Water, at + dir) && self.is_free(at + dir));
        let gap = |dir: &Dir| (at + *dir).squared_distance(hero);
        self.step_monster(id, ways.filter(|dir| gap(dir) < at.squared_distance(hero)).min_by_key(gap))
    }

    pub(super) fn cutpurse_tactic(&mut self, id: MonsterId) -> Flow {
        let Monster { at, purse, .. } = self.monster(id);
        if purse > 0 {
            return self.make_off(id);
        }
        let is_beside = at.chebyshev(self.at()) == 1;
        self.close_and_strike(id)?;
        let gold = self.run.hero.gold.div_ceil(CUTPURSE_SHARE);
        if is_beside && gold > 0 && self.monster(id).is_alive() && !self.run.hero.is_sheltered() {
            self.run.hero.gold -= gold;
            self.monster_mut(id).purse = gold;
            self.emit_for(id, MonsterEvent::Stole(gold));
        }
        Ok(())
    }

    /// It runs while it sees the hero, and stops now and then to count.
    fn make_off(&mut self, id: MonsterId) -> Flow {
        if !self.has_eyeline(self.monster(id).at, CUTPURSE_SHY_WITHIN) {
            return Ok(());
        }
        if self.next_beat(id) % CUTPURSE_RUN == CUTPURSE_RUN - 1 {
            self.monster_mut(id).plan = Plan::Rest(CUTPURSE_COUNTING);
        }
        self.step_away(id)
    }

    /// Beside the hero it strikes and guards by turns.
    pub(super) fn turnkey_tactic(&mut self, id: MonsterId) -> Flow {
        match self.aim(id, AttackKind::Riposte) {
            Some(guard) if self.next_beat(id) % 2 == 1 => self.announce(id, guard),
            _ => self.close_and_strike(id),
        }
    }

    /// Returns the count as it was.
    pub(super) fn next_beat(&mut self, id: MonsterId) -> u8 {
        let beat = &mut self.monster_mut(id).beat;
        std::mem::replace(beat, beat.wrapping_add(1))
    }

    /// In place of a rattler's death, its bones fly off in a heap. Returns whether they did.
    pub(super) fn collapse(&mut self, id: MonsterId, source: DamageSource) -> bool {
        let Monster { kind, at: from, plan, beat: risings, .. } = self.monster(id);
        if kind != MonsterKind::Rattler
            || matches!(plan, Plan::Heap(_))
            || risings >= RATTLER_RISINGS
            || source.is_fire()
        {
            return false;
        }
        let (hero, seen) = (self.at(), self.visible.clone());
        let ring = Rect::around(from, RATTLER_SCATTER).points();
        let to = self.pick_free(ring.filter(|&at| seen.contains(at) && at.chebyshev(hero) > RATTLER_SCATTER));
        // At the brink it stays, for the same blow to send it over.
        let is_blow = matches!(source, DamageSource::Blow | DamageSource::Crit);
        let to = to.filter(|_| !is_blow || self.drop_behind(hero, from).is_none());
        let monster = self.monster_mut(id);
        (monster.hp, monster.plan, monster.at) = (1, Plan::Heap(RATTLER_RISES_AFTER), to.unwrap_or(from));
        monster.timers.fill(0);
        self.emit_for(id, MonsterEvent::Collapsed { from });
        true
    }

    pub(super) fn rise(&mut self, id: MonsterId) {
        self.next_beat(id);
        let monster = self.monster_mut(id);
        monster.hp = monster.kind.breed().hp;
        self.emit_for(id, MonsterEvent::Rose);
    }
}
