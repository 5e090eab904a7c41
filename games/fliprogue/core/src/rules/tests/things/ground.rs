//! Doors, grass, grates, water and ice.

use super::*;

#[test]
fn a_door_opens_in_one_step_and_closes_once_nobody_is_beside_it() {
    let mut world = situation(&["@+.."]);
    assert_eq!(world.play(RIGHT), [Event::DoorOpened]);
    for map in [".'@.", ".+.@"] {
        world.play(RIGHT);
        world.assert_looks_like(&[map]);
    }
}

#[test]
fn a_monster_at_its_corner_holds_a_door_open() {
    let mut world = situation(&["@#'#", "###o"]);
    world.play(OK);
    world.assert_looks_like(&["@#'#", "###o"]);
}

#[test]
fn a_step_flattens_grass_for_good() {
    let mut world = situation(&["@\"."]);
    assert!(!world.view().visible().contains(at(2, 0)));
    world.play(RIGHT);
    world.play(LEFT);
    world.assert_looks_like(&["@,."]);
    assert!(world.view().visible().contains(at(2, 0)));
}

#[test]
fn one_tuft_in_ten_gives_dew_which_heals_a_point_up_to_full_health() {
    for (map, hp, percent) in [("@\"", 5, 10.0), ("@\"", 24, 10.0), ("@,", 5, 0.0)] {
        assert_chance(percent, &situation(&[map]).with_hero(|hero| hero.hp = hp), |world| {
            let has_dew = world.play(RIGHT).contains(&Event::Dew { at: at(1, 0) });
            assert_eq!(world.hero.hp, (hp + u8::from(has_dew)).min(24));
            has_dew
        });
    }
}

#[test]
fn walls_and_grates_refuse_a_step() {
    assert_refused(&mut situation(&["@#"]), RIGHT, Refusal::Wall);
    assert_refused(&mut situation(&["@|"]), RIGHT, Refusal::Grate);
}

#[test]
fn the_key_opens_every_grate_on_the_floor() {
    let mut world = situation(&["@.|#|"]).with_item(1, 0, Item::Key);
    world.play(RIGHT);
    world.play(RIGHT);
    world.assert_looks_like(&["..@#;"]);
}

#[test]
fn so_does_the_button_which_shows_that_it_is_pressed() {
    let mut world = situation(&["@0|#|"]);
    assert_eq!(world.view().terrain(at(1, 0)), Some(Terrain::Button));
    world.play(RIGHT);
    world.play(LEFT);
    world.assert_looks_like(&["@1;#;"]);
}

#[test]
fn deep_water_takes_two_turns_and_other_ground_one() {
    for (map, turns) in [("@~", 2), ("@-", 1), ("@:", 1), ("@_", 1), ("@\"", 1), ("@+", 1)] {
        let mut world = situation(&[map]);
        world.play(RIGHT);
        assert_eq!(world.turn, turns, "{map}");
    }
}

#[test]
fn any_water_ends_burning_before_it_bites_and_sand_does_not() {
    for (map, hp) in [("@~", 24), ("@-", 24), ("@:", 23)] {
        let mut world = situation(&[map]).with_hero(|hero| hero.statuses.give(Dose(Status::Burning, 5)));
        world.play(RIGHT);
        assert_eq!((world.hero.hp, world.hero.is(Status::Burning)), (hp, hp < 24), "{map}");
    }
}

#[test]
fn frost_spreads_a_tile_a_turn_for_five_turns_and_the_ice_lasts() {
    let mut world = situation(&["@.~-~-~-~-~"]).carrying(&[FROST]);
    world.play(aim(2, 0));
    world.assert_looks_like(&["@.___-~-~-~"]);
    pass(&mut world, 20);
    world.assert_looks_like(&["@._______-~"]);
}

#[test]
fn frost_spreads_only_through_joined_water() {
    let mut world = situation(&["@.~~~.~", ".....~."]).carrying(&[FROST]);
    world.play(aim(2, 0));
    pass(&mut world, 5);
    world.assert_looks_like(&["@.___.~", ".....~."]);
}

#[test]
fn an_eel_caught_by_the_ice_is_a_kill() {
    let mut world = situation(&["@.~~e"]).carrying(&[FROST]);
    world.play(aim(2, 0));
    assert_eq!((world.floor.monsters.len(), world.hero.xp, world.hero.gold), (0, 1, 1));
}

#[test]
fn three_steps_in_ten_slide_to_the_last_free_ice_in_one_turn() {
    for map in ["@___.", "@___#"] {
        assert_chance(30.0, &situation(&[map]), |world| {
            world.play(RIGHT);
            assert!(matches!((world.hero.at.x, world.turn), (1 | 3, 1)));
            world.hero.at.x == 3
        });
    }
}

#[test]
fn a_slide_stops_short_of_a_monster() {
    let mut start = situation(&["@__o_"]);
    start.floor.map.lay(at(3, 0), Terrain::Ice);
    let stops = outcomes(&start, |world| {
        world.play(RIGHT);
        world.hero.at.x
    });
    assert_eq!(stops, [1, 2]);
}
