//! Worlds drawn as a few lines of map, for the tests of all three of Deathward's crates.

pub use super::level::{Pile, Vendor};

use super::{
    Action, Dungeon, Event, Hero, Holder, Item, Level, Monster, Piece, Place, Terrain, Tiles, World,
};
use crate::content::Ruleset;
use crate::content::legend::{MONSTERS, Mark};
use crate::content::rulesets::FIRST_REVISION;
use crate::content::{Consumable, Gear, TerrainKind};
use crate::landscape::Arena;
use stairwell_grid::{Dice, Point, Rect};

/// How many seeds a proof is to cover: `usual`, unless `STAIRWELL_SEEDS` says otherwise.
pub fn seeds(usual: u64) -> u64 {
    std::env::var("STAIRWELL_SEEDS")
        .map_or(usual, |count| count.parse().expect("STAIRWELL_SEEDS is no number"))
}

/// A new run on floor 1, which is one room. Monsters are asleep until seen, as in play,
/// and act in reading order. `V` is a vendor with no stock, and [`crate::content::legend`] has the rest.
/// What the map leaves out is wall.
pub fn situation(map: &[&str]) -> World {
    let mut world = World::begin(Dungeon::new(0, Ruleset::Classic), None);
    let rooms =
        vec![Rect::new(1, 1, map.iter().map(|row| row.len() as i16).max().unwrap(), map.len() as i16)];
    let terrain = Terrain {
        open: Tiles::EMPTY,
        rooms,
        entrance: Point::default(),
        stairs: None,
        traps: Vec::new(),
        landscape: None,
    };
    (world.dungeon.places[0], world.run.levels[0]) = (Place::new(terrain), Level::EMPTY);
    for (row, y) in map.iter().zip(0..) {
        row.chars()
            .zip(0..)
            .filter(|&(glyph, _)| glyph != '#')
            .for_each(|(glyph, x)| world.draw(glyph, Point::new(x, y)));
    }
    // Stairs that the map does not draw are put out of the way.
    let far = Point::new(62, 38);
    let terrain = &mut world.place_mut().terrain;
    terrain.open.insert(far);
    terrain.stairs.get_or_insert(far);
    if terrain.entrance == Point::default() {
        terrain.entrance = far;
    }
    world.viewpoint = None;
    world.look_around();
    world
}

/// As [`situation`], under Wild.
pub fn wild_situation(map: &[&str]) -> World {
    let mut world = situation(map).with_revision(Ruleset::Wild.newest_revision());
    world.dungeon.ruleset = Ruleset::Wild;
    world
}

/// A Wild run that has come to a boss's floor, and stands on the arena's first tile.
pub fn in_arena(seed: u64, floor: u8) -> World {
    let mut world = World::begin(Dungeon::new(seed, Ruleset::Wild), None);
    (2..=floor).for_each(|floor| world.go_down_to(floor));
    let Arena { area, .. } = world.place().terrain.arena().expect("the floor has no arena");
    world.with_hero(|hero| hero.at = Point::new(area.x, area.centre().y))
}

/// In how many of every hundred tries, each with other dice, `happens` says yes.
pub fn percent_of(start: &World, mut happens: impl FnMut(&mut World) -> bool) -> f64 {
    const TRIES: u32 = 1000;
    (0..TRIES).filter(|&number| happens(&mut start.clone().with_dice(number))).count() as f64 * 100.0
        / f64::from(TRIES)
}

impl World {
    pub fn with_dice(mut self, number: u32) -> Self {
        self.run.dice = Dice::stream(0, "try", number);
        self
    }

    pub fn with_revision(mut self, revision: u16) -> Self {
        self.run.revision = Some(revision).filter(|&revision| revision != FIRST_REVISION);
        self
    }

    pub fn with_hero(mut self, change: impl FnOnce(&mut Hero)) -> Self {
        change(&mut self.run.hero);
        self.look_around();
        self
    }

    pub fn with_monsters(mut self, change: impl FnMut(&mut Monster)) -> Self {
        self.level_mut().monsters.iter_mut().for_each(change);
        self
    }

    pub fn with_level(mut self, change: impl FnOnce(&mut Level)) -> Self {
        change(self.level_mut());
        self
    }

    pub fn with_place(mut self, change: impl FnOnce(&mut Place)) -> Self {
        change(self.place_mut());
        self.viewpoint = None;
        self
    }

    pub fn wearing(mut self, gear: Gear) -> Self {
        self.wear(Piece::plain(gear));
        self
    }

    pub fn carrying(mut self, kinds: &[Consumable]) -> Self {
        kinds.iter().for_each(|&kind| self.run.pack.add(kind));
        self
    }

    pub fn with_pile(self, x: i16, y: i16, holder: Holder, items: &[Item]) -> Self {
        self.with_level(|level| {
            level.piles.push(Pile { at: Point::new(x, y), holder, items: items.to_vec() })
        })
    }

    #[track_caller]
    pub fn play(&mut self, action: Action) -> Vec<Event> {
        self.act(action).expect("the action is refused");
        self.check().expect("an invariant is broken");
        self.events.clone()
    }

    /// Compares only creatures and walls.
    #[track_caller]
    pub fn assert_looks_like(&self, map: &[&str]) {
        let glyph = |at| match self.level().monster_at(at) {
            _ if at == self.at() => '@',
            Some(id) => MONSTERS.as_bytes()[self.monster(id).kind as usize].into(),
            None if self.place().terrain.open.contains(at) || self.place().terrain.kind_at(at).is_some() => {
                '.'
            }
            None => '#',
        };
        let row = |y| (0..map[0].len() as i16).map(|x| glyph(Point::new(x, y))).collect();
        let found: Vec<String> = (0..map.len() as i16).map(row).collect();
        assert!(found == map, "expected:\n{}\nfound:\n{}", map.join("\n"), found.join("\n"));
    }

    fn draw(&mut self, glyph: char, at: Point) {
        self.place_mut().terrain.open.insert(at);
        match (glyph, Mark::of(glyph)) {
            (_, Some(Mark::Monster(kind))) => {
                if kind.breed().swims {
                    self.place_mut().terrain.lay(at, Some(TerrainKind::Water));
                }
                self.level_mut().monsters.push(Monster::new(kind, at));
            }
            (_, Some(Mark::Trap(trap))) => self.place_mut().terrain.traps.push((at, trap)),
            (_, Some(Mark::Terrain(kind))) => self.place_mut().terrain.lay(at, Some(kind)),
            (_, Some(Mark::Stairs)) => self.place_mut().terrain.stairs = Some(at),
            ('@', _) => self.run.hero.at = at,
            ('<', _) => self.place_mut().terrain.entrance = at,
            ('V', _) => self.level_mut().vendor = Some(Vendor::new(at, Vec::new())),
            _ => assert_eq!(glyph, '.', "no such glyph"),
        }
    }
}
