//! Each monster's own tactic. Those of Wild's monsters and bosses go on in files of their own.
//!
//! Invariant: a wind-up lands on the tile or line chosen when it began, whoever has
//! moved since, so the warning that the player sees is always true.

use super::monster::MonsterId;
use super::{AttackKind, Flow, Monster, MonsterEvent, Plan, World};
use crate::content::monsters::*;
use stairwell_grid::{Dir, Point, Rect};

impl MonsterKind {
    /// Those of its tactic that do damage.
    pub fn attacks(self) -> &'static [AttackKind] {
        use {AttackKind::*, MonsterKind::*};
        match self {
            AngryRat | PlagueRat | Kobold | Wraith | Mimic | Orc | Flicker | Poltergeist => &[Blow],
            Spitter => &[Spit],
            Brute | Golem => &[Smash],
            Beholder => &[Ray],
            Warden => &[Blow, Smash, Lance],
            Cutpurse | Rattler => &[Blow],
            Tusker => &[Blow, Charge],
            Angler => &[Blow, Hook],
            Puffball => &[Burst],
            Sexton => &[Reap],
            Stoker => &[Coals],
            Turnkey => &[Blow, Riposte],
            Cellarer => &[Smash, Charge, Spit],
            DrownedMother => &[Smash, Pounce, Hook, Wave],
            BoneBishop => &[Reap, Smash, Lance],
            WildWarden => &[Smash, Charge, Lance, Reap, Pounce, Hook, Wave, Riposte, Coals],
        }
    }
}

impl Monster {
    /// How it attacks down a line, and how far.
    pub fn line_attack(&self) -> (AttackKind, i16) {
        if self.kind == MonsterKind::Warden {
            (AttackKind::Lance, LANCE_RANGE)
        } else {
            (AttackKind::Spit, SPIT_RANGE)
        }
    }
}

impl World {
    pub(super) fn use_tactic(&mut self, id: MonsterId) -> Flow {
        use MonsterKind::*;
        let monster = self.monster(id);
        let distance = monster.at.chebyshev(self.at());
        if monster.plan != Plan::Free {
            return self.carry_out(id);
        }
        match monster.kind {
            Kobold if monster.hp <= KOBOLD_FLEES_AT && monster.last != Plan::Flee => {
                self.monster_mut(id).last = Plan::Flee;
                self.emit_for(id, MonsterEvent::Fled);
                self.flee(id)
            }
            Spitter => match self.clear_line(monster.at, SPIT_RANGE) {
                Some(dir) => self.wind_up(id, Plan::Line(dir), AttackKind::Spit),
                None if self.has_eyeline(monster.at, SPITTER_SHY_WITHIN) => self.step_away(id),
                None => self.step_toward(id, self.at()),
            },
            Brute | Golem if distance == 1 => self.wind_up(id, Plan::Smash(self.at()), AttackKind::Smash),
            Orc if self.orcs_hunt() => self.go_for_nearest(id, false),
            Orc => self.regroup(id),
            Flicker if distance <= FLICKER_REACH => self.flicker(id, distance),
            Beholder if self.has_eyeline(monster.at, GAZE_RANGE) => {
                self.wind_up(id, Plan::Gaze, AttackKind::Gaze)
            }
            Beholder => self.step_toward(id, self.at()),
            Warden => self.warden_tactic(id, distance),
            Tusker if distance > 1 => self.aim_or_approach(id, AttackKind::Charge),
            Cutpurse => self.cutpurse_tactic(id),
            Angler if distance > 1 => self.angler_tactic(id),
            Puffball => self.aim_or_approach(id, AttackKind::Burst),
            Sexton => self.aim_or_approach(id, AttackKind::Reap),
            Stoker => self.aim_or_approach(id, AttackKind::Coals),
            Turnkey => self.turnkey_tactic(id),
            Cellarer | DrownedMother | BoneBishop | WildWarden => self.boss_tactic(id),
            AngryRat | PlagueRat | Kobold | Brute | Wraith | Mimic | Flicker | Golem | Poltergeist
            | Tusker | Angler | Rattler => self.close_and_strike(id),
        }
    }

    pub(super) fn wind_up(&mut self, id: MonsterId, plan: Plan, attack: AttackKind) -> Flow {
        self.monster_mut(id).plan = plan;
        self.emit_for(id, MonsterEvent::WoundUp(attack));
        Ok(())
    }

