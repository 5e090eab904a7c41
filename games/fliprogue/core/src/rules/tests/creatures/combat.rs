//! Blows, shots, dodges, block and pushes.

use super::*;
use strum::IntoEnumIterator;

fn dodged(world: &World) -> bool {
    world.events().any(|event| matches!(event, Event::Dodged { .. }))
}

#[test]
fn a_first_blow_always_does_four_for_a_warrior_and_two_for_the_others() {
    for (class, damage) in [(Class::Warrior, 4), (Class::Ranger, 2), (Class::Mage, 2)] {
        assert_chance_after(&corridor(class, 'M', 1), RIGHT, 100, |world| first_wounds(world) == damage);
    }
}

#[test]
fn a_blow_adds_the_blade_and_a_third_or_a_quarter_of_strength() {
    let blow = |class| {
        let world = corridor(class, 'M', 1).with_hero(|hero| (hero.strength, hero.gear[0]) = (12, 2));
        first_wounds(&after(world, RIGHT))
    };
    assert_eq!(Vec::from_iter(Class::iter().map(blow)), [8, 7, 7]);
}

#[test]
fn hunger_takes_one_from_strength() {
    let blow =
        |fullness| first_wounds(&after(situation(&["@M"]).with_hero(|it| it.fullness = fullness), RIGHT));
    assert_eq!([128, 127, 0].map(blow), [4, 3, 3]);
}

#[test]
fn a_first_shot_does_five_and_costs_an_arrow_or_a_charge() {
    for (class, left) in [(Class::Ranger, 11), (Class::Mage, 6)] {
        let world = after(corridor(class, 'M', 2), RIGHT);
        assert_eq!((first_wounds(&world), world.hero.shots, world.hero.at), (5, left, at(0, 0)));
    }
}

#[test]
fn a_bow_draws_on_dexterity_and_a_staff_on_intellect() {
    let shot = |class| {
        let world = corridor(class, 'M', 3);
        let world = world.with_hero(|hero| (hero.dexterity, hero.intellect, hero.gear[1]) = (9, 15, 3));
        first_wounds(&after(world, RIGHT))
    };
    assert_eq!([Class::Ranger, Class::Mage].map(shot), [8, 10]);
}

#[test]
fn a_shot_is_spent_even_if_it_misses() {
    assert_chance_after(&corridor(Class::Ranger, 'a', 3), RIGHT, 100, |world| world.hero.shots == 11);
}

#[test]
fn shots_never_come_back_with_rest() {
    let mut world = situation_for(Class::Mage, &["@"]).with_hero(|hero| hero.shots = 0);
    (0..40).for_each(|_| drop(world.play(OK)));
    assert_eq!(world.hero.shots, 0);
}

#[test]
fn a_shot_hits_the_first_monster_on_the_line() {
    let world = after(situation_for(Class::Ranger, &["@..M.M"]), RIGHT);
    assert_eq!([0, 1].map(|id| world.floor.monsters[id].hp), [9, 14]);
}

#[test]
fn an_adjacent_monster_gets_a_blow_and_not_a_shot() {
    let world = after(situation_for(Class::Ranger, &["@M.M"]), RIGHT);
    assert_eq!((first_wounds(&world), world.hero.shots), (2, 12));
}

#[test]
fn a_hero_with_nothing_to_shoot_with_steps_instead() {
    let world = after(corridor(Class::Ranger, 'M', 5).with_hero(|hero| hero.shots = 0), RIGHT);
    assert_eq!((world.hero.at, world.events().count()), (at(1, 0), 0));
}

#[test]
fn a_monster_that_cannot_be_seen_is_not_shot_at() {
    for row in ["@.+.M", "@.\".M", "@........M"] {
        let world = after(situation_for(Class::Ranger, &[row]), RIGHT);
        assert_eq!((world.hero.at, world.hero.shots), (at(1, 0), 12), "{row}");
    }
    assert_eq!(after(situation_for(Class::Ranger, &["@.......M"]), RIGHT).hero.shots, 11);
}

#[test]
fn a_monster_in_sight_but_off_the_screen_is_not_shot_at() {
    let shots = |column: &str| {
        let rows: Vec<&str> = column.split_inclusive(|_| true).collect();
        after(situation_for(Class::Ranger, &rows), DOWN).hero.shots
    };
    assert_eq!(["....@..M", "....@...M"].map(shots), [11, 12]);
}

