//! Blows, XP and death.

use super::*;
use stairwell_grid::Dice;
use std::collections::BTreeSet;

/// Every amount of damage that the hero deals, and takes, over many rolls of one turn.
fn damage_dealt_and_taken(world: &World, action: Action) -> [Vec<u16>; 2] {
    let (mut dealt, mut taken) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..100 {
        for event in (World { combat: Dice::stream(seed, "test", 0), ..world.clone() }).play(action) {
            match event {
                Event::Struck { damage, .. } => dealt.insert(damage),
                Event::Hurt { damage, .. } => taken.insert(damage),
                _ => false,
            };
        }
    }
    [dealt, taken].map(Vec::from_iter)
}

#[test]
fn a_strike_deals_the_attack_give_or_take_one() {
    for action in [RIGHT, Action::Attack] {
        let dealt = [Class::Warrior, Class::Mage, Class::Rogue].map(|class| {
            let [dealt, _] = damage_dealt_and_taken(&situation(&["#@r#"]).with_class(class), action);
            dealt
        });
        assert_eq!(dealt, [[3, 4, 5], [4, 5, 6], [2, 3, 4]]);
    }
}

#[test]
fn a_strike_wounds_the_enemy_and_moves_no_one() {
    let mut world = situation(&["#@w#"]).with_enemy_hp(&[20]);
    let Event::Struck { target: Species::Wraith, damage } = world.play(RIGHT)[0] else { panic!("no strike") };
    assert_eq!(world.floor.enemies[0].hp, 20 - damage);
    world.assert_looks_like(&["#@w#"]);
}

#[test]
fn an_enemy_deals_its_attack_less_defense_plus_up_to_one_and_never_nothing() {
    for map in ["#@r#", "#@w#"] {
        let taken = |floor| {
            let [_, taken] = damage_dealt_and_taken(&situation(&[map]).on_floor(floor), Action::Wait);
            taken
        };
        assert_eq!([1, 4, 5, 6, 10].map(taken), [&[1][..], &[1, 2], &[1, 2], &[2, 3], &[4, 5]]);
    }
}

#[test]
fn attack_picks_the_weakest_neighbour_and_of_equals_the_first_clockwise_from_up() {
    let struck = |hp: [u16; 4]| {
        let mut world = situation(&[
            "#.r.#", //
            "#r@r#", //
            "#.r.#",
        ])
        .with_enemy_hp(&hp);
        world.play(Action::Attack);
        let wounded = world.floor.enemies.iter().zip(hp).find(|(enemy, hp)| enemy.hp < *hp);
        wounded.and_then(|(enemy, _)| Dir::of(enemy.at - world.hero.at))
    };
    // In reading order: up, left, right, down.
    assert_eq!(struck([8, 8, 8, 8]), Some(Dir::Up));
    assert_eq!(struck([9, 8, 8, 8]), Some(Dir::Right));
    assert_eq!(struck([9, 8, 9, 8]), Some(Dir::Down));
    assert_eq!(struck([9, 8, 9, 9]), Some(Dir::Left));
}

#[test]
fn a_slain_enemy_dissolves_without_striking_back_and_gives_two_xp_plus_the_floor() {
    let mut world = situation(&["#@r#"]).with_enemy_hp(&[1]).on_floor(3);
    assert_eq!(world.play(RIGHT)[1..], [Event::Slew { target: Species::Rat, xp: 5 }]);
    assert_eq!(world.hero.xp, 5);
    world.assert_looks_like(&["#@.#"]);
}

#[test]
fn a_level_spends_its_xp_adds_two_hp_and_one_attack_and_heals_fully() {
    let mut world = situation(&["#@r#"]).with_enemy_hp(&[1]).with_hero(|hero| (hero.xp, hero.hp) = (4, 2));
    world.play(RIGHT);
    let hero = world.hero;
    assert_eq!((hero.level, hero.xp, hero.xp_to_level()), (2, 1, 12));
    assert_eq!((hero.hp, hero.max_hp(), hero.attack(), hero.defense()), (20, 20, 5, 2));
}

#[test]
fn one_kill_can_pay_for_several_levels() {
    let mut world = situation(&["#@r#"]).with_enemy_hp(&[1]).on_floor(16);
    assert_eq!(world.play(RIGHT)[2..], [Event::Levelled { level: 2 }, Event::Levelled { level: 3 }]);
    assert_eq!(world.hero.xp, 0);
}

#[test]
fn nothing_acts_after_the_killing_blow() {
    let mut world = situation(&["#w@r.r#"]).with_hero(|hero| hero.hp = 1);
    let by = Cause::Enemy(Species::Wraith);
    assert_eq!(world.play(Action::Wait)[1..], [Event::Hurt { by, damage: 1 }, Event::Died { by }]);
    assert_refused(&world, Action::Drink, Refusal::Over);
}

#[test]
fn figures_at_their_limits_do_not_overflow() {
    let mut world = situation(&["", "#@r!?$>#"]).with_enemy_hp(&[1]).on_floor(u16::MAX).with_hero(|hero| {
        (hero.level, hero.xp, hero.steps) = (u16::MAX, u16::MAX - 1, u32::MAX);
        (hero.potions, hero.scrolls) = (u16::MAX, u16::MAX);
    });
    world.turn = u32::MAX;
    for action in [RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, Action::Drink, RIGHT] {
        world.play(action);
        assert_eq!(world.check(), Ok(()));
    }
    assert_eq!(world.floor.enemies.len(), 10);
}
