//! What comes over the player and over monsters, and for how long.

use super::*;

#[test]
fn a_status_given_again_keeps_the_longer_time() {
    let world = duel(MonsterKind::Brute).afflicted(Affliction::Afraid, 6).afflicted(Affliction::Afraid, 2);
    assert_eq!(world.left_of(Affliction::Afraid), 6);
    assert_eq!(world.under(Effect::Mighty).drinks(Potion::Might).hero().turns_left(Effect::Mighty), 99);
}

#[test]
fn poison_takes_one_a_turn_and_remembers_its_source() {
    let mut world = fight(&["@3."]).with_hp(3);
    assert_eq!([RIGHT, RIGHT, WAIT].map(|action| world.freely(action).hero().hp), [2, 1, 0]);
    assert_eq!(world.ending(), Some(Ending::Died(Cause::Trap(crate::content::Trap::Gas))));
}

#[test]
fn a_confused_player_goes_any_of_eight_ways_and_a_wall_costs_the_turn() {
    let start = fight(&["@."]).under(Effect::Confused);
    assert_chance(12, &start, |world| world.freely(DOWN).at().x == 1);
    assert!(tries(&start).all(|mut world| world.freely(DOWN).turn() == 1));
}

#[test]
fn ice_turns_any_action_into_one_lost_tick_whatever_the_players_speed() {
    for gear in [Gear::Windwalkers, Gear::SteelHammer] {
        let mut world =
            fight(&["@........k"]).wearing(gear).with_hero(|hero| hero.timers[Effect::Frozen as usize] = 2);
        world.play(RIGHT);
        world.play(DOWN);
        assert_eq!((world.at().x, world.gap()), (0, 7));
        assert_eq!(world.freely(RIGHT).at().x, 1);
    }
}

#[test]
fn burning_and_venom_each_take_two_an_action_even_from_the_stunned() {
    let mut world = duel(MonsterKind::Brute).afflicted(Affliction::Stunned, 9);
    world = world.afflicted(Affliction::Burning, 3).afflicted(Affliction::Envenomed, 2);
    assert_eq!([WAIT; 4].map(|wait| (world.beat(wait), world.monster(0).hp).1), [22, 18, 16, 16]);
}

#[test]
fn a_monster_that_burns_to_death_does_not_act() {
    assert_eq!(duel(MonsterKind::Kobold).wounded_to(2).afflicted(Affliction::Burning, 1).beat(WAIT), "-");
}

#[test]
fn free_turns_do_not_use_up_a_stun() {
    let mut world = duel(MonsterKind::Kobold).afflicted(Affliction::Stunned, 2);
    assert_eq!(world.freely(WAIT).freely(WAIT).watch(3), "- - blow");
}

#[test]
fn a_stun_of_one_turn_takes_every_action_in_that_turn() {
    let mut world = duel(MonsterKind::PlagueRat).wearing(Gear::SteelHammer).afflicted(Affliction::Stunned, 1);
    world.play(WAIT);
    assert_eq!(world.hero().hp, 1000);
}

#[test]
fn a_pit_costs_a_monster_one_action() {
    assert_eq!(fight(&["@.2B"]).watch(3), "step - step");
}

#[test]
fn a_wind_up_waits_out_a_stun_but_not_fear_confusion_or_rage() {
    let mut aimed = duel(MonsterKind::Brute);
    aimed.beat(WAIT);
    let after = |affliction| aimed.clone().afflicted(affliction, 1).watch(2);
    let afflictions = [Affliction::Stunned, Affliction::Afraid, Affliction::Confused, Affliction::Enraged];
    assert_eq!(afflictions.map(after), ["- smash", "- aim", "- aim", "blow aim"]);
}

#[test]
fn the_afraid_step_away_and_never_attack_even_when_cornered() {
    let mut world = fight(&["@k."]).afflicted(Affliction::Afraid, 2);
    assert_eq!(world.watch(4), "step - step blow");
    assert_eq!(duel(MonsterKind::Kobold).afflicted(Affliction::Afraid, 2).watch(3), "- - blow");
}

#[test]
fn a_confused_monster_steps_at_random_and_never_attacks() {
    let start = fight(&["...", "@k.", "..."]).afflicted(Affliction::Confused, 1);
    assert_chance(87, &start, |world| world.beat(WAIT) == "step");
    assert!(tries(&start).all(|mut world| world.wound() > 0 && world.turn() > 1));
}

#[test]
fn the_enraged_strike_the_nearest_creature_and_a_monster_on_a_tie() {
    let mut world = fight(&["@kB"]).afflicted(Affliction::Enraged, 1);
    assert_eq!(world.beat(WAIT), "-");
    assert!(matches!(world.harms()[..], [(DamageSource::Brawl, 3..=6)]));
    assert_eq!(fight(&["@k#B"]).afflicted(Affliction::Enraged, 1).beat(WAIT), "blow");
}

#[test]
fn a_stun_outranks_fear_and_fear_outranks_confusion_and_confusion_rage() {
    let enraged = fight(&["@k."]).afflicted(Affliction::Enraged, 1);
    let confused = enraged.afflicted(Affliction::Confused, 1);
    assert!(tries(&confused).all(|mut world| world.beat(WAIT) != "blow"));
    let afraid = confused.afflicted(Affliction::Afraid, 1);
    assert!(tries(&afraid).all(|mut world| world.beat(WAIT) == "step"));
    assert_eq!(afraid.afflicted(Affliction::Stunned, 1).beat(WAIT), "-");
}
