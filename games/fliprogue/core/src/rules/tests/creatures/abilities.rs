//! Blinking, archery, splitting, engulfing and breath.

use super::*;

fn blinked(world: &World) -> bool {
    world.events().any(|event| matches!(event, Event::BatBlinked { .. }))
}

#[test]
fn a_bat_two_away_always_blinks_beside_the_hero_and_strikes() {
    let world = situation(&[
        "....", //
        ".@.b", //
        "....",
    ])
    .exposed();
    assert_chance_next(&world, 100, |world| first(world).at.chebyshev(at(1, 1)) == 1 && lost(world) == 1);
    assert_chance_next(&world, 50, |world| first(world).at.manhattan(at(1, 1)) == 2);
}

#[test]
fn an_adjacent_bat_blinks_to_another_tile_35_times_in_100() {
    let world = situation(&[".@b"]).exposed();
    assert_chance_next(&world, 35, |world| blinked(world) && first(world).at == at(0, 0));
    assert_chance_next(&world, 100, |world| lost(world) == 1);
}

#[test]
fn a_bat_strikes_diagonally_only_by_blinking() {
    assert_chance_next(
        &situation(&[
            "@#", //
            "#b",
        ])
        .exposed(),
        0,
        |world| lost(world) > 0,
    );
}

#[test]
fn a_bat_never_blinks_into_deep_water_or_onto_a_chest() {
    assert_chance_next(
        &situation(&[
            "~~~", //
            "[@b", //
            "~~~",
        ]),
        0,
        blinked,
    );
}

#[test]
fn a_bat_flutters_on_half_its_moves_once_its_memory_is_under_18() {
    let remembering = |memory| {
        let world = situation(&[
            "@#.", //
            "##.", //
            "##b",
        ])
        .all_placid();
        world.with_monsters(|bat| (bat.goal, bat.memory) = (at(2, 0), memory))
    };
    assert_chance_next(&remembering(19), 100, |world| first(world).at == at(2, 1));
    assert_chance_next(&remembering(18), 50, |world| first(world).at == at(2, 1));
}

#[test]
fn a_flutter_goes_left_right_or_nowhere() {
    let world = situation(&[
        "@#...", //
        "##.b.",
    ])
    .all_placid()
    .with_monsters(|bat| (bat.goal, bat.memory) = (at(3, 0), 9));
    for x in 2..=4 {
        assert_chance_next(&world, 50.0 / 3.0, |world| first(world).at == at(x, 1));
    }
}

fn is_shot(map: &[&str]) -> bool {
    wait(&mut situation(map), 1).contains(&Event::Shot { by: Species::Archer })
}

#[test]
fn an_archer_shoots_from_two_to_eight_along_a_row_or_column() {
    assert!(is_shot(&["@.a"]) && is_shot(&["@.......a"]) && is_shot(&["@", ".", "a"]));
    assert!(!is_shot(&["@........a"]) && !is_shot(&["@..", "...", "..a"]));
}

#[test]
fn an_archer_needs_a_line_free_of_monsters_and_of_all_that_blocks_sight() {
    assert_eq!(["@.#.a", "@.+.a", "@.\".a", "@k..a"].map(|row| is_shot(&[row])), [false; 4]);
    assert_eq!(["@.|.a", "@.8.a", "@.~.a"].map(|row| is_shot(&[row])), [true; 3]);
}

#[test]
fn an_adjacent_archer_steps_back_half_the_time_and_otherwise_strikes() {
    let world = situation(&[
        "...", //
        "@a.", //
        "...",
    ])
    .exposed();
    assert_chance_next(&world, 50, |world| first(world).at == at(2, 1) && lost(world) == 0);
    assert_chance_next(&world, 50, |world| first(world).at == at(1, 1) && lost(world) == 1);
}