    fn carry_out(&mut self, id: MonsterId) -> Flow {
        let monster = self.monster(id);
        let has_eyeline = self.has_eyeline(monster.at, GAZE_RANGE);
        self.monster_mut(id).plan = match monster.plan {
            Plan::Gaze if has_eyeline => Plan::Ray,
            Plan::Gaze | Plan::Ray => Plan::Rest(BEHOLDER_REST),
            Plan::Rest(actions @ 2..) => Plan::Rest(actions - 1),
            Plan::Dazed(actions @ 2..) => Plan::Dazed(actions - 1),
            Plan::Heap(actions @ 2..) => Plan::Heap(actions - 1),
            Plan::Strike(_) if self.announced.contains(&id) => return Ok(()),
            _ => Plan::Free,
        };
        match monster.plan {
            Plan::Smash(tile) => self.land_on(id, tile, AttackKind::Smash),
            Plan::Line(dir) => self.fire_along(id, dir),
            Plan::Gaze if has_eyeline => {
                self.gaze_on_player(id);
                Ok(())
            }
            Plan::Ray if has_eyeline => self.attack_player(id, AttackKind::Ray),
            Plan::Gaze => self.land_on(id, monster.at, AttackKind::Gaze),
            Plan::Ray => self.land_on(id, monster.at, AttackKind::Ray),
            Plan::Flee => self.flee(id),
            Plan::Strike(strike) if strike.attack == AttackKind::Call => self.unleash(id, strike),
            Plan::Strike(strike) => self.unleash(id, strike).and_then(|()| self.press_on(id)),
            Plan::Heap(..=1) => {
                self.rise(id);
                Ok(())
            }
            Plan::Rest(_) | Plan::Dazed(_) | Plan::Heap(_) | Plan::Free => Ok(()),
        }
    }

    fn fire_along(&mut self, id: MonsterId, dir: Dir) -> Flow {
        let (attack, range) = self.monster(id).line_attack();
        self.land_on(id, self.line_end(self.monster(id).at, dir, range), attack)
    }

    fn land_on(&mut self, id: MonsterId, at: Point, attack: AttackKind) -> Flow {
        if at == self.at() {
            return self.attack_player(id, attack);
        }
        self.emit_for(id, MonsterEvent::Missed { attack, at });
        Ok(())
    }

    fn flee(&mut self, id: MonsterId) -> Flow {
        let distance = self.monster(id).at.chebyshev(self.at());
        if distance >= KOBOLD_SAFE_DISTANCE {
            return self.close_and_strike(id);
        }
        self.monster_mut(id).plan = Plan::Flee;
        if distance == 1 && self.run.dice.percent(KOBOLD_PARTING_BLOW) {
            return self.attack_player(id, AttackKind::Blow);
        }
        self.step_away(id)?;
        let kobold = self.monster(id);
        let hears = |other: &Monster| kobold.is_alive() && other.at.chebyshev(kobold.at) <= KOBOLD_CRY_RADIUS;
        self.level_mut().monsters.iter_mut().filter(|other| hears(other)).for_each(Monster::wake);
        Ok(())
    }

    /// All orcs hunt while any one of them sees the player, and no longer.
    pub fn orcs_hunt(&self) -> bool {
        let mut orcs = self.level().living().filter(|monster| monster.kind == MonsterKind::Orc);
        !self.run.hero.is_hidden && orcs.any(|orc| self.has_eyeline(orc.at, ORC_SIGHT))
    }

    pub(super) fn regroup(&mut self, id: MonsterId) -> Flow {
        let Monster { at, pack, .. } = self.monster(id);
        let is_mate = |other: &&Monster| other.kind == MonsterKind::Orc && other.pack == pack;
        let mates = self.level().living().filter(is_mate).map(|orc| orc.at);
        let (count, sum) =
            (mates.clone().count() as i16, mates.clone().fold(Point::default(), |sum, at| sum + at));
        let mean = Point::new((2 * sum.x + count) / (2 * count), (2 * sum.y + count) / (2 * count));
        // A scattered pack's middle may be in the rock; it then gathers on the orc nearest to that.
        let is_open = self.place().terrain.open.contains(mean);
        let centre = mates.min_by_key(|at| at.squared_distance(mean)).filter(|_| !is_open).unwrap_or(mean);
        if at.chebyshev(centre) > ORC_HUDDLE { self.step_toward(id, centre) } else { Ok(()) }
    }

    fn flicker(&mut self, id: MonsterId, distance: i16) -> Flow {
        let (from, player) = (self.monster(id).at, self.at());
        let (nearest, farthest) =
            if distance == 1 { (FLICKER_RETREAT.0 as i16, FLICKER_RETREAT.1 as i16) } else { (1, 1) };
        let ring = Rect::around(player, farthest).points().filter(|at| at.chebyshev(player) >= nearest);
        let Some(to) = self.pick_free(ring) else { return self.close_and_strike(id) };
        self.put_monster(id, to, MonsterEvent::Blinked { from })?;
        if distance > 1 && self.monster(id).is_alive() {
            self.monster_mut(id).plan = Plan::Rest(1);
            self.attack_player(id, AttackKind::Blow)?;
        }
        Ok(())
    }

    /// The Warden never repeats a wind-up: it smashes when adjacent, lances along a line, or else attacks.
    fn warden_tactic(&mut self, id: MonsterId, distance: i16) -> Flow {
        let Monster { at, last, .. } = self.monster(id);
        let line = self.clear_line(at, LANCE_RANGE).filter(|_| !matches!(last, Plan::Line(_)));
        let choice = match line {
            _ if distance == 1 && !matches!(last, Plan::Smash(_)) => Plan::Smash(self.at()),
            Some(dir) => Plan::Line(dir),
            None => Plan::Free,
        };
        self.monster_mut(id).last = choice;
        match choice {
            Plan::Smash(_) => self.wind_up(id, choice, AttackKind::Smash),
            Plan::Line(_) => self.wind_up(id, choice, AttackKind::Lance),
            _ => self.close_and_strike(id),
        }
    }
}
