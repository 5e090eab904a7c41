//! Each status, on the hero and on a monster.

use super::*;
use Status::*;

#[test]
fn a_timer_falls_on_the_very_turn_that_sets_it() {
    let world = situation(&["@"]).carrying(&[Item::Potion(Potion::Venom)]);
    assert_eq!(after(world, Action::Use(Place(0))).hero.statuses.left(Poisoned), 11);
}

#[test]
fn a_new_dose_replaces_the_timer_even_with_a_shorter_one() {
    let world = situation(&["@"]).hero_under(Blind, 8).carrying(&[Item::Potion(Potion::Smoke)]);
    assert_eq!(after(world, Action::Use(Place(0))).hero.statuses.left(Blind), 3);
}

#[test]
fn the_end_of_a_status_is_told() {
    let mut world = situation(&["@"]).hero_under(Blind, 3);
    assert_eq!((wait(&mut world, 2), wait(&mut world, 1)), (vec![], vec![Event::Recovered(Blind)]));
}

#[test]
fn burning_costs_one_health_a_turn_whatever_the_armour() {
    let world = situation(&["@#M"]).with_hero(|hero| hero.gear = [3; 5]);
    let world = later(world.hero_under(Burning, 5).monsters_under(Burning, 5), 9);
    assert_eq!((lost(&world), first_wounds(&world)), (5, 5));
}

#[test]
fn any_water_puts_the_hero_out() {
    for row in ["@-", "@~"] {
        let world = after(situation(&[row]).hero_under(Burning, 5), RIGHT);
        assert_eq!((world.hero.is(Burning), lost(&world)), (false, 0), "{row}");
    }
}

#[test]
fn poison_bites_on_turns_begun_with_an_even_timer() {
    let toll = |turns| {
        let world = later(situation(&["@#M"]).hero_under(Poisoned, 12).monsters_under(Poisoned, 12), turns);
        (lost(&world), first_wounds(&world))
    };
    assert_eq!([1, 2, 3, 20].map(toll), [(1, 1), (1, 1), (2, 2), (6, 6)]);
}

#[test]
fn burning_and_poison_can_kill_the_hero() {
    for (status, cause) in [(Burning, Cause::Fire), (Poisoned, Cause::Poison)] {
        let world = later(situation(&["@"]).with_hero(|hero| hero.hp = 1).hero_under(status, 4), 1);
        assert_eq!(world.ending, Some(Ending::Died(cause)));
    }
}

#[test]
fn a_death_by_burning_or_poison_is_a_kill() {
    for status in [Burning, Poisoned] {
        let hero = later(situation(&["@#g"]).monsters_at_health(1).monsters_under(status, 4), 1).hero;
        assert_eq!((hero.xp, hero.gold), (1, 3));
    }
}

#[test]
fn the_turns_lost_to_a_stun_pass_before_the_hero_can_act_again() {
    let mut world = situation(&["@M"]).exposed().hero_under(Stunned, 3);
    let lost_turns = wait(&mut world, 1).into_iter().filter(|event| matches!(event, Event::LostTurn { .. }));
    assert!(lost_turns.eq([Event::LostTurn { hp: 195 }, Event::LostTurn { hp: 190 }]));
    assert_eq!((world.turn, world.hero.is(Stunned)), (3, false));
}

#[test]
fn a_death_while_stunned_ends_the_run_at_once() {
    let world = later(situation(&["@M"]).exposed().with_hero(|hero| hero.hp = 6).hero_under(Stunned, 4), 1);
    assert_eq!((world.turn, world.ending), (2, Some(Ending::Died(Cause::Monster(Species::Mimic)))));
}

#[test]
fn monsters_act_twice_against_a_slowed_hero() {
    let world = later(situation(&["M@.....k"]).exposed().hero_under(Slowed, 5), 1);
    world.assert_looks_like(&["M@...k.."]);
    assert_eq!((lost(&world), world.turn), (10, 1));
}

#[test]
fn a_slowed_monster_acts_only_on_even_turns() {
    let place = |turns| first(&later(situation(&["@.....k"]).monsters_under(Slowed, 9), turns)).at.x;
    assert_eq!([1, 2, 3, 4].map(place), [6, 5, 5, 4]);
}

#[test]
fn a_frightened_hero_backs_away_instead_of_striking() {
    let world = after(situation(&[".@M"]).hero_under(Afraid, 5), RIGHT);
    assert_eq!((world.hero.at, first_wounds(&world)), (at(0, 0), 0));
}

