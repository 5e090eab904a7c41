//! Damage to monsters, and how they take it.

use super::hero::is_low;
use super::monster::{Monster, MonsterId};
use super::{Event, World};
use crate::content::elites::{HEAVIEST_BLOW, MARK_DAMAGE, PLATED_DAMAGE};
use crate::content::monsters::{Ability, BREAK_CHANCE, BREAK_FEAR, CLONE_RADIUS};
use crate::content::{Dose, Perk, Species, Status};
use stairwell_grid::{Dir, Point, Rect};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Harm {
    Blow,
    /// A shot, a bolt or a throw.
    Missile,
    /// Never dodged, and splits nothing.
    Burst,
    /// Burning or poison, which rouses nobody until it kills.
    Wasting,
}

impl World {
    /// The hero's blow or missile. Says whether it landed.
    pub(super) fn attack(&mut self, id: MonsterId, damage: u8, harm: Harm) -> bool {
        let monster @ Monster { species, at, asleep, .. } = &self.floor.monsters[id];
        let damage = match () {
            _ if monster.has(Ability::Plated) => PLATED_DAMAGE,
            _ if harm == Harm::Blow && species.elite().is_some() => damage.min(HEAVIEST_BLOW),
            _ => damage << u8::from(*asleep && self.has_sure(Perk::Veil)),
        };
        let (species, at, stats) = (*species, *at, species.stats());
        let dodge = if harm == Harm::Blow { stats.dodges_blows } else { stats.dodges_missiles };
        let lands = !self.dice.percent(dodge);
        if lands {
            self.wound(id, damage, harm);
        } else {
            self.rouse(id);
            self.emit(Event::Dodged { species, at });
        }
        lands
    }

    pub(super) fn wound(&mut self, id: MonsterId, damage: u8, harm: Harm) {
        let Monster { species, at, hp, hidden, statuses, .. } = self.floor.monsters[id];
        if hp == 0 {
            return;
        }
        let damage = damage.saturating_add(MARK_DAMAGE * u8::from(statuses.has(Status::Marked)));
        if harm != Harm::Wasting || damage >= hp {
            self.rouse(id);
        }
        self.floor.monsters[id].hp = hp.saturating_sub(damage);
        let is_direct = matches!(harm, Harm::Blow | Harm::Missile);
        let event = match () {
            _ if damage >= hp => Event::Slew { species, at },
            _ if is_direct => Event::Hit { species, at },
            _ => Event::Harmed { species, at },
        };
        if is_direct || (self.sees(at) && !(hidden && harm == Harm::Wasting)) {
            self.emit(event);
            self.figures.note(damage);
        }
        if damage >= hp {
            self.pay_for_kill(species);
        } else if !(is_direct && self.split(id)) {
            self.check_morale(id);
        }
    }

    /// One point of burst damage to each monster on the eight tiles round `centre`.
    pub(super) fn splash(&mut self, centre: Point) {
        for id in 0..self.floor.monsters.len() {
            if self.floor.monsters[id].at.chebyshev(centre) == 1 {
                self.wound(id, 1, Harm::Burst);
            }
        }
    }

    pub(super) fn push(&mut self, id: MonsterId) {
        let Monster { species, at, hp, .. } = self.floor.monsters[id];
        let Some(away) = Dir::of(at - self.hero.at).filter(|_| hp > 0) else { return };
        self.rouse(id);
        self.emit(Event::Pushed { species });
        if !self.is_free_for(species, at + away) {
            if !self.topple(id, at + away) {
                self.wound(id, 1, Harm::Burst);
            }
        } else if self.is_wild() {
            self.slide_monster(id, away);
        } else {
            self.put_monster(id, at + away);
        }
    }

    pub(super) fn afflict(&mut self, id: MonsterId, dose @ Dose(status, _): Dose) {
        let monster = &mut self.floor.monsters[id];
        let (species, at, is_news) = (monster.species, monster.at, !monster.is(status));
        if monster.is_alive() {
            monster.statuses.give(dose);
            if is_news {
                self.emit_if_seen(at, Event::Afflicted { species, status });
            }
            self.mark(id);
        }
    }

    /// It is shown for good, and it and its pack hunt the hero.
    pub(super) fn rouse(&mut self, id: MonsterId) {
        self.floor.monsters[id].hidden = false;
        let pack = self.floor.monsters[id].pack;
        for (other, monster) in self.floor.monsters.iter_mut().enumerate() {
            if other == id || monster.runs_with(pack) {
                (monster.asleep, monster.hunter) = (false, true);
                monster.pursue(self.hero.at, self.hero.heading);
            }
        }
    }

    /// Harm to the Cube that the hero is inside.
    pub(super) fn wound_cube(&mut self, damage: u8) {
        let (species, at) = (Species::Cube, self.hero.at);
        self.hero.cube_hp = self.hero.cube_hp.saturating_sub(damage);
        if self.hero.is_engulfed() {
            self.emit(Event::Hit { species, at });
            self.figures.note(damage);
        } else {
            self.emit(Event::Slew { species, at });
            self.figures.note(damage);
            self.pay_for_kill(species);
        }
    }

    fn split(&mut self, id: MonsterId) -> bool {
        let slime = self.floor.monsters[id];
        if !slime.has(Ability::Splits) || slime.hp < 2 || !self.floor.has_room_for_a_monster() {
            return false;
        }
        let Some(at) = self
            .random_free_tile(slime.species, Rect::around(self.hero.at, 1))
            .or_else(|| self.free_tile_beside_slimes(slime))
            .or_else(|| self.random_free_tile(slime.species, Rect::around(slime.at, CLONE_RADIUS)))
        else {
            return false;
        };
        let hp = slime.hp / 2;
        self.floor.monsters[id].hp = hp;
        if let Some(clone) = self.floor.add_monster(self.floor.monsters[id]) {
            self.floor.monsters[clone].post = at;
            self.put_monster(clone, at);
        }
        self.emit(Event::Split { at });
        true
    }

    /// Beside the slime that is splitting, or else beside the nearest other that has room.
    fn free_tile_beside_slimes(&mut self, Monster { species, at, .. }: Monster) -> Option<Point> {
        if !self.rules().clones_beside_slimes {
            return None;
        }
        for distance in 0..CLONE_RADIUS + 1 {
            for id in 0..self.floor.monsters.len() {
                let other = &self.floor.monsters[id];
                if other.species == species
                    && other.is_alive()
                    && other.at.chebyshev(at) == distance
                    && let Some(tile) = self.random_free_tile(species, Rect::around(other.at, 1))
                {
                    return Some(tile);
                }
            }
        }
        None
    }

    fn check_morale(&mut self, id: MonsterId) {
        let monster = self.floor.monsters[id];
        let is_alone = self.floor.monsters.iter().filter(|mate| mate.runs_with(monster.pack)).count() <= 1;
        let is_cornered = is_alone && is_low(monster.hp, monster.species.stats().hp);
        let is_steadfast = monster.has(Ability::Guards) || monster.species.elite().is_some();
        if is_cornered && !is_steadfast && self.dice.percent(BREAK_CHANCE) {
            self.afflict(id, BREAK_FEAR);
        }
    }
}
