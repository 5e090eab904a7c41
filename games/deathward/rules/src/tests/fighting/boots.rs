//! Every pair of boots, and the leap.

use super::*;
use Gear::*;

const LEAP: Action = Action::Leap(Dir::Right);

#[test]
fn each_pair_of_boots_has_its_defence_and_its_speed() {
    for (gear, defence, speed) in [
        (WornSandals, 0, 100),
        (LeatherBoots, 0, 110),
        (MailBoots, 1, 100),
        (PlateBoots, 2, 90),
        (SandalsOfMercury, 0, 125),
        (PaddedSoles, 0, 110),
        (BootsOfBlinking, 0, 115),
        (IronshodBoots, 0, 105),
        (Emberstride, 2, 100),
        (Rimewalkers, 2, 100),
        (PhantomBoots, 0, 100),
        (Windwalkers, 0, 140),
        (Featherfall, 0, 125),
        (ThorsBoots, 0, 110),
        (Slipstep, 0, 110),
        (Whisperstep, 0, 110),
    ] {
        let world = fight(&["@"]).wearing(gear);
        assert_eq!((world.hero().defence(), world.hero().speed()), (defence, speed), "{gear:?}");
    }
}

#[test]
fn padded_soles_spring_no_plate_and_featherfall_no_trap() {
    let sprung = |gear| {
        ["@1", "@2", "@3", "@4", "@5"].map(|map| fight(&[map]).wearing(gear).freely(RIGHT).place().marked)
    };
    assert_eq!([WornSandals, PaddedSoles, Featherfall].map(sprung), [[1; 5], [0, 0, 1, 0, 1], [0; 5]]);
}

#[test]
fn a_leap_goes_three_tiles_and_stops_short_of_whatever_blocks() {
    let length = |map| fight(&[map]).wearing(BootsOfBlinking).freely(LEAP).at().x;
    assert_eq!(["@....", "@..#.", "@.k..", "@..V."].map(length), [3, 2, 1, 2]);
}

#[test]
fn a_leap_goes_all_eight_ways_and_takes_one_turn() {
    let open = ".......";
    for dir in Dir::ALL {
        let mut world = fight(&[open, open, open, "...@...", open, open, open]).wearing(BootsOfBlinking);
        world.play(Action::Leap(dir));
        assert_eq!((world.at(), world.turn()), (Point::new(3, 3) + dir + dir + dir, 1));
    }
}

#[test]
fn a_leap_needs_the_boots_and_some_room() {
    assert_eq!(fight(&["@..."]).act(LEAP), Err(Refusal::CannotLeap));
    assert_eq!(fight(&["@k.."]).wearing(BootsOfBlinking).act(LEAP), Err(Refusal::NoRoomToLeap));
}

#[test]
fn a_leap_springs_only_the_trap_that_it_lands_on() {
    assert_eq!(fight(&["@111"]).wearing(BootsOfBlinking).freely(LEAP).place().marked, 0b100);
}

#[test]
fn a_leap_from_a_pit_is_spent_climbing_out() {
    let mut world = fight(&["@2..."]).wearing(BootsOfBlinking);
    assert_eq!([RIGHT, LEAP, LEAP].map(|action| world.freely(action).at().x), [1, 1, 4]);
}

#[test]
fn ironshod_boots_push_the_target_and_thors_push_all_beside_the_player() {
    fight(&[".B@B."]).wearing(IronshodBoots).freely(RIGHT).assert_looks_like(&[".B@.B"]);
    fight(&[".B@B."]).wearing(ThorsBoots).freely(RIGHT).assert_looks_like(&["B.@.B"]);
}

#[test]
fn a_push_breaks_a_wind_up_only_if_there_is_room_behind() {
    let answer = |map| {
        let mut world = fight(&[map]).wearing(IronshodBoots);
        world.beat(WAIT);
        world.beat(RIGHT)
    };
    assert_eq!(["@B.", "@B#", "@BV"].map(answer), ["step", "smash", "smash"]);
}

#[test]
fn a_monster_pushed_onto_a_trap_springs_it() {
    assert_eq!(fight(&["@B1"]).wearing(IronshodBoots).freely(RIGHT).level().spent, 1);
}

#[test]
fn emberstride_cannot_be_frozen_but_the_ray_still_comes() {
    let mut world = duel(MonsterKind::Beholder).wearing(Emberstride);
    assert_eq!(world.watch(2), "aim gaze");
    assert!(!world.hero().is(Effect::Frozen));
    assert_eq!(world.beat(WAIT), "ray");
}

#[test]
fn rimewalkers_take_nothing_from_fire() {
    assert_eq!(fight(&["@5"]).wearing(Rimewalkers).freely(RIGHT).hero().hp, 1000);
}

#[test]
fn phantom_boots_dodge_one_blow_in_four() {
    assert_chance(25, &duel(MonsterKind::Wraith).wearing(PhantomBoots), |world| world.wound() == 0);
}

#[test]
fn slipstep_blinks_two_tiles_on_every_fourth_wound_and_costs_the_attacker_an_action() {
    let mut world = fight(&["...@k"]).wearing(Slipstep);
    assert_eq!(world.watch(4), "blow blow blow blow");
    world.assert_looks_like(&[".@..k"]);
    assert_eq!(world.watch(2), "- step");
}

#[test]
fn slipstep_does_not_count_a_blow_that_glances() {
    let mut world = fight(&["...@r"]).wearing(Slipstep).wearing(FullPlate);
    assert_eq!(world.watch(5), "blow blow blow blow blow");
}

#[test]
fn in_whisperstep_a_sleeper_notices_the_player_only_within_two() {
    let first_action = |map| situation(&[map]).wearing(Whisperstep).beat(WAIT);
    assert_eq!(["@..k", "@.k"].map(first_action), ["-", "step"]);
}

#[test]
fn whisperstep_once_noticed_is_off_until_the_player_leaves_the_room() {
    let mut world = situation(&["#.######", "#@.k...k"]).wearing(Whisperstep);
    assert_eq!(world.beat(WAIT), "step+step");
    assert!(world.hero().was_heard);
    assert!(!world.freely(UP).hero().was_heard);
}
