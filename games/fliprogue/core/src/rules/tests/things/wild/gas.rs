use super::*;
use crate::content::wild::MAX_HAZARDS;

#[test]
fn a_thrown_venom_potion_fills_a_room_waits_behind_its_door_and_thins_away() {
    let mut world = wild(&["@.........+.", "#######...##"]).carrying(&[VENOM]);
    assert!(world.play(aim(8, 0)).contains(&Event::Billowed(Hazard::Poison)));
    pass(&mut world, 3);
    world.assert_looks_like(&["@...pppppp+.", "#######ppp##"]);
    let mut opened = world.clone();
    opened.hero.at = at(11, 0);
    opened.centre_camera();
    opened.play(LEFT);
    opened.play(OK);
    assert!(opened.floor.map.air().holds(at(11, 0), Hazard::Poison));
    pass(&mut world, 22);
    world.assert_looks_like(&["@.........+.", "#######...##"]);
}

#[test]
fn classic_potions_and_traps_make_no_gas() {
    let mut world = situation(&["@..."]).carrying(&[VENOM, SMOKE]).with_trap(1, 0, Trap::Poison, false);
    for action in [aim(3, 0), aim(3, 0), RIGHT] {
        world.play(action);
    }
    assert!(world.floor.map.air().cells().is_empty());
}

#[test]
fn a_poison_trap_lets_out_gas_which_costs_hero_and_monster_a_point_every_other_turn() {
    let mut world = wild(&["@.#o"]).with_trap(1, 0, Trap::Poison, false).with_hazard(3, 0, Hazard::Poison, 8);
    world = world.with_hero(|hero| hero.rations = 0);
    world.play(RIGHT);
    for action in [LEFT, RIGHT].repeat(6) {
        world.play(action);
    }
    assert_eq!((world.hero.hp, monster(&world).hp), (24 - 6, 14 - 6));
}

#[test]
fn a_clever_monster_leaves_poison_and_does_not_go_back() {
    let mut world = wild(&["@#.....g......"]).with_hazard(6, 0, Hazard::Poison, 4);
    let steps: Vec<_> = (0..6).map(|_| (world.play(OK), monster(&world).at.x).1).collect();
    assert!(steps[..3].is_sorted() && steps[2] > 8, "{steps:?}");
    assert_eq!(world.floor.danger(monster(&world).at), 0);
}

#[test]
fn smoke_blocks_sight_until_it_clears() {
    let mut world = wild(&["@......|o"]).carrying(&[SMOKE]);
    world.play(aim(4, 0));
    assert_eq!((world.view().hazard(at(3, 0)), world.view().hazard(at(4, 0))), (Some(Hazard::Smoke), None));
    assert_eq!(world.view().monsters().count(), 0);
    pass(&mut world, 17);
    assert_eq!(world.view().monsters().count(), 1);
}

#[test]
fn in_smoke_the_hero_is_neither_sensed_nor_shot() {
    let mut world = wild(&["@.....a"]).carrying(&[SMOKE]);
    let events = world.play(USE);
    assert!(!events.iter().any(|event| matches!(event, Event::Shot { .. })));
    assert_eq!(monster(&world).memory, 0);
}

#[test]
fn a_vent_keeps_a_harmless_cloud_that_one_flame_sets_off_whole() {
    let mut world = wild(&["@.......6-.o#"]).carrying(&[wand(Wand::Fire, 1)]);
    world = world.with_monsters(|it| it.asleep = true);
    pass(&mut world, 6);
    world.assert_looks_like(&["@...^^^^^^^o#"]);
    assert_eq!(monster(&world).hp, 14);
    assert!(world.play(aim(4, 0)).contains(&Event::Flashed));
    assert!(monster(&world).hp < 14);
    assert_eq!((tiles_with(&world, Hazard::Marsh), tiles_with(&world, Hazard::Fire)), (0, 7));
    world.floor.monsters.clear();
    pass(&mut world, 6);
    world.assert_looks_like(&["@.......`-..#"]);
}

#[test]
fn water_spares_whoever_stands_in_it_from_the_flash() {
    let mut world = standing_on(Terrain::Puddle, wild(&["@6.."])).carrying(&[wand(Wand::Fire, 1)]);
    pass(&mut world, 3);
    assert!(world.play(aim(3, 0)).contains(&Event::Flashed));
    assert_eq!(world.hero.hp, 24);
}

#[test]
fn at_capacity_nothing_spreads_but_a_burst_still_burns() {
    let hall = ".".repeat(60);
    let mut map = vec!["@...."];
    map.extend([hall.as_str(); 20]);
    let mut world = wild(&map).carrying(&[FLAME]);
    for x in (12..60).step_by(10) {
        world = world.with_hazard(x, 10, Hazard::Smoke, 8);
    }
    pass(&mut world, 5);
    assert_eq!(tiles_with(&world, Hazard::Smoke), MAX_HAZARDS - 18);
    world.play(aim(3, 1));
    assert_eq!(tiles_with(&world, Hazard::Fire), 9);
}

#[test]
fn fire_and_gas_wait_on_a_floor_that_is_left_and_in_a_save() {
    let (mut world, _) = beside(Terrain::Vent, 0);
    pass(&mut world, 5);
    world.hero.at = world.floor.down;
    world = world.with_hero(|_| {});
    world.centre_camera();
    let Point { x, y } = world.floor.up + Dir::Up;
    world = world.with_hazard(x, y, Hazard::Fire, 3);
    let air = world.floor.map.air().clone();
    assert!(air.cells().len() > 20);
    assert_eq!(reloaded(&world).floor.map.air(), &air);
    world.play(OK);
    world = reloaded(&world);
    world.play(OK);
    assert_eq!(world.floor.map.air(), &air);
}
