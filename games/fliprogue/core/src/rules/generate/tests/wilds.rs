//! What only Wild floors hold. The other proofs hold for them too.

use super::*;
use stairwell_grid::Dir;

#[test]
fn a_classic_floor_has_none_of_it() {
    let wild_ground = [Terrain::Chasm, Terrain::Vent, Terrain::Merchant, Terrain::Ice];
    assert_always(|cut| {
        cut.ruleset == Ruleset::Wild
            || Map::BOUNDS.points().all(|at| !wild_ground.contains(&cut.floor.map.terrain(at)))
                && !cut.open_items().any(|item| matches!(item, Item::Lure(_)))
    });
}

#[test]
fn a_chasm_can_be_walked_round_and_is_never_on_the_last_floor() {
    assert_always(|cut| {
        let walkable = cut.walkable();
        let mut rim = cut.tiles(Terrain::Chasm).flat_map(|at| Rect::around(at, 1).points());
        rim.all(|at| {
            cut.floor.number < 18 && (walkable.contains(at) || cut.floor.map.terrain(at) == Terrain::Chasm)
        })
    });
}

#[test]
fn every_third_wild_floor_has_its_elite_asleep_on_a_hoard_by_the_stairs() {
    assert_always(|cut| {
        let Floor { number, down, items, monsters, .. } = &cut.floor;
        let elites: Vec<_> = monsters.iter().filter_map(|it| Some((it, it.species.elite()?))).collect();
        let lies_near =
            |is_it: fn(Item) -> bool| items.iter().any(|it| is_it(it.item) && it.at.chebyshev(*down) <= 2);
        match elites[..] {
            [] => cut.ruleset == Ruleset::Classic || ![3, 6, 9, 12, 15].contains(number),
            [(monster, elite)] => {
                let walkable = cut.walkable();
                (cut.ruleset, elite.floor, monster.asleep) == (Ruleset::Wild, *number, true)
                    && monster.at.chebyshev(*down) <= 2
                    && walkable.contains(monster.at)
                    && cut.tiles(elite.bane).any(|at| walkable.contains(at))
                    && lies_near(|item| item == Item::Gear)
                    && lies_near(|item| item == Item::Ration)
                    && lies_near(|item| matches!(item, Item::Wand { charges: 3, .. }))
            }
            _ => false,
        }
    });
}

#[test]
fn a_frozen_run_ends_at_a_trap() {
    assert_always(|cut| {
        let is_run = |end: Point, dir: Dir| {
            [end + dir, end + dir + dir, end + dir + dir + dir]
                .iter()
                .all(|&at| cut.floor.map.terrain(at) == Terrain::Ice)
        };
        cut.plan.ice_trap.is_none_or(|end| {
            cut.floor.trap_at(end).is_some() && (is_run(end, Dir::Left) || is_run(end, Dir::Right))
        })
    });
}

#[test]
fn a_run_has_three_merchants_and_its_share_of_the_rest() {
    let counts = floors_under(Ruleset::Wild).map(|cut| {
        let lures = cut.open_items().filter(|item| matches!(item, Item::Lure(_))).count();
        let has_chasm = cut.count(Terrain::Chasm) > 0;
        [
            cut.count(Terrain::Merchant),
            has_chasm.into(),
            cut.plan.ice_trap.is_some().into(),
            cut.count(Terrain::Vent),
            lures,
        ]
    });
    let totals = counts.fold([0; 5], |totals, floor| std::array::from_fn(|kind| totals[kind] + floor[kind]));
    let a_run = totals.map(|total| total as f64 / *SEEDS as f64);
    let is_near = |(found, expected): (&f64, f64)| (found / expected - 1.0).abs() < 0.15;
    assert!(a_run.iter().zip([3.0, 7.5, 5.3, 5.3, 1.4]).all(is_near), "{a_run:?}");
}
