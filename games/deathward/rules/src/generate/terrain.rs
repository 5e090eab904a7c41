//! Generates a floor: its rooms, then its entrance, its stairs or arena, and its traps.

use super::spots::Spots;
use super::{rooms, try_weighted, weighted};
use crate::content::FLOORS;
use crate::content::dungeon::{PILLAR_INSET, STAIRS_QUARTERS, TRAPS, trap_count};
use crate::{Terrain, Tiles};
use stairwell_grid::{Dice, Point, Rect};

pub fn terrain_of(dice: &mut Dice, floor: u8) -> Terrain {
    let mut rooms = rooms::halls(dice, floor);
    let halls = rooms.len();
    rooms::fill_up(dice, floor, &mut rooms);
    let open = rooms::dig_corridors(dice, &rooms) | &rooms::tiles_of(&rooms);

    let ordinary_centres = rooms[halls..].iter().map(|room| room.centre());
    let entrance = ordinary_centres.min_by_key(|at| at.x + at.y).unwrap_or(rooms[0].centre());
    let stairs = (floor < FLOORS).then(|| place_stairs(dice, &rooms, entrance));
    let mut terrain = Terrain { open, rooms, entrance, stairs, traps: Vec::new(), landscape: None };
    if let Some(arena) = arena(&terrain) {
        pillars(arena).into_iter().for_each(|pillar| terrain.open.remove(pillar));
    }

    let mut spots = Spots::of(&terrain);
    for _ in 0..trap_count(floor).roll(dice) {
        let trap = weighted(dice, TRAPS);
        terrain.traps.extend(spots.take(dice, Tiles::BOUNDS).map(|at| (at, trap)));
    }
    terrain
}

pub fn place_stairs(dice: &mut Dice, rooms: &[Rect], entrance: Point) -> Point {
    let middle = Tiles::BOUNDS.centre();
    let quarter_of = |at: Point| {
        ((at.x < middle.x) != (entrance.x < middle.x), (at.y < middle.y) != (entrance.y < middle.y))
    };
    let centres = rooms.iter().map(|room| room.centre());
    let centres_in = |quarter| centres.clone().filter(move |&at| quarter_of(at) == quarter);
    let quarters = STAIRS_QUARTERS.into_iter().filter(|&(quarter, _)| centres_in(quarter).next().is_some());
    let chosen = try_weighted(dice, quarters).and_then(|quarter| dice.pick(centres_in(quarter)));
    chosen.or_else(|| centres.max_by_key(|at| at.squared_distance(entrance))).unwrap_or(entrance)
}

/// The Warden's room, on the floor that has no stairs down.
pub fn arena(terrain: &Terrain) -> Option<Rect> {
    let rooms = terrain.rooms.iter().copied().filter(|room| !room.contains(terrain.entrance));
    rooms.filter(|_| terrain.stairs.is_none()).max_by_key(|&room| area(room))
}

pub fn area(room: Rect) -> i16 {
    room.width * room.height
}

/// The arena is no smaller than a hall, so these stand well clear of its centre.
fn pillars(arena: Rect) -> [Point; 4] {
    let inner = arena.grown(-PILLAR_INSET);
    let (right, bottom) = (inner.right() - 1, inner.bottom() - 1);
    [(inner.x, inner.y), (right, inner.y), (inner.x, bottom), (right, bottom)].map(|(x, y)| Point::new(x, y))
}
