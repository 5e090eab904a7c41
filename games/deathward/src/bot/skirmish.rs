//! The next few turns of a fight, as the bot imagines them from what it knows of its foes.

use super::chart::Chart;
use super::foe::{Foe, Style};
use crate::content::ACTION;
use crate::content::monsters::{FLICKER_REACH, GAZE_RANGE, GOLEM_STEEL, LANCE_RANGE, SPIT_RANGE};
use crate::rules::Hero;
use crate::senses::Intent;
use stairwell_grid::{Dir, Point};

/// Harm is counted in hundredths of a point of health.
pub const POINT: i32 = 100;
/// Only the nearest are imagined.
const MOST_FOES: usize = 6;
const HAZARD: i32 = 6 * POINT;
/// Of being frozen, for each other foe in sight.
const HELPLESSNESS: i32 = 2 * POINT;

/// A step or a blow, or None to stand still.
pub type Move = Option<Dir>;

pub const MOVES: [Move; 9] = {
    let [a, b, c, d, e, f, g, h] = Dir::ALL;
    [None, Some(a), Some(b), Some(c), Some(d), Some(e), Some(f), Some(g), Some(h)]
};

#[derive(Clone, Copy)]
pub struct Skirmish<'a> {
    chart: &'a Chart,
    at: Point,
    speed: i16,
    energy: i16,
    /// A blow that can be counted on.
    damage: i16,
    is_in_pit: bool,
    foes: [Foe; MOST_FOES],
    count: usize,
}

impl<'a> Skirmish<'a> {
    pub fn new(chart: &'a Chart, hero: &Hero, nearest: &[Foe]) -> Self {
        let (mut foes, count) = ([Foe::default(); MOST_FOES], nearest.len().min(MOST_FOES));
        foes[..count].copy_from_slice(&nearest[..count]);
        let (at, energy, damage) = (hero.at, hero.energy, hero.damage().0 as i16);
        let mut skirmish =
            Self { chart, at, speed: hero.speed(), energy, damage, is_in_pit: hero.in_pit, foes, count };
        // For all that can be seen, such a spitter has already taken aim.
        for (id, foe) in
            foes.iter().enumerate().filter(|(_, foe)| foe.style == Style::Spitter && !foe.is_told)
        {
            skirmish.foes[id].intent = skirmish.aim(foe.at, SPIT_RANGE);
        }
        skirmish
    }

    /// The state after one turn, and the harm taken in it. None if the move is into a wall.
    fn after(&self, choice: Move) -> Option<(Self, i32)> {
        let to = choice.map_or(self.at, |dir| self.at + dir);
        let target = self.foe_at(to);
        if target.is_none() && !self.chart.is_open(to) {
            return None;
        }
        let (mut next, mut harm) = (*self, 0);
        match target {
            _ if choice.is_none() || std::mem::take(&mut next.is_in_pit) => {}
            Some(id) if self.foes[id].is_stone => next.foes[id].hp -= self.damage * GOLEM_STEEL as i16 / 100,
            Some(id) => next.foes[id].hp -= self.damage,
            None => (next.at, harm) = (to, i32::from(self.chart.hazards.contains(to)) * HAZARD),
        }
        next.energy -= ACTION;
        while next.energy < ACTION {
            next.energy += self.speed;
            for id in 0..self.count {
                next.foes[id].energy += self.foes[id].speed;
                while next.foes[id].energy >= ACTION {
                    next.foes[id].energy -= ACTION;
                    harm += next.act_for(id);
                }
            }
        }
        Some((next, harm))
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

    fn foe_at(&self, at: Point) -> Option<usize> {
        self.foes[..self.count].iter().position(|foe| foe.at == at && foe.is_alive())
    }

    /// Gives the harm that it does.
    fn act_for(&mut self, id: usize) -> i32 {
        let foe = self.foes[id];
        if !foe.is_alive() || foe.style == Style::Harmless {
            return 0;
        }
        let distance = foe.at.chebyshev(self.at);
        let (intent, harm) = match (foe.intent, foe.style) {
            (Some(Intent::Smash(tile)), _) => (None, i32::from(tile == self.at) * foe.blow),
            (Some(Intent::Line { end }), _) => (None, i32::from(is_between(self.at, foe.at, end)) * foe.blow),
            (Some(Intent::Gaze), _) if self.has_eyeline(foe.at) => {
                (Some(Intent::Helpless), foe.blow + HELPLESSNESS * (self.count as i32 - 1))
            }
            (Some(Intent::Ray), _) if self.has_eyeline(foe.at) => (Some(Intent::Helpless), foe.blow),
            (_, Style::Gazer) => (Some(Intent::Helpless), 0),
            (Some(Intent::Helpless), _) => (None, 0),
            (_, Style::Blinker) if distance <= FLICKER_REACH => (Some(Intent::Helpless), 0),
            (_, Style::Smasher) if distance == 1 => (Some(Intent::Smash(self.at)), 0),
            (_, Style::Spitter) => (self.aim(foe.at, SPIT_RANGE), 0),
            (_, Style::Warden) if self.aim(foe.at, LANCE_RANGE).is_some() => {
                (self.aim(foe.at, LANCE_RANGE), 0)
            }
            _ if distance == 1 => (None, foe.blow),
            _ => {
                self.close_in(id);
                (None, 0)
            }
        };
        self.foes[id].intent = intent;
        harm
    }

    fn close_in(&mut self, id: usize) {
        let Foe { at, is_ethereal, .. } = self.foes[id];
        let (x, y) = ((self.at.x - at.x).signum(), (self.at.y - at.y).signum());
        let ways = match (x, y) {
            (0, _) => [(0, y), (1, y), (-1, y)],
            (_, 0) => [(x, 0), (x, 1), (x, -1)],
            _ => [(x, y), (x, 0), (0, y)],
        };
        let is_free = |&to: &Point| (is_ethereal || self.chart.is_open(to)) && self.foe_at(to).is_none();
        self.foes[id].at = ways.into_iter().map(|(x, y)| at + Point::new(x, y)).find(is_free).unwrap_or(at);
    }

    fn has_eyeline(&self, from: Point) -> bool {
        from.chebyshev(self.at) <= GAZE_RANGE
            && from.line_to(self.at).all(|at| self.chart.walkable.contains(at))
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
            .all(|at| self.chart.is_open(at) && self.foe_at(at).is_none())
            .then(|| Intent::Line { end: tile(range) })
    }
}

/// On the row or column from one tile to another.
fn is_between(at: Point, from: Point, end: Point) -> bool {
    from.manhattan(at) + at.manhattan(end) == from.manhattan(end)
}
