//! Items, the ground, secrets and the stored form.
//!
//! Figures here are written out, never read from the content tables.

mod aiming;
mod charms;
mod chests;
mod fire;
mod floor_cache;
mod ground;
mod interacting;
mod pack;
mod potions;
mod scrolls;
mod searching;
mod secrecy;
mod stored;
mod traps;
mod wanderer;
mod wands;
mod wild;

use crate::content::{
    Charm, Class, Dose, Missile, Potion, Scroll, Slot, Species, Status, Terrain, Trap, Wand,
};
use crate::perception::Question;
use crate::rules::situation::{Item, Monster, percent_of, situation, situation_for};
use crate::rules::{Action, Cause, Ending, Event, Identity, Place, Refusal, Thing, World};
use stairwell_grid::{Dice, Dir, Point};
use std::collections::BTreeSet;

const RIGHT: Action = Action::Go(Dir::Right);
const LEFT: Action = Action::Go(Dir::Left);
const OK: Action = Action::Interact;
/// Of the first item in the pack.
const USE: Action = Action::Use(Place(0));
const DROP: Action = Action::Drop(Place(0));

/// An Ogre of 14 HP at 4, 0, which can be seen and can do nothing.
const CAGE: &[&str] = &["@..|o"];
const HEALING: Item = Item::Potion(Potion::Healing);
const FLAME: Item = Item::Potion(Potion::Flame);
const FROST: Item = Item::Potion(Potion::Frost);

fn at(x: i16, y: i16) -> Point {
    Point::new(x, y)
}

fn aim(x: i16, y: i16) -> Action {
    Action::Aim(Place(0), at(x, y))
}

fn wand(wand: Wand, charges: u8) -> Item {
    Item::Wand { wand, charges }
}

fn darts(count: u8) -> Item {
    Item::Missiles { missile: Missile::Dart, count }
}

fn monster(world: &World) -> Monster {
    world.floor.monsters[0]
}

/// The Charm goes into the pack's next place.
fn wearing(charm: Charm, mut world: Box<World>) -> Box<World> {
    world.pack.worn = Some(Place(world.pack.items.len() as u8));
    world.carrying(&[Item::charm(charm)]).with_hero(|_| {})
}

fn standing_on(terrain: Terrain, mut world: Box<World>) -> Box<World> {
    world.floor.map.lay(world.hero.at, terrain);
    world
}

fn pass(world: &mut World, turns: usize) {
    for _ in 0..turns {
        world.play(OK);
    }
}

/// Every value that `outcome` gives over many tries, in order.
fn outcomes<T: Ord>(start: &World, mut outcome: impl FnMut(&mut World) -> T) -> Vec<T> {
    let tries = (0..200).map(|number| {
        let mut world = Box::new(start.clone());
        world.dice = Dice::stream(0, "outcome", number);
        outcome(&mut world)
    });
    tries.collect::<BTreeSet<_>>().into_iter().collect()
}

fn health_lost_to(action: Action, start: &World) -> Vec<u8> {
    outcomes(start, |world| {
        world.play(action);
        start.hero.hp - world.hero.hp
    })
}

/// The margin is four standard deviations of the tries, so 0 and 100 are exact.
#[track_caller]
fn assert_chance(percent: f64, start: &World, happens: impl FnMut(&mut World) -> bool) {
    let (found, margin) = (percent_of(start, happens), 4.0 * (percent * (100.0 - percent) / 2000.0).sqrt());
    assert!((found - percent).abs() <= margin, "expected {percent}%, found {found}%");
}

#[track_caller]
fn assert_refused(world: &mut World, action: Action, why: Refusal) {
    let before = world.digest();
    assert_eq!(world.act(action), Err(why));
    assert_eq!(world.digest(), before, "a refusal changed the world");
}