#[test]
fn an_archer_with_its_back_to_the_wall_steps_aside_or_else_strikes() {
    assert_chance_next(
        &situation(&[
            "@a", //
            "#.",
        ]),
        50,
        |world| first(world).at == at(1, 1),
    );
    assert_chance_next(&situation(&["@a"]).exposed(), 100, |world| lost(world) == 1);
}

/// Slowed, so that both halves stay where the split leaves them.
fn slime(class: Class, row: &str) -> Box<World> {
    situation_for(class, &[row]).all_one_pack().monsters_under(Status::Slowed, 2)
}

fn healths(world: &World) -> Vec<u8> {
    world.floor.living().map(|monster| monster.hp).collect()
}

#[test]
fn a_struck_slime_splits_into_halves_of_one_pack_round_the_hero() {
    let world = after(slime(Class::Warrior, ".@S.."), RIGHT);
    world.assert_looks_like(&["S@S.."]);
    assert_eq!((healths(&world), world.floor.monsters[1].pack), (vec![3, 3], 1));
}

#[test]
fn a_shot_or_a_throw_splits_a_slime_and_an_odd_point_is_lost() {
    assert_eq!(healths(&after(slime(Class::Ranger, "@..S"), RIGHT)), [2, 2]);
    assert_eq!(healths(&after(slime(Class::Warrior, "@..S").carrying(&[STONE]), aim(3, 0))).len(), 2);
}

#[test]
fn a_slime_needs_two_health_left_to_split() {
    let struck = |hp| healths(&after(slime(Class::Warrior, ".@S").monsters_at_health(hp), RIGHT));
    assert_eq!([5, 6].map(struck), [vec![1], vec![1, 1]]);
}

#[test]
fn bursts_and_poison_split_no_slime() {
    assert_eq!(healths(&after(slime(Class::Warrior, "@...S").carrying(&[FLAME]), aim(4, 0))).len(), 1);
    assert_eq!(healths(&later(situation(&["@...S"]).monsters_under(Status::Poisoned, 4), 1)), [9]);
}

#[test]
fn with_no_room_round_the_hero_a_clone_goes_beside_the_slime_except_in_revision_1() {
    let is_beside = |world: &World| world.floor.monsters[1].at == at(3, 0);
    assert_chance_after(&slime(Class::Warrior, "~@S..."), RIGHT, 100, is_beside);
    assert_chance_after(&slime(Class::Warrior, "~@S...").with_revision(1), RIGHT, 33, is_beside);
}

#[test]
fn with_no_room_there_either_a_clone_goes_beside_the_nearest_slime_within_three() {
    for ruleset in [|world| world, World::wild] {
        let struck = |row| after(ruleset(slime(Class::Warrior, row)), RIGHT);
        struck("~@SSSS..").assert_looks_like(&["~@SSSSS."]);
        struck(".S~@SS.").assert_looks_like(&[".S~@SSS"]);
        struck("~@SSSSS.").assert_looks_like(&["~@SSSSS."]);
        struck("~@SSSk..").assert_looks_like(&["~@SSSk.."]);
    }
    let old = slime(Class::Warrior, "~@SSSS..").with_revision(1);
    after(old, RIGHT).assert_looks_like(&["~@SSSS.."]);
}

#[test]
fn with_no_room_beside_any_of_those_a_clone_goes_within_three_of_the_slime() {
    after(slime(Class::Warrior, "~@S~~.."), RIGHT).assert_looks_like(&["~@S~~S."]);
}

#[test]
fn a_slime_with_no_room_for_a_clone_is_not_halved() {
    assert_eq!(healths(&after(slime(Class::Warrior, "~@S~~~."), RIGHT)), [6]);
}

#[test]
fn a_slime_on_a_floor_of_24_monsters_is_not_halved() {
    let world = after(slime(Class::Warrior, &format!(".@S#{}", "k".repeat(23))), RIGHT);
    assert_eq!((first(&world).hp, world.floor.monsters.len()), (6, 24));
}

