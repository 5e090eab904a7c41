//! The attacks that come before a plain blow: engulfing, blinking, breath and archery.

use super::monster::{Monster, MonsterId};
use super::{Cause, Event, Flight, Flow, World};
use crate::content::Status;
use crate::content::monsters::*;
use stairwell_grid::{Dir, Point, Rect};

impl World {
    /// Says whether that took the monster's action.
    pub(super) fn use_ability(&mut self, id: MonsterId, distance: i16) -> Flow<bool> {
        let monster @ Monster { species, at, hp, .. } = self.floor.monsters[id];
        let can_aim = !monster.is(Status::Blind) && !monster.is(Status::Confused);
        match (species.stats().ability.filter(|_| monster.has_its_power()), distance) {
            (Some(Ability::Frenzies), 1) => {
                // Its plain blow follows, unless it has just been killed.
                self.strike_hero(id)?;
                return Ok(!self.floor.monsters[id].is_alive());
            }
            (Some(Ability::Engulfs), 1) if hp == species.stats().hp && self.dice.percent(ENGULF_CHANCE) => {
                self.floor.monsters[id].hp = 0;
                self.hero.cube_hp = ENGULFING_HP;
                self.emit(Event::Engulfed);
            }
            (Some(Ability::Flits), BLINK_DISTANCE) => return self.blink_and_strike(id),
            (Some(Ability::Flits), 1) if self.dice.percent(ADJACENT_BLINK_CHANCE) => {
                return self.blink_and_strike(id);
            }
            (Some(Ability::Breathes), ..=BREATH_RANGE)
                if can_aim && self.has_line_to_hero(at, false) && self.dice.percent(BREATH_CHANCE) =>
            {
                self.emit(Event::Breathed);
                self.emit_flight(Flight::Magic, at, self.hero.at);
                self.burst(self.hero.at, Cause::Monster(species))?;
            }
            (Some(Ability::Shoots), 1) => return Ok(self.dice.percent(KITE_CHANCE) && self.step_away(id)),
            (Some(Ability::Shoots), ..=BOW_RANGE) if can_aim && self.has_line_to_hero(at, true) => {
                self.emit_flight(Flight::Missile, at, self.hero.at);
                self.emit(Event::Shot { by: species });
                self.take_attack(species)?;
            }
            (Some(Ability::Engulfs | Ability::Flits | Ability::Breathes | Ability::Shoots), _) => {
                return Ok(false);
            }
            (Some(Ability::Frenzies | Ability::Mends | Ability::Plated), _) => return Ok(false),
            // These work when the monster is hurt or moves, and not as an attack.
            (Some(Ability::Splits | Ability::Swims | Ability::Guards) | None, _) => return Ok(false),
        }
        Ok(true)
    }

    fn blink_and_strike(&mut self, id: MonsterId) -> Flow<bool> {
        let species = self.floor.monsters[id].species;
        let Some(to) = self.random_free_tile(species, Rect::around(self.hero.at, 1)) else {
            return Ok(false);
        };
        self.put_monster(id, to);
        self.emit(Event::BatBlinked { to });
        self.strike_hero(id).map(|()| true)
    }

    /// Along a row or a column, with nothing between that blocks sight.
    fn has_line_to_hero(&self, from: Point, monsters_block: bool) -> bool {
        let Some(dir) = Dir::of(self.hero.at - from).filter(|dir| dir.is_cardinal()) else { return false };
        let mut at = from + dir;
        while at != self.hero.at {
            if !self.floor.map.clear().contains(at) || (monsters_block && !self.is_vacant(at)) {
                return false;
            }
            at = at + dir;
        }
        true
    }
}
