//! Worlds drawn as a few lines of map, for tests.

mod inferno;

pub use super::item::{Bait, Item};
pub use super::monster::Monster;

use super::floor::PlacedTrap;
use super::{Action, Event, Hero, Tiles, World};
use crate::content::{Class, Hazard, Ruleset, Species, Terrain, Trap};
use stairwell_grid::{Dice, Dir, Point};
use strum::IntoEnumIterator;

const TERRAIN: [(char, Terrain); 22] = [
    ('#', Terrain::Wall),
    ('.', Terrain::Floor),
    ('+', Terrain::Door),
    ('\'', Terrain::OpenDoor),
    ('$', Terrain::HiddenDoor),
    ('<', Terrain::StairsUp),
    ('>', Terrain::StairsDown),
    ('"', Terrain::Grass),
    (',', Terrain::FlatGrass),
    ('-', Terrain::Puddle),
    ('~', Terrain::DeepWater),
    (':', Terrain::Sand),
    ('_', Terrain::Ice),
    ('|', Terrain::Grate),
    (';', Terrain::OpenGrate),
    ('0', Terrain::Button),
    ('1', Terrain::PressedButton),
    ('8', Terrain::Statue),
    ('v', Terrain::Chasm),
    ('6', Terrain::Vent),
    ('m', Terrain::Merchant),
    ('`', Terrain::Ashes),
];

/// A fresh Warrior on floor 1. Monsters are awake hunters with no pack, and act in
/// reading order; an eel is in deep water. `[` is a chest. What the map leaves out is wall.
pub fn situation(map: &[&str]) -> Box<World> {
    situation_for(Class::Warrior, map)
}

pub fn situation_for(class: Class, map: &[&str]) -> Box<World> {
    let mut world = Box::new(World::blank());
    world.begin(0, Ruleset::Classic, class);
    world.floor.clear_contents();
    world.floor.map.fill_in();
    (world.floor.up, world.floor.down) = Default::default();
    world.floor.vent = None;
    for (row, y) in map.iter().zip(0..) {
        row.chars().zip(0..).for_each(|(glyph, x)| world.place(glyph, Point::new(x, y)));
    }
    world.centre_camera();
    world.look_around();
    world
}

/// A real Wild floor with nobody on it, and the hero beside the first tile of this terrain, facing it.
pub fn beside(terrain: Terrain, first_seed: u64) -> (Box<World>, Dir) {
    let mut world = Box::new(World::blank());
    for (seed, floor) in (first_seed..).flat_map(|seed| (2..18).map(move |floor| (seed, floor))) {
        world.begin(seed, Ruleset::Wild, Class::Warrior);
        world.skip_to_floor(floor);
        let Some(found) = Tiles::BOUNDS.points().find(|&at| world.floor.map.terrain(at) == terrain) else {
            continue;
        };
        if !world.floor.bears(Species::Rat, found + Dir::Up) {
            continue;
        }
        world.floor.monsters.clear();
        world.floor.traps.clear();
        world.hero.at = found + Dir::Up;
        world.centre_camera();
        world.look_around();
        break;
    }
    (world, Dir::Down)
}

/// In how many of every hundred tries, each with other dice, `happens` says yes.
pub fn percent_of(start: &World, mut happens: impl FnMut(&mut World) -> bool) -> f64 {
    const TRIES: u32 = 2000;
    let mut world = Box::new(start.clone());
    let count = (0..TRIES).filter(|&number| {
        world.as_mut().clone_from(start);
        world.dice = Dice::stream(0, "try", number);
        happens(&mut world)
    });
    count.count() as f64 * 100.0 / f64::from(TRIES)
}

impl World {
    pub fn with_hero(mut self: Box<Self>, change: impl FnOnce(&mut Hero)) -> Box<Self> {
        change(&mut self.hero);
        self.look_around();
        self
    }

    /// With the revision that it had, so without elites, Marks or sure perks.
    pub fn wild(mut self: Box<Self>) -> Box<Self> {
        self.ruleset = Ruleset::Wild;
        self
    }

