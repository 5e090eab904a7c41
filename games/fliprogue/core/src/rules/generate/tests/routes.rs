//! The shape of a floor, and the ways across it.

use super::*;
use strum::IntoEnumIterator;

#[test]
fn every_floor_has_one_way_up_and_one_way_down_or_else_the_orb() {
    assert_always(|cut| {
        let Floor { up, down, number, items, .. } = &cut.floor;
        let orbs = items.iter().filter(|loot| loot.item == Item::Orb).map(|loot| loot.at);
        cut.tiles(Terrain::StairsUp).eq([*up])
            && cut.tiles(Terrain::StairsDown).eq((*number < FLOORS).then_some(*down))
            && orbs.eq((*number == FLOORS).then_some(*down))
    });
}

#[test]
fn the_stairs_are_at_opposite_ends_and_off_the_edges_of_their_rooms() {
    assert_always(|cut| {
        let holds = |room, at| cut.room(room).grown(-1).contains(at);
        holds(Room::A, cut.floor.up) && (holds(Room::E, cut.floor.down) || holds(Room::F, cut.floor.down))
    });
}

#[test]
fn the_border_is_solid() {
    assert_always(|cut| {
        let mut border = Map::BOUNDS.points().filter(|&at| !Map::BOUNDS.grown(-1).contains(at));
        border.all(|at| cut.floor.map.terrain(at) == Terrain::Wall)
    });
}

#[test]
fn the_stairs_are_joined_by_land_with_no_secret_door_or_grate() {
    assert_always(|cut| cut.walkable().contains(cut.floor.down));
}

#[test]
fn no_statue_chest_or_water_cuts_off_any_land() {
    assert_always(|cut| {
        let walkable = cut.walkable();
        let is_passage = |at| cut.plan.secret_room.is_some_and(|room| room.grown(1).contains(at));
        cut.footing().points().all(|at| walkable.contains(at) || is_passage(at) || cut.is_barred(at))
    });
}

#[test]
fn no_fire_frost_key_or_button_can_close_a_way() {
    for laid in Terrain::iter() {
        let is_open = |stage: &Terrain| stage.is_land() || (laid.is_water() && stage.is_water());
        assert!(laid.stages().iter().skip(1).all(is_open), "{laid:?}");
    }
}

#[test]
fn all_loot_in_the_open_can_be_walked_to() {
    assert_always(|cut| {
        let within_reach = cut.walkable().spread();
        let mut places = cut.floor.items.iter().map(|loot| loot.at);
        places.all(|at| within_reach.contains(at) || cut.is_secret(at) || cut.is_barred(at))
    });
}

#[test]
fn a_grate_has_one_key_or_button_which_is_reached_before_it() {
    assert_always(|cut| {
        let walkable = cut.walkable();
        let keys = cut.floor.items.iter().filter(|loot| loot.item == Item::Key).map(|loot| loot.at);
        let openers: Vec<Point> = keys.chain(cut.tiles(Terrain::Button)).collect();
        openers.len() == cut.count(Terrain::Grate)
            && openers.iter().all(|&at| walkable.contains(at) && cut.room(Room::B).contains(at))
    });
}

#[test]
fn a_secret_room_and_a_vault_are_entered_only_by_their_door_or_grate() {
    assert_always(|cut| {
        [(cut.plan.secret_room, Terrain::HiddenDoor), (cut.plan.vault, Terrain::Grate)].into_iter().all(
            |(annex, way_in)| {
                let Some(annex) = annex else { return cut.count(way_in) == 0 };
                let inside = Point::new(annex.x, annex.y);
                let shut = cut.footing() | cut.floor.map.water();
                let opened = shut.clone() | &cut.tiles(way_in).collect();
                !cut.reach(shut).contains(inside) && cut.reach(opened).contains(inside)
            },
        )
    });
}

#[test]
fn a_door_is_open_on_two_opposite_sides_of_which_one_is_a_room() {
    assert_always(|cut| {
        cut.floor.map.doors().iter().all(|&door| {
            let sides = stairwell_grid::Dir::CARDINAL.map(|side| door + side);
            let open = sides.map(|at| !cut.floor.is_solid(at));
            let rooms = sides.iter().filter(|&&at| cut.plan.rooms.iter().any(|room| room.contains(at)));
            matches!(open, [true, false, true, false] | [false, true, false, true]) && rooms.count() == 1
        })
    });
}

#[test]
fn a_floor_has_one_to_five_plain_doors() {
    assert_always(|cut| (1..=5).contains(&cut.count(Terrain::Door)));
}

#[test]
fn statues_and_chests_stand_clear_of_walls_and_doorways() {
    assert_always(|cut| {
        let chests = cut.floor.items.iter().map(|loot| loot.at).filter(|&at| cut.floor.has_closed_chest(at));
        chests
            .chain(cut.tiles(Terrain::Statue))
            .all(|at| Rect::around(at, 1).points().all(|near| near == at || !cut.floor.is_solid(near)))
    });
}

#[test]
fn deep_water_is_edged_with_puddles() {
    assert_always(|cut| {
        let mut shore = cut.tiles(Terrain::DeepWater).flat_map(|at| Rect::around(at, 1).points());
        shore.all(|at| cut.floor.map.water().contains(at) || cut.floor.map.terrain(at).is_opaque())
    });
}
