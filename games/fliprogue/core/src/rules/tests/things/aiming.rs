//! Where things may be aimed, and stones and darts.

use super::*;

#[test]
fn a_stone_does_one_or_two_and_a_dart_three_to_five() {
    for (missile, damage) in [(Missile::Stone, &[1, 2][..]), (Missile::Dart, &[3, 4, 5])] {
        let start = situation(CAGE).carrying(&[Item::Missiles { missile, count: 1 }]);
        let done = outcomes(&start, |world| {
            world.play(aim(4, 0));
            14 - monster(world).hp
        });
        assert_eq!(done, damage);
    }
}

#[test]
fn a_dart_that_hits_nothing_is_spent_and_lost() {
    let mut world = situation(CAGE).carrying(&[darts(2)]);
    assert!(world.play(aim(2, 0)).contains(&Event::Clattered));
    assert_eq!((world.pack.items[0], world.floor.items.len(), world.turn), (darts(1), 0, 1));
}

#[test]
fn creatures_in_between_do_not_intercept() {
    let mut world = situation(&["@|o|o"]).carrying(&[darts(1)]);
    world.play(aim(4, 0));
    assert!(world.floor.monsters[0].hp == 14 && world.floor.monsters[1].hp < 14);
}

#[test]
fn throws_and_bolts_need_sight() {
    for map in ["@#o", "@+o", "@\"o"] {
        for item in [darts(1), FLAME, wand(Wand::Fire, 1), wand(Wand::Arc, 1)] {
            assert_refused(&mut situation(&[map]).carrying(&[item]), aim(2, 0), Refusal::OutOfSight);
        }
    }
}

#[test]
fn aim_ends_at_the_edge_of_the_view() {
    let mut world = situation(&["@", ".", ".", ".", ".", ".", ".", ".", "."]).carrying(&[darts(1)]);
    assert_refused(&mut world, aim(0, 8), Refusal::Impossible);
    world.play(aim(0, 7));
}

#[test]
fn the_engulfed_cannot_throw_or_blink() {
    for item in [darts(1), FLAME, wand(Wand::Blink, 1)] {
        let mut world = situation(&["@.."]).carrying(&[item]).with_hero(|hero| hero.cube_hp = 20);
        assert_refused(&mut world, aim(2, 0), Refusal::Engulfed);
    }
}
