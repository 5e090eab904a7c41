//! The proof that the floors which the hero has left always fit in their store.

use super::stored::assert_same_floor;
use super::*;
use crate::content::wild::{MAX_HAZARDS, THICKEST};
use crate::content::{FLOORS, Hazard, MAX_FIELDS, MAX_ITEMS, MAX_MONSTERS, Ruleset, dungeon, elites};
use crate::rules::fields::{Element, Field};
use crate::rules::floor::Floor;
use crate::rules::item::Item;
use crate::rules::stored::FloorCache;
use crate::rules::{Scratch, Tiles, generate};
use strum::IntoEnumIterator;

fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("STAIRWELL_SEEDS")
        .map_or(10, |count| count.parse().expect("STAIRWELL_SEEDS is not a number"))
}

fn fresh(seed: u64, number: u8, ruleset: Ruleset) -> Floor {
    let (mut floor, mut scratch) = (Floor::EMPTY, Scratch::EMPTY);
    generate::floor(
        &mut floor,
        &mut scratch,
        seed,
        number,
        ruleset,
        ruleset.rules(ruleset.newest_revision()),
        Class::Ranger,
    );
    floor
}

/// Besides Mimics, only Slimes add to a run's monsters; and monsters change floors only by falling.
fn most_monsters(floor: &Floor) -> usize {
    let band = usize::from((floor.number - 1) / dungeon::FLOORS_A_BAND);
    let may_have_slimes = Species::Slime.stats().weights[..=band].iter().any(|&weight| weight > 0);
    let mimics =
        floor.items.iter().filter(|it| matches!(it.item, Item::Chest { mimic: true } | Item::Lure(_)));
    if may_have_slimes { MAX_MONSTERS } else { floor.monsters.len() + mimics.count() }
}

/// All explored and changed, with every table full of whatever takes the most bits.
fn fullest(mut floor: Floor) -> Floor {
    let monsters = most_monsters(&floor);
    floor.monsters.clear();
    let exposed = floor.map.exposed().clone();
    for at in exposed.points() {
        floor.map.change(at, Terrain::FlatGrass);
        floor.map.change(at, Terrain::Ice);
    }
    floor.map.explored = exposed;
    for (index, at) in floor.map.land().clone().points().take(2 * MAX_ITEMS).enumerate() {
        floor.add_item(at, darts(20));
        if index < monsters {
            // Elites take the most bits, and those of the floors above may all have fallen to this one.
            let elite = elites::ELITES.get(index).filter(|elite| elite.floor <= floor.number);
            let species = elite.map_or(Species::Dragonling, |elite| elite.species);
            floor.add_monster(Monster::new(species, at, Monster::PACKS - 1));
        }
    }
    let open: Tiles = Tiles::BOUNDS.points().filter(|&at| floor.map.terrain(at) != Terrain::Wall).collect();
    let cover = |field: &Field| {
        let reach = field.reach();
        let rows = (reach.y..reach.bottom()).map(|y| open.row(y) & Tiles::span(reach.x, reach.right()));
        rows.map(u64::count_ones).sum::<u32>()
    };
    let fields = floor.map.exposed().points().map(|centre| Field::new(Element::Fire, centre, 1));
    let mut widest = fields.max_by_key(cover).expect("open ground");
    open.points().for_each(|at| widest.cover(at, true));
    (0..MAX_FIELDS).for_each(|_| _ = floor.add_field(widest.clone()));
    assert!(floor.items.is_full() && floor.fields.is_full() && floor.monsters.len() == monsters);
    floor
}

fn gassed(mut floor: Floor) -> Floor {
    for at in floor.map.land().clone().points().take(MAX_HAZARDS) {
        floor.map.set_hazard(at, Hazard::Poison, THICKEST);
    }
    floor
}

fn restored(floor_cache: &FloorCache, mut fresh: Floor) -> Floor {
    assert_eq!(floor_cache.restore(&mut fresh), Ok(()));
    fresh
}

/// Between two floors, all eighteen are stored for a moment.
#[test]
fn the_most_that_play_can_leave_on_every_floor_is_stored_and_restored_whole() {
    for (seed, ruleset) in seeds().flat_map(|seed| Ruleset::iter().map(move |ruleset| (seed, ruleset))) {
        let mut floor_cache = FloorCache::EMPTY;
        let floors: Vec<_> = (1..=FLOORS).map(|number| fullest(fresh(seed, number, ruleset))).collect();
        floors.iter().for_each(|floor| floor_cache.store(floor));
        for floor in &floors {
            assert!(floor_cache.holds(floor.number), "seed {seed} has no room for floor {}", floor.number);
            assert_same_floor(&restored(&floor_cache, fresh(seed, floor.number, ruleset)), floor);
        }
    }
}

#[test]
fn gas_gives_way_to_floors_whichever_was_stored_first() {
    let cut = |number| fresh(0, number, Ruleset::Wild);
    for numbers in [Vec::from_iter(1..=FLOORS), Vec::from_iter((1..=FLOORS).rev())] {
        let (mut floor_cache, mut still_gassed) = (FloorCache::EMPTY, 0);
        numbers.iter().for_each(|&number| floor_cache.store(&gassed(fullest(cut(number)))));
        for number in numbers {
            let (floor, clear) = (restored(&floor_cache, cut(number)), fullest(cut(number)));
            let has_gas = !floor.map.air().cells().is_empty();
            assert_same_floor(&floor, &if has_gas { gassed(clear) } else { clear });
            still_gassed += u8::from(has_gas);
        }
        assert!((1..FLOORS).contains(&still_gassed));
    }
}

#[test]
fn a_floor_that_finds_no_room_is_forgotten_and_the_rest_are_whole() {
    let cut = |number| fresh(0, number, Ruleset::Wild);
    let overfull = |number| Floor { number, ..fullest(Floor { number: FLOORS, ..cut(number) }) };
    let mut floor_cache = FloorCache::EMPTY;
    (1..=FLOORS).for_each(|number| floor_cache.store(&overfull(number)));
    assert!(floor_cache.holds(1) && !floor_cache.holds(FLOORS));
    for number in 1..=FLOORS {
        let expected = if floor_cache.holds(number) { overfull(number) } else { cut(number) };
        assert_same_floor(&restored(&floor_cache, cut(number)), &expected);
    }
}

#[test]
fn nothing_is_explored_that_is_too_deep_in_the_rock_to_be_stored() {
    let mut world = situation(&["@"]).carrying(&[Item::charm(Charm::Glass)]);
    world.play(Action::Use(Place(0)));
    for number in 1..=FLOORS {
        world.floor = fresh(0, number, Ruleset::Wild);
        world.map_the_floor();
        let mapped = world.floor.map.explored.len();
        for at in Tiles::BOUNDS.points() {
            if world.floor.has_footing(at) {
                world.hero.at = at;
                world.look_around();
            }
        }
        let map = &world.floor.map;
        assert!(map.explored.len() > mapped && !map.explored.overlaps(&!map.exposed()), "floor {number}");
    }
}
