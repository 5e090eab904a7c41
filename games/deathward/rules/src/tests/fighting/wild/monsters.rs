//! The tactic of each of Wild's monsters, and the counter that the Kodex gives. The stoker is with fire.

use super::*;
use crate::content::monsters::{
    CUTPURSE_COUNTING, CUTPURSE_RUN, CUTPURSE_SHARE, RATTLER_RISES_AFTER, RATTLER_RISINGS,
};

fn idle(actions: u8) -> String {
    vec!["-"; actions.into()].join(" ")
}

#[test]
fn a_tusker_charges_along_a_row_or_a_diagonal_and_gores_from_beside_you() {
    assert_eq!(wild(&["@..t"]).watch(3), "aim rush+charge blow");
    assert_eq!(wild(&["@..", "...", "..t"]).watch(2), "aim rush+charge");
    assert_eq!(wild(&["@...", "...t"]).watch(1), "step");
}

#[test]
fn a_charge_cannot_turn_and_tramples_whoever_is_first_in_the_way() {
    let mut world = wild(&["t.@B", "...."]).aiming(AttackKind::Charge);
    world.beat(DOWN);
    assert!(!world.is_whole(1) && world.lost() == 0);
}

#[test]
fn a_tusker_that_hits_the_wall_is_dazed_and_takes_more_from_your_blows() {
    let mut world = wild(&["@.t", "..."]);
    assert_eq!([world.beat(WAIT), world.beat(DOWN)], ["aim", "rush+miss+dazed"]);
    let Span(least, most) = world.hero().damage();
    let blow = |world: &mut World| world.freely(UP).harms()[0].1;
    assert_eq!(range_of(&world, blow), (scaled(least, DAZED_DAMAGE), scaled(most, DAZED_DAMAGE)));
    assert_eq!(world.watch(usize::from(DAZE) + 1), idle(DAZE) + " blow");
}

#[test]
fn a_tusker_with_room_to_pull_up_is_not_dazed() {
    let mut world = wild(&["............@.t", "..............."]);
    assert_eq!([world.beat(WAIT), world.beat(DOWN)], ["aim", "rush+miss"]);
}

#[test]
fn a_cutpurse_takes_its_share_and_runs_but_stops_to_count() {
    let mut world = wild(&["@c............"]).with_hero(|hero| hero.gold = 600);
    assert_eq!(world.watch(1), "blow+steal");
    assert_eq!(
        (world.monster(0).purse, world.hero().gold),
        (600 / CUTPURSE_SHARE, 600 - 600 / CUTPURSE_SHARE)
    );
    assert_eq!(world.watch(CUTPURSE_RUN.into()), vec!["step"; CUTPURSE_RUN.into()].join(" "));
    assert_eq!(world.watch(CUTPURSE_COUNTING.into()), idle(CUTPURSE_COUNTING));
}

#[test]
fn a_cutpurse_only_nicks_the_penniless_and_takes_nothing_through_sanctuary() {
    assert_eq!(wild(&["@c."]).watch(2), "blow blow");
    assert_eq!(wild(&["@c."]).with_hero(|hero| hero.gold = 9).under(Effect::Sanctuary).watch(2), "blow blow");
}

#[test]
fn whoever_follows_a_cutpurse_catches_it_and_gets_the_gold_back() {
    let mut world = wild(&[&format!("@c{}", ".".repeat(50))]).with_hero(|hero| hero.gold = 600).deadly();
    world.beat(WAIT);
    (0..20).for_each(|_| _ = world.play(RIGHT));
    assert!(!world.has(MonsterKind::Cutpurse) && world.hero().gold >= 600);
}

#[test]
fn an_angler_hooks_you_through_armour_and_drags_you_to_its_bite() {
    let mut world = wild(&["@..a"]).with_bonus(Slot::Armour, 99);
    assert_eq!(world.watch(3), "aim hook blow");
    assert!(world.lost() > 0 && world.gap() == 1);
}

#[test]
fn a_hook_drags_nobody_over_a_chasm() {
    let mut world = wild(&["@.:a"]);
    world.watch(2);
    world.assert_looks_like(&[".@.a"]);
}

#[test]
fn an_angler_that_misses_reels_in_nothing() {
    let mut world = wild(&["@..a", "...."]);
    assert_eq!([world.beat(WAIT), world.beat(DOWN)], ["aim", "miss"]);
    assert_eq!(world.monster(0).plan, Plan::Rest(AttackKind::Hook.spec().recovery));
}

