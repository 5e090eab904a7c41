//! Energy, speed, and the order of a turn.

use super::*;

/// The blows of all monsters in so many turns, at their own speeds.
fn blows_in(turns: usize, mut world: World) -> usize {
    let events = (0..turns).flat_map(|_| world.play(WAIT));
    events.filter(|event| matches!(event, Event::Monster { what: MonsterEvent::Attacked { .. }, .. })).count()
}

#[test]
fn a_monster_acts_once_for_each_hundred_of_energy_and_keeps_the_rest() {
    assert_eq!(blows_in(20, duel(MonsterKind::AngryRat)), 23);
    assert_eq!(blows_in(20, duel(MonsterKind::PlagueRat)), 30);
    assert_eq!(blows_in(20, duel(MonsterKind::Wraith)), 14);
}

#[test]
fn monsters_start_with_no_energy() {
    assert_eq!([1, 2].map(|turns| blows_in(turns, duel(MonsterKind::Wraith))), [0, 1]);
}

#[test]
fn a_fast_player_gets_free_turns_and_a_slow_one_gives_them() {
    assert_eq!(blows_in(14, duel(MonsterKind::Kobold).wearing(Gear::Windwalkers)), 10);
    assert_eq!(blows_in(8, duel(MonsterKind::Kobold).wearing(Gear::FullPlate)), 10);
}

#[test]
fn all_three_slots_and_every_effect_share_one_speed_budget() {
    let figures = |world: &World| (world.hero().defence(), world.hero().speed());
    let plate = fight(&["@"]).wearing(Gear::FullPlate).wearing(Gear::PlateBoots);
    assert_eq!(figures(&fight(&["@"]).wearing(Gear::MailShirt).wearing(Gear::LeatherBoots)), (3, 100));
    assert_eq!(figures(&plate), (6, 70));
    let laden = plate.wearing(Gear::SteelHammer);
    assert_eq!(figures(&laden), (6, 45));
    assert_eq!(figures(&laden.under(Effect::Swift).under(Effect::Raging).under(Effect::Heroic)), (9, 175));
}

#[test]
fn monsters_act_in_the_order_they_were_placed() {
    assert_eq!(fight(&["B@k"]).beat(WAIT), "aim+blow");
    assert_eq!(fight(&["k@B"]).beat(WAIT), "blow+aim");
}

#[test]
fn the_player_acts_before_the_monsters() {
    assert_eq!(duel(MonsterKind::Kobold).wounded_to(1).beat(RIGHT), "-");
}

#[test]
fn poison_bites_before_the_monsters_do() {
    let mut world = duel(MonsterKind::Kobold).with_hp(4).carrying(&[Consumable::Potion(Potion::Venom)]);
    assert_eq!(world.beat(Action::Use(0)), "-");
    assert_eq!(world.ending(), Some(Ending::Died(Cause::Venom)));
}

#[test]
fn a_timer_counts_the_turn_that_started_it() {
    assert_eq!(fight(&["@"]).drinks(Potion::Might).hero().turns_left(Effect::Mighty), 19);
}

#[test]
fn walking_into_a_wall_changes_nothing() {
    let mut world = duel(MonsterKind::Kobold);
    let before = world.digest();
    assert_eq!((world.act(DOWN), world.digest()), (Err(Refusal::Wall), before));
}

#[test]
fn the_player_starts_with_26_health_and_resting_heals_none() {
    let mut world = situation(&["@"]);
    assert_eq!((world.hero().hp, world.hero().max_hp, world.hero().speed()), (26, 26, 100));
    world = world.with_hp(5);
    world.watch(50);
    assert_eq!(world.hero().hp, 5);
}
