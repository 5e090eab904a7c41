//! What the bot remembers of one floor, as sets of tiles.

use super::item_value;
use crate::content::MonsterKind;
use crate::content::TerrainKind;
use crate::content::Trap;
use crate::content::traps::GLYPH_RADIUS;
use crate::kodex::{Entry, Rung};
use crate::perception::Sighting;
use crate::perception::{Feature, Senses, TrapMark};
use crate::rules::Tiles;
use stairwell_grid::{Point, Rect};

/// Ground mapped in an earlier life counts as searched from this near.
const SEARCH_RADIUS: i16 = 4;
/// Listing the features is slow, so it is done only after new ground has been seen this many times.
const UPDATES_PER_SURVEY: u8 = 4;
/// The bot stops avoiding anglers after this many turns on a floor, as one that follows it can block every route.
const SHUNS_LURKERS_FOR: u32 = 500;

#[derive(Clone)]
pub struct FloorMemory {
    pub floor: u8,
    pub arrived_on: u32,
    pub walkable: Tiles,
    /// Walkable tiles beside the unknown, and those not searched in this life.
    pub unsearched: Tiles,
    /// Tiles that may hold something worth having.
    pub loot: Tiles,
    /// Armed traps and breathing chests.
    pub hazards: Tiles,
    /// Armed traps that the Kodex says to lead an enemy across, and how far behind each to stand.
    pub lures: Vec<(Point, i16)>,
    /// Where the bot has stood, so there is no trap to find and no sleeper to wake.
    pub visited: Tiles,
    /// What a missile passes through.
    pub clear: Tiles,
    /// These two are empty until the Kodex has their rules.
    pub water: Tiles,
    pub chasms: Tiles,
    /// Those in sight.
    pub fires: Tiles,
    /// Where a monster that never leaves the water was last seen.
    pub lurkers: Tiles,
    pub vendor: Option<Point>,
    pub corpse: Option<Point>,
    /// In an arena whose boss lives. The door is then left out of `walkable`, as going through it mends the boss.
    is_shut_in: bool,
    explored: Tiles,
    remembered: Tiles,
    looted: Tiles,
    updates: u8,
}

impl Default for FloorMemory {
    fn default() -> Self {
        Self {
            floor: 0,
            arrived_on: 0,
            walkable: Tiles::EMPTY,
            unsearched: Tiles::EMPTY,
            loot: Tiles::EMPTY,
            hazards: Tiles::EMPTY,
            lures: Vec::new(),
            visited: Tiles::EMPTY,
            clear: Tiles::EMPTY,
            water: Tiles::EMPTY,
            chasms: Tiles::EMPTY,
            fires: Tiles::EMPTY,
            is_shut_in: false,
            lurkers: Tiles::EMPTY,
            vendor: None,
            corpse: None,
            explored: Tiles::EMPTY,
            remembered: Tiles::EMPTY,
            looted: Tiles::EMPTY,
            updates: UPDATES_PER_SURVEY,
        }
    }
}

impl FloorMemory {
    pub fn of(senses: Senses) -> Self {
        let remembered = senses.walkable().points().filter(|&at| !senses.sees(at)).collect();
        let mut map =
            Self { floor: senses.floor(), arrived_on: senses.turn(), remembered, ..Self::default() };
        map.update(senses);
        map
    }

    /// Whether new ground has been seen.
    pub fn update(&mut self, senses: Senses) -> bool {
        self.visited.insert(senses.hero().at);
        let mut near = Tiles::EMPTY;
        near.fill(Rect::around(senses.hero().at, SEARCH_RADIUS));
        let is_new = *senses.explored() != self.explored || self.remembered.overlaps(&near);
        let is_shut_in = senses.is_in_arena(senses.hero().at) && senses.are_stairs_sealed();
        self.fires = senses.terrain(TerrainKind::Fire);
        if is_new || is_shut_in != self.is_shut_in {
            self.is_shut_in = is_shut_in;
            self.explored.clone_from(senses.explored());
            self.map_ground(senses);
            self.remembered = !&near & &self.remembered;
            self.unsearched = ((!&self.explored).spread() & &self.walkable) | &self.remembered;
            self.updates += 1;
        }
        if self.updates >= UPDATES_PER_SURVEY {
            self.survey(senses);
        }
        is_new
    }

