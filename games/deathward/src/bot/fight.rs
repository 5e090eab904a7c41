//! Choosing a move with monsters in sight: what it gains, less the harm that it lets in.

use super::foe::{Foe, Style};
use super::skirmish::{self, Move, POINT, Skirmish};
use super::tactic::CAREFUL_FOR;
use super::{Bot, supplies};
use crate::content::FLOORS;
use crate::rules::Action;
use crate::senses::{Senses, Sighting};
use stairwell_grid::Dir;

/// How many turns past the next are imagined.
const FORESIGHT: u8 = 2;
/// What a move gains, on the scale of harm.
const BLOW: i32 = POINT / 2;
const HEADWAY: i32 = POINT / 5;
const SURE_FOOTING: i32 = POINT / 10;
/// More than any move can cost.
const UNTHINKABLE: i32 = 10_000 * POINT;

impl Bot {
    pub(super) fn fight(&mut self, senses: Senses, sightings: &[Sighting]) -> Action {
        let hero = senses.hero();
        let mut foes: Vec<Foe> = sightings.iter().map(|&seen| Foe::of(seen, hero, self.ticks)).collect();
        self.follow_sniper(sightings, &mut foes);
        foes.sort_by_key(|foe| foe.at.chebyshev(hero.at));
        self.idle += 1;
        let wish = self.wish(senses, &foes);
        let skirmish = Skirmish::new(&self.chart, hero, &foes);
        let has_a_moment = || skirmish.harm_of(None, 0, 1) == 0;
        let heading = match wish {
            Action::Step(dir) if self.chart.vendor != Some(hero.at + dir) => Some(dir),
            Action::Wait => None,
            _ if wish == Action::Descend || has_a_moment() => return wish,
            _ => None,
        };

        let boldness = 1 + (self.idle - CAREFUL_FOR).max(0);
        let (choice, harm) =
            best_move(&skirmish, |choice| self.gain(senses, &foes, choice, heading) * boldness);
        if harm > POINT && senses.stairs() == Some(hero.at) {
            return Action::Descend;
        }
        let toll = foes.iter().map(|foe| foe.toll(hero)).sum();
        supplies::under_threat(senses, harm, toll, has_a_moment)
            .unwrap_or(choice.map_or(Action::Wait, Action::Step))
    }

    /// A `?` that has wounded from afar is taken for a spitter.
    fn follow_sniper(&mut self, sightings: &[Sighting], foes: &mut [Foe]) {
        let Some(last) = self.sniper.take() else { return };
        let strangers =
            sightings.iter().zip(foes).filter(|(seen, _)| seen.kind.is_none()).map(|(_, foe)| foe);
        let nearest = strangers.min_by_key(|foe| foe.at.chebyshev(last));
        if let Some(foe) = nearest.filter(|foe| foe.at.chebyshev(last) <= 1 && foe.style == Style::Brawler) {
            (foe.style, self.sniper) = (Style::Spitter, Some(foe.at));
        }
    }

    /// What a move is worth, harm aside, to one who would like to go by `heading`.
    fn gain(&self, senses: Senses, foes: &[Foe], choice: Move, heading: Move) -> i32 {
        let hero = senses.hero();
        let Some(dir) = choice else { return if heading.is_none() { HEADWAY } else { 0 } };
        let headway = heading.map_or(0, |heading| headway(dir, heading));
        let Some(foe) = foes.iter().find(|foe| foe.at == hero.at + dir) else {
            let is_sure = heading.is_none() && self.chart.trodden.contains(hero.at + dir);
            return if is_sure { SURE_FOOTING } else { headway };
        };
        let is_best_left = foe.is_stone || (hero.is_hidden && !foe.is_ethereal);
        if is_best_left && heading.is_some() && senses.floor() < FLOORS {
            return if self.idle > CAREFUL_FOR { headway } else { headway / 4 };
        }
        // Blows that would come sooner or later are no reason to hold back, unless there is better ground.
        let beside = foes.iter().filter(|foe| foe.at.chebyshev(hero.at) == 1 && foe.keeps_up_with(hero));
        let due: i32 = beside.map(|foe| foe.blow * i32::from(foe.speed) / i32::from(hero.speed())).sum();
        let due = if heading.is_some_and(|heading| heading != dir) { due / 2 } else { due + due / 5 };
        let weakest_first = -i32::from(foe.hp) / 3;
        let is_elusive = matches!(foe.style, Style::Blinker | Style::Spitter);
        BLOW + due + i32::from(is_elusive) * foe.blow / 2 + weakest_first
    }
}

/// The move whose harm is least beside its gain, and that harm.
fn best_move(skirmish: &Skirmish, gain: impl Fn(Move) -> i32) -> (Move, i32) {
    let mut options = skirmish::MOVES.map(|choice| (gain(choice), choice));
    options.sort_by_key(|&(gain, _)| -gain);
    let (mut least, mut best) = (UNTHINKABLE, (None, 0));
    for (gain, choice) in options {
        let bound = least + gain;
        let harm = if bound > 0 { skirmish.harm_of(choice, FORESIGHT, bound) } else { break };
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
