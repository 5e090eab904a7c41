//! Perks under rules that leave none of them to chance.

use super::*;

/// Each attack's damage to a Warden that stays where it is.
fn damage_by_attack(mut world: Box<World>, attacks: usize) -> Vec<u8> {
    let attack = |_| {
        let (before, at) = (first(&world).hp, first(&world).at);
        world.play(RIGHT);
        world.floor.monsters[0].at = at;
        before - first(&world).hp
    };
    (0..attacks).map(attack).collect()
}

fn facing(class: Class, perk: Perk, map: &str) -> Box<World> {
    situation_for(class, &[map]).newest_wild().exposed().knowing(perk)
}

#[test]
fn every_third_blow_is_a_shield_bash() {
    assert_eq!(damage_by_attack(facing(Class::Warrior, Perk::ShieldBash, "@W."), 6), [4, 4, 8, 4, 4, 8]);
}

#[test]
fn every_third_shot_is_overcharged_and_a_dagger_does_not_count() {
    assert_eq!(damage_by_attack(facing(Class::Mage, Perk::Overcharge, "@.|W"), 6), [5, 5, 10, 5, 5, 10]);
    assert_eq!(after(facing(Class::Mage, Perk::Overcharge, "@W"), RIGHT).view().tally(), Some(0));
}

#[test]
fn the_third_shot_and_no_other_brings_its_ailment_and_a_mark() {
    for (class, perk, status) in [
        (Class::Ranger, Perk::Hamstring, Status::Slowed),
        (Class::Ranger, Perk::PinShot, Status::Marked),
        (Class::Mage, Perk::EmberStaff, Status::Burning),
        (Class::Mage, Perk::FrostRune, Status::Slowed),
    ] {
        let world = after(after(facing(class, perk, "@.|W"), RIGHT), RIGHT);
        assert_eq!((first(&world).statuses.any(), world.view().tally()), (false, Some(2)));
        assert_chance_after(&world, RIGHT, 100, |world| {
            first(world).is(status) && first(world).is(Status::Marked)
        });
    }
}

#[test]
fn there_is_no_count_without_a_counted_perk_or_in_an_earlier_revision() {
    assert_eq!(facing(Class::Warrior, Perk::Cleave, "@").view().tally(), None);
    assert_eq!(facing(Class::Warrior, Perk::ShieldBash, "@").with_revision(2).view().tally(), None);
}

#[test]
fn riposte_answers_every_hit_during_a_rest_with_a_full_blow_and_none_otherwise() {
    let world = facing(Class::Warrior, Perk::Riposte, "M@M");
    let health = |world: &World| Vec::from_iter(world.floor.monsters.iter().map(|it| it.hp));
    assert_chance_after(&world, OK, 100, |world| health(world) == [10, 10]);
    assert_chance_after(&world, RIGHT, 100, |world| health(world) == [14, 10]);
}

#[test]
fn dart_hand_marks() {
    let world = facing(Class::Ranger, Perk::DartHand, "@..|o").carrying(&[STONE]);
    assert!(first(&after(world, aim(4, 0))).is(Status::Marked));
}

#[test]
fn veil_doubles_only_the_attack_that_finds_its_target_asleep() {
    assert_eq!(damage_by_attack(facing(Class::Mage, Perk::Veil, "@.|W").all_asleep(), 2), [10, 5]);
}
