//! Simulates the next few turns of a fight, from what the bot knows of its enemies.

use super::enemy::{Enemy, Style};
use super::floor_memory::FloorMemory;
use crate::content::ACTION;
use crate::content::attacks::DAZED_DAMAGE;
use crate::content::monsters::{FLICKER_REACH, GAZE_RANGE, GOLEM_STEEL, LANCE_RANGE, SPIT_RANGE};
use crate::content::terrain::WADING;
use crate::content::{AttackKind, Effect, MonsterKind};
use crate::perception::Intent;
use crate::rules::Hero;
use crate::rules::Strike;
use stairwell_grid::{Dir, Point};

/// Harm is counted in hundredths of a point of health.
pub const POINT: i32 = 100;
/// Only the nearest are simulated.
const MAX_ENEMIES: usize = 6;
const HAZARD: i32 = 6 * POINT;
/// The cost of being frozen, for each other enemy in sight.
const HELPLESSNESS: i32 = 2 * POINT;

/// A step or a blow, or None to stand still.
pub type Move = Option<Dir>;

pub const MOVES: [Move; 9] = {
    let [a, b, c, d, e, f, g, h] = Dir::ALL;
    [None, Some(a), Some(b), Some(c), Some(d), Some(e), Some(f), Some(g), Some(h)]
};

#[derive(Clone, Copy)]
pub struct Forecast<'a> {
    pub(super) map: &'a FloorMemory,
    pub(super) at: Point,
    pub(super) hero: Figures,
    energy: i16,
    is_in_pit: bool,
    pub(super) enemies: [Enemy; MAX_ENEMIES],
    count: usize,
}

/// What stays the same of the hero for the few turns of a forecast.
#[derive(Clone, Copy)]
pub struct Figures {
    speed: i16,
    /// The least damage of a blow.
    damage: i16,
    pub defence: u16,
    pub is_sheltered: bool,
    is_slowed_by_water: bool,
}

impl<'a> Forecast<'a> {
    pub fn new(map: &'a FloorMemory, hero: &Hero, nearest: &[Enemy]) -> Self {
        let (mut enemies, count) = ([Enemy::default(); MAX_ENEMIES], nearest.len().min(MAX_ENEMIES));
        enemies[..count].copy_from_slice(&nearest[..count]);
        let figures = Figures {
            speed: hero.speed(),
            damage: hero.damage().0 as i16,
            defence: hero.defence(),
            is_sheltered: hero.turns_left(Effect::Sanctuary) > 1,
            is_slowed_by_water: hero.is_slowed_by_water(),
        };
        let mut forecast = Self {
            map,
            at: hero.at,
            hero: figures,
            energy: hero.energy,
            is_in_pit: hero.in_pit,
            enemies,
            count,
        };
        // Without its tell, assume that a spitter has already taken aim.
        for (id, enemy) in
            enemies.iter().enumerate().filter(|(_, enemy)| enemy.style == Style::Spitter && !enemy.knows_tell)
        {
            forecast.enemies[id].intent = forecast.aim(enemy.at, SPIT_RANGE);
        }
        forecast
    }

    /// The state after one turn, and the harm taken in it. None if the move is into a wall.
    fn after(&self, choice: Move) -> Option<(Self, i32)> {
        let to = choice.map_or(self.at, |dir| self.at + dir);
        let target = self.enemy_at(to);
        if target.is_none() && !self.map.is_open(to) {
            return None;
        }
        let (mut next, mut harm) = (*self, 0);
        match target {
            _ if choice.is_none() || std::mem::take(&mut next.is_in_pit) => {}
            Some(id) => harm = next.strike(id),
            None => {
                (next.at, harm) = (to, i32::from(self.map.hazards.contains(to)) * HAZARD);
                next.energy -=
                    if self.hero.is_slowed_by_water && self.map.water.contains(to) { WADING } else { 0 };
            }
        }
        harm += next.harm_of_fire();
        next.enemies.iter_mut().for_each(|enemy| enemy.has_just_wound_up = false);
        next.energy -= ACTION;
        while next.energy < ACTION {
            next.energy += self.hero.speed;
            for id in 0..self.count {
                next.enemies[id].energy += self.enemies[id].speed;
                while next.enemies[id].energy >= ACTION {
                    next.enemies[id].energy -= ACTION;
                    harm += next.act_for(id);
                }
            }
        }
        Some((next, harm))
    }

    /// The hero's blow. Returns the harm that comes back.
    fn strike(&mut self, id: usize) -> i32 {
        let (enemy, damage) = (self.enemies[id], self.hero.damage);
        if let (Style::Striker(kind), Some(Intent::Strike(Strike { attack: AttackKind::Riposte, .. }))) =
            (enemy.style, enemy.intent)
        {
            self.enemies[id].intent = None;
            return self.harm_of_attack(kind, AttackKind::Riposte);
        }
        let goes_over = self.sends_over(&enemy);
        self.enemies[id].hp -= match enemy.intent {
            _ if goes_over => enemy.hp,
            _ if enemy.is_stone => damage * GOLEM_STEEL as i16 / 100,
            Some(Intent::Dazed(_)) => damage * (DAZED_DAMAGE / 100) as i16,
            _ => damage,
        };
        if enemy.bursts { self.harm_of_attack(MonsterKind::Puffball, AttackKind::Burst) } else { 0 }
    }

    /// Whether the hero's blow would send it into a chasm.
    pub fn sends_over(&self, enemy: &Enemy) -> bool {
        !enemy.is_ethereal && self.is_at_brink(self.at, enemy.at)
    }

