use super::*;
use crate::{Tiles, sight};
use proptest::prelude::*;
use stairwell_grid::{Dice, Rect};

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]
    #[test]
    fn whoever_is_seen_on_open_floor_sees_back(seed: u64, openness in 50u8..95) {
        let mut dice = Dice::stream(seed, "cave", 0);
        let eye = Point::new(10, 10);
        let open: Tiles = Rect::around(eye, 10).points().filter(|&at| at == eye || dice.percent(openness)).collect();
        let (mut seen, mut seen_back) = (Tiles::EMPTY, Tiles::EMPTY);
        sight::cast(eye, &open, &mut seen);
        for other in open.points() {
            sight::cast(other, &open, &mut seen_back);
            prop_assert_eq!(seen.contains(other), seen_back.contains(eye), "{:?}", other);
        }
    }
}

#[test]
fn sight_is_a_circle_of_radius_eight() {
    let (eye, mut seen) = (Point::new(20, 20), Tiles::EMPTY);
    sight::cast(eye, &!&Tiles::EMPTY, &mut seen);
    assert!(seen.points().eq(Tiles::BOUNDS.points().filter(|at| at.squared_distance(eye) <= 64)));
}

#[test]
fn a_wall_is_seen_and_blocks_sight_but_a_monster_does_not() {
    let world = corridor("@B.#.");
    assert_eq!([3, 4, 5].map(|x| world.sees(tile(x))), [true, true, false]);
}

#[test]
fn stone_once_seen_is_remembered_through_death_and_loot_only_for_the_run() {
    let world = after(corridor("<@........."), &[Step(Right), Step(Left), Step(Left)]);
    let far = tile(11);
    assert!(!world.sees(far) && world.place().explored.contains(far) && world.level().noticed.contains(far));

    let world = next_run(&drinking(world.with_hero(|hero| hero.hp = 1), Potion::Venom));
    assert!(world.place().explored.contains(far) && !world.level().noticed.contains(far));
}

#[test]
fn a_player_whom_poison_kills_in_mid_step_sees_from_where_they_fell() {
    let world = drinking(corridor("@.........").with_hero(|hero| hero.hp = 5), Potion::Venom);
    let world = after(world, &[Step(Right)]);
    assert!(world.ending().is_some() && world.sees(tile(10)));
}
