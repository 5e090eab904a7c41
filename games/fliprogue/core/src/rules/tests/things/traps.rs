//! The four traps.

use super::*;
use strum::IntoEnumIterator;

fn before(trap: Trap) -> Box<World> {
    situation(&["@....#"]).with_trap(1, 0, trap, false)
}

#[test]
fn an_arrow_trap_does_two_through_any_armour_and_springs_once() {
    let mut world = before(Trap::Arrow).with_hero(|hero| hero.gear = [3; 5]);
    for action in [RIGHT, LEFT, RIGHT] {
        world.play(action);
    }
    assert_eq!((world.hero.hp, world.floor.traps.len()), (22, 0));
}

#[test]
fn a_fire_trap_bursts_on_its_tile() {
    assert!(before(Trap::Fire).play(RIGHT).contains(&Event::Burst { at: at(1, 0) }));
}

#[test]
fn both_show_a_missile_from_a_wall_in_line() {
    for trap in [Trap::Arrow, Trap::Fire] {
        let mut world = situation(&["#@...#"]).with_trap(2, 0, trap, false);
        let flies = |event: &Event| matches!(*event, Event::Flew { from, to, .. } if (from.point(), to) == (at(0, 0), at(2, 0)));
        assert!(world.play(RIGHT).iter().any(flies));
    }
}

#[test]
fn a_snare_costs_three_turns_after_the_step() {
    let mut world = before(Trap::Snare);
    let lost = world.play(RIGHT).into_iter().filter(|event| matches!(event, Event::LostTurn { .. })).count();
    assert_eq!((lost, world.turn), (3, 4));
}

#[test]
fn a_poison_trap_poisons_for_twelve() {
    let mut world = before(Trap::Poison);
    world.play(RIGHT);
    assert_eq!(world.hero.statuses.left(Status::Poisoned), 11);
}

#[test]
fn a_known_trap_is_crossed_safely_and_stays() {
    for trap in Trap::iter() {
        let mut world = situation(&["@."]).with_trap(1, 0, trap, true);
        assert!(world.play(RIGHT).is_empty());
        assert_eq!(world.view().trap(at(1, 0)), Some(trap));
    }
}

#[test]
fn a_ranger_knows_every_trap_and_the_others_none() {
    for class in Class::iter() {
        let mut world = Box::new(World::blank());
        world.begin(1, crate::content::Ruleset::Classic, class);
        let known: BTreeSet<_> = world.floor.traps.iter().map(|set| set.known).collect();
        assert_eq!(known, [class == Class::Ranger].into());
    }
}

#[test]
fn a_trap_springs_before_the_item_on_it_is_taken() {
    let mut world = before(Trap::Arrow).with_item(1, 0, Item::Gold(5)).with_hero(|hero| hero.hp = 2);
    world.play(RIGHT);
    assert_eq!((world.ending, world.hero.gold), (Some(Ending::Died(Cause::ArrowTrap)), 0));
}
