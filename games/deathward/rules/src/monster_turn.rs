//! A monster's turn before its own tactic: afflictions, waking and movement.

use super::monster::MonsterId;
use super::{AttackKind, DamageSource, Flow, Monster, MonsterEvent, Plan, World};
use crate::content::effects::{GROPING_CHANCE, WASTING_DAMAGE};
use crate::content::gear::WHISPER_RADIUS;
use crate::content::monsters::{GOLEM_WAKES_WITHIN, PATIENCE};
use crate::content::{Affliction, Gear, MonsterKind, TerrainKind};
use stairwell_grid::{Dir, Point};
use strum::EnumCount;

/// Awake monsters block a path only within this distance, as the others will have moved.
const CROWD_RADIUS: i16 = 3;
/// A monster queues in a corridor rather than take a longer detour than this.
const LONGEST_DETOUR: i16 = 8;

impl World {
    pub(super) fn act_for(&mut self, id: MonsterId) -> Flow {
        let before = self.monster(id);
        if before.timers == [0; Affliction::COUNT] {
            return self.choose_for(id);
        }
        // Count these down first, as the action may renew them by striking armour.
        for (affliction, source) in
            [(Affliction::Burning, DamageSource::Burning), (Affliction::Envenomed, DamageSource::Venom)]
        {
            if before.is(affliction) {
                self.monster_mut(id).count_down(affliction);
                self.hurt(id, WASTING_DAMAGE, source);
            }
        }
        if self.monster(id).is_alive() && !before.is(Affliction::Stunned) {
            self.choose_for(id)?;
        }
        for affliction in [Affliction::Afraid, Affliction::Confused, Affliction::Enraged, Affliction::Weak] {
            self.monster_mut(id).count_down(affliction);
        }
        Ok(())
    }

    fn choose_for(&mut self, id: MonsterId) -> Flow {
        if matches!(self.monster(id).plan, Plan::Dazed(_) | Plan::Heap(_)) {
            return self.use_tactic(id);
        }
        if self.monster(id).asleep && !self.wakes(id) {
            return Ok(());
        }
        let monster = self.monster(id);
        let is_fooled = self.run.hero.is_hidden && !monster.kind.is_ethereal();
        if self.gives_up(id, is_fooled) {
            return Ok(());
        }
        if is_fooled {
            self.monster_mut(id).drop_wind_up();
        }
        match monster.kind {
            MonsterKind::Golem if is_fooled => self.step_toward(id, self.at()),
            MonsterKind::Orc if is_fooled => self.regroup(id),
            _ if is_fooled && !self.run.dice.percent(GROPING_CHANCE) => Ok(()),
            _ if is_fooled => self.step_at_random(id),
            _ if monster.is(Affliction::Afraid) => self.step_away(id),
            _ if monster.is(Affliction::Confused) => self.step_at_random(id),
            _ if monster.is(Affliction::Enraged) => self.go_for_nearest(id, true),
            _ => self.use_tactic(id),
        }
    }

    fn wakes(&mut self, id: MonsterId) -> bool {
        let (Monster { kind, at, masked, .. }, hero) = (self.monster(id), &self.run.hero);
        // A boss in its arena hears the hero come in, and pays no heed before that.
        let is_at_post = kind.is_boss() && self.is_in_arena(at);
        let is_near = if is_at_post { self.is_in_arena(hero.at) } else { self.visible.contains(at) };
        if masked || !is_near || (hero.is_hidden && !kind.is_ethereal()) {
            return false;
        }
        let distance = at.chebyshev(hero.at);
        let is_hushed = hero.wears(Gear::Whisperstep) && !hero.was_heard;
        if (kind == MonsterKind::Golem && distance > GOLEM_WAKES_WITHIN)
            || (is_hushed && distance > WHISPER_RADIUS)
        {
            return false;
        }
        self.run.hero.was_heard |=
            is_hushed && self.place().terrain.room_of(at) == self.place().terrain.room_of(self.at());
        self.monster_mut(id).asleep = false;
        self.emit_for(id, MonsterEvent::Woke);
        true
    }

    fn gives_up(&mut self, id: MonsterId, is_fooled: bool) -> bool {
        let sees_player = !is_fooled && self.visible.contains(self.monster(id).at);
        let monster = self.monster_mut(id);
        if monster.kind.is_tireless() || monster.kind == MonsterKind::Orc {
            return false;
        }
        monster.unseen_for =
            if sees_player { Some(0) } else { monster.unseen_for.map(|actions| actions + 1) };
        monster.asleep = monster.unseen_for.take_if(|actions| *actions > PATIENCE).is_some();
        monster.asleep
    }

