//! Death, and the two rescues from it.

use super::*;

fn doomed(map: &str) -> World {
    situation(&[map]).with_hp(1)
}

#[test]
fn a_death_is_blamed_on_whoever_took_the_last_point_and_nothing_follows_it() {
    let mut world = doomed("k@w").wearing(Gear::MailBoots);
    assert_eq!(world.beat(WAIT), "blow");
    assert_eq!(world.events().last(), Some(&Event::Ended(Ending::Died(Cause::Monster(MonsterKind::Kobold)))));
    assert_eq!(world.act(WAIT), Err(Refusal::Impossible));
}

#[test]
fn the_phoenix_leaves_half_of_full_health_once_however_many_were_drunk() {
    let mut world = doomed("@w");
    world.drinks(Potion::Phoenix).drinks(Potion::Phoenix).beat(WAIT);
    assert_eq!(world.hero().hp, 13);
    world = world.with_hp(1);
    world.beat(WAIT);
    assert_eq!(world.hero().hp, 0);
}

#[test]
fn last_breath_leaves_one_health_and_shelter_until_the_next_turn_once_a_run() {
    let mut world = doomed("w@w").wearing(Gear::LastBreath);
    assert_eq!((world.beat(WAIT).as_str(), world.hero().hp), ("blow+blow", 1));
    assert_eq!((world.beat(WAIT).as_str(), world.hero().hp), ("blow", 0));
}

#[test]
fn the_phoenix_is_spent_before_last_breath() {
    let mut world = doomed("@w").wearing(Gear::LastBreath);
    world.drinks(Potion::Phoenix).beat(WAIT);
    assert_eq!((world.hero().hp, world.hero().last_breath_spent), (13, false));
}

#[test]
fn either_rescue_ends_poison_weakness_confusion_and_ice_but_no_gift() {
    let effects = [Effect::Mighty, Effect::Poisoned, Effect::Weak, Effect::Confused, Effect::Frozen];
    for world in
        [doomed("@").wearing(Gear::LastBreath), doomed("@").with_hero(|hero| hero.has_phoenix = true)]
    {
        let mut world = effects.into_iter().fold(world, World::under);
        world.play(WAIT);
        assert_eq!((world.ending(), world.hero().effects().collect()), (None, vec![Effect::Mighty]));
    }
}
