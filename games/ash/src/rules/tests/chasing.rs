//! How enemies move.

use super::*;

#[track_caller]
fn assert_a_wait_turns(before: &[&str], after: &[&str]) {
    let mut world = situation(before);
    assert_eq!(world.play(Action::Wait), [Event::Waited], "no enemy should strike");
    world.assert_looks_like(after);
}

#[test]
fn an_enemy_chases_from_six_steps_away_and_no_farther() {
    assert_a_wait_turns(&["#r......@.....r#"], &["#r......@....r.#"]);
}

#[test]
fn a_chaser_closes_the_longer_gap_first() {
    assert_a_wait_turns(
        &[
            "#@...#", //
            "#...r#", //
            "#.w..#",
        ],
        &[
            "#@...#", //
            "#.wr.#", //
            "#....#",
        ],
    );
}

#[test]
fn a_blocked_chaser_closes_the_other_gap() {
    assert_a_wait_turns(
        &[
            "#@...#", //
            "#..#r#",
        ],
        &[
            "#@..r#", //
            "#..#.#",
        ],
    );
}

#[test]
fn a_chaser_knows_no_way_round_a_wall() {
    let map = [
        "#@#r#", //
        "#...#",
    ];
    assert_a_wait_turns(&map, &map);
}

#[test]
fn an_enemy_on_a_diagonal_steps_beside_the_hero_instead_of_striking() {
    assert_a_wait_turns(
        &[
            "#@.#", //
            "#.r#",
        ],
        &[
            "#@.#", //
            "#r.#",
        ],
    );
}

#[test]
fn enemies_never_share_a_tile() {
    assert_a_wait_turns(&["#wr..@#"], &["#w.r.@#"]);
}

#[test]
fn enemies_cross_items_and_stairs_and_leave_them_be() {
    let mut world = situation(&["#@.!>r#"]);
    for _ in 0..3 {
        world.play(Action::Wait);
    }
    world.assert_looks_like(&["#@r!>.#"]);
}