    /// How good a blow a move leaves the hero next turn, at one of Wild's strikers: 0 for none, and up to 2.
    pub fn opening_after(&self, choice: Move) -> i32 {
        let Some((next, _)) = self.after(choice) else { return 0 };
        let strikers = next.enemies[..self.count]
            .iter()
            .filter(|it| it.is_alive() && !it.bursts && matches!(it.style, Style::Striker(_)));
        let beside = strikers.filter(|it| it.at.chebyshev(next.at) == 1);
        beside
            .map(|it| 1 + i32::from(matches!(it.intent, Some(Intent::Dazed(_))) || next.sends_over(it)))
            .max()
            .unwrap_or(0)
    }

    /// The harm of a move and of the best `turns` after it, which count for less. At most `bound`.
    pub fn harm_of(&self, choice: Move, turns: u8, bound: i32) -> i32 {
        match self.after(choice) {
            Some((next, harm)) if harm < bound => {
                bound.min(harm + next.least_harm(turns, (bound - harm) * 4 / 3 + 1) * 3 / 4)
            }
            _ => bound,
        }
    }

    fn least_harm(&self, turns: u8, bound: i32) -> i32 {
        let Some(rest) = turns.checked_sub(1) else { return 0 };
        let better = |least, choice| if least == 0 { 0 } else { self.harm_of(choice, rest, least) };
        MOVES.into_iter().fold(bound, better)
    }

    pub(super) fn enemy_at(&self, at: Point) -> Option<usize> {
        self.enemies[..self.count].iter().position(|enemy| enemy.at == at && enemy.is_alive())
    }

    /// Returns the harm that it does.
    fn act_for(&mut self, id: usize) -> i32 {
        let enemy = self.enemies[id];
        if !enemy.is_alive() || enemy.is_harmless() {
            return 0;
        }
        if let Style::Striker(kind) = enemy.style {
            return self.act_for_striker(id, kind);
        }
        let distance = enemy.at.chebyshev(self.at);
        let (intent, harm) = match (enemy.intent, enemy.style) {
            (Some(Intent::Smash(tile)), _) => (None, i32::from(tile == self.at) * enemy.blow),
            (Some(Intent::Line { end }), _) => {
                (None, i32::from(is_between(self.at, enemy.at, end)) * enemy.blow)
            }
            (Some(Intent::Gaze), _) if self.has_eyeline(enemy.at) => {
                (Some(Intent::Helpless), enemy.blow + HELPLESSNESS * (self.count as i32 - 1))
            }
            (Some(Intent::Ray), _) if self.has_eyeline(enemy.at) => (Some(Intent::Helpless), enemy.blow),
            (_, Style::Gazer) => (Some(Intent::Helpless), 0),
            (Some(Intent::Helpless), _) => (None, 0),
            (_, Style::Blinker) if distance <= FLICKER_REACH => (Some(Intent::Helpless), 0),
            (_, Style::Smasher) if distance == 1 => (Some(Intent::Smash(self.at)), 0),
            (_, Style::Spitter) => (self.aim(enemy.at, SPIT_RANGE), 0),
            (_, Style::Warden) if self.aim(enemy.at, LANCE_RANGE).is_some() => {
                (self.aim(enemy.at, LANCE_RANGE), 0)
            }
            _ if distance == 1 => (None, enemy.blow + self.harm_of_edge(&enemy)),
            _ => {
                self.close_in(id);
                (None, 0)
            }
        };
        self.enemies[id].intent = intent;
        harm
    }

    pub(super) fn close_in(&mut self, id: usize) {
        let Enemy { at, is_ethereal, swims, .. } = self.enemies[id];
        let (x, y) = ((self.at.x - at.x).signum(), (self.at.y - at.y).signum());
        let ways = match (x, y) {
            (0, _) => [(0, y), (1, y), (-1, y)],
            (_, 0) => [(x, 0), (x, 1), (x, -1)],
            _ => [(x, y), (x, 0), (0, y)],
        };
        let is_free = |&to: &Point| (is_ethereal || self.map.is_open(to)) && self.enemy_at(to).is_none();
        self.enemies[id].at =
            ways.into_iter().map(|(x, y)| at + Point::new(x, y)).find(is_free).unwrap_or(at);
        if self.enemies[id].at != at && !is_ethereal && !swims && self.map.water.contains(self.enemies[id].at)
        {
            self.enemies[id].energy -= WADING;
        }
    }

    fn has_eyeline(&self, from: Point) -> bool {
        from.chebyshev(self.at) <= GAZE_RANGE
            && from.line_to(self.at).all(|at| at == self.at || self.map.clear.contains(at))
    }

    /// A line attack, if the hero is in a clear row or column.
    fn aim(&self, from: Point, range: i16) -> Option<Intent> {
        let gap = self.at - from;
        if (gap.x != 0 && gap.y != 0) || from.chebyshev(self.at) > range {
            return None;
        }
        let step = Point::new(gap.x.signum(), gap.y.signum());
        let tile = |steps| from + Point::new(step.x * steps, step.y * steps);
        let mut between = (1..from.chebyshev(self.at)).map(tile);
        between
            .all(|at| {
                self.map.clear.contains(at) && self.map.vendor != Some(at) && self.enemy_at(at).is_none()
            })
            .then(|| Intent::Line { end: tile(range) })
    }
}

/// Whether `at` is on the row or column between two tiles.
fn is_between(at: Point, from: Point, end: Point) -> bool {
    from.manhattan(at) + at.manhattan(end) == from.manhattan(end)
}
