//! The classes, their levels, and what kills pay.

use super::*;
use strum::IntoEnumIterator;

/// A hero who has just killed a kobold and so has this much experience.
fn having_earned(class: Class, xp: u16) -> Box<World> {
    let world = situation_for(class, &["@k"]).monsters_at_health(1).with_hero(|hero| hero.xp = xp - 1);
    after(world, RIGHT)
}

#[test]
fn each_class_starts_with_its_own_figures() {
    let start = |class| {
        let hero = situation_for(class, &["@"]).hero;
        (hero.hp, hero.max_hp, [hero.strength, hero.dexterity, hero.intellect], hero.shots)
    };
    assert_eq!(start(Class::Warrior), (24, 24, [6, 3, 3], 0));
    assert_eq!(start(Class::Ranger), (20, 20, [3, 6, 3], 12));
    assert_eq!(start(Class::Mage), (18, 18, [3, 3, 6], 7));
}

#[test]
fn everyone_starts_poor_with_three_rations_and_one_good_piece_of_gear() {
    for class in Class::iter() {
        let World { hero, pack, .. } = *situation_for(class, &["@"]);
        assert_eq!((hero.level, hero.xp, hero.gold, hero.rations, hero.fullness), (1, 0, 0, 3, 240));
        assert_eq!((hero.gear, pack.items.len()), ([0, 1, 0, 0, 0], 0));
    }
}

#[test]
fn levels_come_at_10_26_50_80_and_115_experience() {
    for (xp, level) in [(10, 2), (26, 3), (50, 4), (80, 5), (115, 6)] {
        assert_eq!(having_earned(Class::Warrior, xp - 1).hero.level, level - 1);
        assert_eq!(having_earned(Class::Warrior, xp).hero.level, level);
    }
    assert_eq!(having_earned(Class::Warrior, 9000).hero.level, 6);
}

#[test]
fn a_level_adds_one_to_health_and_to_its_maximum() {
    let world = situation(&["@k"]).monsters_at_health(1).with_hero(|hero| (hero.xp, hero.hp) = (9, 5));
    let world = after(world, RIGHT);
    assert_eq!((world.hero.hp, world.hero.max_hp), (6, 25));
    assert!(told(&world, Event::ReachedLevel(2)));
}

#[test]
fn level_three_brings_a_better_shield_three_arrows_or_two_charges() {
    let gifts = Class::iter().map(|class| having_earned(class, 26).hero).map(|hero| (hero.gear, hero.shots));
    assert_eq!(Vec::from_iter(gifts), [([0, 2, 0, 0, 0], 0), ([0, 1, 0, 0, 0], 15), ([0, 1, 0, 0, 0], 9)]);
}

#[test]
fn level_six_brings_a_better_sword_bow_or_staff() {
    let gear = Class::iter().map(|class| having_earned(class, 115).hero.gear);
    assert_eq!(Vec::from_iter(gear), [[1, 2, 0, 0, 0], [0, 2, 0, 0, 0], [0, 2, 0, 0, 0]]);
}

#[test]
fn the_gifts_of_levels_pass_the_cap_on_gear() {
    let world = situation(&["@k"]).with_hero(|hero| (hero.xp, hero.gear) = (114, [3; 5]));
    assert_eq!(after(world, RIGHT).hero.gear, [4, 4, 3, 3, 3]);
}

#[test]
fn a_kill_pays_at_once_and_drops_nothing() {
    let pays = [('k', 1, 1), ('g', 1, 3), ('o', 1, 1), ('D', 8, 1), ('W', 20, 1)];
    for (glyph, xp, gold) in pays {
        let world = after(corridor(Class::Warrior, glyph, 1).monsters_at_health(1), RIGHT);
        assert_eq!((world.hero.xp, world.hero.gold), (xp, gold), "{glyph}");
        assert!(world.floor.monsters.is_empty() && world.floor.items.is_empty());
    }
}

#[test]
fn gold_experience_and_arrows_stop_at_their_limits() {
    let world = situation_for(Class::Ranger, &["@g"]).monsters_at_health(1);
    let world = world.with_hero(|hero| (hero.gold, hero.xp, hero.shots) = (65_534, 65_535, 254));
    let hero = after(world, RIGHT).hero;
    assert_eq!((hero.gold, hero.xp, hero.shots), (65_535, 65_535, 255));
}

#[test]
fn level_three_forces_the_choice_of_a_perk_which_takes_no_turn() {
    let mut world = having_earned(Class::Warrior, 26);
    for action in [RIGHT, OK, Action::Eat, Action::Cancel] {
        assert_refused(&mut world, action, Refusal::Impossible);
    }
    assert_eq!(world.play(Action::Learn(Perk::Cleave)), [Event::Learned(Perk::Cleave)]);
    assert_eq!((world.turn, world.view().question()), (1, None));
}

#[test]
fn levels_three_and_six_bring_one_perk_each_and_never_the_same() {
    assert_refused(&mut having_earned(Class::Warrior, 25), Action::Learn(Perk::Cleave), Refusal::Impossible);
    let mut world = after(having_earned(Class::Warrior, 115), Action::Learn(Perk::Cleave));
    assert_refused(&mut world, Action::Learn(Perk::Cleave), Refusal::Impossible);
    world.play(Action::Learn(Perk::Riposte));
    assert_refused(&mut world, Action::Learn(Perk::HoldLine), Refusal::Impossible);
}

#[test]
fn each_class_chooses_among_its_own_five_perks() {
    use Perk::*;
    let offered = |class| {
        let can_learn = |&perk: &Perk| having_earned(class, 26).act(Action::Learn(perk)).is_ok();
        Perk::iter().filter(can_learn).collect::<Vec<_>>()
    };
    assert_eq!(offered(Class::Warrior), [IronHeart, ShieldBash, Riposte, Cleave, HoldLine]);
    assert_eq!(offered(Class::Ranger), [PinShot, Hamstring, TrapEye, Vantage, DartHand]);
    assert_eq!(offered(Class::Mage), [Overcharge, EmberStaff, FrostRune, QuartzMind, Veil]);
}