    fn map_ground(&mut self, senses: Senses) {
        let understood =
            |kind| if senses.knows_terrain(kind, Rung::Rule) { senses.terrain(kind) } else { Tiles::EMPTY };
        self.walkable = senses.walkable();
        (self.water, self.chasms) = (understood(TerrainKind::Water), understood(TerrainKind::Chasm));
        self.clear = self.walkable.clone().without(&understood(TerrainKind::Door))
            | &senses.terrain(TerrainKind::Chasm);
        if self.is_shut_in {
            self.walkable = self.walkable.clone().without(&senses.terrain(TerrainKind::Door));
        }
    }

    pub fn note_lurkers(&mut self, senses: Senses, sightings: &[Sighting]) {
        if senses.turn() - self.arrived_on > SHUNS_LURKERS_FOR {
            self.lurkers.clear();
        } else if !self.water.is_empty() {
            let seen = sightings.iter().filter(|it| it.kind == Some(MonsterKind::Angler)).map(|it| it.at);
            self.lurkers = self.lurkers.points().filter(|&at| !senses.sees(at)).chain(seen).collect();
        }
    }

    /// What a route keeps off if it can.
    pub fn dangers(&self) -> Tiles {
        self.lurkers.spread_eight_ways() | &self.hazards | &self.fires
    }

    /// Something has changed on a tile.
    pub fn look_again(&mut self, at: Point) {
        self.looted.remove(at);
        self.updates = UPDATES_PER_SURVEY;
    }

    /// Nothing more is wanted from a tile.
    pub fn mark_looted(&mut self, at: Point) {
        self.looted.insert(at);
        self.loot.remove(at);
        self.corpse.take_if(|corpse| *corpse == at);
    }

    /// Goes over the whole floor once more.
    pub fn search_again(&mut self) {
        self.remembered.clone_from(&self.walkable);
    }

    pub fn is_open(&self, at: Point) -> bool {
        self.walkable.contains(at) && self.vendor != Some(at)
    }

    /// Walkable tiles with a wall on either hand.
    pub fn corridors(&self) -> Tiles {
        let mut corridors = Tiles::EMPTY;
        for y in 0..Tiles::BOUNDS.bottom() {
            let [above, row, below] = [y - 1, y, y + 1].map(|y| self.walkable.row(y));
            corridors.add_to_row(y, row & (!(above | below) | !(row << 1 | row >> 1)));
        }
        corridors
    }

    pub fn survey(&mut self, senses: Senses) {
        (self.loot, self.hazards, self.corpse, self.updates) = (Tiles::EMPTY, Tiles::EMPTY, None, 0);
        for (at, feature) in senses.features() {
            let is_fresh = !self.looted.contains(at);
            let is_wanted = match feature {
                Feature::Body { glints, .. } => glints,
                Feature::Loose(thing) => is_fresh && item_value::of(thing, senses.hero()) > 0,
                Feature::Chest { breathes } => {
                    self.hazards.set(at, breathes);
                    !breathes
                }
                Feature::Corpse { is_empty: true } => false,
                Feature::Corpse { is_empty: false } => {
                    self.corpse = is_fresh.then_some(at);
                    true
                }
                Feature::Vendor => {
                    self.vendor = Some(at);
                    true
                }
            };
            self.loot.set(at, is_wanted && is_fresh);
        }
        self.lures.clear();
        for (at, mark) in senses.traps() {
            if let TrapMark::Marked { kind: Some(trap), is_armed: true } = mark
                && senses.kodex().knows(Entry::Trap(trap, Rung::Counter))
            {
                self.lures.extend(match trap {
                    Trap::Dart | Trap::Pit => Some((at, 1)),
                    Trap::Glyph => Some((at, GLYPH_RADIUS + 1)),
                    Trap::Gas | Trap::Alarm => None,
                });
            }
            if mark.may_spring() {
                self.hazards.insert(at);
                self.loot.remove(at);
            }
        }
    }
}
