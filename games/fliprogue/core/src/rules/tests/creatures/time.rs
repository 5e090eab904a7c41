//! What takes a turn, the order within one, resting, and death.

use super::*;
use crate::content::Charm;

#[test]
fn a_step_a_blow_a_shot_and_a_rest_each_take_one_turn() {
    for (row, action) in [("@.", RIGHT), ("@M", RIGHT), ("@..M", RIGHT), ("@", OK)] {
        assert_eq!(after(situation_for(Class::Ranger, &[row]), action).turn, 1, "{row}");
    }
}

#[test]
fn a_step_into_deep_water_gives_monsters_two_turns() {
    let world = after(situation(&["@~....k"]), RIGHT);
    world.assert_looks_like(&[".@..k.."]);
    assert_eq!(world.turn, 2);
}

#[test]
fn eating_and_bumping_a_wall_or_a_hidden_door_are_free() {
    let mut world = situation(&["#@$k"]);
    assert_refused(&mut world, LEFT, Refusal::Wall);
    world.play(RIGHT);
    world.play(Action::Eat);
    world.assert_looks_like(&["#@+k"]);
    assert_eq!(world.turn, 0);
}

#[test]
fn a_rest_heals_one_when_begun_on_a_multiple_of_three() {
    let mut world = situation(&["@"]).with_hero(|hero| hero.hp = 10);
    let health = [(); 7].map(|()| {
        world.play(OK);
        world.hero.hp
    });
    assert_eq!(health, [11, 11, 11, 12, 12, 12, 13]);
}

#[test]
fn a_rest_never_heals_past_the_maximum() {
    assert_eq!(after(situation(&["@"]), OK).hero.hp, 24);
}

#[test]
fn walking_heals_nothing() {
    let mut world = situation(&["@."]).with_hero(|hero| hero.hp = 10);
    [RIGHT, LEFT].repeat(15).into_iter().for_each(|step| drop(world.play(step)));
    assert_eq!(world.hero.hp, 10);
}

#[test]
fn hunger_comes_first_then_the_heros_statuses_then_the_monsters_then_their_blows() {
    let world = situation(&["@g"]).exposed().on_turn(9).with_hero(|hero| hero.fullness = 0);
    let mut world = world.hero_under(Status::Poisoned, 4).monsters_under(Status::Burning, 4);
    let expected = [
        Event::Suffered(Cause::Starvation),
        Event::Suffered(Cause::Poison),
        Event::Harmed { species: Species::Goblin, at: at(1, 0) },
        Event::Struck { by: Species::Goblin },
    ];
    assert_eq!(wait(&mut world, 1), expected);
}

#[test]
fn after_statuses_come_fields_then_the_cinder_charm_then_digestion() {
    let world = situation(&["@"]).exposed().hero_under(Status::Warded, 9).on_turn(7);
    let world = after(world.carrying(&[Item::charm(Charm::Cinder), FLAME]), Action::Use(Place(0)));
    let world = after(world, Action::Use(Place(1))).hero_under(Status::Poisoned, 4);
    let expected =
        [Event::Suffered(Cause::Poison), Event::Suffered(Cause::Fire), Event::CinderFlared, Event::Digested];
    assert_eq!(wait(&mut world.with_hero(|hero| hero.cube_hp = 20), 1), expected);
}

#[test]
fn monsters_act_in_the_order_in_which_they_were_made() {
    let blows = [Species::Kobold, Species::Goblin].map(|by| Event::Struck { by });
    assert_eq!(wait(&mut situation(&["k@g"]).exposed(), 1), blows);
}

#[test]
fn a_monster_that_burns_to_death_gets_no_last_blow() {
    let world = situation(&["@M"]).exposed().monsters_at_health(1).monsters_under(Status::Burning, 4);
    assert_eq!(lost(&later(world, 1)), 0);
}

#[test]
fn death_stops_the_turn_and_has_one_cause() {
    let mut world = situation(&["k@g"]).exposed().with_hero(|hero| hero.hp = 1);
    let ending = Ending::Died(Cause::Monster(Species::Kobold));
    assert_eq!(wait(&mut world, 1), [Event::Struck { by: Species::Kobold }, Event::Ended(ending)]);
    assert_eq!(world.ending, Some(ending));
}

#[test]
fn the_cause_of_death_is_what_did_it_and_not_a_status() {
    let world = situation(&["@M"]).exposed().with_hero(|hero| (hero.hp, hero.fullness) = (4, 0));
    let world = later(world.hero_under(Status::Burning, 5).hero_under(Status::Poisoned, 8), 1);
    assert_eq!(world.ending, Some(Ending::Died(Cause::Monster(Species::Mimic))));
}

#[test]
fn the_dead_can_do_nothing() {
    let mut world = later(situation(&[".@M"]).exposed().with_hero(|hero| hero.hp = 1), 1);
    for action in [LEFT, OK, Action::Eat] {
        assert_refused(&mut world, action, Refusal::Impossible);
    }
}
