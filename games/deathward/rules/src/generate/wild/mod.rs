//! Generates a Wild floor: an arena, or rooms in the region's shapes round a set piece.
//!
//! Invariant: every open tile can be reached from the entrance by steps along rows and columns.

mod arena;
mod furnish;
mod populate;

pub use arena::vendors_place;
pub use populate::populate;

use super::spots::Spots;
use super::terrain::place_stairs;
use super::{rooms, weighted};
use crate::content::bosses::Boss;
use crate::content::dungeon::{CLEARING, ROOM_TRIES, Size, TRAPS};
use crate::content::legend::Mark;
use crate::content::wild::{ROOMS, room_sizes, trap_count};
use crate::content::{Region, SetPiece, Span, TerrainKind};
use crate::landscape::Placement;
use crate::{Dungeon, Terrain, Tiles};
use stairwell_grid::{Dice, Point, Rect};

pub fn terrain_of(dungeon: &Dungeon, floor: u8) -> Terrain {
    let dice = &mut dungeon.terrain_dice(floor);
    if let Some(boss) = Boss::of_floor(floor) {
        return arena::terrain_of(dice, boss);
    }
    let (region, set_piece) = (Region::of(floor), set_piece_of(dungeon, floor));
    let rooms = place_rooms(dice, region, set_piece);
    let paths = rooms::dig_corridors(dice, &rooms);
    let (stage, others) = (rooms[0], &rooms[1..]);

    let centres = others.iter().map(|room| room.centre());
    let entrance = centres.min_by_key(|&at| (stage.grown(CLEARING - 1).contains(at), at.x + at.y));
    let entrance = entrance.unwrap_or(Point::new(stage.x, stage.y));
    let stairs = Some(place_stairs(dice, others, entrance));
    let open = rooms::tiles_of(&rooms) | &paths;
    let mut terrain = Terrain { open, rooms, entrance, stairs, traps: Vec::new(), landscape: None };

    furnish::furnish(dice, region, &mut terrain, &paths);
    let placement = Placement { area: stage.grown(-1), mirrors_x: dice.one_in(2), mirrors_y: dice.one_in(2) };
    stage.points().for_each(|at| terrain.lay(at, None));
    stamp(&mut terrain, set_piece.map(), placement);
    terrain.landscape.get_or_insert_default().set_piece = Some((set_piece, placement));

    let cut_off = terrain.open.clone().without(&terrain.open.region_of(entrance));
    cut_off.points().for_each(|at| terrain.lay_wall(at));
    let mut spots = Spots::of(&terrain);
    for _ in 0..trap_count(floor).roll(dice) {
        let trap = weighted(dice, TRAPS);
        terrain.traps.extend(spots.take(dice, Tiles::BOUNDS).map(|at| (at, trap)));
    }
    terrain
}

/// A region's are dealt to its floors without repeats.
fn set_piece_of(dungeon: &Dungeon, floor: u8) -> SetPiece {
    let region = Region::of(floor);
    let mut deck = region.set_pieces().to_vec();
    dungeon.stone_dice("set pieces", region as u8).shuffle(&mut deck);
    deck[usize::from(floor - region.floors().start())]
}

/// The first is the set piece's, with its ring of floor.
fn place_rooms(dice: &mut Dice, region: Region, set_piece: SetPiece) -> Vec<Rect> {
    let (width, height) = (set_piece.map()[0].len() as u16 + 2, set_piece.map().len() as u16 + 2);
    let stage = Size { width: Span(width, width), height: Span(height, height) };
    let mut rooms = vec![rooms::room_in(dice, stage, rooms::INTERIOR)];
    for _ in 0..ROOM_TRIES {
        let size = weighted(dice, room_sizes(region));
        let room = rooms::room_in(dice, size, rooms::INTERIOR);
        if !rooms.iter().any(|other| other.overlaps(room.grown(2))) {
            rooms.push(room);
        }
        if rooms.len() == ROOMS {
            break;
        }
    }
    rooms
}

/// Cuts a drawn map into the stone. What lives and lies in it is dealt with each life.
fn stamp(terrain: &mut Terrain, map: &'static [&'static str], placement: Placement) {
    for (at, mark) in placement.marks(map) {
        terrain.lay(at, None);
        match mark {
            Mark::Wall => terrain.lay_wall(at),
            Mark::Terrain(kind) => terrain.lay(at, Some(kind)),
            Mark::Monster(kind) if kind.breed().swims => terrain.lay(at, Some(TerrainKind::Water)),
            Mark::Stairs => terrain.stairs = Some(at),
            Mark::Trap(trap) => terrain.traps.push((at, trap)),
            Mark::Floor | Mark::Monster(_) | Mark::Guard | Mark::Gold | Mark::Chest | Mark::Restorative => {}
        }
    }
}
