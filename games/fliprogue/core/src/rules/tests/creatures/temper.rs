//! Sleeping, noticing, rousing, idling and breaking.

use super::*;

fn kobold(distance: usize) -> Box<World> {
    corridor(Class::Warrior, 'k', distance)
}

fn is_roused(monster: &Monster) -> bool {
    !monster.asleep && monster.hunter && monster.memory >= 19
}

#[test]
fn a_sleeper_wakes_more_readily_the_nearer_the_hero_is() {
    for (distance, percent) in (1..).zip([100, 50, 40, 30, 20, 10, 0]) {
        assert_chance_next(&kobold(distance).all_asleep(), percent, |world| !first(world).asleep);
    }
}

#[test]
fn waking_uses_the_action() {
    assert_eq!(wait(&mut kobold(1).all_asleep(), 1), [Event::Woke { species: Species::Kobold }]);
    assert_chance_next(&kobold(3).all_asleep(), 100, |world| first(world).at == at(3, 0));
}

#[test]
fn waking_starts_a_pursuit_for_a_hunter_or_within_four() {
    let pursues = |world: &World| first(world).memory == 20;
    assert_chance_next(&kobold(5).all_asleep(), 20, pursues);
    assert_chance_next(&kobold(4).all_asleep().all_placid(), 30, pursues);
    assert_chance_next(&kobold(5).all_asleep().all_placid(), 0, pursues);
}

#[test]
fn a_placid_monster_may_notice_the_hero_from_two_to_five_away() {
    for (distance, percent) in (2..).zip([17, 14, 11, 8, 0]) {
        assert_chance_next(&kobold(distance).all_placid(), percent, |world| first(world).memory == 20);
    }
}

#[test]
fn any_awake_monster_attacks_whether_or_not_it_pursues() {
    for row in ["@k", "@...a", ".@.b"] {
        assert_chance_next(&situation(&[row]).exposed().all_placid(), 100, |world| lost(world) == 1);
    }
}

#[test]
fn a_hit_or_a_kill_rouses_the_whole_pack() {
    for (row, survivors) in [("@M#.......k", 2), ("@s#.......k", 1)] {
        let world = after(situation(&[row]).all_one_pack().all_asleep().all_placid(), RIGHT);
        assert_eq!(world.floor.living().filter(|monster| is_roused(monster)).count(), survivors, "{row}");
    }
}

#[test]
fn a_hit_rouses_no_other_pack() {
    let mut world = situation(&["@M#.......k"]).all_one_pack().all_asleep();
    world.floor.monsters[1].pack = 2;
    assert!(after(world, RIGHT).floor.monsters[1].asleep);
    assert!(after(situation(&["@M#.......k"]).all_asleep(), RIGHT).floor.monsters[1].asleep);
}

#[test]
fn an_idle_monster_takes_a_step_three_turns_in_ten() {
    let world = situation(&[
        "@#########...", //
        "##########.k.", //
        "##########...",
    ]);
    assert_chance_next(&world, 30, |world| first(world).at != at(11, 1));
}

#[test]
fn an_idle_monster_stays_within_one_of_its_post() {
    let mut world = situation(&[
        "@########.....", //
        "#########..k..", //
        "#########.....",
    ]);
    let strays = (0..200).map(|_| {
        wait(&mut world, 1);
        first(&world).at.manhattan(at(11, 1))
    });
    assert_eq!(strays.max(), Some(1));
}

/// A long hall, walled off and out of the hero's reach.
fn roamers(hall: &str) -> Box<World> {
    situation(&[&format!("@#########{hall}")]).with_monsters(|monster| monster.roams = true)
}

#[test]
fn a_roamer_walks_to_its_mark_and_picks_anew_within_two_of_it() {
    let world = later(roamers("k...............").with_monsters(|monster| monster.post = at(18, 0)), 6);
    assert_eq!((first(&world).at, first(&world).post), (at(16, 0), at(18, 0)));
    assert!(percent_of(&world, |world| wait(world, 1).is_empty() && first(world).post != at(18, 0)) > 85.0);
}

#[test]
fn a_roamers_mark_is_a_tile_that_it_can_walk_to() {
    assert_chance_next(&roamers(".k.~...."), 100, |world| (10..=12).contains(&first(world).post.x));
}

#[test]
fn a_roamer_shares_its_mark_with_those_of_its_pack_who_are_awake() {
    let mut world = roamers(".k.#k#k").all_one_pack();
    (world.floor.monsters[0].asleep, world.floor.monsters[1].roams) = (true, false);
    let marks: Vec<i16> = later(world, 1).floor.living().map(|monster| monster.post.x).collect();
    assert_eq!(marks, [11, 16, 16]);
}

fn broke(world: &World) -> bool {
    first(world).statuses.left(Status::Afraid) == 6 - 1
}

#[test]
fn a_lone_monster_hurt_to_under_three_tenths_flees_15_times_in_100() {
    assert_chance_after(&situation(&["@M"]).monsters_at_health(8), RIGHT, 15, broke);
    assert_chance_after(&situation(&["@M"]).monsters_at_health(9), RIGHT, 0, broke);
    assert_chance_after(&situation(&["@C"]).monsters_at_health(7), RIGHT, 0, broke);
}

#[test]
fn only_the_last_of_a_pack_breaks() {
    assert_chance_after(&situation(&["@k#k"]).all_one_pack(), RIGHT, 0, broke);
    assert_chance_after(&situation(&["@k"]).all_one_pack(), RIGHT, 15, broke);
}

#[test]
fn neither_a_splitting_slime_nor_the_warden_breaks() {
    assert_chance_after(&situation(&[".@S"]).monsters_at_health(6), RIGHT, 0, broke);
    assert_chance_after(&situation(&["@W"]).monsters_at_health(9), RIGHT, 0, broke);
}
