//! How monsters find their way, and the ground that they cross.

use super::*;

/// It cannot sense the hero, so it has only its memory to go by.
fn remembering(map: &[&str], goal: Point, trail: Dir) -> Box<World> {
    situation(map).all_placid().with_monsters(|monster| monster.pursue(goal, trail))
}

#[test]
fn a_hunter_senses_the_hero_within_eight_walls_or_not() {
    let hunter = first(&later(situation(&["@#######k"]), 1));
    assert_eq!((hunter.goal, hunter.memory), (at(0, 0), 20));
    assert_eq!(first(&later(situation(&["@########k"]), 1)).memory, 0);
}

#[test]
fn a_hunter_tells_its_pack_where_the_hero_is() {
    later(situation(&["@....k..........k"]).all_one_pack(), 2).assert_looks_like(&["@..k..........k.."]);
}

#[test]
fn a_monster_that_has_lost_the_hero_pursues_for_twenty_actions() {
    let world = later(remembering(&[&format!("@{}k", ".".repeat(39))], at(0, 0), Dir::Left), 20);
    assert_eq!((first(&world).at.x, first(&world).memory), (20, 0));
    assert!(first(&later(world, 30)).at.x >= 19);
}

#[test]
fn a_pursuer_closes_the_longer_gap_first() {
    later(
        situation(&[
            "@...", //
            "...k",
        ]),
        1,
    )
    .assert_looks_like(&[
        "@...", //
        "..k.",
    ]);
}

#[test]
fn a_pursuer_takes_the_shortest_way_round_a_wall() {
    later(
        situation(&[
            "@#k.", //
            ".##.", //
            "....",
        ]),
        4,
    )
    .assert_looks_like(&[
        "@#..", //
        ".##.", //
        "..k.",
    ]);
}

#[test]
fn a_pursuer_goes_round_other_monsters_and_chests() {
    later(
        situation(&[
            "@gk", //
            "...",
        ]),
        3,
    )
    .assert_looks_like(&[
        "@g.", //
        "k..",
    ]);
    later(
        situation(&[
            "@[k", //
            "...",
        ]),
        3,
    )
    .assert_looks_like(&[
        "@[.", //
        "k..",
    ]);
}

#[test]
fn a_pursuer_with_no_path_presses_on_along_the_longer_gap() {
    later(
        situation(&[
            "@#...", //
            "##..k",
        ]),
        1,
    )
    .assert_looks_like(&[
        "@#...", //
        "##.k.",
    ]);
    later(situation(&["@g...k"]), 4).assert_looks_like(&["@gk..."]);
}

#[test]
fn at_its_goal_a_pursuer_goes_the_way_the_hero_went_until_blocked() {
    let world = remembering(
        &[
            "@########k...", //
            "##########.##", //
            "##########.##",
        ],
        at(10, 0),
        Dir::Down,
    );
    let world = later(world, 4);
    assert_eq!((first(&world).at, first(&world).memory), (at(10, 2), 0));
}

#[test]
fn a_hunter_notes_which_way_the_hero_is_going() {
    assert_eq!(first(&after(situation(&[".@...k"]), LEFT)).trail, Dir::Left);
}

#[test]
fn monsters_strike_along_rows_and_columns_only() {
    assert_eq!(
        lost(&later(
            situation(&[
                "@#", //
                "#M",
            ])
            .exposed(),
            5
        )),
        0
    );
}

#[test]
fn a_monster_opens_a_door_which_closes_once_it_is_clear() {
    let world = later(situation(&["@...+k"]), 2);
    world.assert_looks_like(&["@..k'."]);
    later(world, 1).assert_looks_like(&["@.k.+."]);
}

#[test]
fn no_monster_passes_a_hidden_door_a_grate_or_a_statue() {
    for row in ["@.$k", "@.|k", "@.8k"] {
        later(situation(&[row]), 3).assert_looks_like(&[row]);
    }
}

#[test]
fn land_monsters_and_bats_stay_out_of_deep_water_but_cross_puddles() {
    later(situation(&["@..~-k"]), 5).assert_looks_like(&["@..~k."]);
    later(situation(&["@..~-b"]), 5).assert_looks_like(&["@..~b."]);
}

#[test]
fn a_monster_slides_to_the_end_of_the_ice_three_times_in_ten() {
    assert_chance_next(&situation(&["@.___k"]), 30, |world| first(world).at == at(2, 0));
}

#[test]
fn a_slide_stops_short_of_the_hero() {
    let world = situation(&["@___k"]).with_hero(|hero| hero.at = at(1, 0));
    assert_chance_next(&world, 30, |world| first(world).at == at(2, 0));
}

#[test]
fn monsters_ignore_traps_items_and_grass() {
    let world =
        situation(&["@.\"..k"]).with_trap(4, 0, crate::content::Trap::Arrow, false).with_item(3, 0, DART);
    let world = later(world, 4);
    world.assert_looks_like(&["@k\"..."]);
    assert_eq!((first_wounds(&world), world.floor.traps.len(), world.floor.items.len()), (0, 1, 1));
}

#[test]
fn monsters_walk_into_fire() {
    let world = after(situation(&["@:...:M"]).carrying(&[FLAME]), aim(3, 0));
    assert!(first(&later(world, 2)).is(Status::Burning));
}
