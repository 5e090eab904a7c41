use super::{Floor, assert_odds, assert_on, game, is_hall, populate, sample};
use crate::content::Ruleset;
use crate::content::{Consumable, Gear, MonsterKind};
use crate::{Corpse, Dungeon, Holder, Item, Piece, Place, Tiles};
use stairwell_grid::{Dir, Rect};
use std::collections::BTreeSet;

/// Of its hoard, from floor 2.
fn guards(floor: &Floor) -> usize {
    [1, 2, 3, 3, 4, 4, 4].get(usize::from(floor.number) - 2).copied().unwrap_or(5)
}

#[test]
fn nothing_spawns_in_your_face_on_the_stairs_or_on_anything_else() {
    assert_on(1..=20, |floor| {
        let (terrain, used) = (floor.terrain(), floor.tiles_used());
        Tiles::from_iter(used.iter().copied()).len() as usize == used.len()
            && used.iter().all(|&at| {
                let is_in_a_room = terrain.open.contains(at) && terrain.room_of(at).is_some();
                is_in_a_room && at.chebyshev(terrain.entrance) >= 7 && Some(at) != terrain.stairs
            })
    });
}

#[test]
fn floor_one_has_four_to_six_angry_rats_and_no_other_floor_has_any() {
    assert_on(1..=1, |floor| {
        (4..=6).contains(&floor.level.monsters.len())
            && floor.count(MonsterKind::AngryRat) == floor.level.monsters.len()
    });
    assert_on(2..=20, |floor| floor.count(MonsterKind::AngryRat) == 0);
}

#[test]
fn floor_one_has_one_upgrade_and_no_free_tile_is_a_longer_walk() {
    let upgrades = [Gear::BoneSword, Gear::LeatherJerkin].map(|gear| Item::Piece(Piece::plain(gear)));
    assert_on(1..=1, |floor| {
        let (terrain, used) = (floor.terrain(), floor.tiles_used());
        let gear: Vec<_> =
            floor.level.piles.iter().filter(|pile| matches!(pile.items[0], Item::Piece(_))).collect();
        let mut reached = Tiles::from_iter([terrain.entrance]);
        let mut ring = reached.clone();
        while !reached.contains(gear[0].at) {
            let beside: Tiles = ring.points().flat_map(|at| Dir::ALL.map(|dir| at + dir)).collect();
            ring = beside & &terrain.open & &!&reached;
            reached |= &ring;
        }
        let is_free = |at| {
            let is_taken = used.contains(&at) || Some(at) == terrain.stairs;
            terrain.room_of(at).is_some() && !is_taken && at.chebyshev(terrain.entrance) >= 7
        };
        gear.len() == 1
            && upgrades.contains(&gear[0].items[0])
            && terrain.open.points().filter(|&at| !reached.contains(at)).all(|at| !is_free(at))
    });
    assert_odds(sample(1..=1).map(|floor| floor.items().any(|item| item == upgrades[0])), 50.0);
}

#[test]
fn monsters_grow_in_number_with_depth() {
    assert_on(2..=19, |floor| {
        let number = usize::from(floor.number);
        let dealt = [4, 5, 7, 9, 11, 12, 13, 14, 15, 15, 16, 16, 17, 17, 18, 18, 19, 19][number - 2];
        let least = dealt + guards(floor);
        let topped_up = if number <= 4 { 2 } else { 0 };
        let count =
            floor.level.monsters.len() - floor.count(MonsterKind::Orc) - floor.count(MonsterKind::Mimic);
        (least..=least + 3 + topped_up).contains(&count)
    });
}

#[test]
fn plague_rats_nest_three_to_five_to_a_room() {
    assert_on(2..=4, |floor| {
        let past_the_guards = &floor.level.monsters[guards(floor)..];
        let rats = past_the_guards.iter().filter(|monster| monster.kind == MonsterKind::PlagueRat);
        let in_room = |room: &Rect| rats.clone().filter(|rat| room.contains(rat.at)).count();
        floor.terrain().rooms.iter().all(|room| matches!(in_room(room), 0 | 3..=5))
    });
}

#[test]
fn each_pack_of_orcs_is_three_to_five_awake_in_one_roomy_room() {
    assert_on(1..=20, |floor| {
        let orcs = floor.level.monsters.iter().filter(|monster| monster.kind == MonsterKind::Orc);
        orcs.clone().all(|orc| {
            let camp = floor.terrain().rooms.iter().find(|room| room.contains(orc.at)).unwrap();
            let mut pack = orcs.clone().filter(|other| other.pack == orc.pack);
            (3..=5).contains(&pack.clone().count())
                && pack.all(|other| camp.contains(other.at) && !other.asleep)
                && camp.width * camp.height >= 18
                && !camp.contains(floor.terrain().entrance)
        })
    });
    let has_pack = |floor: &Floor, pack| floor.level.monsters.iter().any(|monster| monster.pack == pack);
    for (numbers, pack, percent) in [(1..=7, 1, 0.0), (8..=19, 1, 50.0), (1..=13, 2, 0.0), (14..=19, 2, 40.0)]
    {
        assert_odds(sample(numbers).map(|floor| has_pack(floor, pack)), percent);
    }
}

#[test]
fn a_mimic_takes_the_place_of_one_of_two_to_four_chests() {
    assert_on(1..=19, |floor| {
        let hoarded = usize::from(floor.number > 1);
        (2..=4).contains(&(floor.chests().count() - hoarded + floor.count(MonsterKind::Mimic)))
    });
    assert_odds(sample(2..=19).map(|floor| floor.count(MonsterKind::Mimic) == 1), 55.0);
}

