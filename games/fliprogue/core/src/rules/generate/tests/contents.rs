//! What a floor holds, and what that may depend on.

use super::*;
use crate::content::dungeon::Special;
use crate::content::*;
use crate::rules::generate;
use std::collections::BTreeSet;
use strum::{IntoEnumIterator, VariantArray};

#[test]
fn every_floor_is_valid_and_within_its_capacities() {
    assert_always(|Cut { floor, .. }| {
        floor.is_valid()
            && floor.monsters.len() <= MAX_MONSTERS
            // Were one of these full, something might have been left out.
            && floor.map.doors().len() < MAX_DOORS
            && floor.items.len() < MAX_ITEMS
            && floor.traps.len() <= MAX_TRAPS
    });
}

#[test]
fn a_floor_is_the_same_whatever_was_cut_before_it() {
    let (mut floor, mut scratch) = (Floor::EMPTY, Scratch::EMPTY);
    for fresh in all_floors() {
        generate::floor(
            &mut floor,
            &mut scratch,
            fresh.seed,
            fresh.floor.number,
            fresh.ruleset,
            fresh.ruleset.rules(fresh.ruleset.newest_revision()),
            Class::Ranger,
        );
        let is_same = has_same_ground_and_life(&floor, &fresh.floor)
            && (&floor.items, &floor.traps) == (&fresh.floor.items, &fresh.floor.traps);
        assert!(is_same, "{}", fresh.listing());
    }
}

#[test]
fn only_a_ranger_finds_arrows_and_knows_traps_and_the_class_changes_nothing_else() {
    assert_always(|Cut { seed, ruleset, floor: rangers, .. }| {
        [Class::Warrior, Class::Mage].into_iter().all(|class| {
            let floor = Cut::new(*seed, rangers.number, *ruleset, class).floor;
            let shared = rangers.items.iter().filter(|loot| !matches!(loot.item, Item::Arrows(_)));
            let traps = floor.traps.iter().map(|set| (set.trap, set.at, !set.known));
            has_same_ground_and_life(&floor, rangers)
                && floor.items.iter().eq(shared)
                && traps.eq(rangers.traps.iter().map(|set| (set.trap, set.at, set.known)))
                && rangers.traps.iter().all(|set| set.known)
        })
    });
}

fn has_same_ground_and_life(one: &Floor, other: &Floor) -> bool {
    Map::BOUNDS.points().all(|at| one.map.terrain(at) == other.map.terrain(at))
        && (one.up, one.down, &one.monsters) == (other.up, other.down, &other.monsters)
}

#[test]
fn no_monster_starts_on_stairs_or_within_two_tiles_of_the_way_up() {
    assert_always(|Cut { floor, .. }| {
        floor.monsters.iter().all(|monster| monster.at.chebyshev(floor.up) > 2 && monster.at != floor.down)
    });
}

#[test]
fn traps_lie_on_bare_floor_and_under_nothing() {
    assert_always(|Cut { floor, .. }| {
        floor
            .traps
            .iter()
            .all(|set| floor.map.terrain(set.at) == Terrain::Floor && floor.item_at(set.at).is_none())
    });
}

#[test]
fn packs_are_numbered_from_one_and_are_of_one_species() {
    assert_always(|Cut { floor, .. }| {
        floor.monsters.iter().all(|one| {
            (1..Monster::PACKS).contains(&one.pack)
                && floor.monsters.iter().all(|other| other.pack != one.pack || other.species == one.species)
        })
    });
}

#[test]
fn the_spawn_table_is_rolled_five_to_eight_times_and_once_more_every_third_floor() {
    assert_always(|cut| {
        let is_rolled = |it: &&Monster| {
            !matches!(it.species, Species::Eel | Species::Lurker)
                && it.species.elite().is_none()
                && !cut.is_secret(it.at)
                && !cut.is_barred(it.at)
        };
        let packs: BTreeSet<u8> = cut.floor.monsters.iter().filter(is_rolled).map(|it| it.pack).collect();
        let has_nest = cut.plan.special == Some(Special::Nest) && (7..=12).contains(&cut.floor.number);
        let rolls = packs.len() - usize::from(has_nest) - usize::from(cut.floor.number - 1) / 3;
        (5..=8).contains(&rolls) || cut.floor.monsters.len() == MAX_MONSTERS
    });
}

