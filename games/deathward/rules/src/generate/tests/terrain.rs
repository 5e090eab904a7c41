use super::{assert_odds, assert_on, is_hall, sample};
use crate::content::{MonsterKind, Trap};
use stairwell_grid::{Point, Rect};

#[test]
fn the_stairs_and_every_other_tile_can_be_reached_past_the_vendor() {
    assert_on(1..=20, |floor| {
        let mut open = floor.terrain().open.clone();
        floor.level.vendor.iter().for_each(|vendor| open.remove(vendor.at));
        open.region_of(floor.terrain().entrance) == open
            && floor.terrain().stairs.map(|at| open.contains(at)) == (floor.number < 20).then_some(true)
    });
}

#[test]
fn a_wall_stands_round_the_map_and_between_rooms() {
    assert_on(1..=20, |floor| {
        let (open, rooms) = (&floor.terrain().open, &floor.terrain().rooms);
        open.points().all(|at| Rect::new(1, 1, 62, 38).contains(at))
            && rooms
                .iter()
                .all(|room| rooms.iter().filter(|other| other.overlaps(room.grown(1))).count() == 1)
    });
}

#[test]
fn a_floor_nearly_always_gets_nine_rooms_and_one_more_for_each_floor_to_five() {
    let wanted = |number: u8| 9 + usize::from(number.min(5));
    assert_on(1..=20, |floor| (9..=wanted(floor.number)).contains(&floor.terrain().rooms.len()));
    let short = sample(1..=20).filter(|floor| floor.terrain().rooms.len() < wanted(floor.number));
    assert!(short.count() < 20);
}

#[test]
fn two_floors_in_five_have_no_hall_and_one_in_five_has_two() {
    // The largest ordinary room is the size of the smallest hall, which moves these by about a point.
    let halls =
        sample(1..=19).map(|floor| floor.terrain().rooms[..2].iter().filter(|&&room| is_hall(room)).count());
    assert_odds(halls.clone().map(|count| count == 0), 40.0);
    assert_odds(halls.map(|count| count == 2), 20.0);
}

#[test]
fn the_entrance_is_the_centre_of_the_small_room_nearest_the_top_left() {
    assert_on(1..=20, |floor| {
        let (rooms, entrance) = (&floor.terrain().rooms, floor.terrain().entrance);
        let mut others = rooms.iter().filter(|&&room| !is_hall(room)).map(|room| room.centre());
        rooms.iter().any(|room| room.centre() == entrance && room.width <= 14 && room.height <= 9)
            && others.all(|at| at.x + at.y >= entrance.x + entrance.y)
    });
}

#[test]
fn the_stairs_are_in_another_quarter_and_half_the_time_in_the_opposite_one() {
    let crossings = |entrance: Point, stairs: Point| {
        u8::from((entrance.x < 32) != (stairs.x < 32)) + u8::from((entrance.y < 20) != (stairs.y < 20))
    };
    assert_on(1..=19, |floor| crossings(floor.terrain().entrance, floor.terrain().stairs.unwrap()) > 0);
    let stones = sample(1..=19).map(|floor| floor.terrain());
    assert_odds(stones.map(|terrain| crossings(terrain.entrance, terrain.stairs.unwrap()) == 2), 50.0);
}

#[test]
fn traps_grow_in_number_with_depth() {
    assert_on(1..=20, |floor| {
        let least = 3 + usize::from(floor.number / 2);
        (if floor.number == 20 { 4..=4 } else { least..=least + 2 }).contains(&floor.terrain().traps.len())
    });
}

#[test]
fn darts_and_pits_are_twice_as_common_as_the_other_traps() {
    for (kind, weight) in
        [(Trap::Dart, 2), (Trap::Pit, 2), (Trap::Gas, 1), (Trap::Alarm, 1), (Trap::Glyph, 1)]
    {
        let traps = sample(1..=20).flat_map(|floor| &floor.terrain().traps);
        assert_odds(traps.map(|trap| trap.1 == kind), f64::from(weight) * 100.0 / 7.0);
    }
}

#[test]
fn the_warden_stands_clear_between_four_pillars() {
    assert_on(20..=20, |floor| {
        let (terrain, warden) = (floor.terrain(), floor.level.monsters[0]);
        let arena = terrain.rooms[usize::from(terrain.room_of(warden.at).unwrap())];
        let (left, right, top, bottom) = (arena.x + 2, arena.right() - 3, arena.y + 2, arena.bottom() - 3);
        let pillars =
            [(left, top), (right, top), (left, bottom), (right, bottom)].map(|(x, y)| Point::new(x, y));
        (warden.kind, warden.at) == (MonsterKind::Warden, arena.centre())
            && is_hall(arena)
            && Rect::around(warden.at, 1).points().all(|at| terrain.open.contains(at))
            && arena.points().filter(|&at| !terrain.open.contains(at)).eq(pillars)
    });
}
