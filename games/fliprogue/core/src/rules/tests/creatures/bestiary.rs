//! Each monster's figures, and what its hit may bring.

use super::*;

const FIGURES: [(char, u8, u8); 16] = [
    ('r', 3, 1),
    ('b', 4, 1),
    ('s', 3, 2),
    ('k', 5, 2),
    ('g', 6, 3),
    ('a', 5, 2),
    ('w', 3, 2),
    ('S', 10, 2),
    ('G', 8, 3),
    ('o', 14, 5),
    ('C', 10, 2),
    ('D', 22, 6),
    ('e', 5, 3),
    ('M', 14, 6),
    ('L', 6, 3),
    ('W', 199, 14),
];

#[test]
fn each_monster_has_its_own_health_and_damage() {
    for (glyph, hp, damage) in FIGURES {
        let mut world = corridor(Class::Mage, glyph, 1).exposed();
        assert_eq!(first(&world).hp, hp, "{glyph}");
        assert!(world.strike_hero(0).is_ok());
        assert_eq!(lost(&world), damage, "{glyph}");
    }
}

#[test]
fn a_snakes_hit_poisons_for_eight_one_time_in_twenty() {
    assert_chance_next(&situation(&["@s"]).exposed(), 5, |world| {
        world.hero.statuses.left(Status::Poisoned) == 8
    });
}

#[test]
fn a_wisps_hit_blinds_for_five_three_times_in_twenty() {
    assert_chance_next(&situation(&["@w"]).exposed(), 15, |world| {
        world.hero.statuses.left(Status::Blind) == 5
    });
}

#[test]
fn a_wights_hit_frightens_for_six_one_time_in_twenty() {
    assert_chance_next(&situation(&["@G"]).exposed(), 5, |world| {
        world.hero.statuses.left(Status::Afraid) == 6
    });
}

#[test]
fn an_ogres_hit_costs_at_least_two_turns_three_times_in_twenty() {
    let world = situation(&["@o"]).exposed();
    assert_chance_next(&world, 15, |world| world.turn >= 3);
    assert_chance_next(&world, 15.0 * 0.85 * 0.85, |world| world.turn == 3);
}

#[test]
fn a_blow_that_misses_brings_nothing() {
    let world = situation(&["@w"]).with_hero(|hero| hero.dexterity = 25);
    assert_chance_next(&world, 0, |world| world.hero.statuses.any());
}

#[test]
fn a_bats_hit_heals_it_by_one_once_in_ten() {
    assert_chance_next(&situation(&["@b"]).exposed().monsters_at_health(2), 10, |world| first(world).hp == 3);
    assert_chance_next(&situation(&["@b"]).exposed(), 100, |world| first(world).hp == 4);
}

#[test]
fn an_eel_keeps_to_deep_water_and_puddles() {
    later(situation(&["@..-~e"]), 6).assert_looks_like(&["@..e~~"]);
}

#[test]
fn an_eel_bites_only_a_hero_who_stands_in_water() {
    let bite = |row| lost(&after(situation(&[row]).exposed(), RIGHT));
    assert_eq!(["@.e", "@-e", "@~e"].map(bite), [0, 2, 4]);
}

#[test]
fn only_wights_and_lurkers_start_hidden() {
    let is_unseen = |&glyph: &char| corridor(Class::Warrior, glyph, 2).view().monsters().count() == 0;
    assert_eq!(FIGURES.iter().map(|row| row.0).filter(is_unseen).collect::<String>(), "GL");
}

#[test]
fn a_hidden_monster_is_not_shot_at() {
    let world = after(corridor(Class::Ranger, 'L', 5), RIGHT);
    assert_eq!((world.hero.at, world.hero.shots), (at(1, 0), 12));
}

#[test]
fn a_hidden_monster_gives_nothing_away_by_spoiling_a_shot() {
    for row in ["@L.M", "@.LM"] {
        assert_eq!(situation_for(Class::Ranger, &[row]).view().shot_toward(Dir::Right), Some(at(3, 0)));
    }
}

#[test]
fn a_hidden_monster_hunts_unseen_until_it_attacks() {
    let world = later(situation(&["@...L"]), 3);
    assert_eq!((first(&world).at, first(&world).hidden), (at(1, 0), true));
    assert!(!first(&later(world, 1)).hidden);
}

#[test]
fn a_hidden_monster_is_shown_for_good_by_being_attacked() {
    let bumped = after(situation(&["@G"]).monsters_under(Status::Slowed, 2), RIGHT);
    assert_eq!((first_wounds(&bumped), first(&bumped).hidden), (4, false));
    let stoned = after(situation(&["@.....L"]).carrying(&[STONE]), aim(6, 0));
    assert_eq!(later(stoned, 2).view().monsters().count(), 1);
}
