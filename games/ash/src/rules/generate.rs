//! Builds floors.
//!
//! Invariant: a floor depends on the seed and its number alone, never on what was
//! played before it. Layout and life roll their own dice, so a change to what lives
//! on a floor cannot move its walls.

use super::Tiles;
use super::floor::{Enemy, Floor, Item};
use crate::content::{
    ENEMY_COUNT, ENEMY_HP, LOOT_PER_FLOOR, MOST_ENEMIES, ROOM_HEIGHT, ROOM_WIDTH, ROOMS, Species,
    WRAITH_ONE_IN,
};
use stairwell_grid::{Dice, Point, Rect};

/// The map without its border, which is always wall.
pub const INTERIOR: Rect = Tiles::BOUNDS.grown(-1);

/// How many rooms are tried at random before every place is searched for the smallest.
const RANDOM_TRIES: u32 = 40;

/// A floor, and the tile on which the hero arrives.
pub fn floor(seed: u64, number: u16) -> (Floor, Point) {
    let mut layout = Dice::stream(seed, "layout", number.into());
    let rooms = rooms(&mut layout);
    let start = rooms[0].centre();
    let mut floor = Floor {
        number,
        open: dig(&rooms, &mut layout),
        seen: Tiles::EMPTY,
        stairs: rooms[rooms.len() - 1].centre(),
        enemies: Vec::new(),
        items: Vec::new(),
    };
    populate(&mut floor, &rooms[1..], &mut Dice::stream(seed, "life", number.into()));
    floor.reveal_around(start);
    (floor, start)
}

pub fn rooms(dice: &mut Dice) -> Vec<Rect> {
    let mut rooms = Vec::with_capacity(*ROOMS.end());
    while rooms.len() < *ROOMS.end() {
        match another_room(&rooms, dice) {
            Some(room) => rooms.push(room),
            None if ROOMS.contains(&rooms.len()) => break,
            None => rooms.clear(),
        }
    }
    rooms
}

/// A room that touches none of `rooms`, if any fits.
fn another_room(rooms: &[Rect], dice: &mut Dice) -> Option<Rect> {
    let fits = |room: &Rect| rooms.iter().all(|other| !other.grown(1).overlaps(*room));
    (0..RANDOM_TRIES).map(|_| random_room(dice)).find(fits).or_else(|| {
        let (width, height) = (*ROOM_WIDTH.start(), *ROOM_HEIGHT.start());
        dice.pick(corners(width, height).points().map(|at| Rect::new(at.x, at.y, width, height)).filter(fits))
    })
}

fn random_room(dice: &mut Dice) -> Rect {
    let (width, height) = (dice.roll(ROOM_WIDTH), dice.roll(ROOM_HEIGHT));
    let corner = dice.point_in(corners(width, height));
    Rect::new(corner.x, corner.y, width, height)
}

/// Where the top left tile of a room of this size may lie.
fn corners(width: i16, height: i16) -> Rect {
    Rect { width: INTERIOR.width - width + 1, height: INTERIOR.height - height + 1, ..INTERIOR }
}

/// The rooms, and a corridor with one bend from each to the next.
fn dig(rooms: &[Rect], dice: &mut Dice) -> Tiles {
    let mut open = Tiles::EMPTY;
    rooms.iter().for_each(|&room| open.fill(room));
    for pair in rooms.windows(2) {
        let (from, to) = (pair[0].centre(), pair[1].centre());
        let bend = if dice.one_in(2) { Point::new(to.x, from.y) } else { Point::new(from.x, to.y) };
        open.fill(Rect::spanning(from, bend));
        open.fill(Rect::spanning(bend, to));
    }
    open
}

/// Puts each enemy and item on a tile of its own in one of `rooms`.
fn populate(floor: &mut Floor, rooms: &[Rect], dice: &mut Dice) {
    let mut taken = Tiles::from_iter([floor.stairs]);
    // Even the fewest and smallest rooms have five times the tiles needed, so this ends.
    let mut vacant_tile = |dice: &mut Dice| loop {
        let room = rooms[dice.below(rooms.len() as u32) as usize];
        let at = dice.point_in(room);
        if !taken.contains(at) {
            taken.insert(at);
            return at;
        }
    };
    for _ in 0..ENEMY_COUNT.on(floor.number).min(MOST_ENEMIES) {
        let species = if dice.one_in(WRAITH_ONE_IN) { Species::Wraith } else { Species::Rat };
        floor.enemies.push(Enemy { species, at: vacant_tile(dice), hp: ENEMY_HP.on(floor.number) });
    }
    floor.items.extend(LOOT_PER_FLOOR.map(|loot| Item { loot, at: vacant_tile(dice) }));
}
