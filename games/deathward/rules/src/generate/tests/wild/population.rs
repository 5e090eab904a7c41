use super::*;
use crate::content::dungeon::{CLEARING, FIRST_UPGRADES, NEST, ORC_PACKS};
use crate::content::wild::{FIRST_MIMIC_FLOOR, ROSTER, monster_count, spawn_weights, stock};
use crate::content::{Consumable, Gear};
use crate::content::{Potion, Scroll};
use crate::generate::wild::populate;
use crate::{Corpse, Item, Level, Piece, Place};
use stairwell_grid::Point;

/// The same life again, with a corpse lying at `at`.
fn with_corpse(floor: &Floor, at: Point) -> Level {
    let mut place = Place::new(floor.terrain().clone());
    place.corpse = Some(Corpse { at, items: vec![Item::Gold(1)] });
    let mut dice = Dungeon::new(floor.seed, Ruleset::Wild).run_dice("life", floor.number);
    populate(&mut dice, floor.number, &mut place, &mut 0)
}

#[test]
fn nothing_spawns_in_your_face_in_the_rock_on_the_stairs_or_on_anything_else() {
    assert_on_all(|floor| {
        let (terrain, used) = (floor.terrain(), floor.tiles_used());
        let is_clear =
            |at: Point| at.chebyshev(terrain.entrance) >= CLEARING || floor.level.has_vendor_at(at);
        let is_ashore = |it: &&crate::Monster| !terrain.is(TerrainKind::Water, it.at);
        Tiles::from_iter(used.iter().copied()).len() as usize == used.len()
            && used.iter().all(|&at| terrain.open.contains(at) && is_clear(at) && Some(at) != terrain.stairs)
            && floor.level.monsters.iter().filter(is_ashore).all(|it| it.kind != MonsterKind::Angler)
    });
}

#[test]
fn each_kind_keeps_to_its_floors_and_a_floor_has_its_share() {
    assert_on_all(|floor| {
        let (number, monsters) = (floor.number, &floor.level.monsters);
        let Some((_, placement)) = floor.set_piece() else {
            return monsters.iter().map(|it| it.kind).eq(floor.boss().map(|boss| boss.kind));
        };
        let is_native = |kind| match kind {
            MonsterKind::Orc => ORC_PACKS.iter().any(|(floors, _)| floors.contains(&number)),
            MonsterKind::Mimic => number >= FIRST_MIMIC_FLOOR,
            _ => spawn_weights(number).any(|(native, _)| native == kind),
        };
        let is_dealt = |kind| !matches!(kind, MonsterKind::Orc | MonsterKind::Mimic);
        let dealt = monsters.iter().filter(|it| is_dealt(it.kind) && !placement.area.contains(it.at)).count();
        let count = monster_count(number);
        // A swimmer may find no water, or only the set piece's.
        let least = if spawn_weights(number).any(|(kind, _)| kind.breed().swims) { 0 } else { count.0 };
        monsters.iter().all(|it| is_native(it.kind))
            && (usize::from(least)..usize::from(count.1) + NEST.start()).contains(&dealt)
    });
}

#[test]
fn a_kind_is_met_on_each_of_its_floors_and_the_first_floors_kinds_retire() {
    for (kind, floors, _) in ROSTER {
        for number in floors.filter(|&number| Boss::of_floor(number).is_none()) {
            let is_met = SAMPLE.iter().any(|floor| floor.number == number && floor.count(kind) > 0);
            assert!(is_met, "{kind:?} on floor {number}");
        }
    }
    let natives = |region: Region| region.floors().flat_map(spawn_weights).map(|(kind, _)| kind);
    assert!(natives(Region::Undercroft).all(|kind| natives(Region::Gaol).all(|other| other != kind)));
}

#[test]
fn every_monster_potion_scroll_and_piece_of_gear_occurs_but_no_trophy_lies_about() {
    let kinds = SAMPLE.iter().flat_map(|floor| &floor.level.monsters).map(|monster| monster.kind);
    assert_eq!(kinds.collect::<HashSet<_>>(), Ruleset::Wild.monsters().collect());
    let items: Vec<Item> = SAMPLE.iter().flat_map(Floor::items).collect();
    assert_eq!(Consumable::all().find(|&kind| !items.contains(&Item::Consumable(kind))), None);
    let gear: HashSet<Gear> = items.into_iter().filter_map(Item::piece).map(|piece| piece.gear).collect();
    assert_eq!(gear, Gear::iter().filter(|gear| gear.spec().tier > 0 && !gear.is_trophy()).collect());
}

#[test]
fn floor_one_has_both_first_upgrades() {
    assert_under(Ruleset::Wild, &SAMPLE, 1..=1, |floor| {
        FIRST_UPGRADES.iter().all(|&gear| floor.items().any(|item| item == Item::Piece(Piece::plain(gear))))
    });
}

#[test]
fn a_vendor_waits_in_each_antechamber_and_nowhere_else_out_of_the_way_with_no_curse_and_no_lesson() {
    assert_on_all(|floor| {
        let Some(vendor) = &floor.level.vendor else { return floor.boss().is_none() };
        let (terrain, table) = (floor.terrain(), stock(Region::of(floor.number)));
        floor.boss().is_some()
            && terrain.room_of(vendor.at) == terrain.room_of(terrain.entrance)
            && Rect::around(vendor.at, 1)
                .points()
                .all(|at| at != terrain.entrance && terrain.kind_at(at).is_none())
            && vendor.stock.len()
                == usize::from(table.restoratives) + table.potions.len() + table.scrolls.len()
            && !vendor.stock.iter().any(|kind| {
                kind.is_curse()
                    || matches!(
                        kind,
                        Consumable::Potion(Potion::Insight) | Consumable::Scroll(Scroll::Identify)
                    )
            })
    });
}

#[test]
fn over_many_runs_each_magical_piece_is_made_exactly_once() {
    let (mut dungeon, number) = (Dungeon::new(1, Ruleset::Wild), 14);
    let mut place = Place::new(crate::generate::terrain(&dungeon, number));
    for run in 0..400 {
        dungeon.runs = run;
        populate(&mut dungeon.run_dice("life", number), number, &mut place, &mut dungeon.made);
    }
    let mut made: Vec<Gear> = place.relics.iter().map(|relic| relic.1.gear).collect();
    made.sort();
    assert!(made.into_iter().eq(Gear::iter().filter(|gear| gear.is_unique())));
}

#[test]
fn a_corpse_moves_a_pile_aside_and_changes_no_monster() {
    for floor in SAMPLE.iter().filter(|floor| floor.boss().is_none()).take(200) {
        let at = floor.level.piles[0].at;
        let level = with_corpse(floor, at);
        assert!(level.piles.iter().all(|pile| pile.at != at));
        assert_eq!((&level.monsters, level.piles.len()), (&floor.level.monsters, floor.level.piles.len()));
    }
}

#[test]
fn a_corpse_never_strands_an_angler() {
    let anglers = |level: &Level| -> Vec<Point> {
        level.monsters.iter().filter(|it| it.kind == MonsterKind::Angler).map(|it| it.at).collect()
    };
    for floor in SAMPLE.iter().filter(|floor| floor.count(MonsterKind::Angler) > 0).take(20) {
        let level = with_corpse(floor, anglers(&floor.level)[0]);
        assert!(anglers(&level).into_iter().all(|at| floor.terrain().is(TerrainKind::Water, at)));
    }
}
