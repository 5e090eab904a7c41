//! Choosing a move with monsters in sight: what it gains, less the harm that it lets in.

use super::foe::{Foe, Style};
use super::skirmish::{self, Move, POINT, Skirmish};
use super::{Bot, supplies};
use crate::content::FLOORS;
use crate::rules::{Action, Tiles};
use crate::senses::{Senses, Sighting};
use stairwell_grid::{Dir, Point};

/// How many turns past the next are imagined.
const FORESIGHT: u8 = 3;
/// What a move gains, on the scale of harm.
const BLOW: i32 = POINT / 2;
const HEADWAY: i32 = POINT / 5;
/// The idle turns after which the bot stops waiting for a foe, starts to take risks, and gives up on it.
const WAITS_FOR: i32 = 6;
const CAREFUL_FOR: i32 = 12;
const HUNTS_FOR: i32 = 40;
/// The lead in speed with which it pays to back away between blows.
const LEAD: i16 = 10;
const STEPS_TO_A_CORRIDOR: usize = 5;
/// More than any move can cost.
const UNTHINKABLE: i32 = 10_000 * POINT;

impl Bot {
    pub(super) fn fight(&mut self, senses: Senses, sightings: &[Sighting]) -> Action {
        let hero = senses.hero();
        let mut foes: Vec<Foe> = sightings.iter().map(|&seen| Foe::of(seen, hero, self.ticks)).collect();
        foes.sort_by_key(|foe| foe.at.chebyshev(hero.at));
        self.idle += 1;
        let wish = self.tactic(senses, &foes).unwrap_or_else(|| self.errand_among(senses, &foes));
        let heading = match wish {
            Action::Step(dir) if self.chart.vendor != Some(hero.at + dir) => Some(dir),
            Action::Wait => None,
            Action::Descend => return wish,
            _ if Skirmish::new(&self.chart, hero, &foes).after(None).is_some_and(|(_, harm)| harm == 0) => {
                return wish;
            }
            _ => None,
        };

        let skirmish = Skirmish::new(&self.chart, hero, &foes);
        let boldness = 1 + (self.idle - CAREFUL_FOR).max(0);
        let mut options: Vec<(i32, Move)> = skirmish::moves()
            .map(|choice| (gain(senses, &foes, choice, heading) * boldness, choice))
            .collect();
        options.sort_by_key(|&(gain, _)| -gain);
        let (mut least, mut best) = (UNTHINKABLE, (None, 0, 0));
        for (gain, choice) in options {
            if -gain >= least {
                break;
            }
            let Some((next, now)) = skirmish.after(choice).filter(|(_, now)| now - gain < least) else {
                continue;
            };
            let soon = next.least_harm(FORESIGHT, (least + gain - now) * 4 / 3 + 2) * 3 / 4;
            if now + soon - gain < least {
                (least, best) = (now + soon - gain, (choice, now, soon));
            }
        }
        let (choice, now, soon) = best;
        if now + soon > POINT && senses.stairs() == Some(hero.at) {
            return Action::Descend;
        }
        supplies::under_threat(senses, now, soon).unwrap_or(choice.map_or(Action::Wait, Action::Step))
    }

    /// What to do about the nearest foe that is worth fighting, if any is.
    fn tactic(&mut self, senses: Senses, foes: &[Foe]) -> Option<Action> {
        let hero = senses.hero();
        let is_last_floor = senses.floor() == FLOORS;
        let is_leaving = self.is_diving(senses) && senses.stairs().is_some();
        let is_worth_it = |foe: &&Foe| match foe.style {
            _ if is_last_floor => true,
            Style::Harmless => false,
            _ => self.idle < HUNTS_FOR && !(is_leaving && foe.speed < hero.speed()),
        };
        let quarry = foes.iter().find(is_worth_it)?;
        let pack = foes.iter().filter(|foe| foe.style == Style::Brawler && !foe.is_ethereal && foe.blow > 0);
        if pack.count() > 1 && self.idle < CAREFUL_FOR {
            let corridors = self.chart.corridors();
            let way = (!corridors.contains(hero.at))
                .then(|| self.route.safely_toward(&self.chart, hero.at, &corridors));
            if let Some(dir) = way.flatten().filter(|_| self.route.length() <= STEPS_TO_A_CORRIDOR) {
                return Some(Action::Step(dir));
            }
        }
        let will_come =
            matches!(quarry.style, Style::Brawler | Style::Smasher | Style::Blinker | Style::Warden);
        if will_come && self.idle < WAITS_FOR {
            return Some(Action::Wait);
        }
        self.route.toward(&self.chart, hero.at, &Tiles::from_iter([quarry.at])).map(Action::Step)
    }

    fn errand_among(&mut self, senses: Senses, foes: &[Foe]) -> Action {
        let at = senses.hero().at;
        if foes.iter().all(|foe| foe.style == Style::Harmless) {
            return self.go_about(senses);
        }
        if senses.stairs() == Some(at) && self.is_diving(senses) {
            return Action::Descend;
        }
        self.loot(senses).unwrap_or_else(|| self.errand(senses))
    }
}

fn gain(senses: Senses, foes: &[Foe], choice: Move, heading: Move) -> i32 {
    let hero = senses.hero();
    let Some(dir) = choice else { return if heading.is_none() { HEADWAY } else { 0 } };
    let headway = heading.map_or(0, |heading| headway(dir, heading));
    match foes.iter().find(|foe| foe.at == hero.at + dir) {
        // There is no getting away from it, so its blows are no reason to hold back.
        Some(foe) if foe.style == Style::Brawler && foe.speed + LEAD > hero.speed() => {
            BLOW + foe.blow * i32::from(foe.speed) / i32::from(hero.speed()) - i32::from(foe.hp)
        }
        Some(foe)
            if foe.style == Style::Harmless
                && (hero.is_hidden || foe.is_stone)
                && senses.floor() < FLOORS =>
        {
            headway - HEADWAY * 3 / 4
        }
        Some(foe) if foe.is_stone && heading.is_some() => headway.max(1),
        Some(foe) => BLOW - i32::from(foe.hp) / 4,
        None => headway,
    }
}

/// Most along the heading, half as much to either side of it, and none otherwise.
fn headway(dir: Dir, heading: Dir) -> i32 {
    let (dir, heading): (Point, Point) = (dir.offset(), heading.offset());
    match dir.manhattan(heading) {
        0 => HEADWAY,
        1 => HEADWAY / 2,
        _ => 0,
    }
}
