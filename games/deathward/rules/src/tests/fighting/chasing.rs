//! Waking, chasing and giving up.

use super::*;

/// The way to the player is far longer than the gap.
const HAIRPIN: [&str; 5] = [
    "@...........", //
    "###########.",
    "............",
    "g...........",
    "............",
];

#[test]
fn a_sleeper_wakes_and_acts_at_once_when_it_is_in_sight() {
    let first_action = |map| situation(&[map]).beat(WAIT);
    assert_eq!(["@.......k", "@........k", "@#..k", "@k"].map(first_action), ["step", "-", "-", "blow"]);
}

#[test]
fn damage_wakes_a_sleeper_out_of_sight() {
    let mut world = situation(&["@.........k"]).afflicted(Affliction::Burning, 1);
    assert_eq!(world.watch(2), "step step");
}

#[test]
fn a_chaser_takes_a_shortest_path_and_cuts_corners() {
    assert_eq!(fight(&["@#k", ".#.", "..."]).watch(4), "step step step blow");
}

#[test]
fn no_walker_sticks_behind_a_wall() {
    use MonsterKind::*;
    for kind in [AngryRat, PlagueRat, Kobold, Brute, Golem, Warden] {
        let mut world =
            fight(&HAIRPIN).with_monsters(|it| *it = Monster { asleep: false, ..Monster::new(kind, it.at) });
        world.watch(30);
        assert!(world.hero().hp < 1000, "{kind:?}");
    }
}

#[test]
fn a_spitter_does_not_shy_from_a_player_behind_a_wall() {
    assert_eq!(fight(&["....@", ".####", "....s"]).watch(7), "step step step step step aim spit");
}

#[test]
fn a_chaser_on_a_long_way_round_passes_a_mimic_and_the_vendor() {
    for row in ["gm..........", "gV.........."] {
        let mut world = fight(&[HAIRPIN[0], HAIRPIN[1], row, HAIRPIN[2]]);
        world.watch(21);
        assert_eq!(world.gap(), 1, "{row}");
    }
}

#[test]
fn chasers_spread_round_the_player_in_the_open_and_queue_in_a_corridor() {
    assert_eq!(fight(&["...", "@kk"]).watch(2), "blow+step blow+blow");
    let mut world = fight(&["@k...k"]);
    world.watch(4);
    world.assert_looks_like(&["@kk..."]);
}

#[test]
fn a_chaser_is_blind_to_traps() {
    let mut world = fight(&["....", "@.3k", "...."]);
    world.beat(WAIT);
    assert_eq!(world.monster(0).hp, 9);
}

#[test]
fn the_ethereal_go_straight_through_stone_and_fight_from_it() {
    for map in ["@##5w", "@##5p"] {
        let mut world = fight(&[map]);
        assert_eq!((world.watch(4).as_str(), world.level().spent), ("step step step blow", 0));
        assert!(world.blow() > 0);
    }
}

#[test]
fn one_that_has_seen_the_player_sleeps_after_thirty_actions_out_of_sight() {
    for (map, gives_up) in [("@.k#.", true), ("@.g#.", false), ("@.W#.", false)] {
        let mut world = situation(&[map]);
        world.beat(WAIT);
        world = world.with_hero(|hero| hero.at.x = 4);
        world.watch(30);
        assert!(!world.monster(0).asleep);
        world.watch(1);
        assert_eq!(world.monster(0).asleep, gives_up, "{map}");
    }
}

#[test]
fn one_that_was_roused_and_never_saw_the_player_keeps_looking() {
    let mut world = fight(&["@#k"]);
    world.watch(40);
    assert!(!world.monster(0).asleep);
}

#[test]
fn sight_wakes_a_golem_only_within_four() {
    assert_eq!(["@....g", "@...g"].map(|map| situation(&[map]).beat(WAIT)), ["-", "step"]);
}
