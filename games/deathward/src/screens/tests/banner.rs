//! A region is named when the hero comes into it.

use super::*;
use crate::content::Ruleset;

/// At the entrance of a floor that has no monsters.
fn on_floor(floor: u8) -> World {
    let mut world = World::begin(Dungeon::new(1, Ruleset::Classic), None);
    (1..floor).for_each(|_| _ = world.play(Action::Cheat(Cheat::Descend)));
    world.with_level(|level| level.monsters.clear())
}

/// Some turns into the run.
fn on_the_stairs_of(floor: u8) -> Screens {
    let world = on_floor(floor);
    let stairs = world.place().terrain.stairs.unwrap();
    let mut screens = blind(world.with_hero(|hero| hero.at = stairs));
    screens.keys("Space Space");
    screens
}

fn heading(screens: &Screens) -> Option<String> {
    screens.scene().banner.map(|banner| banner.heading.into())
}

#[test]
fn each_run_opens_under_a_banner_that_soon_goes() {
    let mut screens = blind(on_floor(1));
    for _ in 0..2 {
        assert_eq!(heading(&screens).unwrap(), "The Undercroft");

        screens.keys("Space Space");
        assert_eq!(heading(&screens), None);
        screens.begin_again();
    }
}

#[test]
fn stairs_between_regions_name_the_one_that_they_lead_to_and_other_stairs_do_not() {
    for (floor, above, below) in [
        (5, "The Undercroft", "The Weeping Caves"),
        (10, "The Weeping Caves", "The Ossuary"),
        (15, "The Ossuary", "The Ember Gaol"),
    ] {
        let mut screens = on_the_stairs_of(floor);
        for (key, name) in [(">", below), ("<", above)] {
            screens.keys(key);
            assert_eq!(heading(&screens).unwrap(), name);
            assert!(screens.messages()[0].contains(&name[1..]));
        }
    }
    let mut screens = on_the_stairs_of(6);
    screens.keys(">");
    assert_eq!((screens.senses().floor(), heading(&screens)), (7, None));
}