    /// Wild's newest revision, on the floor of the first elite that the map has, if it has one.
    pub fn newest_wild(mut self: Box<Self>) -> Box<Self> {
        let elite = self.floor.monsters.iter().find_map(|monster| monster.species.elite());
        self.floor.number = elite.map_or(self.floor.number, |elite| elite.floor);
        self.wild().with_revision(Ruleset::Wild.newest_revision())
    }

    pub fn with_revision(mut self: Box<Self>, revision: u8) -> Box<Self> {
        self.revision = revision;
        self
    }

    pub fn identifying(mut self: Box<Self>, items: &[Item]) -> Box<Self> {
        items.iter().for_each(|&item| self.knowledge.learn(item));
        self
    }

    pub fn with_hazard(mut self: Box<Self>, x: i16, y: i16, hazard: Hazard, strength: u8) -> Box<Self> {
        self.floor.map.set_hazard(Point::new(x, y), hazard, strength);
        self.look_around();
        self
    }

    pub fn with_monsters(mut self: Box<Self>, change: impl FnMut(&mut Monster)) -> Box<Self> {
        self.floor.monsters.iter_mut().for_each(change);
        self
    }

    pub fn carrying(mut self: Box<Self>, items: &[Item]) -> Box<Self> {
        self.pack.items.extend(items.iter().copied());
        self
    }

    pub fn with_item(mut self: Box<Self>, x: i16, y: i16, item: Item) -> Box<Self> {
        self.floor.replace_item(Point::new(x, y), Some(item));
        self
    }

    pub fn with_trap(mut self: Box<Self>, x: i16, y: i16, trap: Trap, known: bool) -> Box<Self> {
        self.floor.traps.push(PlacedTrap { trap, at: Point::new(x, y), known }).unwrap();
        self
    }

    #[track_caller]
    pub fn play(&mut self, action: Action) -> Vec<Event> {
        self.act(action).expect("the action is refused");
        assert!(self.is_valid(), "{action:?} broke an invariant");
        self.events().collect()
    }

    /// Creatures, chests and terrain as they truly are. `*` is a flame, `p` poison, `%` smoke and `^` marsh gas.
    #[track_caller]
    pub fn assert_looks_like(&self, map: &[&str]) {
        let row = |y| (0..map[0].len() as i16).map(|x| self.glyph(Point::new(x, y))).collect();
        let found: Vec<String> = (0..map.len() as i16).map(row).collect();
        assert!(found == map, "expected:\n{}\nfound:\n{}", map.join("\n"), found.join("\n"));
    }

    fn place(&mut self, glyph: char, at: Point) {
        let species = Species::iter().find(|species| species.glyph() == glyph);
        let terrain = TERRAIN.iter().find(|known| known.0 == glyph).map(|known| known.1);
        let ground = if species == Some(Species::Eel) { Terrain::DeepWater } else { Terrain::Floor };
        let terrain = terrain.unwrap_or(ground);
        let laid = Terrain::iter().find(|laid| terrain > Terrain::Ice && laid.stages().contains(&terrain));
        self.floor.map.lay(at, laid.unwrap_or(terrain));
        self.floor.map.change(at, terrain);
        match (glyph, species) {
            (_, Some(species)) => drop(self.floor.add_monster(Monster::new(species, at, Monster::NO_PACK))),
            ('@', _) => self.hero.at = at,
            ('[', _) => drop(self.floor.add_item(at, Item::Chest { mimic: false })),
            ('6', _) => self.floor.vent = Some(at),
            ('<', _) => self.floor.up = at,
            ('>', _) => self.floor.down = at,
            _ => assert!(TERRAIN.iter().any(|known| known.0 == glyph), "no such glyph as {glyph}"),
        }
    }

    fn glyph(&self, at: Point) -> char {
        let floor = &self.floor;
        let layers = [
            (at == self.hero.at).then_some('@'),
            floor.monster_at(at).map(|id| floor.monsters[id].species.glyph()),
            floor.has_closed_chest(at).then_some('['),
            floor.is_aflame(at).then_some('*'),
            floor.map.air().cell(at).and_then(|cell| "*p%^".chars().nth(cell.hazard() as usize)),
            TERRAIN.iter().find(|known| known.1 == floor.map.terrain(at)).map(|known| known.0),
        ];
        layers.into_iter().flatten().next().unwrap_or('?')
    }
}
