//! The directions and OK, and what the ground does to the hero who enters it.

use super::action::Attempt;
use super::floor::PlacedTrap;
use super::stairs::Way;
use super::{Cause, Event, Flight, Flow, Pending, Refusal, World};
use crate::content::ground::*;
use crate::content::heroes::{FEAR_RANGE, STEP_SEARCH_RADIUS};
use crate::content::{Charm, Hazard, SIGHT, Status, items};
use stairwell_grid::{Dir, Point};

/// The order in which OK looks for a chest.
const CHEST_SIDES: [Dir; 4] = [Dir::Right, Dir::Left, Dir::Down, Dir::Up];

impl World {
    pub(super) fn go(&mut self, dir: Dir) -> Attempt {
        if self.hero.is_engulfed() {
            self.wound_cube(self.hero.blow_damage());
            return Ok(self.pass_turn());
        }
        if let Some(id) = self.shot_toward(dir) {
            return Ok(self.shoot(id));
        }
        if let Some(away) = self.way_of_fear() {
            return Ok(self.stray(away, Status::Afraid));
        }
        if self.hero.is(Status::Confused) {
            let astray = self.random_way();
            return Ok(self.stray(astray, Status::Confused));
        }
        let to = self.hero.at + dir;
        if let Some(id) = self.floor.monster_at(to) {
            return Ok(self.strike(id));
        }
        match self.floor.map.terrain(to) {
            Terrain::Wall => Err(Refusal::Wall),
            Terrain::Grate => Err(Refusal::Grate),
            Terrain::HiddenDoor => {
                self.uncover_door(to);
                Ok(Ok(()))
            }
            Terrain::Statue => Ok(self.pray(to)),
            Terrain::Merchant => Ok(self.ask(Pending::Stall)),
            Terrain::Chasm => Ok(self.ask(Pending::Brink(to))),
            _ if self.floor.has_closed_chest(to) => Ok(self.open_chest(to)),
            _ => Ok(self.step(dir)),
        }
    }

    pub(super) fn interact(&mut self) -> Attempt {
        let at = self.hero.at;
        let chest = CHEST_SIDES.iter().map(|&side| at + side).find(|&it| self.floor.has_closed_chest(it));
        match (self.floor.map.terrain(at), chest) {
            (Terrain::StairsUp, _) => self.take_stairs(Way::Up).map(Ok),
            (Terrain::StairsDown, _) => self.take_stairs(Way::Down).map(Ok),
            (Terrain::PressedButton, _) => Err(Refusal::ButtonIsDown),
            (_, Some(chest)) if !self.hero.is_engulfed() => Ok(self.open_chest(chest)),
            _ => self.rest(),
        }
    }

    fn way_of_fear(&self) -> Option<Dir> {
        let at = self.hero.at;
        if !self.hero.is(Status::Afraid) {
            return None;
        }
        let (mut away, mut least) = (None, FEAR_RANGE + 1);
        for threat in self.floor.living() {
            let distance = threat.at.manhattan(at);
            if !threat.hidden && distance < least {
                (away, least) = (threat.at.steps_toward(at)[0], distance);
            }
        }
        away
    }

    /// It takes the turn even where it leads nowhere, or it could be rolled again for free.
    fn stray(&mut self, dir: Dir, cause: Status) -> Flow {
        self.emit(Event::Strayed(cause));
        let to = self.hero.at + dir;
        match self.floor.monster_at(to) {
            Some(id) if cause == Status::Confused => self.strike(id),
            None if self.floor.has_footing(to) => self.step(dir),
            _ => self.pass_turn(),
        }
    }

    fn step(&mut self, dir: Dir) -> Flow {
        self.hero.heading = dir;
        let (mut to, overshoots) = self.slide(self.hero.at + dir, dir);
        if overshoots && self.floor.map.terrain(to + dir) == Terrain::Chasm {
            self.emit(Event::Teetered);
        } else {
            if overshoots && self.floor.has_footing(to + dir) && self.is_vacant(to + dir) {
                to = to + dir;
            }
            if to != self.hero.at + dir {
                self.emit(Event::Slid);
            }
        }
        self.enter(to)?;
        self.search(STEP_SEARCH_RADIUS);
        let turns = if self.floor.map.terrain(to) == Terrain::DeepWater { DEEP_WATER_TURNS } else { 1 };
        (0..turns).try_for_each(|_| self.pass_turn())
    }

    /// Puts the hero on a free tile, by foot or by magic.
    pub(super) fn enter(&mut self, at: Point) -> Flow {
        let left = self.floor.map.terrain(core::mem::replace(&mut self.hero.at, at));
        self.follow_with_camera();
        let terrain = self.floor.map.terrain(at);
        match terrain {
            Terrain::Door => {
                self.floor.map.change(at, Terrain::OpenDoor);
                self.emit(Event::DoorOpened);
            }
            Terrain::Grass => self.trample(at),
            Terrain::DeepWater if left != terrain => self.emit(Event::Waded),
            Terrain::Sand | Terrain::Puddle | Terrain::Ice if left != terrain => {
                self.emit(Event::Trod(terrain))
            }
            Terrain::StairsUp | Terrain::StairsDown => {
                self.emit(Event::OnStairs { up: terrain == Terrain::StairsUp })
            }
            Terrain::Button => {
                self.floor.map.change(at, Terrain::PressedButton);
                self.open_grates(false);
            }
            _ => {}
        }
        if terrain.is_water() && self.hero.statuses.end(Status::Burning) {
            self.emit(Event::Doused);
        }
        if let Some(PlacedTrap { trap, known: false, .. }) = self.floor.trap_at(at) {
            self.spring(trap)?;
        }
        if let Some(mimic) = self.wake_lure(at).filter(|&id| self.floor.monsters[id].at.manhattan(at) == 1) {
            self.strike_hero(mimic)?;
        }
        self.pick_up();
        Ok(())
    }

    fn trample(&mut self, at: Point) {
        self.floor.map.change(at, Terrain::FlatGrass);
        let odds = if self.pack.wears(Charm::Dew) { items::DEW_CHARM_ONE_IN } else { DEW_ONE_IN };
        if self.dice.one_in(odds) {
            self.hero.heal(1);
            self.emit(Event::Dew { at });
        }
    }

    fn spring(&mut self, trap: Trap) -> Flow {
        let at = self.hero.at;
        self.floor.remove_trap(at);
        if trap == Trap::Poison && self.is_wild() {
            self.release_gas(at, Hazard::Poison);
            return Ok(());
        }
        self.emit(Event::Sprang(trap));
        match trap {
            Trap::Arrow => {
                self.emit_flight(Flight::Missile, self.launcher(), at);
                return self.suffer(ARROW_TRAP_DAMAGE, Cause::ArrowTrap);
            }
            Trap::Fire => {
                self.emit_flight(Flight::Magic, self.launcher(), at);
                return self.burst(at, Cause::Fire);
            }
            Trap::Snare => self.dose_hero(SNARE),
            Trap::Poison => self.dose_hero(POISON_TRAP),
        }
        Ok(())
    }

    /// The nearest wall in line that leaves a missile some way to fly.
    fn launcher(&self) -> Point {
        let at = self.hero.at;
        let (mut nearest, mut least) = (at, i16::MAX);
        for &dir in &Dir::CARDINAL {
            let mut wall = at + dir;
            while !self.floor.map.terrain(wall).is_solid() {
                wall = wall + dir;
            }
            let awkwardness = if wall.manhattan(at) == 1 { SIGHT } else { wall.manhattan(at) };
            if awkwardness < least {
                (nearest, least) = (wall, awkwardness);
            }
        }
        nearest
    }
}