#[test]
fn a_hoard_is_rich_and_guarded_in_proportion_and_off_the_way() {
    assert_on(2..=19, |floor| {
        let (room, number, depth) = (floor.hoard(), usize::from(floor.number), 5 * u32::from(floor.number));
        let gold = floor.level.piles.iter().filter(|pile| {
            let is_rich =
                matches!(pile.items[..], [Item::Gold(gold)] if (12 + depth..=30 + depth).contains(&gold));
            is_rich && pile.holder == Holder::Ground && room.contains(pile.at)
        });
        let inmates = floor.level.monsters.iter().filter(|monster| room.contains(monster.at));
        floor.level.piles[0].holder == Holder::Chest
            && gold.count() >= 2 + number.min(10) / 2
            && inmates.count() >= guards(floor)
            && !room.contains(floor.terrain().entrance)
            && !room.contains(floor.terrain().stairs.unwrap())
    });
}

#[test]
fn a_hoard_takes_a_spare_hall_seven_times_in_ten() {
    let has_spare_hall = |floor: &&Floor| {
        let (terrain, stairs) = (floor.terrain(), floor.terrain().stairs.unwrap());
        terrain
            .rooms
            .iter()
            .any(|&room| is_hall(room) && !room.contains(stairs) && !room.contains(terrain.entrance))
    };
    assert_odds(sample(2..=19).filter(has_spare_hall).map(|floor| is_hall(floor.hoard())), 70.0);
}

#[test]
fn the_last_floor_has_the_warden_four_others_two_chests_and_nothing_else() {
    assert_on(20..=20, |floor| {
        let rarities =
            [MonsterKind::Warden, MonsterKind::Orc, MonsterKind::Mimic].map(|kind| floor.count(kind));
        (floor.level.monsters.len(), rarities) == (5, [1, 0, 0])
            && (floor.level.piles.len(), floor.chests().count()) == (2, 2)
            && floor.place.relics.is_empty()
            && floor.level.vendor.is_none()
    });
}

#[test]
fn the_vendor_never_stands_by_a_doorway() {
    assert_on(5..=19, |floor| {
        let is_corridor = |at| floor.terrain().open.contains(at) && floor.terrain().room_of(at).is_none();
        floor.level.vendor.iter().all(|vendor| !Dir::ALL.into_iter().any(|dir| is_corridor(vendor.at + dir)))
    });
}

#[test]
fn the_vendor_is_likelier_the_deeper_you_go() {
    for (numbers, mean) in [(1..=4, 0.0), (5..=9, 11.0), (10..=14, 26.0), (15..=19, 41.0)] {
        assert_odds(sample(numbers).map(|floor| floor.level.vendor.is_some()), mean);
    }
}

#[test]
fn every_monster_potion_scroll_and_piece_of_gear_occurs() {
    let (mut kinds, mut consumables, mut gear) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for floor in sample(1..=20) {
        kinds.extend(floor.level.monsters.iter().map(|monster| monster.kind));
        floor.items().for_each(|item| match item {
            Item::Gold(_) => {}
            Item::Consumable(kind) => _ = consumables.insert(kind),
            Item::Piece(piece) => _ = gear.insert(piece.gear),
        });
    }
    assert_eq!(kinds, Ruleset::Classic.monsters().collect());
    assert_eq!(consumables, Consumable::all().collect());
    assert_eq!(gear, Ruleset::Classic.gear().filter(|gear| gear.spec().tier > 0).collect());
}

#[test]
fn over_many_runs_each_magical_piece_is_made_exactly_once() {
    let mut dungeon = Dungeon::new(1, Ruleset::Classic);
    let mut place = Place::new(game(1).nth(13).unwrap().place.terrain);
    for run in 0..400 {
        dungeon.runs = run;
        populate(&mut dungeon.run_dice("life", 14), 14, &mut place, &mut dungeon.made);
    }
    let mut made: Vec<Piece> = place.relics.iter().map(|relic| relic.1).collect();
    made.sort_by_key(|piece| piece.gear);
    assert!(made.into_iter().eq(Ruleset::Classic.gear().filter(|gear| gear.is_magical()).map(Piece::plain)));
}

#[test]
fn a_corpse_and_relics_move_things_aside_and_change_nothing_else() {
    for floor in sample(1..=20).take(200) {
        let (under_corpse, under_relic) = (floor.level.monsters[0].at, floor.level.piles.last().unwrap().at);
        let mut place = Place::new(floor.terrain().clone());
        place.corpse = Some(Corpse { at: under_corpse, items: vec![Item::Gold(1)] });
        place.relics.push((under_relic, Piece::plain(Gear::Rapier)));
        let mut dice = Dungeon::new(floor.seed, Ruleset::Classic).run_dice("life", floor.number);
        let mut every_piece = u64::MAX;
        let mut level = populate(&mut dice, floor.number, &mut place, &mut every_piece);

        assert!(level.monsters.iter().all(|monster| ![under_corpse, under_relic].contains(&monster.at)));
        assert!(level.piles.iter().all(|pile| ![under_corpse, under_relic].contains(&pile.at)));
        level.monsters[0].at = under_corpse;
        level.piles.last_mut().unwrap().at = under_relic;
        assert_eq!((&level.monsters, &level.piles), (&floor.level.monsters, &floor.level.piles));
        let stocks = [&level, &floor.level].map(|level| level.vendor.as_ref().map(|vendor| &vendor.stock));
        assert_eq!(stocks[0], stocks[1]);
    }
}
