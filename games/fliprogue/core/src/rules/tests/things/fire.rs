//! Bursts, and the fields that they leave.

use super::*;

/// With no turn after it.
fn burst(world: &mut World, x: i16, y: i16) {
    assert!(world.burst(at(x, y), Cause::Fire).is_ok());
}

#[test]
fn a_burst_does_one_to_three_and_burning_five_to_all_in_a_square_of_three() {
    let hurts = outcomes(&situation(&["@..o", "..o."]), |world| {
        burst(world, 1, 0);
        let [far, near] = [0, 1].map(|id| world.floor.monsters[id]);
        assert_eq!(
            [world.hero.statuses, near.statuses, far.statuses].map(|it| it.left(Status::Burning)),
            [5, 5, 0]
        );
        (24 - world.hero.hp, 14 - near.hp, 14 - far.hp)
    });
    assert_eq!(hurts, (1..=3).flat_map(|hero| (1..=3).map(move |near| (hero, near, 0))).collect::<Vec<_>>());
}

#[test]
fn a_burst_replaces_a_burning_timer_and_flames_only_raise_it_to_four() {
    let mut world = situation(&["@"]).with_hero(|hero| hero.statuses.give(Dose(Status::Burning, 9)));
    burst(&mut world, 0, 0);
    assert_eq!(world.hero.statuses.left(Status::Burning), 5);
    for (before, after) in [(9, 8), (2, 4)] {
        world.hero.statuses.give(Dose(Status::Burning, before));
        world.play(OK);
        assert_eq!(world.hero.statuses.left(Status::Burning), after);
    }
}

#[test]
fn rats_and_archers_never_dodge_a_burst() {
    assert_chance(100.0, &situation(&["@.ra"]), |world| {
        burst(world, 2, 0);
        world.floor.monsters[0].hp < 3 && world.floor.monsters[1].hp < 5
    });
}

#[test]
fn water_sand_and_ice_hiss_and_spare_their_occupant() {
    for terrain in [Terrain::Puddle, Terrain::DeepWater, Terrain::Sand, Terrain::Ice] {
        let mut world = standing_on(terrain, situation(&["@."]).carrying(&[FLAME]));
        assert!(world.play(USE).contains(&Event::Hissed));
        assert_eq!((world.hero.hp, world.hero.statuses.any()), (24, false));
    }
}

#[test]
fn statues_and_closed_chests_hiss_and_bare_floor_does_not() {
    for (map, hisses) in [("@.8", true), ("@.[", true), ("@..", false)] {
        assert_eq!(situation(&[map]).carrying(&[FLAME]).play(aim(2, 0)).contains(&Event::Hissed), hisses);
    }
}

#[test]
fn a_burst_on_an_engulfed_hero_does_one_to_the_cube() {
    let mut world = situation(&["@"]).carrying(&[FLAME]).with_hero(|hero| hero.cube_hp = 20);
    world.play(USE);
    assert_eq!(world.hero.cube_hp, 19);
}

#[test]
fn flames_cover_only_floor_and_grass_and_leave_the_grass_flat() {
    let mut world = situation(&["@#.\"+", "##>[:", "##-,0"]);
    burst(&mut world, 3, 1);
    world.assert_looks_like(&["@#**+", "##>[:", "##-*0"]);
    pass(&mut world, 4);
    world.assert_looks_like(&["@#.,+", "##>[:", "##-,0"]);
}

#[test]
fn a_field_acts_on_four_turns_and_then_goes_out_whole() {
    let mut world = situation(&["@|..."]).carrying(&[FLAME]);
    world.play(aim(3, 0));
    pass(&mut world, 2);
    world.assert_looks_like(&["@|***"]);
    world.play(OK);
    world.assert_looks_like(&["@|..."]);
}

#[test]
fn flames_do_one_to_three_to_whoever_stands_in_them() {
    let mut world = situation(&["@.."]);
    burst(&mut world, 2, 0);
    assert_eq!(health_lost_to(RIGHT, &world), [1, 2, 3]);
}

#[test]
fn a_flame_lights_its_neighbour_one_turn_in_three_and_never_leaps() {
    assert_chance(33.3, &situation(&["@|...."]).carrying(&[FLAME]), |world| {
        world.play(aim(2, 0));
        assert!(!world.floor.is_aflame(at(5, 0)));
        world.floor.is_aflame(at(4, 0))
    });
}

#[test]
fn a_burst_within_two_of_a_flame_renews_it_and_lights_five_tiles_but_hurts_three() {
    let mut world = situation(&["@|.::...o."]);
    burst(&mut world, 2, 0);
    world.floor.fields[0].turns_left = 1;
    burst(&mut world, 4, 0);
    world.assert_looks_like(&["@|*::**.o."]);
    burst(&mut world, 6, 0);
    assert!(world.floor.is_aflame(at(8, 0)) && monster(&world).hp == 14);
    assert_eq!(world.floor.fields.iter().map(|field| field.turns_left).collect::<Vec<_>>(), [4]);
}

#[test]
fn a_fourth_field_replaces_the_oldest() {
    let mut world = situation(&["@#.##.##.##."]);
    [2, 5, 8, 11].into_iter().for_each(|x| burst(&mut world, x, 0));
    world.assert_looks_like(&["@#.##*##*##*"]);
}

#[test]
fn frost_on_dry_ground_evicts_no_fire() {
    let mut world = situation(&["@.##.##.##."]).carrying(&[FROST]);
    [4, 7, 10].into_iter().for_each(|x| burst(&mut world, x, 0));
    world.play(aim(1, 0));
    world.assert_looks_like(&["@.##*##*##*"]);
}

#[test]
fn a_hero_killed_by_a_burst_dies_at_once_of_fire() {
    let mut world = situation(&["@"]).carrying(&[FLAME]).with_hero(|hero| hero.hp = 1);
    assert_eq!(world.play(USE).last(), Some(&Event::Ended(Ending::Died(Cause::Fire))));
    assert_eq!(world.turn, 0);
}
