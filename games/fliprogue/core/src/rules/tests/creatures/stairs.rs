//! Stairs and victory, on floors as the generator makes them.

use super::*;
use crate::rules::stairs::Way;
use strum::IntoEnumIterator;

/// A hero who has come down to this floor, and stands on its stairs up.
pub fn on_floor(number: u8) -> Box<World> {
    let mut world = Box::new(World::blank());
    world.begin(7, crate::content::Ruleset::Classic, Class::Warrior);
    (1..number).for_each(|_| descend(&mut world));
    world
}

pub fn stand_at(world: &mut World, tile: Point) {
    world.floor.monsters.retain(|monster| monster.at != tile);
    world.hero.at = tile;
    world.centre_camera();
}

pub fn descend(world: &mut World) {
    stand_at(world, world.floor.down);
    world.play(OK);
}

pub fn climb(world: &mut World) {
    stand_at(world, world.floor.up);
    world.play(OK);
}

#[test]
fn stairs_take_no_turn_and_lead_to_the_matching_stairs() {
    let mut world = on_floor(2);
    assert_eq!((world.floor.number, world.floor.map.terrain(world.hero.at)), (2, Terrain::StairsUp));
    climb(&mut world);
    assert_eq!((world.floor.number, world.floor.map.terrain(world.hero.at)), (1, Terrain::StairsDown));
    assert_eq!((world.turn, world.deepest), (0, 2));
}

#[test]
fn the_camera_centres_on_a_new_floor_which_is_seen_at_once() {
    let world = on_floor(2);
    let hero = world.hero.at;
    assert_eq!(world.camera, at((hero.x - 10).clamp(0, 43), (hero.y - 4).clamp(0, 24)));
    assert_eq!(world.view().terrain(hero), Some(Terrain::StairsUp));
}

#[test]
fn stairs_leave_the_dice_as_they_were() {
    assert_eq!(on_floor(5).dice.state(), on_floor(1).dice.state());
}

#[test]
fn a_floor_left_behind_is_frozen_with_its_monsters_wounds_statuses_and_pursuits() {
    let world = on_floor(2).monsters_at_health(2).monsters_under(Status::Burning, 5);
    let mut world = world.with_monsters(|monster| monster.pursue(at(9, 9), Dir::Left));
    let monsters = world.floor.monsters.clone();
    assert!(!monsters.is_empty());
    climb(&mut world);
    world.floor.monsters.clear();
    wait(&mut world, 20);
    descend(&mut world);
    assert_eq!(world.floor.monsters, monsters);
}

#[test]
fn a_staff_gains_two_charges_on_each_new_floor_and_none_on_an_old_one() {
    let shots = Class::iter().map(|class| {
        let mut world = Box::new(World::blank());
        world.begin(7, crate::content::Ruleset::Classic, class);
        [descend, climb, descend, descend].map(|go| {
            let before = world.hero.shots;
            go(&mut world);
            assert_eq!(told(&world, Event::StaffRecharged), world.hero.shots > before);
            world.hero.shots
        })
    });
    assert_eq!(Vec::from_iter(shots), [[0; 4], [12; 4], [9, 9, 9, 11]]);
}

#[test]
fn nothing_respawns() {
    let mut world = on_floor(2);
    world.floor.clear_contents();
    wait(&mut world, 100);
    climb(&mut world);
    descend(&mut world);
    assert!(world.floor.monsters.is_empty() && world.floor.items.is_empty());
}

#[test]
fn a_monster_on_the_stairs_makes_way_for_the_hero() {
    let mut world = on_floor(2);
    let stairs = world.floor.up;
    world.floor.clear_contents();
    world.floor.add_monster(Monster::new(Species::Ogre, stairs, Monster::NO_PACK));
    world.take_stairs(Way::Up).unwrap();
    descend(&mut world);
    assert_eq!((world.hero.at, first(&world).at.manhattan(stairs)), (stairs, 1));
}

#[test]
fn an_engulfed_hero_cannot_take_stairs() {
    assert_refused(&mut on_floor(2).with_hero(|hero| hero.cube_hp = 20), OK, Refusal::Engulfed);
}

#[test]
fn without_the_orb_the_way_out_does_nothing() {
    assert_refused(&mut on_floor(1), OK, Refusal::NoOrb);
}

#[test]
fn with_the_orb_the_way_out_wins_and_adds_no_gold() {
    let mut world = on_floor(1).with_hero(|hero| (hero.has_orb, hero.gold) = (true, 40));
    assert_eq!(world.play(OK), [Event::Ended(Ending::Won)]);
    assert_eq!((world.ending, world.floor.number, world.hero.gold), (Some(Ending::Won), 1, 40));
    assert_refused(&mut world, OK, Refusal::Impossible);
}

#[test]
fn the_orb_wins_only_on_the_first_floor() {
    let world = after(on_floor(2).with_hero(|hero| hero.has_orb = true), OK);
    assert_eq!((world.floor.number, world.ending), (1, None));
}
