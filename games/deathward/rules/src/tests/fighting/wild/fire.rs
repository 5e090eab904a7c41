//! Braziers, fire on the ground, and the stoker who throws it.

use super::*;
use crate::content::terrain::{FIRE_DAMAGE, FIRE_TURNS, SPILL_DAMAGE, SPILL_RANGE};

fn alight(mut world: World, x: i16, y: i16) -> World {
    assert!(world.kindle(Point::new(x, y)));
    world
}

fn burning(world: &World) -> Vec<(i16, i16)> {
    let mut tiles: Vec<_> = world.level().fires.iter().map(|(at, _)| (at.x, at.y)).collect();
    tiles.sort();
    tiles
}

#[test]
fn a_brazier_spills_a_fan_of_coals_away_from_you_once_in_a_life() {
    let mut world = wild(&["..........", "@&........", ".........."]);
    world.play(RIGHT);
    let wide = (3..=1 + SPILL_RANGE).flat_map(|x| [(x, 0), (x, 1), (x, 2)]);
    assert_eq!(burning(&world), [(2, 1)].into_iter().chain(wide).collect::<Vec<_>>());
    assert_eq!((world.at(), world.act(RIGHT)), (Point::new(0, 1), Err(Refusal::Wall)));
}

#[test]
fn coals_stop_at_a_door_and_do_not_light_water() {
    assert_eq!(burning(wild(&["@&.+."]).freely(RIGHT)), [(2, 0)]);
    assert_eq!(burning(wild(&["@&~."]).freely(RIGHT)), [(3, 0)]);
}

#[test]
fn spilled_coals_burn_a_monster_unless_it_is_fireproof_or_a_ghost() {
    assert_eq!(range_of(&wild(&["@&B"]), World::blow), ends(SPILL_DAMAGE));
    for map in ["@&h", "@&w"] {
        assert_eq!(wild(&[map]).freely(RIGHT).harms(), [], "{map}");
    }
}

#[test]
fn a_sweep_or_a_charge_tips_a_brazier_away_from_the_monster() {
    let mut swept = wild(&["..&x", "..@."]).aiming(AttackKind::Reap);
    swept.beat(Action::Step(Dir::UpLeft));
    let is_spill =
        |it: &Event| matches!(it, Event::Suffered { cause: Cause::Terrain(TerrainKind::Brazier), .. });
    assert!(swept.events.iter().any(is_spill));

    let mut charged = wild(&[".&@.t", "....."]).aiming(AttackKind::Charge);
    assert_eq!(charged.beat(DOWN), "rush+miss+dazed");
    assert_eq!(burning(&charged), [(0, 0)]);
}

#[test]
fn fire_burns_through_armour_whoever_ends_a_move_in_it() {
    let burn = |world: &mut World| world.freely(RIGHT).lost();
    let start = alight(wild(&["@."]), 1, 0);
    assert_eq!(range_of(&start.clone().wearing(Gear::GolemChest), burn), ends(FIRE_DAMAGE));
    assert_eq!(range_of(&start.wearing(Gear::Rimewalkers), burn), (0, 0));
    assert_eq!(range_of(&alight(wild(&["@."]), 0, 0), burn), (0, 0));
}

#[test]
fn fire_goes_out_after_its_turns() {
    let mut world = alight(wild(&["@."]), 1, 0);
    world.watch(usize::from(FIRE_TURNS) - 1);
    assert_eq!(burning(&world), [(1, 0)]);
    world.watch(1);
    assert_eq!(burning(&world), []);
}

#[test]
fn monsters_go_round_fire_if_they_can_and_through_it_if_they_must() {
    let mut world = alight(alight(wild(&["@..k", "....", "...."]), 2, 0), 2, 1);
    world.watch(5);
    assert!(world.is_whole(0) && world.gap() == 1);
    let burn = |world: &mut World| {
        world.beat(WAIT);
        world.harms()[0].1
    };
    assert_eq!(range_of(&alight(wild(&["@.+k"]), 2, 0), burn), ends(FIRE_DAMAGE));
}

#[test]
fn a_stoker_throws_a_cross_of_coals_through_armour_and_it_keeps_burning() {
    let mut world = wild(&[".....", ".@..h", "....."]).with_bonus(Slot::Armour, 99);
    assert_eq!(world.watch(2), "aim coals");
    assert!(world.lost() > 0);
    assert_eq!(burning(&world), [(0, 1), (1, 0), (1, 1), (1, 2), (2, 1)]);
}

#[test]
fn a_diagonal_step_leaves_the_cross_and_the_stoker_then_rests() {
    let start = wild(&[".....", ".@..h", "....."]).aiming(AttackKind::Coals);
    assert_eq!(start.clone().beat(UP), "coals");
    let mut world = start;
    assert_eq!([world.beat(UP_RIGHT), world.beat(RIGHT)], ["miss", "-"]);
    assert_eq!((world.lost(), world.gap()), (0, 1));
}

#[test]
fn water_spoils_a_stokers_coals() {
    let mut world = wild(&["@~..h"]).aiming(AttackKind::Coals);
    world.beat(RIGHT);
    assert_eq!((world.lost(), burning(&world)), (0, vec![(0, 0)]));
}

#[test]
fn a_stokers_coals_burn_its_friends() {
    let mut world = wild(&["@..h", "B###"]).aiming(AttackKind::Coals);
    world.beat(WAIT);
    assert!(!world.is_whole(1));
}

#[test]
fn thrown_coals_spare_a_monster_that_is_in_water_or_fireproof() {
    for row in ["a###", "h###"] {
        let mut world = wild(&["@..h", row]).aiming(AttackKind::Coals);
        world.beat(WAIT);
        assert!(world.is_whole(1), "{row}");
    }
}
