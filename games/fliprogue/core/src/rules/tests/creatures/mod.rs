//! Heroes, monsters, sight and stairs. Every expected figure is written out, never read from a table.

mod abilities;
mod bestiary;
mod combat;
mod elites;
mod heroes;
mod hunger;
mod marks;
mod perks;
mod pursuit;
mod sight;
mod stairs;
mod statuses;
mod sure_perks;
mod temper;
mod time;
mod warden;

use crate::content::{Class, Dose, Missile, Perk, Potion, Slot, Species, Status, Terrain, Wand};
use crate::rules::situation::{Item, Monster, percent_of, situation, situation_for};
use crate::rules::{Action, Cause, Ending, Event, Place, Refusal, World};
use stairwell_grid::{Dice, Dir, Point};

const LEFT: Action = Action::Go(Dir::Left);
const RIGHT: Action = Action::Go(Dir::Right);
const DOWN: Action = Action::Go(Dir::Down);
const OK: Action = Action::Interact;

const STONE: Item = Item::Missiles { missile: Missile::Stone, count: 1 };
const DART: Item = Item::Missiles { missile: Missile::Dart, count: 1 };
const FLAME: Item = Item::Potion(Potion::Flame);

/// The health of an [`Arrange::exposed`] hero.
const PLENTY: u8 = 200;

trait Arrange {
    /// No blow misses the hero, who has health to spare.
    fn exposed(self) -> Self;
    fn knowing(self, perk: Perk) -> Self;
    fn hero_under(self, status: Status, turns: u8) -> Self;
    fn monsters_under(self, status: Status, turns: u8) -> Self;
    fn monsters_at_health(self, hp: u8) -> Self;
    fn all_asleep(self) -> Self;
    fn all_one_pack(self) -> Self;
    /// No monster is a hunter.
    fn all_placid(self) -> Self;
    fn on_turn(self, turn: u32) -> Self;
}

impl Arrange for Box<World> {
    fn exposed(self) -> Self {
        self.with_hero(|hero| (hero.hp, hero.max_hp, hero.dexterity) = (PLENTY, PLENTY, 0))
    }

    fn knowing(self, perk: Perk) -> Self {
        let mut world = self.with_hero(|hero| hero.level = 3);
        world.play(Action::Learn(perk));
        world
    }

    fn hero_under(self, status: Status, turns: u8) -> Self {
        self.with_hero(|hero| hero.statuses.give(Dose(status, turns)))
    }

    fn monsters_under(self, status: Status, turns: u8) -> Self {
        self.with_monsters(|monster| monster.statuses.give(Dose(status, turns)))
    }

    fn monsters_at_health(self, hp: u8) -> Self {
        self.with_monsters(|monster| monster.hp = hp)
    }

    fn all_asleep(self) -> Self {
        self.with_monsters(|monster| monster.asleep = true)
    }

    fn all_one_pack(self) -> Self {
        self.with_monsters(|monster| monster.pack = 1)
    }

    fn all_placid(self) -> Self {
        self.with_monsters(|monster| monster.hunter = false)
    }

    fn on_turn(mut self, turn: u32) -> Self {
        self.turn = turn;
        self
    }
}

fn at(x: i16, y: i16) -> Point {
    Point::new(x, y)
}

/// Throws or zaps the first thing in the pack.
fn aim(x: i16, y: i16) -> Action {
    Action::Aim(Place(0), at(x, y))
}

fn wand(wand: Wand) -> Item {
    Item::Wand { wand, charges: 1 }
}

/// A corridor with the hero at its west end and one monster this far east.
fn corridor(class: Class, glyph: char, distance: usize) -> Box<World> {
    situation_for(class, &[&format!("@{}{glyph}", ".".repeat(distance - 1))])
}

/// Spends turns by dropping stones, since a rest would also heal and search.
#[track_caller]
fn wait(world: &mut World, turns: u32) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..turns {
        let place = Place(world.pack.items.len() as u8);
        world.pack.items.push(STONE).unwrap();
        events.extend(world.play(Action::Drop(place)).into_iter().skip(1));
        world.floor.replace_item(world.hero.at, None);
    }
    events
}

/// The world as one Action leaves it.
#[track_caller]
fn after(mut world: Box<World>, action: Action) -> Box<World> {
    world.play(action);
    world
}

#[track_caller]
fn later(mut world: Box<World>, turns: u32) -> Box<World> {
    wait(&mut world, turns);
    world
}

fn first(world: &World) -> Monster {
    world.floor.monsters[0]
}

fn lost(world: &World) -> u8 {
    world.hero.max_hp - world.hero.hp
}

fn first_wounds(world: &World) -> u8 {
    first(world).species.stats().hp - first(world).hp
}

/// Allows for the luck of 2,000 tries, except where it must happen always or never.
#[track_caller]
fn assert_chance(start: &World, percent: impl Into<f64>, happens: impl FnMut(&mut World) -> bool) {
    let (expected, found) = (percent.into(), percent_of(start, happens));
    let leeway = 3.5 * (expected * (100.0 - expected) / 2000.0).sqrt();
    assert!((found - expected).abs() <= leeway, "expected {expected}%, found {found}%");
}

/// The chance that the world is so once the hero has acted.
#[track_caller]
fn assert_chance_after(
    start: &World,
    action: Action,
    percent: impl Into<f64>,
    holds: impl Fn(&World) -> bool,
) {
    assert_chance(start, percent, |world| {
        world.play(action);
        holds(world)
    });
}

/// The chance that the world is so one turn later.
#[track_caller]
fn assert_chance_next(start: &World, percent: impl Into<f64>, holds: impl Fn(&World) -> bool) {
    assert_chance(start, percent, |world| {
        wait(world, 1);
        holds(world)
    });
}

#[track_caller]
fn assert_refused(world: &mut World, action: Action, refusal: Refusal) {
    let before = world.digest();
    assert_eq!(world.act(action), Err(refusal));
    assert_eq!(world.digest(), before, "a refusal changed the world");
}

fn told(world: &World, event: Event) -> bool {
    world.events().any(|told| told == event)
}
