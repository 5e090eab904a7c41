//! Each enemy's habit, and the ending.

use super::*;

#[test]
fn a_wraith_passes_through_walls_and_fights_from_inside_one() {
    let mut world = wild(&["#@##w#"]).with_enemy_hp(&[50]).with_hero(veteran);
    world.play(WAIT);
    world.play(WAIT);
    world.assert_looks_like(&["#@w#.#"]);
    assert!(matches!(world.play(RIGHT)[..], [Event::Struck { .. }, Event::Hurt { .. }]));
}

#[test]
fn a_wall_still_stops_a_classic_wraith_and_a_wild_rat() {
    for (mut world, map) in [(situation(&["#@#w#"]), "#@#w#"), (wild(&["#@#r#"]), "#@#r#")] {
        world.play(WAIT);
        world.assert_looks_like(&[map]);
    }
}

#[test]
fn a_spitter_marks_four_tiles_toward_the_hero_and_a_turn_later_hits_twice_as_hard() {
    let mut world = wild(&["#...@.s.#"]).with_hero(veteran);
    assert_eq!(world.play(WAIT)[1..], [Event::Aimed { by: Species::Spitter }]);
    world.assert_looks_like(&["#.**@*s.#"]);
    assert!(matches!(world.play(WAIT)[1..], [Event::Blasted { .. }, Event::Hurt { damage: 16..=17, .. }]));
    world.assert_looks_like(&["#...@.s.#"]);
}

#[test]
fn a_spitter_aims_neither_through_a_wall_nor_from_five_tiles_nor_aslant() {
    for map in [&["#@#.s#"][..], &["#@....s#"], &["#@..#", "#..s#"]] {
        assert_eq!(wild(map).play(WAIT), [Event::Waited], "{map:?}");
    }
}

#[test]
fn a_blast_spares_a_hero_who_steps_off_and_burns_the_enemy_who_follows() {
    let mut world = wild(&[
        "#@.r.s#", //
        "#.#####",
    ])
    .with_enemy_hp(&[18])
    .with_hero(veteran);
    world.play(WAIT);
    let burned =
        [Event::Burned { target: Species::Rat, damage: 18 }, Event::Slew { target: Species::Rat, xp: 5 }];
    assert_eq!(world.play(DOWN)[1..], burned);
    assert_eq!(world.hero.xp, 5);
}

#[test]
fn after_a_blast_a_spitter_chases_and_bites_for_three_turns() {
    let mut world = wild(&["#@.s#"]).with_hero(veteran);
    let [_, _, chase, bite, _, aim] = [WAIT; 6].map(|action| world.play(action));
    assert!(chase.len() == 1 && matches!(bite[1], Event::Hurt { damage: 7..=8, .. }));
    assert_eq!(aim[1], Event::Aimed { by: Species::Spitter });
}

#[test]
fn killing_an_enemy_that_aims_cancels_its_blast() {
    let mut world = wild(&["#@s#"]).with_hero(veteran);
    world.play(WAIT);
    assert!(!is_hurt(&world.play(RIGHT)));
}

#[test]
fn a_cinder_beside_the_hero_bursts_over_the_tiles_around_it_and_leaves_no_xp() {
    let mut world = wild(&[
        "#.....#", //
        "#.@c..#", //
        "#.....#",
    ]);
    world.play(WAIT);
    world.assert_looks_like(&[
        "#.***.#", //
        "#.@c*.#", //
        "#.***.#",
    ]);
    assert!(is_hurt(&world.clone().play(DOWN)));
    assert_eq!(world.play(LEFT), [Event::Blasted { by: Species::Cinder }]);
    assert_eq!((world.floor.enemies.len(), world.hero.xp), (0, 0));
}

#[test]
fn a_ghouls_bite_takes_three_hunger_or_what_is_left() {
    for (hunger, taken) in [(50, 3), (2, 2)] {
        let mut world = wild(&["#@g#"]).with_hero(|hero| hero.hunger = hunger);
        assert_eq!(world.play(WAIT)[2], Event::Drained { hunger: taken });
        assert_eq!(world.hero.hunger, hunger - taken);
    }
}

#[test]
fn the_ash_king_marks_a_line_each_way() {
    let mut world = wild(&[
        "#.......#", //
        "#@K.....#", //
        "#.......#",
    ]);
    world.play(WAIT);
    world.assert_looks_like(&[
        "#.*.....#", //
        "#@K****.#", //
        "#.*.....#",
    ]);
}

#[test]
fn slaying_the_ash_king_wins_at_once_and_lifts_the_fog() {
    let mut world = wild(&["#r@K#"]).with_enemy_hp(&[9, 1]);
    let events = world.play(RIGHT);
    assert!(!is_hurt(&events) && events.last() == Some(&Event::Won));
    assert!(world.view().has_won() && world.view().fog().is_empty());
    assert_refused(&world, WAIT, Refusal::Over);
}

#[test]
fn a_blast_that_kills_the_ash_king_spares_the_hero() {
    let mut world = wild(&["#s.@K#"]).with_enemy_hp(&[9, 1]).with_hero(|hero| hero.hp = 1);
    world.play(WAIT);
    assert_eq!(world.play(WAIT).last(), Some(&Event::Won));
    assert_eq!(world.death, None);
}