    /// A plain blow at the nearest creature, or a step toward it. Rage prefers a monster; orcs prefer the player.
    pub(super) fn go_for_nearest(&mut self, id: MonsterId, is_enraged: bool) -> Flow {
        let at = self.monster(id).at;
        let is_prey = |other: &Monster| {
            other.at != at && !other.masked && (is_enraged || other.kind != MonsterKind::Orc)
        };
        let with_distance = |prey| (self.monster(prey).at.chebyshev(at), prey);
        let prey = self.monsters_where(is_prey).into_iter().map(with_distance).min();
        let to_player = at.chebyshev(self.at());
        match prey.filter(|&(distance, _)| distance < to_player || (is_enraged && distance == to_player)) {
            Some((1, prey)) => {
                let damage = self.roll_for(id, AttackKind::Blow);
                self.hurt(prey, damage, DamageSource::Brawl);
                Ok(())
            }
            Some((_, prey)) => self.step_toward(id, self.monster(prey).at),
            None => self.close_and_strike(id),
        }
    }

    pub(super) fn close_and_strike(&mut self, id: MonsterId) -> Flow {
        if self.monster(id).at.chebyshev(self.at()) == 1 {
            self.attack_player(id, AttackKind::Blow)
        } else {
            self.step_toward(id, self.at())
        }
    }

    /// Follows a shortest path: round other monsters if possible, and otherwise queuing behind them.
    pub(super) fn step_toward(&mut self, id: MonsterId, goal: Point) -> Flow {
        let Monster { kind, at, .. } = self.monster(id);
        let dir = if kind.is_ethereal() {
            let gap = |dir: Dir| (at + dir).squared_distance(goal);
            let nearer = Dir::ALL.into_iter().filter(|&dir| gap(dir) < at.squared_distance(goal));
            nearer.filter(|&dir| self.is_free_for(kind, at + dir)).min_by_key(|&dir| gap(dir))
        } else {
            self.find_way(at, goal)
        };
        self.step_monster(id, dir)
    }

    fn find_way(&mut self, from: Point, goal: Point) -> Option<Dir> {
        let is_in_way = |other: &Monster| other.asleep || other.at.chebyshev(from) <= CROWD_RADIUS;
        self.way_round(is_in_way, true, from, goal, from.chebyshev(goal) + LONGEST_DETOUR)
            .or_else(|| self.way_round(|other| other.asleep, false, from, goal, i16::MAX))
            .or_else(|| self.way_round(|_| false, false, from, goal, i16::MAX))
    }

    /// The first step of a path of at most `limit` steps that avoids whoever `blocks`.
    fn way_round(
        &mut self,
        blocks: impl Fn(&Monster) -> bool,
        avoids_fire: bool,
        from: Point,
        goal: Point,
        limit: i16,
    ) -> Option<Dir> {
        let index = self.index();
        let (level, open) = (&self.run.levels[index], &mut self.scratch.open);
        open.clone_from(&self.dungeon.places[index].terrain.open);
        open.remove(self.run.hero.at);
        level.fires.iter().filter(|_| avoids_fire).for_each(|&(at, _)| open.remove(at));
        level.vendor.iter().for_each(|vendor| open.remove(vendor.at));
        level.living().filter(|other| blocks(other)).for_each(|other| open.remove(other.at));
        self.scratch.first_king_step(from, goal, limit)
    }

    pub(super) fn step_away(&mut self, id: MonsterId) -> Flow {
        let (Monster { kind, at, .. }, player) = (self.monster(id), self.at());
        let remoteness = |at: Point| (at.chebyshev(player), at.squared_distance(player));
        let ways = Dir::ALL
            .into_iter()
            .filter(|&dir| self.is_free_for(kind, at + dir) && remoteness(at + dir) > remoteness(at));
        self.step_monster(id, ways.max_by_key(|&dir| remoteness(at + dir)))
    }

    fn step_at_random(&mut self, id: MonsterId) -> Flow {
        let dir = self.run.dice.choose(&Dir::ALL);
        self.step_monster(id, Some(dir))
    }

    pub(super) fn step_monster(&mut self, id: MonsterId, dir: Option<Dir>) -> Flow {
        let Monster { kind, at: from, .. } = self.monster(id);
        let is_at_home = |to| kind != MonsterKind::Angler || self.is_on(TerrainKind::Water, to);
        match dir.map(|dir| from + dir).filter(|&to| self.is_free_for(kind, to) && is_at_home(to)) {
            Some(to) => self.put_monster(id, to, MonsterEvent::Moved { from }),
            None => Ok(()),
        }
    }

    pub(super) fn put_monster(&mut self, id: MonsterId, to: Point, how: MonsterEvent) -> Flow {
        self.monster_mut(id).at = to;
        self.emit_for(id, how);
        self.monster_meets_water(id, matches!(how, MonsterEvent::Moved { .. }));
        self.monster_steps_on_trap(id)
    }
}
