//! Each monster's own tactic.
//!
//! Invariant: a wind-up lands on the tile or line chosen when it began, whoever has
//! moved since, so what a tell draws never lies.

use super::monster::MonsterId;
use super::{Deed, Flow, Manner, Monster, Plan, World};
use crate::content::monsters::*;
use stairwell_grid::{Dir, Point, Rect};

impl Monster {
    /// How it attacks down a line, and how far.
    pub fn line_attack(&self) -> (Manner, i16) {
        if self.kind == Kind::Warden { (Manner::Lance, LANCE_RANGE) } else { (Manner::Spit, SPIT_RANGE) }
    }
}

impl World {
    pub(super) fn use_tactic(&mut self, id: MonsterId) -> Flow {
        let monster = self.monster(id);
        let distance = monster.at.chebyshev(self.at());
        if monster.plan != Plan::Free {
            return self.carry_out(id);
        }
        match monster.kind {
            Kind::Kobold if monster.hp <= KOBOLD_FLEES_AT && monster.last != Plan::Flee => {
                self.monster_mut(id).last = Plan::Flee;
                self.tell_of(id, Deed::Fled);
                self.flee(id)
            }
            Kind::Spitter => match self.clear_line(monster.at, SPIT_RANGE) {
                Some(dir) => self.wind_up(id, Plan::Line(dir), Manner::Spit),
                None if self.has_eyeline(monster.at, SPITTER_SHY_WITHIN) => self.step_away(id),
                None => self.step_toward(id, self.at()),
            },
            Kind::Brute | Kind::Golem if distance == 1 => {
                self.wind_up(id, Plan::Smash(self.at()), Manner::Smash)
            }
            Kind::Orc if self.orcs_hunt() => self.go_for_nearest(id, false),
            Kind::Orc => self.regroup(id),
            Kind::Flicker if distance <= FLICKER_REACH => self.flicker(id, distance),
            Kind::Beholder if self.has_eyeline(monster.at, GAZE_RANGE) => {
                self.wind_up(id, Plan::Gaze, Manner::Gaze)
            }
            Kind::Beholder => self.step_toward(id, self.at()),
            Kind::Warden => self.examine(id, distance),
            _ => self.close_and_strike(id),
        }
    }

    fn wind_up(&mut self, id: MonsterId, plan: Plan, manner: Manner) -> Flow {
        self.monster_mut(id).plan = plan;
        self.tell_of(id, Deed::WoundUp(manner));
        Ok(())
    }

    fn carry_out(&mut self, id: MonsterId) -> Flow {
        let monster = self.monster(id);
        let has_eyeline = self.has_eyeline(monster.at, GAZE_RANGE);
        self.monster_mut(id).plan = match monster.plan {
            Plan::Gaze if has_eyeline => Plan::Ray,
            Plan::Gaze | Plan::Ray => Plan::Rest(BEHOLDER_REST),
            Plan::Rest(actions @ 2..) => Plan::Rest(actions - 1),
            _ => Plan::Free,
        };
        match monster.plan {
            Plan::Smash(tile) => self.land_on(id, tile, Manner::Smash),
            Plan::Line(dir) => self.loose(id, dir),
            Plan::Gaze if has_eyeline => {
                self.gaze_on_player(id);
                Ok(())
            }
            Plan::Ray if has_eyeline => self.attack_player(id, Manner::Ray),
            Plan::Gaze => self.land_on(id, monster.at, Manner::Gaze),
            Plan::Ray => self.land_on(id, monster.at, Manner::Ray),
            Plan::Flee => self.flee(id),
            Plan::Rest(_) | Plan::Free => Ok(()),
        }
    }

    fn loose(&mut self, id: MonsterId, dir: Dir) -> Flow {
        let (manner, range) = self.monster(id).line_attack();
        self.land_on(id, self.line_end(self.monster(id).at, dir, range), manner)
    }

