//! Fire and gas under the Wild rules: one simulation, stepped once a turn, with no dice.
//!
//! Invariant: each tile is stepped once, in reading order, and nothing moves more than a
//! tile a turn but the flash of marsh gas. Without a vent, the air always clears.

use super::air::Cell;
use super::floor::Floor;
use super::{Cause, Event, Flow, World};
use crate::content::wild::{FLAME_TURNS, GAS_POISONING, THICKEST, VENT_STRENGTH};
use crate::content::{Dose, Hazard, Status, Terrain, Trap};
use stairwell_grid::{Dir, Point};

impl Floor {
    /// How much a clever monster minds a tile. Gas thins outward, so less is the way out.
    pub fn danger(&self, at: Point) -> u8 {
        self.map.air().cell(at).map_or(0, |cell| match cell.hazard() {
            Hazard::Fire => THICKEST + 1,
            Hazard::Poison => cell.strength(),
            Hazard::Smoke | Hazard::Marsh => 0,
        })
    }

    /// Whether a flame beside the tile catches on it.
    fn has_fuel(&self, at: Point) -> bool {
        self.map.terrain(at).is_fuel()
            || self.trap_at(at).is_some_and(|set| matches!(set.trap, Trap::Fire | Trap::Snare))
    }
}

impl World {
    pub(super) fn run_hazards(&mut self) -> Flow {
        if let Some(vent) = self.floor.vent.filter(|&at| self.floor.map.terrain(at) == Terrain::Vent) {
            self.fill_with_gas(vent, Hazard::Marsh, VENT_STRENGTH);
        }
        self.kindle_under_the_burning();
        if self.floor.map.air().cells().is_empty() {
            return Ok(());
        }
        self.flash_marsh_gas();
        self.scorch_those_in_flames()?;
        self.poison_those_in_gas();

        // A tile leaves `reached` when it is stepped, or when a neighbour fills it first.
        self.scratch.reached.clear();
        self.floor.map.air().cells().iter().for_each(|cell| self.scratch.reached.insert(cell.at()));
        while let Some(at) = self.scratch.reached.pop() {
            let Some(cell) = self.floor.map.air().cell(at) else { continue };
            let hazard = cell.hazard();
            let left = cell.strength() - u8::from(self.is_time_for(hazard.thinning_period()));
            self.floor.map.set_hazard(at, hazard, left);
            Dir::CARDINAL.iter().for_each(|&side| self.spread(cell, at + side));
            if hazard == Hazard::Fire {
                self.consume(at, left == 0)?;
            }
        }
        Ok(())
    }

    pub(super) fn release_gas(&mut self, at: Point, gas: Hazard) {
        if self.fill_with_gas(at, gas, THICKEST) {
            self.emit(Event::Billowed(gas));
        }
    }

    /// Brings a flame to a tile. Says whether anything came of it.
    pub(super) fn ignite(&mut self, at: Point) -> bool {
        let terrain = self.floor.map.terrain(at);
        let turns = match () {
            _ if self.can_burn(at) || terrain.is_fuel() => FLAME_TURNS,
            _ if self.floor.map.air().holds(at, Hazard::Marsh) => 1,
            _ => return self.melt(at),
        };
        self.floor.map.set_hazard(at, Hazard::Fire, turns);
        self.floor.map.change(at, Terrain::FlatGrass);
        self.scratch.reached.remove(at);
        true
    }

    fn spread(&mut self, from: Cell, to: Point) {
        let air = self.floor.map.air();
        if !air.has_room_to_spread() && air.cell(to).is_none() {
            return;
        }
        if from.hazard() != Hazard::Fire {
            self.fill_with_gas(to, from.hazard(), from.strength() - 1);
        } else if self.floor.has_fuel(to) && !air.holds(to, Hazard::Fire) {
            self.ignite(to);
        } else {
            self.melt(to);
        }
    }

