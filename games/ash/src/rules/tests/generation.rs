//! What holds on every floor.

use super::*;
use crate::rules::generate;
use proptest::prelude::*;
use stairwell_grid::{Dice, Rect};

fn rooms_of(seed: u64, floor: u16) -> Vec<Rect> {
    generate::rooms(&mut Dice::stream(seed, "layout", floor.into()))
}

proptest! {
    #[test]
    fn a_floor_is_connected_and_walled_in_and_nothing_shares_a_tile(seed: u64, number in 1u16..=9999) {
        let world = World::starting_on(number, CLASSIC, seed, Class::Rogue);
        prop_assert_eq!(world.check(), Ok(()));
        let floor = world.floor;
        let (enemies, items) = (floor.enemies.iter().map(|it| it.at), floor.items.iter().map(|it| it.at));
        let places: Vec<Point> = enemies.chain(items).chain([floor.stairs, world.hero.at]).collect();
        prop_assert_eq!(Tiles::from_iter(places.clone()).len() as usize, places.len());
    }

    #[test]
    fn rooms_are_open_and_of_their_size_and_never_touch(seed: u64, number in 1u16..30) {
        let (rooms, (floor, _)) = (rooms_of(seed, number), generate::floor(CLASSIC.rules(), seed, number));
        prop_assert!((7..=8).contains(&rooms.len()));
        for (index, room) in rooms.iter().enumerate() {
            prop_assert!((4..=7).contains(&room.width) && (3..=5).contains(&room.height));
            prop_assert!(room.points().all(|at| floor.open.contains(at)));
            prop_assert!(rooms[..index].iter().all(|other| !other.grown(1).overlaps(*room)));
        }
    }

    #[test]
    fn a_corridor_with_one_bend_joins_each_room_to_the_next(seed: u64) {
        let (floor, _) = generate::floor(CLASSIC.rules(), seed, 1);
        let is_open = |a, b| Rect::spanning(a, b).points().all(|at| floor.open.contains(at));
        for pair in rooms_of(seed, 1).windows(2) {
            let (from, to) = (pair[0].centre(), pair[1].centre());
            let bends = [Point::new(from.x, to.y), Point::new(to.x, from.y)];
            prop_assert!(bends.into_iter().any(|bend| is_open(from, bend) && is_open(bend, to)));
        }
    }

    #[test]
    fn the_first_room_holds_only_the_hero_and_the_last_the_stairs(seed: u64, number in 1u16..30) {
        let (rooms, (floor, start)) = (rooms_of(seed, number), generate::floor(CLASSIC.rules(), seed, number));
        prop_assert_eq!((start, floor.stairs), (rooms[0].centre(), rooms[rooms.len() - 1].centre()));
        for at in floor.enemies.iter().map(|it| it.at).chain(floor.items.iter().map(|it| it.at)) {
            prop_assert!(rooms[1..].iter().any(|room| room.contains(at)));
        }
    }

    #[test]
    fn enemies_grow_with_depth_and_each_item_lies_once(seed: u64, number in 1u16..12) {
        let (floor, _) = generate::floor(CLASSIC.rules(), seed, number);
        prop_assert_eq!(floor.enemies.len() as u16, (4 + number).min(10));
        prop_assert!(floor.enemies.iter().all(|enemy| enemy.hp == 4 + number));
        prop_assert!(floor.items.iter().map(|item| item.loot).eq([Loot::Potion, Loot::Scroll, Loot::Gold]));
    }
}

#[test]
fn nearly_every_floor_has_eight_rooms() {
    assert!((0..1000).filter(|&seed| rooms_of(seed, 1).len() == 8).count() > 990);
}

#[test]
fn one_enemy_in_four_is_a_wraith() {
    let enemies = (0..400).flat_map(|seed| generate::floor(CLASSIC.rules(), seed, 6).0.enemies);
    let wraiths = enemies.filter(|enemy| enemy.species == Species::Wraith).count();
    assert!((900..1100).contains(&wraiths), "{wraiths} of 4000");
}
