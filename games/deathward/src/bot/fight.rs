//! Chooses a move with monsters in sight, by its gain less its expected harm.

use super::enemy::{Enemy, Style};
use super::forecast::{self, Forecast, Move, POINT};
use super::tactic::CAREFUL_FOR;
use super::{Bot, supplies};
use super::{must_kill_boss, terrain};
use crate::content::terrain::WADING;
use crate::perception::Intent;

use crate::perception::{Senses, Sighting};
use crate::rules::Action;
use stairwell_grid::Dir;

/// How many turns past the next are simulated.
const FORESIGHT: u8 = 2;
/// What a move gains, on the scale of harm.
const BLOW: i32 = POINT / 2;
const HEADWAY: i32 = POINT / 5;
const OPENING: i32 = POINT / 4;
const SURE_FOOTING: i32 = POINT / 10;
/// More than any move can cost.
const WORST_COST: i32 = 10_000 * POINT;

impl Bot {
    pub(super) fn fight(&mut self, senses: Senses, sightings: &[Sighting]) -> Action {
        let hero = senses.hero();
        let mut enemies: Vec<Enemy> =
            sightings.iter().map(|&seen| Enemy::of(seen, hero, self.ticks)).collect();
        self.follow_sniper(sightings, &mut enemies);
        for (enemy, seen) in enemies.iter_mut().zip(sightings) {
            enemy.last_attack = seen.kind.and_then(|kind| self.last_attacks.get(&kind).copied());
            enemy.energy -= if self.waders.contains(&enemy.at) && !enemy.swims && !enemy.is_ethereal {
                WADING
            } else {
                0
            };
        }
        enemies.sort_by_key(|enemy| enemy.at.chebyshev(hero.at));
        self.idle += 1;
        let plan = self.plan(senses, &enemies);
        let forecast = Forecast::new(&self.map, hero, &enemies);
        let has_a_moment = || forecast.harm_of(None, 0, 1) == 0;
        let heading = match plan {
            Action::Step(dir) if self.map.vendor != Some(hero.at + dir) => Some(dir),
            Action::Wait => None,
            _ if plan == Action::Descend || has_a_moment() => return plan,
            _ => None,
        };

        let boldness = 1 + (self.idle - CAREFUL_FOR).max(0);
        let is_dodging = enemies.iter().any(|enemy| matches!(enemy.intent, Some(Intent::Strike(_))));
        let gain = |choice| {
            let opening = if is_dodging { forecast.opening_after(choice) * OPENING } else { 0 };
            (self.gain(senses, &forecast, &enemies, choice, heading) + opening) * boldness
        };
        let (choice, harm) = best_move(&forecast, gain);
        if harm > POINT && senses.way_down() == Some(hero.at) {
            return Action::Descend;
        }
        let tips = Dir::ALL
            .into_iter()
            .filter_map(|dir| Some((terrain::gain_of_tipping(senses, &enemies, dir)?, dir)));
        if let Some((gain, dir)) = tips.max_by_key(|&(gain, _)| gain)
            && forecast.harm_of(None, FORESIGHT, WORST_COST) <= harm + gain
        {
            return Action::Step(dir);
        }
        let cost = enemies.iter().map(|enemy| enemy.cost(hero)).sum();
        supplies::under_threat(senses, harm, cost, has_a_moment)
            .unwrap_or(choice.map_or(Action::Wait, Action::Step))
    }

    /// A `?` that has wounded from afar is taken for a spitter.
    fn follow_sniper(&mut self, sightings: &[Sighting], enemies: &mut [Enemy]) {
        let Some(last) = self.sniper.take() else { return };
        let unknown =
            sightings.iter().zip(enemies).filter(|(seen, _)| seen.kind.is_none()).map(|(_, enemy)| enemy);
        let nearest = unknown.min_by_key(|enemy| enemy.at.chebyshev(last));
        if let Some(enemy) =
            nearest.filter(|enemy| enemy.at.chebyshev(last) <= 1 && enemy.style == Style::Brawler)
        {
            (enemy.style, self.sniper) = (Style::Spitter, Some(enemy.at));
        }
    }

    /// What a move is worth, ignoring harm, when the bot would like to go toward `heading`.
    fn gain(
        &self,
        senses: Senses,
        forecast: &Forecast,
        enemies: &[Enemy],
        choice: Move,
        heading: Move,
    ) -> i32 {
        let hero = senses.hero();
        let Some(dir) = choice else { return if heading.is_none() { HEADWAY } else { 0 } };
        let headway = heading.map_or(0, |heading| headway(dir, heading));
        let Some(enemy) = enemies.iter().find(|enemy| enemy.at == hero.at + dir) else {
            let is_sure = heading.is_none() && self.map.visited.contains(hero.at + dir);
            return if is_sure { SURE_FOOTING } else { headway };
        };
        let goes_over = forecast.sends_over(enemy);
        let is_best_left = (enemy.is_stone && !goes_over) || (hero.is_hidden && !enemy.is_ethereal);
        if is_best_left && heading.is_some() && !must_kill_boss(senses) {
            return if self.idle > CAREFUL_FOR { headway } else { headway / 4 };
        }
        // Blows that would come sooner or later are no reason to hold back, unless there is better ground.
        let beside =
            enemies.iter().filter(|enemy| enemy.at.chebyshev(hero.at) == 1 && enemy.keeps_up_with(hero));
        let due: i32 =
            beside.map(|enemy| enemy.blow * i32::from(enemy.speed) / i32::from(hero.speed())).sum();
        let due = if heading.is_some_and(|heading| heading != dir) { due / 2 } else { due + due / 5 };
        let weakest_first = if enemy.is_boss { -BLOW / 4 } else { -i32::from(enemy.hp) / 3 };
        let opening =
            i32::from(goes_over || matches!(enemy.intent, Some(Intent::Dazed(_) | Intent::Heap(_)))) * BLOW;
        let is_elusive = matches!(enemy.style, Style::Blinker | Style::Spitter);
        BLOW + opening + due + i32::from(is_elusive) * enemy.blow / 2 + weakest_first
    }
}

/// The move with the best balance of gain and harm, and that harm.
fn best_move(forecast: &Forecast, gain: impl Fn(Move) -> i32) -> (Move, i32) {
    let mut options = forecast::MOVES.map(|choice| (gain(choice), choice));
    options.sort_by_key(|&(gain, _)| -gain);
    let (mut least, mut best) = (WORST_COST, (None, 0));
    for (gain, choice) in options {
        let bound = least + gain;
        let harm = if bound > 0 { forecast.harm_of(choice, FORESIGHT, bound) } else { break };
        if harm < bound {
            (least, best) = (harm - gain, (choice, harm));
        }
    }
    best
}

/// Most along the heading, half as much to either side of it, and none otherwise.
fn headway(dir: Dir, heading: Dir) -> i32 {
    match dir.offset().manhattan(heading.offset()) {
        0 => HEADWAY,
        1 => HEADWAY / 2,
        _ => 0,
    }
}