#[test]
fn steps_and_blows_go_only_four_ways() {
    for dir in Dir::ALL.into_iter().filter(|dir| !dir.is_cardinal()) {
        assert_refused(
            &mut situation(&[
                "k..", //
                ".@.", //
                "...",
            ]),
            Action::Go(dir),
            Refusal::Impossible,
        );
    }
}

#[test]
fn a_rat_dodges_35_in_100_blows_shots_and_throws() {
    assert_chance_after(&situation(&["@r"]), RIGHT, 35, dodged);
    assert_chance_after(&corridor(Class::Ranger, 'r', 3), RIGHT, 35, dodged);
    assert_chance_after(&situation(&["@..r"]).carrying(&[DART]), aim(3, 0), 35, dodged);
}

#[test]
fn an_archer_dodges_half_of_shots_throws_and_bolts_but_no_blows() {
    assert_chance_after(&corridor(Class::Mage, 'a', 3), RIGHT, 50, dodged);
    for item in [DART, wand(Wand::Fire), wand(Wand::Arc)] {
        assert_chance_after(&situation(&["@..a"]).carrying(&[item]), aim(3, 0), 50, dodged);
    }
    assert_chance_after(&situation(&["@a"]), RIGHT, 0, dodged);
}

#[test]
fn nothing_dodges_a_burst() {
    for row in ["@...r", "@...a"] {
        let world = situation(&[row]).monsters_at_health(1).carrying(&[FLAME]);
        assert_chance_after(&world, aim(4, 0), 100, |world| world.floor.monsters.is_empty());
    }
}

#[test]
fn a_dodge_still_rouses() {
    let world = corridor(Class::Ranger, 'a', 7).all_asleep().all_placid();
    assert_chance_after(&world, RIGHT, 50, |world| {
        dodged(world) && first(world).hunter && !first(world).asleep
    });
}

#[test]
fn a_shield_and_body_armour_block_blows_and_arrows_down_to_one() {
    let taken = |row, shield, armour| {
        let world = situation(&[row]).exposed().with_hero(|hero| hero.gear = [0, shield, 0, armour, 0]);
        lost(&later(world, 1))
    };
    assert_eq!([taken("@M", 0, 0), taken("@M", 1, 0), taken("@M", 1, 2), taken("@M", 3, 3)], [6, 5, 3, 1]);
    assert_eq!([taken("@..a", 0, 0), taken("@..a", 0, 1), taken("@..a", 3, 3)], [2, 1, 1]);
}

#[test]
fn a_bow_or_a_staff_blocks_nothing() {
    for class in [Class::Ranger, Class::Mage] {
        assert_eq!(lost(&later(corridor(class, 'M', 1).exposed(), 1)), 6);
    }
}

#[test]
fn a_blow_misses_the_hero_as_often_as_dexterity_and_footwear_say() {
    let missed = |world: &World| told(world, Event::Missed { by: Species::Goblin }) && lost(world) == 0;
    assert_chance_next(&corridor(Class::Warrior, 'g', 1), 12, missed);
    assert_chance_next(&corridor(Class::Ranger, 'g', 1), 24, missed);
    let shod = corridor(Class::Ranger, 'g', 1).with_hero(|hero| hero.gear[Slot::Feet as usize] = 3);
    assert_chance_next(&shod, 36, missed);
}

#[test]
fn an_arrow_never_misses_the_hero() {
    assert_chance_next(&corridor(Class::Ranger, 'a', 3), 100, |world| lost(world) == 2);
}

/// Slowed, so that it stays where the push leaves it.
fn pushed(row: &str) -> Monster {
    let world = situation(&[row]).monsters_under(Status::Slowed, 9).carrying(&[wand(Wand::Force)]);
    first(&after(world, aim(2, 0)))
}

#[test]
fn a_push_moves_a_monster_one_tile_unhurt() {
    assert_eq!((pushed("@.M..").at, pushed("@.M..").hp), (at(3, 0), 14));
}

#[test]
fn a_push_against_terrain_a_chest_or_a_creature_does_one_damage_instead() {
    for row in ["@.M#", "@.M8", "@.M|", "@.M[", "@.Mk"] {
        assert_eq!((pushed(row).at, pushed(row).hp), (at(2, 0), 13), "{row}");
    }
}

#[test]
fn a_push_neither_drowns_a_land_monster_nor_beaches_an_eel() {
    assert_eq!([pushed("@.M~").at, pushed("@.e.").at], [at(2, 0); 2]);
}
