//! Damage to monsters, their afflictions and their deaths.

use super::level::Pile;
use super::monster::MonsterId;
use super::{DamageSource, Ending, HeroEvent, Holder, Item, Monster, MonsterEvent, Piece, World, generate};
use crate::content::bosses::{Boss, LONGEST_BOSS_STUN};
use crate::content::consumables::{FIRESTORM, THUNDERCLAP};
use crate::content::monsters::{GOLEM_FIRE, GOLEM_STEEL};
use crate::content::{Affliction, MonsterKind, Span, TerrainKind, Trap, scaled};

impl World {
    /// Returns the damage that the monster took.
    pub(super) fn hurt(&mut self, id: MonsterId, damage: u16, source: DamageSource) -> u16 {
        let Monster { kind, hp, .. } = self.monster(id);
        if hp == 0 || (source.is_fire() && self.is_in_water(id)) {
            return 0;
        }
        let damage = damage_felt(kind, damage, source);
        self.unmask(id);
        let monster = self.monster_mut(id);
        (monster.hp, monster.asleep) = (hp.saturating_sub(damage), false);
        self.emit_for(id, MonsterEvent::Hurt { damage, source });
        if damage < hp {
            self.change_phase(id, hp);
        } else if !self.collapse(id, source) {
            self.slay(id, source);
        }
        damage.min(hp)
    }

    pub(super) fn is_in_water(&self, id: MonsterId) -> bool {
        let Monster { kind, at, .. } = self.monster(id);
        self.is_on(TerrainKind::Water, at) && !kind.is_ethereal()
    }

    pub(super) fn unmask(&mut self, id: MonsterId) {
        let monster = self.monster_mut(id);
        if std::mem::take(&mut monster.masked) {
            monster.asleep = false;
            self.emit_for(id, MonsterEvent::Unmasked);
        }
    }

    /// If it is already afflicted, the longer time stands.
    pub(super) fn afflict(&mut self, id: MonsterId, affliction: Affliction, length: u8) {
        let length = match affliction {
            Affliction::Burning if self.is_in_water(id) => return,
            _ if Boss::of(self.monster(id).kind).is_none() => length,
            Affliction::Afraid | Affliction::Confused | Affliction::Enraged => return,
            Affliction::Stunned => length.min(LONGEST_BOSS_STUN),
            Affliction::Burning | Affliction::Envenomed | Affliction::Weak => length,
        };
        // Otherwise a stun given while monsters act would be counted down before it had any effect.
        let length = length + u8::from(affliction == Affliction::Stunned && self.in_monster_phase);
        let monster = self.monster_mut(id);
        if !monster.is_alive() || monster.masked {
            return;
        }
        let is_news = !monster.is(affliction);
        monster.timers[affliction as usize] = length.max(monster.timers[affliction as usize]);
        if matches!(affliction, Affliction::Afraid | Affliction::Confused | Affliction::Enraged) {
            monster.drop_wind_up();
        }
        if is_news {
            self.emit_for(id, MonsterEvent::Afflicted(affliction));
        }
    }

    /// Stuns all within `radius`, through walls, and breaks their wind-ups.
    pub(super) fn hold_all(&mut self, radius: i16, turns: u8) {
        for id in self.monsters_where(|monster| monster.at.chebyshev(self.at()) <= radius) {
            self.monster_mut(id).drop_wind_up();
            self.afflict(id, Affliction::Stunned, turns);
        }
    }

    pub(super) fn firestorm(&mut self) {
        self.emit(HeroEvent::Firestorm);
        self.hurt_all_in_sight(FIRESTORM, DamageSource::Firestorm);
    }

    pub(super) fn thunderclap(&mut self) {
        self.emit(HeroEvent::Thunderclap);
        self.hurt_all_in_sight(THUNDERCLAP, DamageSource::Thunder);
    }

    fn hurt_all_in_sight(&mut self, damage: Span<u16>, source: DamageSource) {
        for id in self.monsters_where(|monster| self.visible.contains(monster.at)) {
            let damage = self.roll(damage);
            self.hurt(id, damage, source);
        }
    }

    pub(super) fn slay(&mut self, id: MonsterId, source: DamageSource) {
        let Monster { kind, at, .. } = self.monster(id);
        self.emit_for(id, MonsterEvent::Died(source));
        let items = self.roll_loot(id, source);
        // A monster that dies inside a wall leaves its body on the nearest open tile.
        let open = &self.place().terrain.open;
        let at = if open.contains(at) {
            at
        } else {
            open.points().min_by_key(|tile| tile.manhattan(at)).unwrap_or(at)
        };
        let is_seen = self.sees(at);
        let level = self.level_mut();
        let is_bare = level.piles.iter().all(|pile| pile.at != at);
        level.noticed.set(at, is_seen || (!is_bare && level.noticed.contains(at)));
        level.piles.retain(|pile| pile.at != at || !pile.items.is_empty());
        level.piles.push(Pile { at, holder: Holder::Body(kind), items });
        if kind == MonsterKind::Puffball {
            self.bursting.push(id);
        }
        if kind.is_boss() {
            self.clear_arena();
        }
        if kind.is_warden() {
            self.end(Ending::Won);
        } else if kind.is_boss() {
            self.emit(HeroEvent::StairsOpened);
        }
    }

    /// A boss leaves its own whatever kills it, and a cutpurse what it stole.
    fn roll_loot(&mut self, id: MonsterId, source: DamageSource) -> Vec<Item> {
        let Monster { kind, purse, is_minion, .. } = self.monster(id);
        let boss = Boss::of(kind);
        let may_have_loot = boss.is_some()
            || (!matches!(source, DamageSource::Brawl | DamageSource::Crossfire) && !is_minion);
        let has_loot = may_have_loot && self.run.dice.percent(kind.breed().loot_chance);
        let rolls = if has_loot { self.roll(kind.breed().loot_rolls) } else { 0 };
        let trophy = boss.and_then(|boss| boss.trophy).map(|gear| Item::Piece(Piece::plain(gear)));
        let rolled = (0..rolls).map(|_| generate::loot(&mut self.run.dice, self.run.floor));
        trophy.into_iter().chain((purse > 0).then_some(Item::Gold(purse))).chain(rolled).collect()
    }
}

/// Only a golem feels more or less than it is dealt.
pub(super) fn damage_felt(kind: MonsterKind, damage: u16, source: DamageSource) -> u16 {
    use DamageSource::{
        Blow, Brawl, Burning, Burst, Cleave, Crit, Crossfire, Fall, Fire, Firestorm, Thorns, Thunder, Venom,
    };
    match source {
        _ if kind != MonsterKind::Golem => damage,
        Burning | Fire | Firestorm | DamageSource::Trap(Trap::Glyph) => scaled(damage, GOLEM_FIRE),
        Blow | Crit | Cleave | Thorns | DamageSource::Trap(Trap::Dart | Trap::Pit) => {
            scaled(damage, GOLEM_STEEL)
        }
        Venom | Thunder | Brawl | Crossfire | Burst | Fall | DamageSource::Trap(Trap::Gas | Trap::Alarm) => {
            damage
        }
    }
}
