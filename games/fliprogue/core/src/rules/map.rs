//! A floor's terrain, the air over it, and what the hero remembers of it.
//!
//! Invariant: a tile keeps what the generator laid there, and play only moves it
//! among that terrain's few stages. So a floor's changes always fit in four bits
//! for each changeable tile, and no table of them can fill up.

use super::air::{Air, Cell};
use super::{Tiles, sight};
use crate::content::{HEIGHT, Hazard, MAX_DOORS, Terrain, WIDTH};
use heapless::Vec;
use stairwell_grid::{Point, Rect};
use strum::VariantArray;

/// How far into the rock the hero can see, which takes the Glass Charm.
const DEEPEST_SIGHT: i16 = 2;

#[derive(Clone)]
// In this order for the same reason as `World`.
#[repr(C)]
pub struct Map {
    /// Of every tile that is or hides a door.
    doors: Vec<Point, MAX_DOORS>,
    air: Air,
    /// Tiles near enough to open ground ever to be explored.
    exposed: Tiles,
    /// Tiles that are no longer as the hero last saw them.
    stale: Tiles,
    land: Tiles,
    water: Tiles,
    /// Tiles that sight passes through.
    clear: Tiles,
    pub explored: Tiles,
    pub visible: Tiles,
    tiles: [[Tile; WIDTH]; HEIGHT],
}

/// From the top: four bits of the terrain laid, two of its stage, and two of the stage remembered.
#[derive(Clone, Copy)]
struct Tile(u8);

/// A changeable tile's stage, and the one that the hero remembers.
#[derive(Clone, Copy)]
pub struct Stages {
    pub actual: u8,
    pub remembered: u8,
}

impl Tile {
    const fn new(laid: Terrain, Stages { actual, remembered }: Stages) -> Self {
        Self((laid as u8) << 4 | actual << 2 | remembered)
    }

    const fn fresh(laid: Terrain) -> Self {
        Self::new(laid, Stages { actual: 0, remembered: 0 })
    }

    fn laid(self) -> Terrain {
        Terrain::VARIANTS[usize::from(self.0 >> 4)]
    }

    fn stages(self) -> Stages {
        Stages { actual: self.0 >> 2 & 3, remembered: self.0 & 3 }
    }

    fn at_stage(self, stage: u8) -> Terrain {
        if stage == 0 { self.laid() } else { self.laid().stages()[usize::from(stage)] }
    }
}

impl Map {
    pub const BOUNDS: Rect = Tiles::BOUNDS;
    pub const ROCK: Self = Self {
        tiles: [[Tile::fresh(Terrain::Wall); WIDTH]; HEIGHT],
        doors: Vec::new(),
        air: Air::CLEAR,
        exposed: Tiles::EMPTY,
        stale: Tiles::EMPTY,
        land: Tiles::EMPTY,
        water: Tiles::EMPTY,
        clear: Tiles::EMPTY,
        explored: Tiles::EMPTY,
        visible: Tiles::EMPTY,
    };

    /// Becomes [`Map::ROCK`] in place.
    pub fn fill_in(&mut self) {
        self.tiles.as_flattened_mut().fill(Tile::fresh(Terrain::Wall));
        self.doors.clear();
        self.air.clear();
        let Self { exposed, stale, land, water, clear, explored, visible, .. } = self;
        for tiles in &mut [exposed, stale, land, water, clear, explored, visible] {
            tiles.clear();
        }
    }

    /// For the generator: makes floor of `area`, which holds only wall and floor so far.
    pub fn carve(&mut self, area: Rect) {
        for row in &mut self.tiles[area.y as usize..area.bottom() as usize] {
            row[area.x as usize..area.right() as usize].fill(Tile::fresh(Terrain::Floor));
        }
        self.land.fill(area);
        self.clear.fill(area);
        self.exposed.fill(area.grown(DEEPEST_SIGHT));
    }

    /// For the generator. Ice is a frozen puddle, and a door past [`MAX_DOORS`] is not laid.
    pub fn lay(&mut self, at: Point, terrain: Terrain) {
        self.exposed.fill(Rect::around(at, DEEPEST_SIGHT));
        if terrain == Terrain::Ice {
            self.put(at, Tile::new(Terrain::Puddle, Stages { actual: 1, remembered: 1 }));
        } else if !matches!(terrain, Terrain::Door | Terrain::HiddenDoor) || self.doors.push(at).is_ok() {
            self.put(at, Tile::fresh(terrain));
        }
    }

