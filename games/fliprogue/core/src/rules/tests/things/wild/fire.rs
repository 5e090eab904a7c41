use super::*;

fn burning(map: &[&str], x: i16, y: i16) -> Box<World> {
    wild(map).with_hazard(x, y, Hazard::Fire, 4)
}

#[test]
fn fire_runs_through_grass_a_tile_a_turn_and_leaves_it_flat() {
    let mut world = burning(&["@#.\"\"\"..\""], 2, 0);
    pass(&mut world, 2);
    world.assert_looks_like(&["@#***\"..\""]);
    pass(&mut world, 5);
    world.assert_looks_like(&["@#.,,,..\""]);
}

#[test]
fn water_and_sand_stop_it() {
    let mut world = burning(&["@#\"-\".\":\""], 5, 0);
    pass(&mut world, 9);
    world.assert_looks_like(&["@#\"-,.,:\""]);
}

#[test]
fn it_burns_a_door_away_and_goes_on_beyond() {
    let mut world = burning(&["@#.+\"."], 2, 0);
    pass(&mut world, 9);
    world.assert_looks_like(&["@#.`,."]);
    assert!(world.floor.map.clear().contains(at(3, 0)));
}

#[test]
fn a_hidden_door_does_not_catch() {
    let mut world = burning(&["@#.$"], 2, 0);
    pass(&mut world, 6);
    world.assert_looks_like(&["@#.$"]);
}

#[test]
fn it_melts_ice_back_to_the_water_that_it_was_but_not_under_a_monster() {
    let mut world = wild(&["@..~.", "####~"]).carrying(&[FROST]);
    world.play(aim(3, 0));
    pass(&mut world, 6);
    world.floor.add_monster(Monster { asleep: true, ..Monster::new(Species::Rat, at(4, 1), 0) });
    world = world.with_hazard(4, 0, Hazard::Fire, 1);
    assert!(world.play(OK).contains(&Event::Melted));
    assert_eq!(
        [at(3, 0), at(4, 1)].map(|at| world.floor.map.terrain(at)),
        [Terrain::DeepWater, Terrain::Ice]
    );
}

#[test]
fn frost_from_a_flask_or_a_wand_puts_it_out() {
    for frost in [FROST, wand(Wand::Frost, 1)] {
        let mut world = burning(&["@...\"\""], 3, 0).carrying(&[frost]);
        assert!(world.play(aim(3, 0)).contains(&Event::FlamesDied));
        world.assert_looks_like(&["@...\"\""]);
    }
}

#[test]
fn it_sets_off_a_fire_trap_burns_a_snare_and_spares_the_rest() {
    let mut world = burning(&["@#....", "##....", "##...."], 3, 1);
    world = world.with_trap(4, 1, Trap::Fire, false).with_trap(2, 1, Trap::Snare, false).with_trap(
        3,
        0,
        Trap::Arrow,
        false,
    );
    pass(&mut world, 2);
    world.assert_looks_like(&["@#.***", "##****", "##.***"]);
    assert_eq!(world.floor.traps.iter().map(|set| set.trap).collect::<Vec<_>>(), [Trap::Arrow]);
}

#[test]
fn a_wand_of_fire_lights_bare_grass_only_under_the_wild_rules() {
    let meadow = || situation(&["@..\"\""]).carrying(&[wand(Wand::Fire, 1)]);
    assert!(meadow().play(aim(3, 0)).contains(&Event::NothingHappened));
    let mut world = meadow().wild();
    world.play(aim(3, 0));
    world.assert_looks_like(&["@..**"]);
}

#[test]
fn a_burning_monster_lights_the_grass_that_it_stands_in() {
    let mut world = wild(&["@#o\""]).with_monsters(|it| {
        (it.at, it.asleep) = (at(3, 0), true);
        it.statuses.give(Dose(Status::Burning, 5));
    });
    world.play(OK);
    assert!(world.floor.is_aflame(at(3, 0)));
}

#[test]
fn flames_hurt_the_hero_and_monsters_alike() {
    let start = burning(&["@#o"], 0, 0).with_hazard(2, 0, Hazard::Fire, 4);
    assert_eq!(health_lost_to(OK, &start), [1, 2, 3]);
    let wounds = outcomes(&start, |world| {
        world.play(OK);
        assert!(world.hero.is(Status::Burning) && monster(world).is(Status::Burning));
        14 - monster(world).hp
    });
    assert_eq!(wounds, [1, 2, 3]);
}

#[test]
fn a_clever_monster_goes_round_flames_or_waits_and_a_dull_one_walks_in() {
    let after_a_turn = |map: &[&str]| {
        let mut world = burning(map, 3, 0);
        world.play(OK);
        monster(&world).at
    };
    assert_eq!(after_a_turn(&["@...g", "....."]), at(4, 1));
    assert_eq!(after_a_turn(&["@...g"]), at(4, 0));
    assert_eq!(after_a_turn(&["@...o"]), at(3, 0));
}
