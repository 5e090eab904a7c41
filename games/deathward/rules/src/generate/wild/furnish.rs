//! Gives each region's rooms their shapes and their terrain.
//!
//! Invariant: nothing that blocks a step is put on `paths`, which join the middles of all rooms.

use crate::content::wild::{BRAZIERS, DOOR_CHANCE, ISLAND_CHANCE, POOL_CHANCE};
use crate::content::{Region, TerrainKind};
use crate::generate::rooms::{INTERIOR, tiles_of};
use crate::{Terrain, Tiles};
use stairwell_grid::{Dice, Dir, Point, Rect};

/// Between pillars, and between the walls of cells.
const BAY: i16 = 3;
const SMALLEST_HALL: Point = Point::new(7, 6);
const SMALLEST_CELL_BLOCK: Point = Point::new(8, 8);

struct Furnisher<'a> {
    dice: &'a mut Dice,
    terrain: &'a mut Terrain,
    paths: &'a Tiles,
}

/// The first room is left bare, for the set piece.
pub fn furnish(dice: &mut Dice, region: Region, terrain: &mut Terrain, paths: &Tiles) {
    let rooms = terrain.rooms.clone();
    let corridors = paths.clone().without(&tiles_of(&rooms));
    let mut furnisher = Furnisher { dice, terrain, paths };
    for &room in &rooms[1..] {
        match region {
            Region::Undercroft => furnisher.pillared_hall(room),
            Region::Caves => furnisher.cave(room),
            Region::Ossuary => furnisher.island_or_crypt(room),
            Region::Gaol => furnisher.cell_block(room),
        }
    }
    match region {
        Region::Undercroft | Region::Gaol => furnisher.hang_doors(&rooms, &corridors),
        Region::Caves => furnisher.roughen(&corridors),
        Region::Ossuary => furnisher.span_gulf(&rooms, &corridors),
    }
}

