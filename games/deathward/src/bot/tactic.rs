//! Where the bot would like to go with monsters in sight, before it counts the cost.

use super::Bot;
use super::foe::{Foe, Style};
use crate::content::FLOORS;
use crate::rules::{Action, Tiles};
use crate::senses::{Intent, Senses};
use stairwell_grid::{Dir, Point};

/// The idle turns after which the bot stops waiting for a foe, starts to take risks, and gives up on it.
const WAITS_FOR: i32 = 6;
pub const CAREFUL_FOR: i32 = 12;
const HUNTS_FOR: i32 = 40;
const AMBUSH_TURNS: u8 = 4;
const STEPS_TO_A_CORRIDOR: usize = 5;

impl Bot {
    /// `foes` are nearest first.
    pub(super) fn wish(&mut self, senses: Senses, foes: &[Foe]) -> Action {
        self.ambush = 0;
        if let Some(action) = self.engage(senses, foes) {
            return action;
        }
        if foes.iter().all(|foe| foe.style == Style::Harmless) {
            return self.go_about(senses);
        }
        if senses.stairs() == Some(senses.hero().at) && self.is_diving(senses) {
            return Action::Descend;
        }
        self.loot(senses).unwrap_or_else(|| self.errand(senses))
    }

    /// What to do about the nearest foe that is worth fighting, if any is.
    fn engage(&mut self, senses: Senses, foes: &[Foe]) -> Option<Action> {
        let hero = senses.hero();
        let is_leaving = self.is_diving(senses) && senses.stairs().is_some();
        let is_worth_it = |foe: &&Foe| match foe.style {
            _ if senses.floor() == FLOORS => true,
            // To follow it is to meet all that it wakes, and it will be back.
            Style::Harmless => foe.intent == Some(Intent::Fleeing) && self.idle < CAREFUL_FOR,
            Style::Blinker => self.idle < HUNTS_FOR,
            _ => self.idle < HUNTS_FOR && !(is_leaving && foe.speed <= hero.speed()),
        };
        let quarry = foes.iter().filter(is_worth_it).min_by_key(|foe| foe.style == Style::Harmless)?;
        if self.idle < CAREFUL_FOR {
            self.ambush = AMBUSH_TURNS;
            let pack =
                foes.iter().filter(|foe| foe.style == Style::Brawler && !foe.is_ethereal && foe.blow > 0);
            // A faster pack can be beaten to a corridor only with a start.
            let steps = if quarry.speed > hero.speed() {
                quarry.at.chebyshev(hero.at) as usize
            } else {
                STEPS_TO_A_CORRIDOR
            };
            if pack.count() > 1
                && let Some(dir) = self.seek_corridor(hero.at, steps)
            {
                return Some(Action::Step(dir));
            }
        }
        let waits_for = match quarry.style {
            Style::Spitter | Style::Gazer => 0,
            Style::Harmless => CAREFUL_FOR,
            _ => WAITS_FOR,
        };
        if self.idle < waits_for {
            return Some(Action::Wait);
        }
        self.route.toward(&self.chart, hero.at, &Tiles::from_iter([quarry.at])).map(Action::Step)
    }

    fn seek_corridor(&mut self, from: Point, most_steps: usize) -> Option<Dir> {
        let corridors = Some(self.chart.corridors()).filter(|corridors| !corridors.contains(from))?;
        self.route.safely_toward(&self.chart, from, &corridors).filter(|_| self.route.length() <= most_steps)
    }
}
