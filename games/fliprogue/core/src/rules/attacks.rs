//! The hero's attacks: blows, shots, stones and darts.

use super::monster::MonsterId;
use super::monster_damage::Harm;
use super::{Event, Flight, Flow, Place, World};
use crate::content::{Charm, Class, Missile, Perk, items, perks};
use stairwell_grid::{Dir, Point};

impl World {
    pub(super) fn strike(&mut self, id: MonsterId) -> Flow {
        let at = self.floor.monsters[id].at;
        let bashes = self.perk_works(Perk::ShieldBash);
        if self.attack(id, self.hero.blow_damage() << u8::from(bashes), Harm::Blow) {
            if bashes {
                self.emit(Event::PerkWorked { perk: Perk::ShieldBash, at });
                self.push(id);
            }
            let has_neighbours = self.floor.living().any(|monster| monster.at.chebyshev(at) == 1);
            if self.hero.has(Perk::Cleave) && !self.floor.monsters[id].is_alive() && has_neighbours {
                self.emit(Event::PerkWorked { perk: Perk::Cleave, at });
                self.splash(at);
            }
        }
        if self.hero.has(Perk::ShieldBash) {
            self.count_attack();
        }
        self.pass_turn()
    }

    /// The monster that a press of `dir` would shoot at.
    pub(super) fn shot_toward(&self, dir: Dir) -> Option<MonsterId> {
        if self.hero.shots == 0 || self.hero.is_engulfed() {
            return None;
        }
        let (window, map) = (self.window(), &self.floor.map);
        let mut at = self.hero.at + dir;
        while window.contains(at) && map.visible.contains(at) {
            if let Some(id) = self.floor.shown_monster_at(at) {
                return (at != self.hero.at + dir).then_some(id);
            }
            if !map.clear().contains(at) {
                break;
            }
            at = at + dir;
        }
        None
    }

    pub(super) fn shoot(&mut self, id: MonsterId) -> Flow {
        let (from, at) = (self.hero.at, self.floor.monsters[id].at);
        let is_magic = self.hero.class == Class::Mage;
        if !(is_magic && self.quartz_spares_a_charge()) {
            self.hero.shots -= 1;
        }
        self.emit_flight(if is_magic { Flight::Magic } else { Flight::Missile }, from, at);

        let has_vantage = self.hero.has(Perk::Vantage) && from.manhattan(at) >= perks::VANTAGE_DISTANCE;
        let surges = self.perk_works(Perk::Overcharge);
        let damage = (self.hero.shot_damage() + u8::from(has_vantage)) << u8::from(surges);
        if self.attack(id, damage, Harm::Missile) {
            if surges {
                self.emit(Event::PerkWorked { perk: Perk::Overcharge, at });
            }
            for (perk, dose) in perks::SHOT_DOSES {
                if self.perk_works(perk) {
                    self.afflict(id, dose);
                }
            }
            if self.perk_works(Perk::PinShot) {
                self.mark(id);
                self.push(id);
            }
        }
        self.count_attack();
        self.pass_turn()
    }

    pub(super) fn throw_missile(&mut self, place: Place, missile: Missile, at: Point) -> Flow {
        self.pack.take_one(place);
        self.emit_flight(Flight::Missile, self.hero.at, at);
        self.wake_lure(at);
        match self.floor.monster_at(at) {
            Some(id) => {
                let damage = self.roll(missile.damage()) + u8::from(self.hero.has(Perk::DartHand));
                if self.attack(id, damage, Harm::Missile) && self.hero.has(Perk::DartHand) {
                    self.mark(id);
                }
            }
            None => self.emit(Event::Clattered),
        }
        self.pass_turn()
    }

    pub(super) fn quartz_spares_a_charge(&mut self) -> bool {
        let spares = self.pack.wears(Charm::QuartzRing) && self.dice.percent(items::QUARTZ_RING_CHANCE);
        if spares {
            self.emit(Event::QuartzGlowed);
        }
        spares
    }
}
