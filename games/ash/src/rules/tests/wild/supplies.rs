//! Potions, scrolls and bread.

use super::*;
use crate::content::{Colour, Effect};
use std::collections::BTreeSet;
use strum::VariantArray;

const TASTE: Action = Action::Taste(Colour::Crimson);

#[test]
fn on_every_seed_one_colour_heals_and_no_two_are_alike() {
    let mut seen = BTreeSet::new();
    for seed in 0..300 {
        let world = World::new(Revision::WILD, seed, Class::Mage);
        let effects = Vec::from_iter(Colour::VARIANTS.iter().map(|&colour| world.effect(colour) as u8));
        assert!(effects.contains(&(Effect::Healing as u8)) && BTreeSet::from_iter(&effects).len() == 3);
        assert_eq!(world.hero.kit.potions.iter().filter(|&&count| count == 1).count(), 2);
        seen.insert(effects);
    }
    assert_eq!(seen.len(), 18, "each possible order");
}

#[test]
fn a_potion_is_unknown_until_it_is_drunk() {
    let mut world = wild(&["#@!!#"]).with_crimson(Effect::Frost);
    assert_eq!(world.play(RIGHT), [Event::Found { loot: Loot::Potion }]);
    assert_eq!(world.view().known_effect(Colour::Crimson), None);
    world.play(TASTE);
    assert_eq!(world.play(RIGHT), [Event::FoundKnown { effect: Effect::Frost }]);
    assert_eq!(world.hero.kit.potions, [2, 0, 0]);
    assert_refused(&world, Action::Taste(Colour::Green), Refusal::NoPotion);
}

#[test]
fn healing_restores_half_and_drink_takes_it_only_once_it_is_known() {
    let mut world = wild(&["#@!#"]).with_crimson(Effect::Healing).with_hero(|hero| hero.hp = 1);
    assert_refused(&world, Action::Drink, Refusal::NoHealing);
    let hp = [TASTE, RIGHT, Action::Drink].map(|action| {
        world.play(action);
        world.hero.hp
    });
    assert_eq!(hp, [10, 10, 18]);
}

#[test]
fn fire_burns_all_within_three_steps_through_walls_for_twice_the_attack() {
    let mut world = wild(&["#r#.@.#.r#"]).with_crimson(Effect::Fire);
    world.play(TASTE);
    assert_eq!((enemy_hp(&world), world.hero.hp), (vec![11, 19], 18));
}

#[test]
fn frost_stuns_for_five_turns_and_cancels_a_blast() {
    let mut world = wild(&["#s@r#"]).with_crimson(Effect::Frost).with_hero(veteran);
    world.play(WAIT);
    let hurts = [TASTE, WAIT, WAIT, WAIT, WAIT, WAIT].map(|action| is_hurt(&world.play(action)));
    assert_eq!(hurts, [false, false, false, false, false, true]);
}

#[test]
fn rage_takes_half_the_hp_but_never_the_last_and_doubles_the_attack_until_the_stairs() {
    for (before, after) in [(18, 9), (1, 1)] {
        let mut world = wild(&["#@>#"]).with_crimson(Effect::Rage).with_hero(|hero| hero.hp = before);
        world.play(TASTE);
        assert_eq!((world.hero.hp, world.hero.attack()), (after, 8));
        world.play(RIGHT);
        assert_eq!(world.hero.attack(), 4);
    }
}

#[test]
fn a_scroll_lifts_the_fog_and_names_only_the_potions_that_are_carried() {
    let mut world = wild(&["#@.........>#"]).with_crimson(Effect::Rage).with_hero(|hero| hero.scrolls = 2);
    let named = Event::Named { colour: Colour::Crimson, effect: Effect::Rage };
    assert_eq!(world.play(Action::Read), [Event::Read, named]);
    assert_eq!((world.view().stairs(), world.hero.scrolls), (Some(Point::new(11, 0)), 1));
    assert_refused(&world, Action::Read, Refusal::NothingToLearn);
    assert_refused(&world.with_hero(|hero| hero.scrolls = 0), Action::Read, Refusal::NoScroll);
}

#[test]
fn bread_restores_a_quarter_of_hunger_and_the_step_onto_it_never_starves() {
    for (before, after) in [(0, 25), (90, 100)] {
        let mut world = wild(&["#@%#"]).with_hero(|hero| (hero.hunger, hero.hp) = (before, 1));
        assert_eq!(world.play(RIGHT), [Event::Found { loot: Loot::Bread }]);
        assert_eq!(world.hero.hunger, after);
    }
}

#[test]
fn classic_refuses_all_of_wilds_actions() {
    let world = situation(&["#@r#"]);
    assert_refused(&world, TASTE, Refusal::NoPotion);
    assert_refused(&world, Action::Read, Refusal::NoScroll);
    assert_refused(&world, Action::UseTrick, Refusal::TrickNotReady);
}
