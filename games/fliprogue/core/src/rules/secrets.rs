//! Finding what is hidden: searching, magic and statues. Also grates, which hide nothing.

use super::map::Map;
use super::{Event, Flow, PrayerResult, World};
use crate::content::ground::{STATUE_BLESSING, STATUE_RADIUS};
use crate::content::heroes::*;
use crate::content::{Charm, Percent, Perk, Terrain, items};
use stairwell_grid::{Point, Rect};

/// The chances of finding each kind of secret.
#[derive(Clone, Copy)]
struct Odds {
    doors: bool,
    traps: Percent,
    monsters: Percent,
}

const CERTAIN: Percent = 100;

impl World {
    pub(super) fn search(&mut self, radius: i16) {
        let hero = &self.hero;
        let scouting = if self.pack.wears(Charm::ScoutLoop) { items::SCOUT_LOOP_BONUS } else { 0 };
        let skill = SEARCH_BASE + SEARCH_PER_DEXTERITY * hero.dexterity + hero.class.stats().search_bonus;
        let chance = (skill + scouting).min(SEARCH_CAP);
        let odds = Odds {
            doors: hero.dexterity >= DEXTERITY_FOR_DOORS,
            traps: if hero.dexterity >= DEXTERITY_FOR_TRAPS { CERTAIN } else { chance },
            monsters: chance,
        };
        self.uncover(Rect::around(hero.at, radius + i16::from(hero.has(Perk::TrapEye))), odds);
    }

    /// Says whether anything was hidden there.
    pub(super) fn reveal(&mut self, area: Rect) -> bool {
        self.uncover(area, Odds { doors: true, traps: CERTAIN, monsters: CERTAIN })
    }

    fn uncover(&mut self, area: Rect, odds: Odds) -> bool {
        let mut found = false;
        for index in 0..self.floor.traps.len() {
            let trap = self.floor.traps[index];
            if !trap.known && area.contains(trap.at) && self.dice.percent(odds.traps) {
                self.floor.traps[index].known = true;
                self.floor.map.learn(trap.at);
                self.emit(Event::FoundTrap { at: trap.at });
                found = true;
            }
        }
        for id in 0..self.floor.monsters.len() {
            let monster = &mut self.floor.monsters[id];
            if monster.hidden
                && monster.is_alive()
                && area.contains(monster.at)
                && self.dice.percent(odds.monsters)
            {
                monster.hidden = false;
                let (species, at) = (monster.species, monster.at);
                self.emit_if_seen(at, Event::FoundMonster { species, at });
                found = true;
            }
        }
        for index in (0..self.floor.map.doors().len()).filter(|_| odds.doors) {
            let door = self.floor.map.doors()[index];
            if area.contains(door) && self.floor.map.terrain(door) == Terrain::HiddenDoor {
                self.uncover_door(door);
                found = true;
            }
        }
        found
    }

    pub(super) fn uncover_door(&mut self, at: Point) {
        self.floor.map.change(at, Terrain::Door);
        self.floor.map.learn(at);
        self.emit(Event::FoundDoor { at });
    }

    /// Explores every open tile and the walls that touch one, but not the rock behind them.
    pub(super) fn map_the_floor(&mut self) {
        self.reveal(Map::BOUNDS);
        let map = &mut self.floor.map;
        for at in Map::BOUNDS.points() {
            if map.terrain(at) != Terrain::Wall {
                map.learn(at);
                map.explored.fill(Rect::around(at, 1));
            }
        }
    }

    pub(super) fn pray(&mut self, statue: Point) -> Flow {
        let answer = if self.reveal(Rect::around(statue, STATUE_RADIUS)) {
            PrayerResult::Secrets
        } else if self.dice.percent(STATUE_BLESSING) {
            self.hero.heal(1);
            PrayerResult::Health
        } else {
            PrayerResult::Silence
        };
        self.emit(Event::Prayed(answer));
        self.pass_turn()
    }

    pub(super) fn open_grates(&mut self, by_key: bool) {
        Map::BOUNDS.points().for_each(|at| self.floor.map.change(at, Terrain::OpenGrate));
        self.emit(Event::GratesOpened { by_key });
    }
}