#[test]
fn an_angler_keeps_to_its_pool_and_cannot_reach_a_knights_move() {
    assert_eq!(wild(&["@...", "..~a"]).watch(4), "step - - -");
}

#[test]
fn a_puffball_that_is_killed_bursts_over_every_tile_beside_it_through_armour() {
    let mut world = wild(&["@uB.B"]).deadly().with_bonus(Slot::Armour, 99);
    assert_eq!(range_of(&world, |it| it.freely(RIGHT).lost()), ends(MonsterKind::Puffball.breed().damage));
    world.freely(RIGHT);
    assert!(!world.is_whole(0) && world.is_whole(1));
}

#[test]
fn a_puffball_swells_beside_you_and_spends_itself_if_you_step_back() {
    assert_eq!(wild(&["@u"]).watch(2), "aim burst");
    let mut world = wild(&[".@u"]);
    assert_eq!([world.beat(WAIT), world.beat(LEFT)], ["aim", "miss"]);
    assert!(world.level().monsters.is_empty() && world.lost() == 0);
}

#[test]
fn one_burst_sets_off_the_next() {
    let mut world = wild(&["@uuu"]).with_monsters(|it| it.hp = 1);
    assert!(world.freely(RIGHT).level().monsters.is_empty());
}

#[test]
fn a_beaten_rattler_scatters_out_of_reach_and_rises_whole() {
    let mut world = wild(&["@z..."]).deadly();
    assert!(world.freely(RIGHT).gap() > 1);
    assert_eq!(world.watch(RATTLER_RISES_AFTER.into()), idle(RATTLER_RISES_AFTER - 1) + " rise");
    assert!(world.is_whole(0));
}

#[test]
fn a_rattler_rises_only_so_many_times() {
    let mut world = wild(&["@z..."]).deadly();
    for _ in 0..=RATTLER_RISINGS {
        assert!(world.has(MonsterKind::Rattler));
        world = world.with_monsters(|it| it.at = Point::new(1, 0));
        world.freely(RIGHT).watch(RATTLER_RISES_AFTER.into());
    }
    assert!(!world.has(MonsterKind::Rattler));
}

#[test]
fn there_is_time_to_walk_to_a_heap_and_any_blow_ends_it() {
    let mut world = wild(&["@z..."]).wounded_to(1);
    (0..RATTLER_RISES_AFTER).for_each(|_| _ = world.act(RIGHT));
    assert!(!world.has(MonsterKind::Rattler));
}

#[test]
fn fire_leaves_nothing_of_a_rattler_to_rise() {
    assert!(!wild(&["@&z.."]).wounded_to(1).freely(RIGHT).has(MonsterKind::Rattler));
    assert!(!wild(&["@z..."]).wounded_to(1).reads(Scroll::Firestorm).has(MonsterKind::Rattler));
}

#[test]
fn a_rattler_goes_over_the_edge_even_by_the_blow_that_beats_it() {
    assert!(!wild(&["@z:.", "...."]).wounded_to(1).freely(RIGHT).has(MonsterKind::Rattler));
}

#[test]
fn a_sextons_swing_catches_a_step_aside_and_misses_a_step_back() {
    let mut world = wild(&["...", ".@x", "..."]);
    assert_eq!(world.watch(1), "aim");
    for aside in [UP, DOWN, UP_RIGHT] {
        assert_eq!(world.clone().beat(aside), "reap");
    }
    assert_eq!([world.beat(LEFT), world.beat(RIGHT), world.beat(RIGHT)], ["miss", "-", "aim"]);
    assert!(!world.is_whole(0) && world.lost() == 0);
}

#[test]
fn a_turnkey_guards_every_other_action_and_a_blow_on_its_guard_comes_back() {
    let mut world = wild(&["@y"]);
    assert_eq!(world.watch(2), "blow aim");
    assert_eq!(world.beat(RIGHT), "riposte+blow");
    assert!(world.is_whole(0));
}

#[test]
fn a_turnkey_whose_guard_is_waited_out_is_dazed() {
    assert_eq!(wild(&["@y"]).watch(usize::from(DAZE) + 4), format!("blow aim dazed {} blow", idle(DAZE)));
}
