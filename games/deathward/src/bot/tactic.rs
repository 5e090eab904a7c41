//! Where the bot would like to go with monsters in sight, before it counts the cost.

use super::enemy::{Enemy, Style};
use super::must_kill_boss;
use super::{Bot, supplies};
use crate::content::MonsterKind;

use crate::perception::{Intent, Senses};
use crate::rules::{Action, Tiles};
use stairwell_grid::{Dir, Point};

/// The idle turns after which the bot stops waiting for an enemy, takes risks, and gives up on it.
const WAITS_FOR: i32 = 6;
pub const CAREFUL_FOR: i32 = 12;
const HUNTS_FOR: i32 = 40;
/// The most turns of retreat on one floor.
const RETREATS_FOR: u16 = 300;
const AMBUSH_TURNS: u8 = 4;
const STEPS_TO_BETTER_GROUND: usize = 5;

impl Bot {
    /// `enemies` are nearest first.
    pub(super) fn plan(&mut self, senses: Senses, enemies: &[Enemy]) -> Action {
        self.ambush = 0;
        if let Some(action) = self.retreat(senses, enemies) {
            return action;
        }
        if let Some(action) = self.engage(senses, enemies) {
            return action;
        }
        if enemies.iter().all(Enemy::is_harmless) {
            return self.explore(senses);
        }
        if senses.way_down() == Some(senses.hero().at) && self.is_diving(senses) {
            return Action::Descend;
        }
        self.loot(senses).unwrap_or_else(|| self.travel(senses))
    }

    /// Leaves a fight that may be fatal, if the enemies are no faster and there is a way round them.
    fn retreat(&mut self, senses: Senses, enemies: &[Enemy]) -> Option<Action> {
        let hero = senses.hero();
        // What swims cannot follow, so there is no fleeing it: only passing it, or not.
        let cost: i32 = enemies.iter().filter(|enemy| !enemy.swims).map(|enemy| enemy.cost(hero)).sum();
        let is_outmatched = cost > 0 && cost * 3 / 2 >= supplies::reserves(senses);
        let is_leaving = cost > 0 && self.is_leaving(senses);
        let can_escape = enemies
            .iter()
            .all(|enemy| enemy.cost(hero) == 0 || (enemy.knows_counter && enemy.speed <= hero.speed()));
        if !(is_outmatched || is_leaving)
            || !can_escape
            || self.retreated >= RETREATS_FOR
            || must_kill_boss(senses)
        {
            return None;
        }
        if senses.way_down() == Some(hero.at) {
            return Some(Action::Descend);
        }
        let threats: Tiles =
            enemies.iter().filter(|enemy| !enemy.is_harmless()).map(|enemy| enemy.at).collect();
        let (reach, stairs) = (threats.spread(), Tiles::from_iter(senses.way_down()));
        let mut goals = [&stairs, &self.map.unsearched].into_iter().filter(|goals| !goals.is_empty());
        let dir = goals.find_map(|goals| self.route.round(&self.map, hero.at, goals, &reach))?;
        (self.retreated, self.idle) = (self.retreated + 1, 0);
        Some(Action::Step(dir))
    }

    /// Goes to stand where an enemy that comes straight on must cross a trap.
    fn lure(&mut self, from: Point, enemy: &Enemy) -> Option<Action> {
        let stand_behind = |&(trap, gap): &(Point, i16)| {
            let way = trap - enemy.at;
            let is_near = trap.chebyshev(from) <= enemy.at.chebyshev(from) + 1;
            is_near.then(|| trap + Point::new(way.x.signum() * gap, way.y.signum() * gap))
        };
        let stands: Tiles = self.map.lures.iter().filter_map(stand_behind).collect();
        if stands.contains(from) {
            return Some(Action::Wait);
        }
        let dir = self.route.safely_toward(&self.map, from, &stands)?;
        (self.route.length() <= STEPS_TO_BETTER_GROUND).then_some(Action::Step(dir))
    }

    /// What to do about the nearest enemy that is worth fighting, if any is.
    fn engage(&mut self, senses: Senses, enemies: &[Enemy]) -> Option<Action> {
        let hero = senses.hero();
        let is_leaving = self.is_leaving(senses);
        let is_worth_it = |enemy: &&Enemy| match enemy.style {
            _ if must_kill_boss(senses) && (enemy.may_be_the_boss || self.idle < HUNTS_FOR) => true,
            Style::Quarry => self.idle < HUNTS_FOR,
            // It cannot follow.
            _ if enemy.swims => self.idle < CAREFUL_FOR && enemy.at.chebyshev(hero.at) == 1,
            // Chasing it would meet all that it wakes, and it will come back.
            Style::Harmless => enemy.intent == Some(Intent::Fleeing) && self.idle < CAREFUL_FOR,
            Style::Blinker => self.idle < HUNTS_FOR,
            _ => self.idle < HUNTS_FOR && !(is_leaving && enemy.speed <= hero.speed()),
        };
        let target = enemies.iter().filter(is_worth_it).min_by_key(|enemy| enemy.style == Style::Harmless)?;
        if self.idle < CAREFUL_FOR && target.style != Style::Quarry {
            self.ambush = AMBUSH_TURNS;
            if target.keeps_up_with(hero)
                && !target.is_ethereal
                && target.at.chebyshev(hero.at) > 1
                && let Some(action) = self.lure(hero.at, target)
            {
                return Some(action);
            }
            let pack = enemies
                .iter()
                .filter(|enemy| enemy.style == Style::Brawler && !enemy.is_ethereal && enemy.blow > 0);
            // A faster pack can be beaten to a corridor only with a head start.
            let steps = if target.speed > hero.speed() {
                target.at.chebyshev(hero.at) as usize
            } else {
                STEPS_TO_BETTER_GROUND
            };
            if pack.count() > 1
                && let Some(dir) = self.seek_corridor(hero.at, steps)
            {
                return Some(Action::Step(dir));
            }
        }
        let waits_for = match target.style {
            Style::Spitter | Style::Gazer | Style::Quarry | Style::Striker(MonsterKind::Stoker) => 0,
            _ if matches!(target.intent, Some(Intent::Dazed(_))) => 0,
            Style::Striker(_) if target.bursts => HUNTS_FOR,
            Style::Striker(_) if target.is_boss && !self.map.water.contains(target.at) => 0,
            Style::Striker(MonsterKind::Sexton) if target.intent == Some(Intent::Helpless) => 0,
            // Outside its arena, a boss is not coming.
            _ if senses.are_stairs_sealed() && !senses.is_in_arena(hero.at) => 0,
            Style::Harmless => CAREFUL_FOR,
            _ => WAITS_FOR,
        };
        if self.idle < waits_for {
            return Some(Action::Wait);
        }
        self.route.toward(&self.map, hero.at, &Tiles::from_iter([target.at])).map(Action::Step)
    }

    fn seek_corridor(&mut self, from: Point, max_steps: usize) -> Option<Dir> {
        let corridors = Some(self.map.corridors()).filter(|corridors| !corridors.contains(from))?;
        self.route.safely_toward(&self.map, from, &corridors).filter(|_| self.route.length() <= max_steps)
    }
}