    /// Beyond the map there is wall.
    pub fn terrain(&self, at: Point) -> Terrain {
        let tile = self.tile(at);
        tile.at_stage(tile.stages().actual)
    }

    /// What the hero last saw there.
    pub fn remembered(&self, at: Point) -> Option<Terrain> {
        let tile = self.tile(at);
        let seen = self.explored.contains(at).then(|| tile.at_stage(tile.stages().remembered))?;
        Some(if seen == Terrain::HiddenDoor { Terrain::Wall } else { seen })
    }

    /// Does nothing where the tile cannot become `terrain`.
    pub fn change(&mut self, at: Point, terrain: Terrain) {
        let tile = self.tile(at);
        if let Some(stage) = tile.laid().stages().iter().position(|&stage| stage == terrain) {
            self.restage(at, Stages { actual: stage as u8, ..tile.stages() });
        }
    }

    pub fn air(&self) -> &Air {
        &self.air
    }

    /// See [`Air::set`].
    pub fn set_hazard(&mut self, at: Point, hazard: Hazard, strength: u8) {
        self.air.set(at, hazard, strength);
        if hazard == Hazard::Smoke || !self.clear.contains(at) {
            self.note_clarity(at, self.terrain(at));
        }
    }

    /// Says whether a hazard could be there.
    pub fn restore_hazard(&mut self, cell: Cell) -> bool {
        self.set_hazard(cell.at(), cell.hazard(), cell.strength());
        !self.terrain(cell.at()).is_solid()
    }

    /// The hero learns how a tile is now.
    pub fn learn(&mut self, at: Point) {
        let actual = self.tile(at).stages().actual;
        self.explored.insert(at);
        self.restage(at, Stages { actual, remembered: actual });
    }

    pub fn look_from(&mut self, eye: Point, radius: i16) {
        sight::cast(eye, radius, &self.clear, &mut self.visible);
    }

    /// The hero learns how every visible tile is now.
    pub fn learn_visible(&mut self) {
        self.explored |= &self.visible;
        while let Some(at) = self.stale.first_shared(&self.visible) {
            self.learn(at);
        }
    }

    pub fn doors(&self) -> &[Point] {
        &self.doors
    }

    /// See [`Terrain::is_land`].
    pub fn land(&self) -> &Tiles {
        &self.land
    }

    pub fn water(&self) -> &Tiles {
        &self.water
    }

    pub fn clear(&self) -> &Tiles {
        &self.clear
    }

    pub fn exposed(&self) -> &Tiles {
        &self.exposed
    }

    /// 0 for a tile that never changes.
    pub fn stage_count(&self, at: Point) -> u8 {
        self.tile(at).laid().stages().len() as u8
    }

    pub fn stages(&self, at: Point) -> Stages {
        self.tile(at).stages()
    }

    /// Says whether the tile has such stages.
    pub fn restage(&mut self, at: Point, stages: Stages) -> bool {
        let laid = self.tile(at).laid();
        let exists = usize::from(stages.actual.max(stages.remembered)) < laid.stages().len();
        if exists {
            self.put(at, Tile::new(laid, stages));
        }
        exists
    }

    fn tile(&self, at: Point) -> Tile {
        let tile = self.tiles.get(at.y as usize).and_then(|row| row.get(at.x as usize));
        tile.copied().unwrap_or(Tile::fresh(Terrain::Wall))
    }

    fn put(&mut self, at: Point, tile: Tile) {
        self.tiles[at.y as usize][at.x as usize] = tile;
        let Stages { actual, remembered } = tile.stages();
        let terrain = tile.at_stage(actual);
        self.stale.set(at, actual != remembered);
        self.land.set(at, terrain.is_land());
        self.water.set(at, terrain.is_water());
        self.note_clarity(at, terrain);
    }

    fn note_clarity(&mut self, at: Point, terrain: Terrain) {
        self.clear.set(at, !terrain.is_opaque() && !self.air.holds(at, Hazard::Smoke));
    }
}