impl Furnisher<'_> {
    fn pillared_hall(&mut self, room: Rect) {
        if !fits(SMALLEST_HALL, room) {
            return;
        }
        // Counted from both ends, so that the hall is symmetrical.
        let has_pillar = |from_start: i16, length: i16| {
            let from_end = from_start.min(length - 1 - from_start);
            from_end % BAY == 1 && length - 1 - 2 * from_end != 1
        };
        for at in room.points() {
            if has_pillar(at.x - room.x, room.width) && has_pillar(at.y - room.y, room.height) {
                self.wall(at);
            }
        }
    }

    fn cave(&mut self, room: Rect) {
        let hollow = self.blob(room);
        room.points().filter(|&at| !hollow.contains(at)).for_each(|at| self.wall(at));
        let column = self.dice.point_in(room.grown(-2));
        self.wall(column);
        if self.dice.percent(POOL_CHANCE) {
            let corner = self.dice.point_in(Rect::new(room.x, room.y, room.width / 2, room.height / 2));
            let pool = self.blob(Rect::new(corner.x, corner.y, room.width / 2 + 2, room.height / 2 + 1));
            for at in (pool & &self.terrain.open).points() {
                if room.contains(at) && at != self.terrain.entrance && Some(at) != self.terrain.stairs {
                    self.terrain.lay(at, Some(TerrainKind::Water));
                }
            }
        }
    }

    fn island_or_crypt(&mut self, room: Rect) {
        if !fits(SMALLEST_HALL, room) {
            return;
        }
        let chasm = if self.dice.percent(ISLAND_CHANCE) {
            tiles_of(&[room]).without(&tiles_of(&[room.grown(-1)]))
                | &tiles_of(&[room]).without(&self.blob(room.grown(-1)))
        } else {
            let corner =
                self.dice.point_in(Rect::new(room.x + 1, room.y + 1, room.width - 4, room.height - 3));
            tiles_of(&[Rect::new(corner.x, corner.y, 3, 2)])
        };
        chasm.points().for_each(|at| self.block(at, TerrainKind::Chasm));
    }

    /// A row of cells along the top or the bottom, and braziers in what is left.
    fn cell_block(&mut self, room: Rect) {
        let mut hall = room;
        if fits(SMALLEST_CELL_BLOCK, room) {
            let is_above = self.dice.one_in(2);
            let cells =
                Rect::new(room.x, if is_above { room.y } else { room.bottom() - BAY }, room.width, BAY);
            let front = if is_above { cells.bottom() - 1 } else { cells.y };
            hall = Rect::new(
                room.x,
                if is_above { room.y + BAY } else { room.y },
                room.width,
                room.height - BAY,
            );
            for at in cells.points() {
                match ((at.x - room.x) % BAY, at.y == front) {
                    (0, true) if !self.paths.contains(at) => self.terrain.lay(at, Some(TerrainKind::Door)),
                    (2, _) | (_, true) => self.wall(at),
                    _ => {}
                }
            }
        }
        for _ in 0..BRAZIERS.roll(self.dice) {
            let at = self.dice.point_in(hall.grown(-1));
            if Rect::around(at, 1).points().all(|beside| self.terrain.open.contains(beside)) {
                self.block(at, TerrainKind::Brazier);
            }
        }
    }

    /// Where a corridor meets a room between two walls.
    fn hang_doors(&mut self, rooms: &[Rect], corridors: &Tiles) {
        for at in (tiles_of(rooms).spread() & corridors).points() {
            let [up, right, down, left] = Dir::CARDINAL.map(|dir| self.terrain.open.contains(at + dir));
            let is_doorway = up == down && left == right && up != left;
            let is_alone = Rect::around(at, 2).points().all(|near| !self.terrain.is(TerrainKind::Door, near));
            if is_doorway && is_alone && self.dice.percent(DOOR_CHANCE) {
                self.terrain.lay(at, Some(TerrainKind::Door));
            }
        }
    }

    fn roughen(&mut self, corridors: &Tiles) {
        for at in corridors.points() {
            let beside = at + self.dice.choose(&Dir::CARDINAL);
            if INTERIOR.contains(beside) && !self.terrain.open.contains(beside) {
                self.terrain.lay(beside, None);
            }
        }
    }

    /// Hollows the rock beside the corridors of one part of the floor, which leaves them as bridges.
    fn span_gulf(&mut self, rooms: &[Rect], corridors: &Tiles) {
        let corner = self.dice.point_in(Rect::new(1, 1, INTERIOR.width / 3, INTERIOR.height / 3));
        let gulf =
            tiles_of(&[Rect::new(corner.x, corner.y, INTERIOR.width * 2 / 3, INTERIOR.height * 2 / 3)]);
        let walls = tiles_of(rooms).spread_eight_ways();
        let bridges = corridors.clone().without(&walls) & &gulf;
        let hollow = bridges.spread_eight_ways().spread().without(&walls) & &tiles_of(&[INTERIOR]);
        hollow.points().for_each(|at| self.block(at, TerrainKind::Chasm));
    }

    /// An ellipse that fills `area`, with a ragged edge.
    fn blob(&mut self, area: Rect) -> Tiles {
        const EDGE: std::ops::RangeInclusive<i16> = 80..=125;
        let hundredths = |from_start: i16, length: i16| {
            let offset = i32::from(2 * from_start + 1 - length);
            100 * offset * offset / i32::from(length * length)
        };
        let is_inside = |at: &Point| {
            let distance = hundredths(at.x - area.x, area.width) + hundredths(at.y - area.y, area.height);
            distance <= self.dice.roll(EDGE).into()
        };
        area.points().filter(is_inside).collect()
    }

    fn wall(&mut self, at: Point) {
        if !self.paths.contains(at) {
            self.terrain.lay_wall(at);
        }
    }

    fn block(&mut self, at: Point, kind: TerrainKind) {
        if !self.paths.contains(at) {
            self.terrain.lay(at, Some(kind));
        }
    }
}

fn fits(size: Point, room: Rect) -> bool {
    room.width >= size.x && room.height >= size.y
}
