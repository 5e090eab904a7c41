//! How Wild's attacks are wound up, and how they land.
//!
//! Invariant: a [`Strike`] never lands before the hero has had a turn to answer it, however slow the hero
//! is, and it harms no tile that it did not show.

use super::monster::MonsterId;
use super::{DamageSource, Flow, HeroEvent, MonsterEvent, Plan, Strike, World};
use crate::content::attacks::DAZE;
use crate::content::{AttackKind, TerrainKind};
use stairwell_grid::{Dir, Point};

impl World {
    /// `None` unless the attack would reach the hero as things stand.
    pub(super) fn aim(&self, id: MonsterId, attack: AttackKind) -> Option<Strike> {
        let (from, hero, terrain) = (self.monster(id).at, self.at(), &self.place().terrain);
        if attack != AttackKind::Call && !self.visible.contains(from) && from.chebyshev(hero) > 1 {
            return None;
        }
        // Whoever stands in a doorway holds the door open.
        let lets_by = |at| {
            at == hero
                || (terrain.lets_missiles_by(at)
                    && (attack != AttackKind::Charge || terrain.open.contains(at)))
        };
        let mut strike = Strike::aimed(attack, from, hero, lets_by)?;
        // A line ends there, as the door shuts if the hero steps back.
        if self.is_on(TerrainKind::Door, hero) {
            strike.to = hero;
        }
        (!strike.is_line() || self.first_creature(strike) == Some(hero)).then_some(strike)
    }

    pub(super) fn announce(&mut self, id: MonsterId, strike: Strike) -> Flow {
        self.announced.push(id);
        self.wind_up(id, Plan::Strike(strike), strike.attack)
    }

    pub(super) fn unleash(&mut self, id: MonsterId, mut strike: Strike) -> Flow {
        let recovery = strike.attack.spec().recovery;
        self.monster_mut(id).plan = if recovery > 0 { Plan::Rest(recovery) } else { Plan::Free };
        if strike.is_line() {
            strike.to = self.first_creature(strike).unwrap_or(strike.to);
        }
        if strike.attack == AttackKind::Burst {
            // The spores fly as they do after any other death.
            self.monster_mut(id).hp = 0;
            self.slay(id, DamageSource::Burst);
            return Ok(());
        }
        self.emit_for(id, MonsterEvent::Unleashed(strike));
        match strike.attack {
            AttackKind::Call => self.call_minions(id),
            AttackKind::Riposte => {
                self.daze(id);
                Ok(())
            }
            AttackKind::Charge => self.charge(id, strike),
            AttackKind::Hook => self.hook(id, strike),
            AttackKind::Pounce => self.pounce(id, strike),
            AttackKind::Coals => {
                strike.tiles().for_each(|at| _ = self.kindle(at));
                self.hit_all(id, strike)
            }
            _ => self.hit_all(id, strike),
        }
    }

    /// Lets fly the spores of each puffball that has just died, which may kill more.
    pub(super) fn burst_puffballs(&mut self) -> Flow {
        while let Some(id) = self.bursting.pop() {
            let at = self.monster(id).at;
            let strike = Strike { attack: AttackKind::Burst, from: at, to: at };
            self.emit_for(id, MonsterEvent::Unleashed(strike));
            self.hit_all(id, strike)?;
        }
        Ok(())
    }

    fn first_creature(&self, line: Strike) -> Option<Point> {
        line.from.line_to(line.to).find(|&at| !self.is_vacant(at))
    }

    /// Strikes every creature that it covers, friend or foe, and tips every brazier.
    fn hit_all(&mut self, id: MonsterId, strike: Strike) -> Flow {
        let source =
            if strike.attack == AttackKind::Burst { DamageSource::Burst } else { DamageSource::Crossfire };
        for other in self.monsters_where(|other| strike.covers(other.at)) {
            let is_unburnable = self.is_in_water(other) || self.monster(other).kind.breed().fireproof;
            if other != id && !(strike.attack == AttackKind::Coals && is_unburnable) {
                let damage = self.roll_for(id, strike.attack);
                self.hurt(other, damage, source);
            }
        }
        if strike.covers(self.at()) {
            self.attack_player(id, strike.attack)?;
        } else {
            self.emit_for(id, MonsterEvent::Missed { attack: strike.attack, at: strike.to });
        }
        strike.tiles().try_for_each(|at| self.jostle(strike.from, at))
    }

    fn jostle(&mut self, from: Point, at: Point) -> Flow {
        match Dir::of(at - from) {
            Some(away) if self.is_upright_brazier(at) => self.tip_brazier(at, away, false),
            _ => Ok(()),
        }
    }

    fn charge(&mut self, id: MonsterId, strike @ Strike { from, to, .. }: Strike) -> Flow {
        let Some(dir) = Dir::of(to - from) else { return Ok(()) };
        let is_stopped_by_creature = !self.is_vacant(to);
        if let Some(stop) = from.line_to(to).take_while(|&at| self.is_free(at)).last() {
            self.put_monster(id, stop, MonsterEvent::Rushed { from })?;
        }
        if !self.monster(id).is_alive() {
            return Ok(());
        }
        let terrain = &self.place().terrain;
        let has_room = terrain.open.contains(to + dir) && terrain.lets_missiles_by(to + dir);
        self.hit_all(id, strike)?;
        if is_stopped_by_creature || has_room {
            return Ok(());
        }
        self.daze(id);
        self.jostle(to, to + dir)
    }

    fn hook(&mut self, id: MonsterId, strike: Strike) -> Flow {
        let from = self.at();
        self.hit_all(id, strike)?;
        if strike.to != from || self.at() != from || self.run.hero.is_sheltered() {
            return Ok(());
        }
        self.monster_mut(id).plan = Plan::Free;
        let landing = from.line_to(strike.from).take_while(|&at| self.is_free(at)).last();
        landing.map_or(Ok(()), |to| self.enter(to, HeroEvent::Dragged { from }))
    }

    fn pounce(&mut self, id: MonsterId, strike @ Strike { from, to, .. }: Strike) -> Flow {
        let has_missed = !strike.covers(self.at());
        self.hit_all(id, strike)?;
        let landings = [to].into_iter().chain(strike.tiles());
        let landing = landings.clone().find(|&at| self.is_free(at) && self.is_in_arena(at));
        if let Some(landing) = landing.filter(|_| self.monster(id).is_alive()) {
            self.put_monster(id, landing, MonsterEvent::Rushed { from })?;
        }
        if has_missed && !self.is_on(TerrainKind::Water, self.monster(id).at) {
            self.daze(id);
        }
        Ok(())
    }

    fn daze(&mut self, id: MonsterId) {
        if self.monster(id).is_alive() {
            self.monster_mut(id).plan = Plan::Dazed(DAZE);
            self.emit_for(id, MonsterEvent::Dazed);
        }
    }
}
