//! Bash, Bolt and Vanish.

use super::*;

const TRICK: Action = Action::UseTrick;

#[test]
fn bash_strikes_every_neighbour_throws_back_those_with_room_and_stuns_them_for_two_turns() {
    let mut world = wild(&["#r@r.#"]);
    assert!(!is_hurt(&world.play(TRICK)));
    world.assert_looks_like(&["#r@.r#"]);
    assert!(enemy_hp(&world).iter().all(|hp| (14..=16).contains(hp)));
    assert_eq!([WAIT; 2].map(|action| is_hurt(&world.play(action))), [false, true]);
}

#[test]
fn bolt_hits_the_nearest_through_walls_for_twice_the_attack_and_of_equals_the_toughest() {
    let mut world = wild(&["#r#@#g#r#"]).with_class(Class::Mage);
    world.play(TRICK);
    assert_eq!(enemy_hp(&world), [19, 14, 19]);
}

#[test]
fn a_trick_with_no_target_is_not_spent() {
    assert_refused(&wild(&["#@.r#"]), TRICK, Refusal::NoEnemy);
    assert_refused(&wild(&["#@.....r#"]).with_class(Class::Mage), TRICK, Refusal::NoEnemyInRange);
}

#[test]
fn after_a_vanish_the_rogue_has_eight_turns_in_which_nothing_moves_or_bites() {
    let mut world = wild(&["#r..@r#"]).with_class(Class::Rogue);
    world.play(TRICK);
    for _ in 0..7 {
        assert_eq!(world.play(WAIT), [Event::Waited]);
    }
    assert_eq!(world.play(WAIT), [Event::Waited, Event::Reappeared]);
    world.assert_looks_like(&["#r..@r#"]);
    assert!(is_hurt(&world.play(WAIT)));
}

#[test]
fn a_blow_from_hiding_has_three_times_the_attack_and_ends_it() {
    let mut world = wild(&["#@r#"]).with_class(Class::Rogue);
    world.play(TRICK);
    assert!(matches!(world.play(RIGHT)[..], [Event::Struck { damage: 8..=10, .. }, Event::Hurt { .. }]));
}

#[test]
fn a_blast_that_is_already_aimed_lands_on_a_hidden_hero() {
    let mut world = wild(&["#@.s#"]).with_class(Class::Rogue);
    world.play(WAIT);
    assert!(is_hurt(&world.play(TRICK)));
}

#[test]
fn kills_make_a_trick_ready_again_and_its_own_do_not_count() {
    let mut world = wild(&[
        "#.r.#", //
        "#r@r#",
    ])
    .with_class(Class::Mage)
    .with_hero(veteran);
    world.play(TRICK);
    world.play(Action::Attack);
    assert_refused(&world, TRICK, Refusal::TrickNotReady);
    assert!(matches!(world.play(Action::Attack).last(), Some(Event::TrickReady { .. })));
    assert!(world.view().is_trick_ready());
}
