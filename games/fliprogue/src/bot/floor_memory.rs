//! What the bot remembers of one floor.

use crate::content::{Hazard, Species, Terrain};
use crate::perception::{Sighting, View};
use crate::rules::{Event, Thing, Tiles};
use stairwell_grid::{Dir, Point, Rect};

/// Flames farther off than this will have died before the hero gets there.
const FLAME_WATCH: i16 = 3;
const GAS_WATCH: i16 = 6;
const CHASE_RANGE: i16 = 2;
const ELITE_WAIT: u32 = 8;

#[derive(Clone, Default)]
pub struct FloorMemory {
    pub floor: u8,
    noted: Tiles,
    /// Less than is noted, since a map shows ground but not what lies on it.
    seen: Tiles,
    /// Where one can walk, chests aside.
    land: Tiles,
    deep: Tiles,
    grates: Tiles,
    are_grates_open: bool,
    has_eels: bool,
    pub up: Option<Point>,
    /// The stairs down, or the Orb.
    pub down: Option<Point>,
    pub button: Option<Point>,
    pub statue: Option<Point>,
    /// A merchant that it has yet to visit.
    pub stall: Option<Point>,
    pub chasms: Tiles,
    /// The one that bars the stairs, as it was last seen, until it is found to have moved.
    pub elite: Option<Sighting>,
    /// The turns spent leading it to its bane.
    pub luring: u8,
    /// The turn until which it is expected, once it has been heard to wake.
    pub elite_due: u32,
    pub has_fled_elite: bool,
    /// The tile that it is being led to.
    pub bane: Option<Point>,
    /// It has used a wand to look round the way down.
    pub is_scouted: bool,
    /// Foes were close behind the hero when it was last there.
    pub was_chased: bool,
    /// As they were last seen.
    pub things: Vec<(Point, Thing)>,
    /// Where it left something on purpose.
    pub left_behind: Tiles,
    /// Flames and poison near the hero, and where they may spread next.
    pub heat: Tiles,
    /// How far round the hero it looks for them, once it has had cause to.
    watch: i16,
}

impl FloorMemory {
    pub fn new(floor: u8) -> Self {
        Self { floor, ..Self::default() }
    }

    pub fn update(&mut self, view: View) {
        view.explored().clone().without(&self.noted).points().for_each(|at| self.note(view, at));
        self.seen |= view.visible();
        self.things.retain(|&(at, _)| !view.visible().contains(at));
        self.things.extend(view.things());
        self.down = self.down.or_else(|| view.things().find(|it| it.1 == Thing::Orb).map(|(at, _)| at));
        self.was_chased =
            view.monsters().any(|it| !it.asleep && it.at.manhattan(view.hero().at) <= CHASE_RANGE);
        let guard = view.stair_guard();
        let unseen = self.elite.filter(|it| guard.is_some() && !view.visible().contains(it.at));
        self.elite = view.monsters().find(|it| Some(it.species) == guard).or(unseen);
        self.has_eels |= view.monsters().any(|monster| monster.species == Species::Eel);
        if self.watch > 0 {
            let near = Rect::around(view.hero().at, self.watch);
            let is_harmful = |&at: &Point| view.hazard(at).is_some_and(Hazard::is_harmful);
            self.heat = near.points().filter(is_harmful).collect::<Tiles>().spread();
        }
    }

    /// An elite goes back to sleep by the stairs.
    pub fn leave(&mut self) {
        self.has_fled_elite |= self.elite.take().is_some();
        (self.luring, self.bane) = (0, None);
    }

    pub fn note_event(&mut self, view: View, event: Event) {
        match event {
            Event::Burst { .. } | Event::Zapped(_) => self.watch = self.watch.max(FLAME_WATCH),
            Event::Billowed(_) | Event::Flashed => self.watch = GAS_WATCH,
            Event::Woke { species } if species.elite().is_some() => self.elite_due = view.turn() + ELITE_WAIT,
            Event::FoundDoor { at } => self.note(view, at),
            Event::GratesOpened { .. } => (self.are_grates_open, self.button) = (true, None),
            Event::Dropped(_) | Event::Left(_) => self.left_behind.insert(view.hero().at),
            _ => {}
        }
    }

    fn note(&mut self, view: View, at: Point) {
        let Some(terrain) = view.terrain(at) else { return };
        self.noted.insert(at);
        self.land.set(at, terrain.is_land());
        match terrain {
            Terrain::DeepWater => self.deep.insert(at),
            Terrain::Chasm => self.chasms.insert(at),
            Terrain::Grate => self.grates.insert(at),
            Terrain::StairsUp => self.up = Some(at),
            Terrain::StairsDown => self.down = Some(at),
            Terrain::Button => self.button = Some(at),
            Terrain::Merchant => self.stall = Some(at),
            Terrain::Statue => self.statue = Some(at),
            _ => {}
        }
    }

    /// Where a monster could follow.
    pub fn land(&self) -> Tiles {
        let mut land = self.land.clone();
        if self.are_grates_open {
            land |= &self.grates;
        }
        self.things.iter().filter(|it| it.1 == Thing::Chest).for_each(|&(at, _)| land.remove(at));
        land
    }

    /// Land out of the reach of eels.
    pub fn dry(&self) -> Tiles {
        if self.has_eels { self.land().without(&self.deep.spread()) } else { self.land() }
    }

    /// Whether foes could come at it from two sides at most.
    pub fn is_narrow(&self, at: Point) -> bool {
        Dir::CARDINAL.into_iter().filter(|&side| self.land.contains(at + side)).count() <= 2
    }

    pub fn is_unseen(&self, at: Point) -> bool {
        !self.noted.contains(at)
            || (self.land.contains(at) || self.deep.contains(at)) && !self.seen.contains(at)
    }

    pub fn passable(&self) -> Tiles {
        self.land() | &self.deep
    }

    /// The unseen tiles of `ground`, and the unknown ones beside it.
    pub fn frontier(&self, ground: &Tiles) -> Tiles {
        ground.spread().without(&self.noted) | &ground.clone().without(&self.seen)
    }
}