    fn land_on(&mut self, id: MonsterId, at: Point, manner: Manner) -> Flow {
        if at == self.at() {
            return self.attack_player(id, manner);
        }
        self.tell_of(id, Deed::Missed { manner, at });
        Ok(())
    }

    fn flee(&mut self, id: MonsterId) -> Flow {
        let distance = self.monster(id).at.chebyshev(self.at());
        if distance >= KOBOLD_SAFE_DISTANCE {
            return self.close_and_strike(id);
        }
        self.monster_mut(id).plan = Plan::Flee;
        if distance == 1 && self.run.dice.percent(KOBOLD_PARTING_BLOW) {
            return self.attack_player(id, Manner::Blow);
        }
        self.step_away(id)?;
        let kobold = self.monster(id);
        let hears = |other: &Monster| kobold.is_alive() && other.at.chebyshev(kobold.at) <= KOBOLD_CRY_RADIUS;
        self.level_mut().monsters.iter_mut().filter(|other| hears(other)).for_each(Monster::wake);
        Ok(())
    }

    /// What one orc sees, all of them know, and they remember nothing.
    pub fn orcs_hunt(&self) -> bool {
        let mut orcs = self.level().living().filter(|monster| monster.kind == Kind::Orc);
        !self.run.hero.is_hidden && orcs.any(|orc| self.has_eyeline(orc.at, ORC_SIGHT))
    }

    pub(super) fn regroup(&mut self, id: MonsterId) -> Flow {
        let Monster { at, pack, .. } = self.monster(id);
        let mates = self
            .level()
            .living()
            .filter(|other| other.kind == Kind::Orc && other.pack == pack)
            .map(|orc| orc.at);
        let (count, sum) =
            (mates.clone().count() as i16, mates.clone().fold(Point::default(), |sum, at| sum + at));
        let mean = Point::new((2 * sum.x + count) / (2 * count), (2 * sum.y + count) / (2 * count));
        // A scattered pack's middle may be in the rock; it then gathers on the orc nearest to that.
        let is_open = self.place().stone.open.contains(mean);
        let centre = mates.min_by_key(|at| at.squared_distance(mean)).filter(|_| !is_open).unwrap_or(mean);
        if at.chebyshev(centre) > ORC_HUDDLE { self.step_toward(id, centre) } else { Ok(()) }
    }

    fn flicker(&mut self, id: MonsterId, distance: i16) -> Flow {
        let (from, player) = (self.monster(id).at, self.at());
        let (nearest, farthest) =
            if distance == 1 { (FLICKER_RETREAT.0 as i16, FLICKER_RETREAT.1 as i16) } else { (1, 1) };
        let ring = Rect::around(player, farthest).points().filter(|at| at.chebyshev(player) >= nearest);
        let Some(to) = self.pick_free(ring) else { return self.close_and_strike(id) };
        self.put_monster(id, to, Deed::Blinked { from })?;
        if distance > 1 && self.monster(id).is_alive() {
            self.monster_mut(id).plan = Plan::Rest(1);
            self.attack_player(id, Manner::Blow)?;
        }
        Ok(())
    }

    /// The Warden asks nothing new: a brute's smash, a spitter's line, and a blow for whoever waits for either.
    fn examine(&mut self, id: MonsterId, distance: i16) -> Flow {
        let Monster { at, last, .. } = self.monster(id);
        let line = self.clear_line(at, LANCE_RANGE).filter(|_| !matches!(last, Plan::Line(_)));
        let choice = match line {
            _ if distance == 1 && !matches!(last, Plan::Smash(_)) => Plan::Smash(self.at()),
            Some(dir) => Plan::Line(dir),
            None => Plan::Free,
        };
        self.monster_mut(id).last = choice;
        match choice {
            Plan::Smash(_) => self.wind_up(id, choice, Manner::Smash),
            Plan::Line(_) => self.wind_up(id, choice, Manner::Lance),
            _ => self.close_and_strike(id),
        }
    }
}
