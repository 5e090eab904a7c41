//! Potions, drunk and thrown. A timer is seen after the turn that set it, so it is one short.

use super::*;

const AILMENTS: [Status; 3] = [Status::Burning, Status::Poisoned, Status::Slowed];

fn holding(potion: Potion) -> Box<World> {
    situation(CAGE).carrying(&[Item::Potion(potion)])
}

fn timers(statuses: crate::rules::Statuses) -> Vec<(Status, u8)> {
    statuses.iter().map(|status| (status, statuses.left(status))).collect()
}

#[test]
fn healing_gives_eight_up_to_full_health() {
    for (before, after) in [(5, 13), (20, 24)] {
        let mut world = holding(Potion::Healing).with_hero(|hero| hero.hp = before);
        world.play(USE);
        assert_eq!((world.hero.hp, world.turn, world.pack.items.len()), (after, 1, 0));
    }
}

#[test]
fn strength_adds_one_for_good() {
    let mut world = holding(Potion::Strength);
    world.play(USE);
    pass(&mut world, 20);
    assert_eq!(world.hero.strength, 7);
}

#[test]
fn thrown_healing_gives_eight_and_thrown_strength_one() {
    for (potion, hp) in [(Potion::Healing, 10), (Potion::Strength, 3)] {
        let mut world = holding(potion).with_monsters(|ogre| ogre.hp = 2);
        world.play(aim(4, 0));
        assert_eq!(monster(&world).hp, hp);
    }
}

#[test]
fn each_drunk_cure_ends_its_own_ailment() {
    use Status::*;
    for (potion, left) in [
        (Potion::Antidote, &[Burning, Slowed][..]),
        (Potion::Quickness, &[Burning, Poisoned]),
        (Potion::FireWard, &[Poisoned, Slowed, Warded]),
    ] {
        let mut world = holding(potion);
        AILMENTS.into_iter().for_each(|status| world.hero.statuses.give(Dose(status, 5)));
        world.play(USE);
        assert_eq!(world.hero.statuses.iter().collect::<Vec<_>>(), left);
    }
}

#[test]
fn thrown_antidote_and_quickness_end_poison_and_slow_and_fire_ward_ends_burning() {
    for (potion, left) in [
        (Potion::Antidote, &[Status::Burning][..]),
        (Potion::Quickness, &[Status::Burning]),
        (Potion::FireWard, &[Status::Poisoned, Status::Slowed]),
    ] {
        let mut world = holding(potion);
        AILMENTS.into_iter().for_each(|status| world.floor.monsters[0].statuses.give(Dose(status, 5)));
        world.play(aim(4, 0));
        assert_eq!(monster(&world).statuses.iter().collect::<Vec<_>>(), left);
    }
}

#[test]
fn harmful_potions_do_the_same_drunk_or_thrown() {
    for (potion, expected) in [
        (Potion::Venom, &[(Status::Poisoned, 11)][..]),
        (Potion::Frost, &[(Status::Slowed, 9)]),
        (Potion::Blindness, &[(Status::Blind, 7)]),
        (Potion::Smoke, &[(Status::Blind, 3), (Status::Confused, 7)]),
    ] {
        let [mut drunk, mut thrown, mut spilt] = [(); 3].map(|()| holding(potion));
        drunk.play(USE);
        thrown.play(aim(4, 0));
        spilt.play(aim(0, 0));
        for statuses in [drunk.hero.statuses, monster(&thrown).statuses, spilt.hero.statuses] {
            assert_eq!(timers(statuses), expected);
        }
    }
}

#[test]
fn fire_ward_lasts_ten_and_stops_burning_but_not_the_flames() {
    let mut world = holding(Potion::FireWard).carrying(&[FLAME]);
    world.play(USE);
    assert_eq!(timers(world.hero.statuses), [(Status::Warded, 9)]);
    world.play(USE);
    assert!(world.hero.hp <= 22 && !world.hero.is(Status::Burning));
}

#[test]
fn drunk_flame_bursts_on_the_hero() {
    assert!(holding(Potion::Flame).play(USE).contains(&Event::Burst { at: at(0, 0) }));
}

#[test]
fn thrown_fire_ward_and_frost_clear_the_flames_in_a_square_of_three() {
    for potion in [Potion::FireWard, Potion::Frost] {
        let mut world = situation(&["@::..", ":::..", ":::.."]).carrying(&[FLAME, Item::Potion(potion)]);
        world.play(aim(3, 1));
        world.play(aim(4, 1));
        world.assert_looks_like(&["@::..", ":::..", ":::.."]);
    }
}

#[test]
fn flames_beyond_that_square_burn_on() {
    let mut world = situation(&["@:.:."]).carrying(&[FLAME, Item::Potion(Potion::FireWard)]);
    world.play(aim(3, 0));
    world.play(aim(4, 0));
    world.assert_looks_like(&["@:*:."]);
}

#[test]
fn a_potion_that_misses_is_spent() {
    let mut world = holding(Potion::Venom);
    world.play(aim(2, 0));
    assert!(world.pack.items.is_empty() && !monster(&world).statuses.any());
}
