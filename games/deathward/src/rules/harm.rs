//! Harm to monsters, and their deaths.

use super::level::Pile;
use super::monster::MonsterId;
use super::{Deed, Ending, Fact, Harm, Holder, Monster, World, generate};
use crate::content::consumables::{FIRESTORM, THUNDERCLAP};
use crate::content::monsters::{GOLEM_FIRE, GOLEM_STEEL};
use crate::content::{Affliction, Kind, Span, Trap};

/// `hundredths` of `amount`, to the nearest whole number, halves up.
pub(super) fn scaled(amount: u16, hundredths: u32) -> u16 {
    u16::try_from((u32::from(amount) * hundredths + 50) / 100).unwrap_or(u16::MAX)
}

impl World {
    /// Gives the damage that the monster took.
    pub(super) fn hurt(&mut self, id: MonsterId, damage: u16, harm: Harm) -> u16 {
        let Monster { kind, hp, .. } = self.monster(id);
        let damage = match (kind, harm) {
            _ if hp == 0 => return 0,
            (Kind::Golem, Harm::Burning | Harm::Firestorm | Harm::Trap(Trap::Glyph)) => {
                scaled(damage, GOLEM_FIRE)
            }
            (
                Kind::Golem,
                Harm::Blow | Harm::Crit | Harm::Cleave | Harm::Thorns | Harm::Trap(Trap::Dart | Trap::Pit),
            ) => scaled(damage, GOLEM_STEEL),
            _ => damage,
        };
        self.unmask(id);
        let monster = self.monster_mut(id);
        (monster.hp, monster.asleep) = (hp.saturating_sub(damage), false);
        self.tell_of(id, Deed::Hurt { damage, harm });
        if damage >= hp {
            self.slay(id, harm);
        }
        damage.min(hp)
    }

    pub(super) fn unmask(&mut self, id: MonsterId) {
        let monster = self.monster_mut(id);
        if std::mem::take(&mut monster.masked) {
            monster.asleep = false;
            self.tell_of(id, Deed::Unmasked);
        }
    }

    /// Keeps the longer time.
    pub(super) fn afflict(&mut self, id: MonsterId, affliction: Affliction, length: u8) {
        // A stun given while monsters act would else be counted down before it had cost anything.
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
            self.tell_of(id, Deed::Afflicted(affliction));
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
        self.tell(Fact::Firestorm);
        self.hurt_all_in_sight(FIRESTORM, Harm::Firestorm);
    }

    pub(super) fn thunderclap(&mut self) {
        self.tell(Fact::Thunderclap);
        self.hurt_all_in_sight(THUNDERCLAP, Harm::Thunder);
    }

    fn hurt_all_in_sight(&mut self, damage: Span, harm: Harm) {
        for id in self.monsters_where(|monster| self.visible.contains(monster.at)) {
            let damage = self.roll(damage);
            self.hurt(id, damage, harm);
        }
    }

    fn slay(&mut self, id: MonsterId, harm: Harm) {
        let Monster { kind, at, .. } = self.monster(id);
        self.tell_of(id, Deed::Died(harm));
        let has_loot = harm != Harm::Brawl && self.run.dice.percent(kind.breed().loot_chance);
        let rolls = if has_loot { self.roll(kind.breed().loot_rolls) } else { 0 };
        let items = (0..rolls).map(|_| generate::loot(&mut self.run.dice, self.run.floor)).collect();
        // What dies in the stone falls out of it.
        let open = &self.place().stone.open;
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
        if kind == Kind::Warden {
            self.end(Ending::Won);
        }
    }
}
