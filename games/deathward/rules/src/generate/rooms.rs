//! Where a floor's rooms lie, and the corridors between them.
//!
//! Invariant: a wall stands between any two rooms and round the map, and every room is joined to the first.

use super::weighted;
use crate::Tiles;
use crate::content::FLOORS;
use crate::content::dungeon::{HALL, HALL_COUNTS, LOOPS, ROOM_SIZES, ROOM_TRIES, Size, room_count};
use stairwell_grid::{Dice, Point, Rect};

pub const INTERIOR: Rect = Tiles::BOUNDS.grown(-1);
/// The map is split into these for its halls, so that they lie apart.
const CELLS: Rect = Rect::new(0, 0, 3, 2);

pub fn halls(dice: &mut Dice, floor: u8) -> Vec<Rect> {
    let count = if floor == FLOORS { 1 } else { weighted(dice, HALL_COUNTS) };
    let mut cells: Vec<Point> = Vec::new();
    for _ in 0..count {
        let apart = CELLS.points().filter(|&cell| cells.iter().all(|other| other.manhattan(cell) > 1));
        cells.extend(dice.pick(apart));
    }
    cells.into_iter().map(|cell| room_in(dice, HALL, area_of(cell))).collect()
}

/// Excludes the wall on its right and below it.
fn area_of(cell: Point) -> Rect {
    let (width, height) = ((INTERIOR.width + 1) / CELLS.width, (INTERIOR.height + 1) / CELLS.height);
    Rect::new(INTERIOR.x + cell.x * width, INTERIOR.y + cell.y * height, width - 1, height - 1)
}

/// Adds ordinary rooms until the floor has its share, or the tries run out.
pub fn fill_up(dice: &mut Dice, floor: u8, rooms: &mut Vec<Rect>) {
    for _ in 0..ROOM_TRIES {
        if rooms.len() == room_count(floor) {
            return;
        }
        let size = weighted(dice, ROOM_SIZES);
        let room = room_in(dice, size, INTERIOR);
        if !rooms.iter().any(|other| other.overlaps(room.grown(1))) {
            rooms.push(room);
        }
    }
}

pub fn room_in(dice: &mut Dice, size: Size, area: Rect) -> Rect {
    let (width, height) = (size.width.roll(dice) as i16, size.height.roll(dice) as i16);
    let corner = dice.point_in(Rect::new(area.x, area.y, area.width - width + 1, area.height - height + 1));
    Rect::new(corner.x, corner.y, width, height)
}

pub fn tiles_of(rooms: &[Rect]) -> Tiles {
    let mut tiles = Tiles::EMPTY;
    rooms.iter().for_each(|&room| tiles.fill(room));
    tiles
}

/// A chain of corridors through the middles of all the rooms, and a few more for loops.
pub fn dig_corridors(dice: &mut Dice, rooms: &[Rect]) -> Tiles {
    let mut open = Tiles::EMPTY;
    let centres: Vec<Point> = rooms.iter().map(|room| room.centre()).collect();
    let (mut from, mut unjoined) = (centres[0], centres[1..].to_vec());
    while let Some(nearest) = (0..unjoined.len()).min_by_key(|&index| unjoined[index].squared_distance(from))
    {
        let to = unjoined.remove(nearest);
        join(dice, &mut open, from, to);
        from = to;
    }
    for _ in 0..LOOPS {
        let from = dice.choose(&centres);
        if let Some(&to) = dice.pick(centres.iter().filter(|&&to| to != from)) {
            join(dice, &mut open, from, to);
        }
    }
    open
}

fn join(dice: &mut Dice, open: &mut Tiles, from: Point, to: Point) {
    let bend = dice.choose(&[Point::new(from.x, to.y), Point::new(to.x, from.y)]);
    open.fill(Rect::spanning(from, bend));
    open.fill(Rect::spanning(bend, to));
}
