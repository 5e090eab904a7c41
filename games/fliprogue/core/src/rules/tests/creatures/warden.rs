//! The Orb, and the Warden who follows it.

use super::stairs::{climb, descend, on_floor, stand_at};
use super::*;

fn warden(world: &World) -> Option<Monster> {
    world.floor.living().copied().find(|monster| monster.species == Species::Warden)
}

/// The hero has taken the Orb on the last floor, where nothing else lives.
fn robbed() -> Box<World> {
    let mut world = on_floor(18).exposed();
    world.floor.clear_contents();
    let orb = world.floor.down;
    stand_at(&mut world, orb);
    world.take_orb();
    world
}

/// Climbs this many floors, and empties the last.
fn fled(mut world: Box<World>, floors: u8) -> Box<World> {
    (0..floors).for_each(|_| climb(&mut world));
    world.floor.clear_contents();
    world
}

#[test]
fn taking_the_orb_raises_the_warden_three_tiles_west() {
    let world = after(situation(&["....@."]).with_item(5, 0, Item::Orb), RIGHT);
    world.assert_looks_like(&["..W..@"]);
    assert!(told(&world, Event::WardenRose { at: at(2, 0) }));
}

#[test]
fn the_orb_takes_no_place_in_the_pack_and_so_cannot_be_dropped() {
    let mut world = after(situation(&["....@."]).with_item(5, 0, Item::Orb), RIGHT);
    assert!(world.hero.has_orb);
    assert_refused(&mut world, Action::Drop(Place(0)), Refusal::Impossible);
}

#[test]
fn where_that_tile_is_not_free_the_warden_rises_on_the_nearest_that_is() {
    for (row, risen) in [("###.@.", "###W.@"), ("..~~@.", ".W~~.@")] {
        after(situation(&[row]).with_item(5, 0, Item::Orb), RIGHT).assert_looks_like(&[risen]);
    }
}

#[test]
fn the_warden_has_a_place_even_on_a_floor_of_24_monsters() {
    let world = situation(&[&format!("....@.#{}", "k".repeat(24))]).with_item(5, 0, Item::Orb);
    assert!(warden(&after(world, RIGHT)).is_some());
}

#[test]
fn the_warden_always_knows_the_way_and_comes_every_turn_until_within_six() {
    let distance = |turns| first(&later(corridor(Class::Warrior, 'W', 30), turns)).at.x;
    assert_eq!([1, 2, 24, 25, 26, 27, 28].map(distance), [29, 28, 6, 6, 5, 5, 4]);
}

#[test]
fn the_warden_strikes_only_on_even_turns() {
    assert_eq!([1, 2, 3, 4].map(|turns| lost(&later(situation(&["@W"]).exposed(), turns))), [0, 13, 13, 26]);
}

#[test]
fn the_warden_follows_on_the_eighth_turn_with_its_wounds() {
    let mut world = later(fled(robbed().monsters_at_health(150), 1), 7);
    assert_eq!(warden(&world), None);
    let events = wait(&mut world, 1);
    let warden = warden(&world).unwrap();
    assert_eq!((warden.hp, warden.at.manhattan(world.floor.down)), (150, 1));
    assert_eq!(events, [Event::WardenFollowed { at: warden.at }]);
}

#[test]
fn the_warden_arrives_on_the_stairs_themselves_if_they_are_free() {
    let mut world = fled(robbed(), 1);
    let far = world.floor.up;
    stand_at(&mut world, far);
    let world = later(world, 8);
    assert_eq!(warden(&world).unwrap().at, world.floor.down);
}

#[test]
fn the_warden_takes_eight_turns_for_each_floor() {
    let world = later(fled(robbed(), 3), 23);
    assert_eq!(warden(&world), None);
    assert!(warden(&later(world, 1)).is_some());
}

#[test]
fn the_warden_follows_downward_too() {
    let mut world = later(fled(robbed(), 1), 8);
    descend(&mut world);
    let world = later(world, 8);
    assert_eq!(warden(&world).unwrap().at.manhattan(world.floor.up), 1);
}

#[test]
fn left_behind_the_warden_walks_toward_the_stairs_as_it_would_in_sight() {
    let mut watched = robbed();
    let stairs = watched.floor.up;
    stand_at(&mut watched, stairs);
    let mut unwatched = later(fled(robbed(), 1), 5);
    descend(&mut unwatched);
    assert_ne!(warden(&unwatched).unwrap().at, warden(&watched).unwrap().at);
    assert_eq!(warden(&unwatched).unwrap().at, warden(&later(watched, 5)).unwrap().at);
}

#[test]
fn a_hero_who_turns_back_finds_the_warden_on_the_far_stairs_of_the_floor_between() {
    let mut world = later(fled(robbed(), 2), 8);
    descend(&mut world);
    assert!(warden(&world).unwrap().at.manhattan(world.floor.down) <= 1);
}

#[test]
fn a_slain_warden_never_returns() {
    let mut world = robbed().monsters_at_health(1).monsters_under(Status::Burning, 5);
    wait(&mut world, 1);
    assert_eq!(warden(&later(fled(world, 1), 40)), None);
}

#[test]
fn hopping_back_to_its_floor_does_not_hold_the_warden_off() {
    let mut world = later(fled(robbed(), 1), 7);
    descend(&mut world);
    assert!(warden(&later(fled(world, 1), 1)).is_some());
}