#[test]
fn eels_come_three_or_four_to_a_pool_and_lurkers_hide_in_cover() {
    assert_always(|cut| {
        let is_cover = |at| matches!(cut.floor.map.terrain(at), Terrain::Grass | Terrain::Puddle);
        matches!(cut.monsters(Species::Eel).count(), 0 | 3 | 4)
            && cut.monsters(Species::Lurker).all(|lurker| lurker.hidden && is_cover(lurker.at))
    });
}

#[test]
fn a_secret_room_holds_gold_and_a_potion_or_scroll_and_a_guard_fits_the_depth() {
    assert_always(|cut| {
        let Floor { number, items, monsters, .. } = &cut.floor;
        let hoard: Vec<Item> = items.iter().filter(|it| cut.is_secret(it.at)).map(|it| it.item).collect();
        let is_stocked = matches!(
            hoard[..],
            [Item::Gold(gold), Item::Potion(_) | Item::Scroll(_), ..] if gold == 8 + number
        );
        let guard = match number {
            _ if cut.plan.has_moat => None,
            ..4 => None,
            4..7 => Some(Species::Goblin),
            7..13 => Some(Species::Archer),
            13.. => Some(Species::Ogre),
        };
        is_stocked == cut.plan.secret_room.is_some()
            && monsters.iter().filter(|it| cut.is_secret(it.at)).all(|it| Some(it.species) == guard)
    });
}

#[test]
fn a_vault_holds_a_true_chest() {
    assert_always(|cut| {
        cut.plan.vault.is_none_or(|it| cut.floor.item_at(it.centre()) == Some(Item::Chest { mimic: false }))
    });
}

#[test]
fn a_special_floor_has_what_it_is_named_for() {
    assert_always(|cut| {
        let laid = || cut.floor.traps.iter().filter(|set| Some(set.at) != cut.plan.ice_trap);
        let traps = |trap| laid().filter(|set| set.trap == trap).count();
        let is_trapworks = traps(Trap::Arrow) == 2 && traps(Trap::Snare) == 2;
        match cut.plan.special {
            None => true,
            Some(Special::Flooded) => cut.plan.pool.is_some(),
            Some(Special::Trapworks) => is_trapworks,
            Some(Special::Maze) => is_trapworks && cut.is_maze(),
            Some(Special::Shrine) => {
                cut.count(Terrain::Statue) == 2
                    && cut.tiles(Terrain::Statue).any(|at| cut.room(Room::G).contains(at))
            }
            Some(Special::Nest) => {
                let nested =
                    cut.monsters(Species::Bat).filter(|it| !it.asleep && cut.room(Room::C).contains(it.at));
                nested.count() >= 3 || !(7..=12).contains(&cut.floor.number)
            }
        }
    });
}

#[test]
fn every_kind_of_thing_is_found_somewhere() {
    let mut items = vec![Item::Ration, Item::Gear, Item::Key, Item::Orb, Item::Arrows(3), Item::Arrows(4)];
    items.extend([true, false].map(|mimic| Item::Chest { mimic }));
    items.extend(Potion::iter().map(Item::Potion));
    items.extend(Scroll::iter().map(Item::Scroll));
    items.extend(Charm::iter().map(Item::charm));
    for wand in Wand::iter() {
        items.extend((1..=wand.max_charges()).map(|charges| Item::Wand { wand, charges }));
    }
    for missile in Missile::iter() {
        items.extend((3..=8).map(|count| Item::Missiles { missile, count }));
    }
    let (mut species, mut traps, mut ground) =
        (Species::VARIANTS.to_vec(), Trap::VARIANTS.to_vec(), Terrain::VARIANTS.to_vec());
    ground.retain(|&terrain| terrain <= Terrain::Ice);
    for cut in floors_under(Ruleset::Wild).take(FEWEST_SEEDS as usize * usize::from(FLOORS)) {
        items.retain(|&item| cut.floor.items.iter().all(|loot| loot.item != item));
        species.retain(|&kind| cut.monsters(kind).next().is_none());
        traps.retain(|&trap| cut.floor.traps.iter().all(|set| set.trap != trap));
        ground.retain(|&terrain| cut.count(terrain) == 0);
    }
    assert_eq!((items, traps), (vec![], vec![]));
    // These come only of play.
    assert_eq!((species, ground), (vec![Species::Mimic, Species::Warden], vec![]));
}
