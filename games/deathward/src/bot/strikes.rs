//! How Wild's monsters and bosses act in the bot's forecast, as their tells describe them.

use super::enemy::{Enemy, mean_past};
use super::forecast::{Forecast, POINT};
use crate::content::attacks::DAZE;
use crate::content::bosses::{Boss, Phase};
use crate::content::{AttackKind, MonsterKind};
use crate::perception::Intent;
use crate::rules::Strike;
use stairwell_grid::Dir;

/// The cost of being dragged within reach of a bite, or left standing in coals, besides the wound.
const AFTERMATH: i32 = 2 * POINT;

fn phase_of(kind: MonsterKind, enemy: &Enemy) -> Option<&'static Phase> {
    Boss::of(kind).map(|boss| &boss.phases[boss.phase_at(enemy.hp as u16)])
}

impl Forecast<'_> {
    /// Returns the harm that it does.
    pub(super) fn act_for_striker(&mut self, id: usize, kind: MonsterKind) -> i32 {
        let enemy = self.enemies[id];
        self.enemies[id].intent = None;
        match enemy.intent {
            Some(Intent::Strike(_)) if enemy.has_just_wound_up => self.enemies[id].intent = enemy.intent,
            Some(Intent::Strike(strike)) => {
                let harm = self.unleash(id, kind, strike);
                let is_relentless = phase_of(kind, &enemy).is_some_and(|phase| phase.is_relentless);
                if is_relentless && self.enemies[id].intent.is_none() && strike.attack != AttackKind::Call {
                    self.wind_up(id, kind);
                }
                return harm;
            }
            Some(Intent::Dazed(actions @ 2..)) => self.enemies[id].intent = Some(Intent::Dazed(actions - 1)),
            Some(_) => {}
            None if self.wind_up(id, kind) => {}
            None if enemy.at.chebyshev(self.at) == 1 => {
                self.enemies[id].last_attack = Some(AttackKind::Blow);
                return enemy.blow + self.harm_of_edge(&enemy);
            }
            None if kind == MonsterKind::Angler => {}
            None => self.close_in(id),
        }
        0
    }

    /// Returns whether it had an attack that could be aimed.
    fn wind_up(&mut self, id: usize, kind: MonsterKind) -> bool {
        let enemy = self.enemies[id];
        let Some(strike) = self.next_strike(&enemy, kind) else { return false };
        let (intent, last_attack) = (Some(Intent::Strike(strike)), Some(strike.attack));
        self.enemies[id] = Enemy { intent, last_attack, has_just_wound_up: true, ..enemy };
        true
    }

    /// A boss is taken to go on down its list.
    fn next_strike(&self, enemy: &Enemy, kind: MonsterKind) -> Option<Strike> {
        let is_beside = enemy.at.chebyshev(self.at) == 1;
        let attacks: &[AttackKind] = match kind {
            _ if let Some(phase) = phase_of(kind, enemy) => {
                if is_beside {
                    phase.near
                } else {
                    phase.far
                }
            }
            MonsterKind::Turnkey if enemy.last_attack == Some(AttackKind::Blow) => &[AttackKind::Riposte],
            MonsterKind::Turnkey => &[],
            MonsterKind::Tusker | MonsterKind::Angler if is_beside => &[],
            _ => kind.attacks().last().map(std::slice::from_ref)?,
        };
        let done =
            attacks.iter().position(|&attack| Some(attack) == enemy.last_attack).map_or(0, |at| at + 1);
        attacks.iter().cycle().skip(done).take(attacks.len()).find_map(|&attack| {
            let ground = if attack == AttackKind::Charge { &self.map.walkable } else { &self.map.clear };
            let strike = Strike::aimed(attack, enemy.at, self.at, |at| at == self.at || ground.contains(at))?;
            (!self.is_screened_from(strike)).then_some(strike)
        })
    }

    fn is_screened_from(&self, strike: Strike) -> bool {
        strike.is_line() && strike.from.line_to(self.at).any(|at| self.enemy_at(at).is_some())
    }

    fn unleash(&mut self, id: usize, kind: MonsterKind, strike: Strike) -> i32 {
        let hits = strike.covers(self.at) && !self.is_screened_from(strike);
        let is_free = |at| at != self.at && self.map.is_open(at) && self.enemy_at(at).is_none();
        let (mut enemy, dazed) = (self.enemies[id], Some(Intent::Dazed(DAZE)));
        enemy.intent = (strike.attack.spec().recovery > 0).then_some(Intent::Helpless);
        match strike.attack {
            AttackKind::Burst => enemy.hp = 0,
            AttackKind::Riposte => enemy.intent = dazed,
            AttackKind::Charge => {
                let run = strike.from.line_to(strike.to).take_while(|&at| is_free(at));
                enemy.at = run.last().unwrap_or(enemy.at);
                let is_walled =
                    Dir::of(strike.to - strike.from).is_some_and(|dir| !self.map.is_open(strike.to + dir));
                enemy.intent = dazed.filter(|_| enemy.at == strike.to && is_walled);
            }
            AttackKind::Pounce if is_free(strike.to) => {
                enemy.at = strike.to;
                enemy.intent = dazed.filter(|_| !hits && !self.map.water.contains(strike.to));
            }
            _ => {}
        }
        self.enemies[id] = enemy;
        if !hits || (strike.attack == AttackKind::Coals && self.map.water.contains(self.at)) {
            return 0;
        }
        let aftermath = i32::from(matches!(strike.attack, AttackKind::Hook | AttackKind::Coals)) * AFTERMATH;
        self.harm_of_attack(kind, strike.attack) + aftermath + self.harm_of_edge(&enemy)
    }

    pub(super) fn harm_of_attack(&self, kind: MonsterKind, attack: AttackKind) -> i32 {
        let defence = if attack.spec().pierces { 0 } else { self.hero.defence };
        i32::from(!self.hero.is_sheltered) * mean_past(kind.damage_of(attack), defence)
    }
}
