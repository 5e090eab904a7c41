//! The tactic of Wild's bosses, and the rules of their arenas.
//!
//! Invariant: a boss winds up every attack. Nothing of its arena outlasts the hero's leaving, so the
//! antechamber is safe and no boss can be worn down from the door.

use super::monster::MonsterId;
use super::{Flow, HeroEvent, Monster, MonsterEvent, World};
use super::{Plan, Strike};
use crate::content::AttackKind;
use crate::content::MonsterKind;
use crate::content::bosses::{Boss, Phase};
use crate::content::{Affliction, TerrainKind};
use stairwell_grid::{Point, Rect};

/// Minions arrive this near to the boss, and never beside the hero.
const CALL_RADIUS: i16 = 3;

impl World {
    pub(super) fn boss_tactic(&mut self, id: MonsterId) -> Flow {
        match self.next_attack(id) {
            Some(strike) => self.begin_attack(id, strike),
            None => self.step_toward(id, self.at()),
        }
    }

    /// After one of its attacks has landed.
    pub(super) fn press_on(&mut self, id: MonsterId) -> Flow {
        let boss = self.monster(id);
        let is_ready = boss.is_alive()
            && boss.plan == Plan::Free
            && !boss.is(Affliction::Stunned)
            && !self.run.hero.is_hidden;
        match self
            .phase_of(id)
            .filter(|phase| phase.is_relentless && is_ready)
            .and_then(|_| self.next_attack(id))
        {
            Some(strike) => self.begin_attack(id, strike),
            None => Ok(()),
        }
    }

    fn begin_attack(&mut self, id: MonsterId, strike: Strike) -> Flow {
        self.next_beat(id);
        self.announce(id, strike)
    }

    fn next_attack(&self, id: MonsterId) -> Option<Strike> {
        let (Monster { at, beat, .. }, phase) = (self.monster(id), self.phase_of(id)?);
        let has_room = self.minions().len() + phase.minions.len() <= phase.most_minions();
        let calls = (has_room && beat % phase.calls_every == 1).then_some(AttackKind::Call);
        let attacks = if at.chebyshev(self.at()) == 1 { phase.near } else { phase.far };
        let in_order = attacks.iter().cycle().skip(beat.into()).take(attacks.len()).copied();
        calls.into_iter().chain(in_order).find_map(|attack| self.aim(id, attack))
    }

    fn phase_of(&self, id: MonsterId) -> Option<&'static Phase> {
        let Monster { kind, hp, .. } = self.monster(id);
        Boss::of(kind).map(|boss| &boss.phases[boss.phase_at(hp)])
    }

    /// After a wound that a boss survives.
    pub(super) fn change_phase(&mut self, id: MonsterId, hp_before: u16) {
        let Monster { kind, hp, .. } = self.monster(id);
        if let Some(boss) = Boss::of(kind).filter(|boss| boss.phase_at(hp) > boss.phase_at(hp_before)) {
            self.monster_mut(id).beat = 0;
            self.emit_for(id, MonsterEvent::ChangedPhase(boss.phase_at(hp) as u8));
        }
    }

    pub(super) fn call_minions(&mut self, boss: MonsterId) -> Flow {
        for &kind in self.phase_of(boss).map_or(&[][..], |phase| phase.minions) {
            let near = Rect::around(self.monster(boss).at, CALL_RADIUS).points();
            let suits = |at| !kind.breed().swims || self.is_on(TerrainKind::Water, at);
            let spots: Vec<Point> =
                near.filter(|&at| self.is_in_arena(at) && at.chebyshev(self.at()) > 1 && suits(at)).collect();
            let Some(at) = self.pick_free(spots.into_iter()) else { continue };
            let id = self.level().monsters.len();
            self.level_mut().monsters.push(Monster {
                asleep: false,
                is_minion: true,
                ..Monster::new(kind, at)
            });
            self.put_monster(id, at, MonsterEvent::Summoned)?;
        }
        Ok(())
    }

    pub(super) fn is_in_arena(&self, at: Point) -> bool {
        self.place().terrain.arena().is_some_and(|arena| arena.area.contains(at))
    }

    /// Whether this floor's boss lives, which keeps its stairs shut.
    pub fn are_stairs_sealed(&self) -> bool {
        self.place().terrain.arena().is_some() && self.level().living().any(|monster| monster.kind.is_boss())
    }

    /// While the hero is outside, the boss is whole and asleep at its post.
    pub(super) fn reset_arena_if_left(&mut self) {
        let Some(arena) = self.place().terrain.arena().filter(|arena| !arena.area.contains(self.at())) else {
            return;
        };
        for id in self.monsters_where(|monster| monster.kind.is_boss()) {
            let before = self.monster(id);
            let is_home = before.at == arena.post || !self.is_free(arena.post);
            if is_home && before.asleep && before.hp == before.kind.breed().hp && self.minions().is_empty() {
                continue;
            }
            self.emit(HeroEvent::LeftArena);
            self.clear_arena();
            let post = if before.at == arena.post { Some(before.at) } else { self.nearest_free(arena.post) };
            *self.monster_mut(id) =
                Monster { energy: before.energy, ..Monster::new(before.kind, post.unwrap_or(before.at)) };
        }
    }

    /// Sends the minions away, and puts out the fires.
    pub(super) fn clear_arena(&mut self) {
        for id in self.minions() {
            self.emit_for(id, MonsterEvent::Dismissed);
            self.monster_mut(id).hp = 0;
        }
        self.level_mut().fires.clear();
    }

    /// The boss that called a monster, if one did.
    pub(super) fn master_of(&self, id: MonsterId) -> Option<MonsterKind> {
        let mut kinds = self.level().monsters.iter().map(|monster| monster.kind);
        self.monster(id).is_minion.then(|| kinds.find(|kind| kind.is_boss()))?
    }

    fn minions(&self) -> Vec<MonsterId> {
        self.monsters_where(|monster| monster.is_minion)
    }
}
