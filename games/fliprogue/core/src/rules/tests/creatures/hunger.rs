//! The two clocks of hunger, and rations.

use super::*;
use crate::content::Charm;
use crate::rules::Hunger;

fn with_fullness(fullness: u8) -> Box<World> {
    situation(&["@."]).with_hero(|hero| hero.fullness = fullness)
}

fn with_orb(world: Box<World>) -> Box<World> {
    world.with_hero(|hero| hero.has_orb = true)
}

#[test]
fn fullness_falls_every_second_turn() {
    assert_eq!(
        [1, 2, 3, 20].map(|turns| later(with_fullness(240), turns).hero.fullness),
        [240, 239, 239, 230]
    );
}

#[test]
fn with_the_orb_fullness_falls_every_tenth_turn() {
    let fullness = |turns| later(with_orb(with_fullness(240)), turns).hero.fullness;
    assert_eq!([9, 10, 19, 20].map(fullness), [240, 239, 239, 238]);
}

#[test]
fn a_hero_is_hungry_below_128_and_starving_at_nothing() {
    let hunger = [128, 127, 1, 0].map(|fullness| with_fullness(fullness).hero.hunger());
    assert_eq!(hunger, [Hunger::Fed, Hunger::Hungry, Hunger::Hungry, Hunger::Starving]);
}

#[test]
fn each_stage_of_hunger_is_told_once() {
    assert_eq!(wait(&mut with_fullness(128), 8), [Event::GrewHungry]);
    assert_eq!(wait(&mut with_fullness(1), 8), [Event::BeganToStarve]);
}

#[test]
fn starving_costs_one_health_every_ten_turns_or_fifty_with_the_orb() {
    assert_eq!([9, 10, 30].map(|turns| lost(&later(with_fullness(0), turns))), [0, 1, 3]);
    assert_eq!([49, 50, 100].map(|turns| lost(&later(with_orb(with_fullness(0)), turns))), [0, 1, 2]);
}

#[test]
fn starvation_keeps_its_own_clock_whatever_slows_hunger() {
    let wearing =
        |world: Box<World>| after(world.carrying(&[Item::charm(Charm::EmptyLocket)]), Action::Use(Place(0)));
    assert_eq!(lost(&later(wearing(with_fullness(0)), 29)), 3);
    assert_eq!(lost(&later(wearing(with_orb(with_fullness(0))), 99)), 2);
}

#[test]
fn starving_can_kill() {
    let world = later(with_fullness(0).with_hero(|hero| hero.hp = 1), 10);
    assert_eq!(world.ending, Some(Ending::Died(Cause::Starvation)));
}

#[test]
fn a_starving_hero_may_walk_but_not_rest() {
    assert_refused(&mut with_fullness(0), OK, Refusal::TooStarved);
    assert_eq!(after(with_fullness(0), RIGHT).turn, 1);
}

#[test]
fn a_ration_gives_180_fullness_and_three_health() {
    let hero = after(with_fullness(10).with_hero(|hero| hero.hp = 10), Action::Eat).hero;
    assert_eq!((hero.fullness, hero.hp, hero.rations), (190, 13, 2));
}

#[test]
fn a_ration_fills_and_heals_only_to_the_brim() {
    let hero = after(with_fullness(200).with_hero(|hero| hero.hp = 23), Action::Eat).hero;
    assert_eq!((hero.fullness, hero.hp), (255, 24));
}

#[test]
fn there_is_no_eating_without_a_ration() {
    assert_refused(
        &mut with_fullness(10).with_hero(|hero| hero.rations = 0),
        Action::Eat,
        Refusal::NoRations,
    );
}