#[test]
fn a_frightened_hero_flees_the_nearest_monster_along_the_longer_gap() {
    let world = situation(&[
        "....#k", //
        ".@....", //
        "......", //
        "..k...",
    ])
    .hero_under(Afraid, 5);
    assert_eq!(after(world, RIGHT).hero.at, at(1, 0));
}

#[test]
fn a_frightened_hero_flees_sideways_when_the_gaps_are_equal() {
    assert_eq!(
        after(
            situation(&[
                "...", //
                ".@.", //
                "..k",
            ])
            .hero_under(Afraid, 5),
            DOWN
        )
        .hero
        .at,
        at(0, 1)
    );
}

#[test]
fn fear_steers_only_while_a_monster_is_within_eight() {
    let step = |row| after(situation(&[row]).hero_under(Afraid, 5), RIGHT).hero.at.x;
    assert_eq!([".@.......k", ".@........k"].map(step), [0, 2]);
}

#[test]
fn a_frightened_or_confused_step_into_a_wall_takes_the_turn() {
    assert_eq!(after(situation(&["@..k"]).hero_under(Afraid, 5), RIGHT).turn, 1);
    assert_eq!(after(situation(&["@"]).hero_under(Confused, 5), RIGHT).turn, 1);
}

#[test]
fn a_frightened_monster_moves_away() {
    later(situation(&["@k...."]).monsters_under(Afraid, 8), 3).assert_looks_like(&["@...k."]);
}

#[test]
fn a_frightened_monster_makes_no_attack_even_when_cornered() {
    for row in ["@M", "@.a", ".@.b", "@C", "@.D"] {
        let world = situation(&[row]).monsters_under(Afraid, 8);
        assert_chance(&world, 100, |world| wait(world, 1).is_empty());
    }
}

#[test]
fn a_blind_monster_cannot_sense_notice_or_shoot() {
    let blind = |row| situation(&[row]).monsters_under(Blind, 8);
    assert_chance_next(&blind("@..k"), 0, |world| first(world).memory > 0);
    assert_chance_next(&blind("@.k").all_placid(), 0, |world| first(world).memory > 0);
    assert_chance_next(&blind("@..a"), 0, |world| lost(world) > 0);
}

#[test]
fn a_blind_monster_still_strikes_and_follows_its_memory() {
    assert_eq!(lost(&later(situation(&["@M"]).exposed().monsters_under(Blind, 8), 1)), 5);
    let world = later(situation(&["@.....k"]), 1).monsters_under(Blind, 8);
    later(world, 2).assert_looks_like(&["@..k..."]);
}

#[test]
fn a_confused_hero_steps_or_strikes_any_of_the_four_ways() {
    let world = situation(&[
        "...", //
        ".@M", //
        "...",
    ])
    .hero_under(Confused, 5);
    for tile in [at(1, 0), at(0, 1), at(1, 2)] {
        assert_chance_after(&world, LEFT, 25, |world| world.hero.at == tile);
    }
    assert_chance_after(&world, LEFT, 25, |world| first_wounds(world) == 4);
}

#[test]
fn fear_overrides_confusion() {
    let world = situation(&[
        "...", //
        ".@M", //
        "...",
    ])
    .hero_under(Confused, 5)
    .hero_under(Afraid, 5);
    assert_chance_after(&world, RIGHT, 100, |world| world.hero.at == at(0, 1));
}

#[test]
fn a_confused_or_frightened_hero_shoots_true() {
    for status in [Confused, Afraid] {
        let world = corridor(Class::Ranger, 'M', 3).hero_under(status, 5);
        assert_chance_after(&world, RIGHT, 100, |world| first_wounds(world) == 5);
    }
}

#[test]
fn a_confused_monster_pursues_at_random() {
    let world = situation(&[
        ".....", //
        "@..k.", //
        ".....",
    ])
    .monsters_under(Confused, 8);
    for tile in [at(2, 1), at(4, 1), at(3, 0), at(3, 2)] {
        assert_chance_next(&world, 25, |world| first(world).at == tile);
    }
}

#[test]
fn a_confused_monster_cannot_shoot_but_still_strikes() {
    let confused = |row| situation(&[row]).exposed().monsters_under(Confused, 8);
    assert_chance_next(&confused("@..a"), 0, |world| lost(world) > 0);
    assert_chance_next(&confused("@M"), 100, |world| lost(world) == 5);
}

#[test]
fn a_warded_hero_is_hurt_by_flames_but_does_not_catch_fire() {
    let world = situation(&["@"]).hero_under(Warded, 9).carrying(&[FLAME]);
    assert_chance_after(&world, Action::Use(Place(0)), 100, |world| {
        lost(world) > 0 && !world.hero.is(Burning)
    });
}