    /// Gas displaces only thinner gas. Says whether it did, or found the tile clear.
    fn fill_with_gas(&mut self, at: Point, gas: Hazard, strength: u8) -> bool {
        let (terrain, held) = (self.floor.map.terrain(at), self.floor.map.air().cell(at));
        let resistance =
            held.map_or(0, |it| if it.hazard() == Hazard::Fire { THICKEST } else { it.strength() });
        let fills = strength > resistance && !terrain.is_solid() && terrain != Terrain::Door;
        if fills {
            self.floor.map.set_hazard(at, gas, strength);
            self.scratch.reached.remove(at);
        }
        fills
    }

    /// What a flame does to the tile that it stands on.
    fn consume(&mut self, at: Point, is_spent: bool) -> Flow {
        if is_spent {
            if matches!(self.floor.map.terrain(at), Terrain::Door | Terrain::OpenDoor) {
                self.emit_if_seen(at, Event::DoorBurned);
            }
            self.floor.map.change(at, Terrain::Ashes);
        }
        match self.floor.trap_at(at) {
            Some(set) if set.trap == Trap::Fire => {
                self.floor.remove_trap(at);
                return self.burst(at, Cause::Fire);
            }
            Some(set) if set.trap == Trap::Snare => {
                self.floor.remove_trap(at);
                self.emit_if_seen(at, Event::SnareBurned);
            }
            _ => {}
        }
        Ok(())
    }

    /// Ice holds under a monster, which could not stand in deep water.
    fn melt(&mut self, at: Point) -> bool {
        let melts = self.floor.map.terrain(at) == Terrain::Ice && self.floor.monster_at(at).is_none();
        if melts {
            self.floor.map.change(at, Terrain::Puddle);
            self.floor.map.change(at, Terrain::DeepWater);
            if self.sees(at) && !self.events.iter().any(|event| matches!(event, Event::Melted)) {
                self.emit(Event::Melted);
            }
        }
        melts
    }

    fn kindle_under_the_burning(&mut self) {
        for id in 0..self.floor.monsters.len() + 1 {
            let (at, statuses) = match self.floor.monsters.get(id) {
                Some(monster) if !monster.is_alive() => continue,
                Some(monster) => (monster.at, monster.statuses),
                None => (self.hero.at, self.hero.statuses),
            };
            if statuses.has(Status::Burning)
                && (self.floor.map.terrain(at) == Terrain::Grass
                    || self.floor.map.air().holds(at, Hazard::Marsh))
            {
                self.ignite(at);
            }
        }
    }

    /// A cloud of marsh gas that touches a flame all catches at once.
    fn flash_marsh_gas(&mut self) {
        let (air, marsh) = (self.floor.map.air(), &mut self.scratch.open);
        marsh.clear();
        air.cells().iter().for_each(|cell| marsh.set(cell.at(), cell.hazard() == Hazard::Marsh));
        let mut flames =
            air.cells().iter().filter(|cell| cell.hazard() == Hazard::Fire).map(|cell| cell.at());
        let Some(spark) = flames.find(|&at| Dir::CARDINAL.iter().any(|&side| marsh.contains(at + side)))
        else {
            return;
        };
        self.emit_if_seen(spark, Event::Flashed);
        self.scratch.flood(spark);
        while let Some(at) = self.scratch.reached.pop() {
            self.ignite(at);
        }
    }

    fn poison_those_in_gas(&mut self) {
        let dose = |floor: &Floor, at, left| {
            let is_due = left <= 1 && floor.map.air().holds(at, Hazard::Poison);
            is_due.then_some(Dose(Status::Poisoned, left + GAS_POISONING))
        };
        for id in 0..self.floor.monsters.len() {
            let monster = &self.floor.monsters[id];
            if let Some(dose) = dose(&self.floor, monster.at, monster.statuses.left(Status::Poisoned)) {
                (self.floor.monsters[id].asleep, self.floor.monsters[id].hidden) = (false, false);
                self.afflict(id, dose);
            }
        }
        if let Some(dose) = dose(&self.floor, self.hero.at, self.hero.statuses.left(Status::Poisoned)) {
            self.dose_hero(dose);
        }
    }
}
