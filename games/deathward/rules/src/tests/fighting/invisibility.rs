//! A posture that is held until the player acts, and that fools only the living.

use super::*;
use crate::content::Ruleset;
use crate::{Holder, Item};

#[test]
fn a_potion_or_a_scroll_hides_the_player_with_no_timer() {
    let start = duel(MonsterKind::Kobold);
    for world in [start.clone().drinks(Potion::Invisibility), start.clone().reads(Scroll::Invisibility)] {
        world.watch(300);
        assert_eq!((world.hero().is_hidden, world.hero().hp), (true, 1000));
    }
}

#[test]
fn walking_leaping_stairs_trading_and_being_struck_keep_it() {
    for (map, actions) in [
        ("@...", [RIGHT, Action::Leap(Dir::Right)]),
        ("@>", [RIGHT, Action::Descend]),
        ("@V", [RIGHT, Action::Cancel]),
        ("@w", [WAIT, WAIT]),
    ] {
        let mut world = fight(&[map]).wearing(Gear::BootsOfBlinking).hidden();
        actions.into_iter().for_each(|action| _ = world.play(action));
        assert!(world.hero().is_hidden, "{map}");
    }
}

#[test]
fn attacking_looting_using_coating_and_springing_a_trap_end_it() {
    let (use_it, coat) = (Action::Use(0), Action::Coat(0));
    for (map, action) in
        [("@B", RIGHT), ("@m", RIGHT), ("@4", RIGHT), ("@", Action::TakeAll), ("@", use_it), ("@", coat)]
    {
        let world = fight(&[map]).with_pile(0, 0, Holder::Chest, &[Item::Gold(1)]);
        let mut world = world.carrying(&[Consumable::Potion(Potion::Might)]).hidden();
        assert!(!world.freely(action).hero().is_hidden, "{action:?} in {map}");
    }
}

#[test]
fn on_vanishing_the_living_drop_their_wind_ups_and_sleep() {
    for kind in [MonsterKind::Brute, MonsterKind::Spitter, MonsterKind::Beholder, MonsterKind::Warden] {
        let mut world = duel(kind);
        world.beat(WAIT);
        let monster = world.drinks(Potion::Invisibility).monster(0);
        assert_eq!((monster.plan, monster.asleep), (Plan::Free, true), "{kind:?}");
    }
}

#[test]
fn orcs_go_calm() {
    assert_eq!(fight(&["@oo"]).drinks(Potion::Invisibility).watch(2), "- -");
}

#[test]
fn a_golem_keeps_following_but_cannot_wind_up() {
    assert_eq!(fight(&["@..g"]).drinks(Potion::Invisibility).watch(4), "step step - -");
}

#[test]
fn the_ethereal_see_straight_through_it_even_from_sleep() {
    for map in ["@.w", "@.p"] {
        assert_eq!(situation(&[map]).drinks(Potion::Invisibility).watch(2), "step blow");
    }
}

#[test]
fn one_woken_otherwise_gropes_about_on_six_actions_in_ten() {
    assert_chance(60, &fight(&["#...", "@.k.", "#..."]).hidden(), |world| world.beat(WAIT) == "step");
}

#[test]
fn a_blow_from_hiding_is_answered_at_once() {
    assert_eq!(duel(MonsterKind::Kobold).drinks(Potion::Invisibility).beat(RIGHT), "blow");
}

#[test]
fn fadecloak_hides_the_player_on_every_fourth_blow_even_one_that_glances() {
    let mut world = duel(MonsterKind::AngryRat).wearing(Gear::Fadecloak);
    assert_eq!(world.watch(6), "blow blow blow blow - -");
    world.drinks(Potion::Might);
    assert_eq!(world.watch(5), "blow blow blow blow -");
}

#[test]
fn an_inherited_nightcloak_hides_the_player_from_the_first_turn() {
    let cloak = crate::Piece::plain(Gear::Nightcloak);
    assert!(World::begin(crate::Dungeon::new(0, Ruleset::Classic), Some(cloak)).hero().is_hidden);
}

#[test]
fn nightcloak_returns_at_the_end_of_a_later_turn_and_not_the_same_one() {
    let mut world = fight(&["@"]).wearing(Gear::Nightcloak).hidden();
    assert!(!world.drinks(Potion::Might).hero().is_hidden);
    assert!(world.freely(WAIT).hero().is_hidden);
}

#[test]
fn nightcloak_waits_until_nothing_living_hunts_within_nine() {
    let returns =
        |world: World| world.wearing(Gear::Nightcloak).drinks(Potion::Might).freely(WAIT).hero().is_hidden;
    assert_eq!(["@########k", "@..o"].map(|map| returns(fight(&[map]))), [false; 2]);
    assert_eq!(["@#########k", "@#o", "@m", "@w"].map(|map| returns(fight(&[map]))), [true; 4]);
    assert!(returns(situation(&["@#k"])));
}