#[test]
fn an_unhurt_adjacent_cube_engulfs_one_time_in_five_and_leaves_the_map() {
    let is_inside = |world: &World| world.hero.cube_hp == 20 && world.floor.monsters.is_empty();
    assert_chance_next(&situation(&["@C"]), 20, |world| is_inside(world) && world.hero.xp == 0);
    assert_chance_next(&situation(&["@C"]).monsters_at_health(9), 0, is_inside);
    assert_chance_next(&situation(&["@.C"]), 0, is_inside);
}

fn engulfed(class: Class, row: &str) -> Box<World> {
    situation_for(class, &[row]).with_hero(|hero| hero.cube_hp = 20)
}

#[test]
fn a_cube_digests_two_or_three_health_a_turn_whatever_the_armour() {
    let world = engulfed(Class::Warrior, "@").with_hero(|hero| hero.gear = [3; 5]);
    assert_chance_next(&world, 50, |world| lost(world) == 2);
    assert_chance_next(&world, 50, |world| lost(world) == 3);
    let ending = later(world.with_hero(|hero| hero.hp = 2), 1).ending;
    assert_eq!(ending, Some(Ending::Died(Cause::Monster(Species::Cube))));
}

#[test]
fn inside_a_cube_every_direction_strikes_it() {
    for dir in Dir::CARDINAL {
        let hero = after(engulfed(Class::Ranger, ".@..k"), Action::Go(dir)).hero;
        assert_eq!((hero.cube_hp, hero.at, hero.shots), (18, at(1, 0), 12));
    }
}

#[test]
fn inside_a_cube_there_is_no_throwing_or_blinking() {
    for item in [STONE, FLAME, wand(Wand::Blink)] {
        assert_refused(&mut engulfed(Class::Warrior, "@...").carrying(&[item]), aim(3, 0), Refusal::Engulfed);
    }
}

#[test]
fn other_monsters_stand_still_while_the_hero_is_engulfed() {
    let mut world = engulfed(Class::Warrior, "M@...k");
    assert_eq!(wait(&mut world, 2), [Event::Digested; 2]);
    world.assert_looks_like(&["M@...k"]);
}

#[test]
fn a_burst_on_the_hero_does_one_to_the_cube() {
    assert_eq!(
        after(engulfed(Class::Warrior, "@").carrying(&[FLAME]), Action::Use(Place(0))).hero.cube_hp,
        19
    );
}

#[test]
fn cutting_or_burning_a_way_out_of_a_cube_is_a_kill() {
    for action in [RIGHT, Action::Use(Place(0))] {
        let world = after(situation(&["@."]).with_hero(|hero| hero.cube_hp = 1).carrying(&[FLAME]), action);
        assert_eq!((world.hero.is_engulfed(), world.hero.xp, world.hero.gold), (false, 1, 1));
        assert!(!told(&world, Event::Digested));
    }
}

fn breathed(world: &World) -> bool {
    told(world, Event::Breathed)
}

#[test]
fn a_dragonling_within_three_in_line_breathes_one_time_in_four_instead_of_acting() {
    assert_chance_next(&situation(&["@..D"]), 25, |world| {
        breathed(world) && world.hero.is(Status::Burning) && first(world).at == at(3, 0)
    });
    assert_chance_next(&situation(&["@D"]).exposed(), 25, |world| breathed(world) && lost(world) <= 3);
}

#[test]
fn a_dragonling_breathes_neither_from_afar_nor_aslant_nor_through_walls() {
    for map in [&["@...D"][..], &["@.", ".D"], &["@#D"], &["@+D"]] {
        assert_chance_next(&situation(map), 0, breathed);
    }
}

#[test]
fn breath_that_takes_the_last_health_kills_at_once() {
    let world = situation(&["@..D"]).with_hero(|hero| hero.hp = 1);
    assert_chance_next(&world, 25, |world| {
        world.ending == Some(Ending::Died(Cause::Monster(Species::Dragonling)))
    });
}
