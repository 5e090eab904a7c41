//! Worlds drawn as a few lines of map, for tests.

use super::floor::{Enemy, Floor, Item, State};
use super::{Action, Event, Hero, Tiles, World};
use crate::content::{Class, Colour, Effect, Loot, Revision, Species};
use stairwell_grid::Point;
use strum::VariantArray;

/// A fresh Warrior on floor 1, in the board's glyphs. Enemies act in reading order.
/// Whatever the map leaves out is wall, so `""` is a row of it.
pub fn situation(map: &[&str]) -> World {
    drawn(Revision::CLASSIC, 1, map)
}

/// The same under Wild's rules, on a floor where all but the Ash King may live, or else on his.
pub fn wild(map: &[&str]) -> World {
    let has_king = map.iter().any(|row| row.contains(Species::King.glyph()));
    drawn(Revision::WILD, if has_king { 12 } else { 10 }, map).with_hero(|hero| hero.kit.potions = [0; _])
}

fn drawn(revision: Revision, number: u16, map: &[&str]) -> World {
    let mut world = World::new(revision, 0, Class::Warrior);
    let (open, seen, stairs) = (Tiles::EMPTY, Tiles::EMPTY, Point::default());
    world.floor = Floor { number, open, seen, stairs, enemies: Vec::new(), items: Vec::new() };
    for (row, y) in map.iter().zip(0..) {
        for (glyph, x) in row.chars().zip(0..).filter(|&(glyph, _)| glyph != '#') {
            world.place(glyph, Point::new(x, y));
        }
    }
    world.floor.reveal_around(world.hero.at);
    world
}

impl World {
    pub fn with_class(self, class: Class) -> Self {
        self.with_hero(|hero| (hero.class, hero.hp) = (class, class.figures().hp))
    }

    /// On a seed where crimson has this effect, with one such potion that is not yet known.
    pub fn with_crimson(self, effect: Effect) -> Self {
        let mut worlds = (0..).map(|seed| Self { seed, ..self.clone() });
        let world = worlds.find(|world| world.effect(Colour::Crimson) == effect).unwrap();
        world.with_hero(|hero| hero.kit.potions[Colour::Crimson as usize] = 1)
    }

    pub fn with_hero(mut self, change: impl FnOnce(&mut Hero)) -> Self {
        change(&mut self.hero);
        self
    }

    pub fn with_enemy_hp(mut self, hp: &[u16]) -> Self {
        self.floor.enemies.iter_mut().zip(hp).for_each(|(enemy, &hp)| enemy.hp = hp);
        self
    }

    pub fn on_floor(mut self, number: u16) -> Self {
        self.floor.number = number;
        self
    }

    #[track_caller]
    pub fn play(&mut self, action: Action) -> Vec<Event> {
        self.act(action).expect("the action is refused").events
    }

    #[track_caller]
    pub fn assert_looks_like(&self, map: &[&str]) {
        let row = |y| (0..map[0].len() as i16).map(|x| self.glyph(Point::new(x, y))).collect();
        let found: Vec<String> = (0..map.len() as i16).map(row).collect();
        assert!(found == map, "expected:\n{}\nfound:\n{}", map.join("\n"), found.join("\n"));
    }

    fn place(&mut self, glyph: char, at: Point) {
        let (rules, floor) = (self.rules(), &mut self.floor);
        floor.open.insert(at);
        if let Some(species) = Species::VARIANTS.iter().copied().find(|species| species.glyph() == glyph) {
            floor.enemies.push(Enemy {
                species,
                at,
                hp: rules.full_hp(species, floor.number),
                state: State::Ready,
            });
            floor.stairs = if species == Species::King { at } else { floor.stairs };
        } else if let Some(loot) = Loot::VARIANTS.iter().copied().find(|loot| loot.glyph() == glyph) {
            floor.items.push(Item { loot, at });
        } else {
            match glyph {
                '@' => self.hero.at = at,
                '>' => floor.stairs = at,
                _ => assert_eq!(glyph, '.', "no such glyph"),
            }
        }
    }

    fn glyph(&self, at: Point) -> char {
        let floor = &self.floor;
        let species = floor.enemy_at(at).map(|index| floor.enemies[index].species);
        let loot = floor.items.iter().find(|item| item.at == at).map(|item| item.loot);
        let layers = [
            (at == self.hero.at).then_some('@'),
            species.map(Species::glyph),
            (!floor.open.contains(at)).then_some('#'),
            self.view().marked().contains(at).then_some('*'),
            loot.map(Loot::glyph),
            (Some(at) == self.stairs()).then_some('>'),
        ];
        layers.into_iter().flatten().next().unwrap_or('.')
    }
}
