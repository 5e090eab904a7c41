//! Going between floors, the Orb, and the Warden who follows.
//!
//! Only one floor is ever laid out. So the Warden's walk on another is counted
//! here, and is walked only if the hero goes back to meet it.

use super::monster::{Monster, MonsterId};
use super::{Ending, Event, Refusal, World, generate};
use crate::content::Species;
use crate::content::monsters::{Ability, WARDEN_OFFSET, WARDEN_TURNS_A_FLOOR};
use stairwell_grid::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Up,
    Down,
    /// Through the chasm at this tile.
    Falling(Point),
}

/// The Warden, on a floor that is not the hero's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pursuer {
    pub warden: Monster,
    pub floor: u8,
    /// It came by stairs, so it is at those and not at `warden.at`.
    pub on_stairs: bool,
    /// Taken since, toward the stairs that lead to the hero.
    pub steps: u8,
}

impl World {
    pub(super) fn take_stairs(&mut self, way: Way) -> Result<(), Refusal> {
        let next = match (way, self.floor.number) {
            _ if self.hero.is_engulfed() => return Err(Refusal::Engulfed),
            (Way::Up, 1) if !self.hero.has_orb => return Err(Refusal::NoOrb),
            (Way::Up, 1) => {
                self.end(Ending::Won);
                return Ok(());
            }
            (Way::Up, number) => number - 1,
            _ if self.stair_guard().is_some() => return Err(Refusal::Barred),
            (_, number) => number + 1,
        };
        self.emit(Event::TookStairs { up: way == Way::Up });
        self.go_to_floor(next, way);
        Ok(())
    }

    pub(super) fn go_to_floor(&mut self, next: u8, way: Way) {
        if let Some(id) = self.floor.monsters.iter().position(|monster| monster.has(Ability::Guards)) {
            let warden = self.floor.monsters.remove(id);
            self.pursuer = Some(Pursuer { warden, floor: self.floor.number, on_stairs: false, steps: 0 });
        }
        self.send_elite_home();
        let charges = self.hero.class.stats().shots_a_floor;
        if next > self.deepest && charges > 0 {
            self.hero.gain_shots(charges);
            self.emit(Event::StaffRecharged);
        }
        self.floor_cache.store(&self.floor);
        self.arrive(next, way);
    }

    pub(super) fn arrive(&mut self, number: u8, way: Way) {
        self.generate_floor(number);
        // Loading a save has already proved that every stored floor can be restored.
        self.floor_cache.restore(&mut self.floor).ok();
        self.floor_cache.forget(number);
        self.deepest = self.deepest.max(number);

        let (mut here, far) = self.stairs_met_going(way);
        if let Way::Falling(chasm) = way {
            here = self.safe_tile_near(chasm).unwrap_or(here);
        }
        self.hero.at = here;
        if let Some(id) = self.floor.monster_at(here) {
            match self.nearest_free_tile(self.floor.monsters[id].species, here) {
                Some(aside) => self.put_monster(id, aside),
                None => drop(self.floor.monsters.remove(id)),
            }
        }
        self.land_the_fallen();
        if let Some(pursuer) = self.pursuer.take_if(|pursuer| pursuer.floor == number) {
            let at = if pursuer.on_stairs { far } else { pursuer.warden.at };
            if let Some(id) = self.place_warden(pursuer.warden, at) {
                for _ in 0..pursuer.steps {
                    self.step_toward(id, here);
                }
            }
        }
        self.centre_camera();
        self.look_around();
    }

    /// Lays a floor out as it was before anyone came.
    pub fn generate_floor(&mut self, number: u8) {
        let (ruleset, rules, class) = (self.ruleset, self.rules(), self.hero.class);
        generate::floor(&mut self.floor, &mut self.scratch, self.seed, number, ruleset, rules, class);
    }

    /// The stairs on which one arrives, and the others.
    fn stairs_met_going(&self, way: Way) -> (Point, Point) {
        match way {
            Way::Down | Way::Falling(_) => (self.floor.up, self.floor.down),
            Way::Up => (self.floor.down, self.floor.up),
        }
    }

    pub(super) fn take_orb(&mut self) {
        self.hero.has_orb = true;
        let west = Point::new((self.hero.at.x - WARDEN_OFFSET).max(0), self.hero.at.y);
        if let Some(id) = self.place_warden(Monster::new(Species::Warden, west, Monster::NO_PACK), west) {
            self.emit(Event::WardenRose { at: self.floor.monsters[id].at });
        }
    }

    pub(super) fn advance_pursuer(&mut self) {
        let Some(pursuer) = &mut self.pursuer else { return };
        pursuer.steps += 1;
        self.pursuit_clock = (self.pursuit_clock + 1) % WARDEN_TURNS_A_FLOOR;
        if self.pursuit_clock > 0 {
            return;
        }
        let way = if pursuer.floor > self.floor.number { Way::Up } else { Way::Down };
        pursuer.floor = if way == Way::Up { pursuer.floor - 1 } else { pursuer.floor + 1 };
        (pursuer.on_stairs, pursuer.steps) = (true, 0);
        if let Some(pursuer) = self.pursuer.take_if(|pursuer| pursuer.floor == self.floor.number)
            && let Some(id) = self.place_warden(pursuer.warden, self.stairs_met_going(way).0)
        {
            self.emit(Event::WardenFollowed { at: self.floor.monsters[id].at });
        }
    }

    fn place_warden(&mut self, warden: Monster, near: Point) -> Option<MonsterId> {
        let at = self.nearest_free_tile(warden.species, near)?;
        let id = self.floor.add_monster(warden)?;
        self.put_monster(id, at);
        Some(id)
    }
}
