//! The dungeon as a place: what is seen, found, carried and left behind in it.

mod corpses;
mod loot;
mod pack;
mod potions;
mod random_play;
mod scrolls;
mod sight;
mod stairs;
mod traps;
mod vendor;
mod wild_gold;
mod wizard;

use crate::Action::*;
use crate::content::{Consumable, Effect, Gear, MonsterKind, Potion, Scroll, Slot, Trap};
use crate::situation::situation;
use crate::{
    Action, Cause, Dungeon, Ending, Event, HeroEvent, Holder, Item, Piece, Question, Refusal, World,
};
use stairwell_grid::Dir::{Left, Right};
use stairwell_grid::Point;

const HEALING: Consumable = Consumable::Potion(Potion::Healing);
const VENOM: Consumable = Consumable::Potion(Potion::Venom);
const MAPPING: Consumable = Consumable::Scroll(Scroll::Mapping);

/// A corridor on row 1, whose first glyph is in column 1.
fn corridor(row: &str) -> World {
    situation(&["#", &format!("#{row}#")])
}

/// A tile of a [`corridor`].
fn tile(x: i16) -> Point {
    Point::new(x, 1)
}

fn piece(gear: Gear, bonus: u16) -> Item {
    Item::Piece(Piece { gear, bonus })
}

fn underfoot(world: &World) -> Vec<Item> {
    world.loot().map(|(_, item)| item).collect()
}

fn after(mut world: World, actions: &[Action]) -> World {
    actions.iter().for_each(|&action| _ = world.play(action));
    world
}

/// Puts one in the pack, and uses it.
fn using(world: World, kind: Consumable) -> World {
    let world = world.carrying(&[kind]);
    let slot = world.pack().0.iter().position(|stack| stack.is_some_and(|(held, _)| held == kind));
    after(world, &[Use(slot.unwrap() as u8)])
}

fn drinking(world: World, potion: Potion) -> World {
    using(world, Consumable::Potion(potion))
}

fn reading(world: World, scroll: Scroll) -> World {
    using(world, Consumable::Scroll(scroll))
}

fn with_full_pack(world: World) -> World {
    world.carrying(&[MAPPING; 18])
}

fn next_run(world: &World) -> World {
    World::begin(world.dungeon().clone(), None)
}

/// The least and the most that `measure` comes to, over many dice.
fn range_of(start: &World, measure: impl Fn(World) -> u16) -> (u16, u16) {
    let found: Vec<u16> = (0..100).map(|number| measure(start.clone().with_dice(number))).collect();
    (*found.iter().min().unwrap(), *found.iter().max().unwrap())
}

#[track_caller]
fn assert_refused(world: &mut World, action: Action, refusal: Refusal) {
    let before = world.digest();
    assert_eq!(world.act(action), Err(refusal));
    assert_eq!(world.digest(), before);
}
