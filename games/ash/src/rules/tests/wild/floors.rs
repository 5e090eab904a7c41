//! What holds on every floor.

use super::*;
use crate::content::LEAST_BREAD_DETOUR;
use crate::rules::generate;
use proptest::prelude::*;

fn world(seed: u64, floor: u16) -> World {
    World::starting_on(floor, Revision::WILD, seed, Class::Rogue)
}

fn bread(world: &World) -> Vec<Point> {
    world.view().items().filter(|&at| world.view().ground(at) == Ground::Item(Loot::Bread)).collect()
}

proptest! {
    #[test]
    fn a_floor_is_sound_and_shows_its_one_loaf_from_the_start(seed: u64, floor in 1u16..=12) {
        let world = world(seed, floor);
        prop_assert_eq!((world.check(), bread(&world).len()), (Ok(()), 1));
        prop_assert!(world.floor.enemies.iter().all(|enemy| enemy.state == State::Ready));
    }

    #[test]
    fn every_third_floor_warns_of_a_kind_that_it_has_and_the_floor_above_lacks(seed: u64) {
        for (floor, of) in [(3, Species::Spitter), (6, Species::Cinder), (9, Species::Ghoul), (12, Species::King)] {
            let has = |world: &World| world.floor.enemies.iter().any(|enemy| enemy.species == of);
            let mut arriving = World { seed, ..wild(&["#@>#"]).on_floor(floor - 1) };
            prop_assert_eq!(arriving.play(RIGHT).pop(), Some(Event::Warned { of }));
            prop_assert!(has(&arriving) && !has(&world(seed, floor - 1)));
        }
    }

    #[test]
    fn the_last_floor_has_no_stairs_and_shows_its_one_king_from_the_start(seed: u64) {
        let mut world = world(seed, 12);
        let kings = |world: &World| world.view().enemies().filter(|it| it.species == Species::King).count();
        prop_assert_eq!(kings(&world), 1);
        world.floor.reveal_all();
        prop_assert_eq!((kings(&world), world.view().stairs()), (1, None));
    }
}

#[test]
fn a_detour_is_the_steps_gained_there_and_back() {
    let world = wild(&[
        "#@...>#", //
        "###.###", //
        "###.###",
    ]);
    let detour = generate::detours(&world.floor.open, world.hero.at, world.floor.stairs);
    assert_eq!([0, 1, 2].map(|y| detour(Point::new(3, y))), [0, 2, 4]);
}

#[test]
fn bread_is_never_on_the_straight_way_and_nearly_always_twelve_steps_off_it() {
    let detour = |seed| {
        let world = world(seed, 1);
        generate::detours(&world.floor.open, world.hero.at, world.floor.stairs)(bread(&world)[0])
    };
    let detours: Vec<u16> = (0..300).map(detour).collect();
    assert!(!detours.contains(&0));
    assert!(detours.iter().filter(|&&steps| steps >= LEAST_BREAD_DETOUR).count() > 295);
}
