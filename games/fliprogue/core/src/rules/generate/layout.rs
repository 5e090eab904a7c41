//! Rooms, corridors, stairs and doors.
//!
//! Invariant: every room is joined to the rest, and the border stays solid.

use super::Generator;
use crate::content::dungeon::*;
use crate::content::templates::{MAZE_TEMPLATE, Plot, TEMPLATES};
use crate::content::{FLOORS, Terrain};
use crate::rules::Tiles;
use crate::rules::item::Item;
use crate::rules::map::Map;
use stairwell_grid::{Dir, Point, Rect};
use strum::VariantArray;

const WITHIN_BORDER: Rect = Map::BOUNDS.grown(-1);
/// Corridors this near each other look like twins.
const ELBOW_ROOM: i16 = 2;

impl Generator<'_> {
    pub(super) fn lay_out(&mut self) {
        let any = self.dice.below(TEMPLATES.len() as u32) as usize;
        let template = &TEMPLATES[if self.is(Special::Maze) { MAZE_TEMPLATE } else { any }];
        let has_seventh = self.happens(template.seventh_room) || self.is(Special::Shrine);
        for plot in &template.plots[..Room::G as usize + usize::from(has_seventh)] {
            self.carve_room(plot);
        }
        for link in self.dice.choose(template.links).as_bytes().chunks(b"AB ".len()) {
            let room = |letter: u8| Room::VARIANTS[usize::from(letter.to_ascii_uppercase() - b'A')];
            self.join(room(link[0]), room(link[1]), link[0].is_ascii_uppercase());
        }
        if has_seventh {
            for &other in &[Room::D, self.dice.choose(&[Room::A, Room::B, Room::C, Room::E, Room::F])] {
                let tie_break = self.happens(EVENS);
                let crowding = |row_first| self.crowding(self.legs(Room::G, other, row_first));
                let row_first =
                    if crowding(tie_break) <= crowding(!tie_break) { tie_break } else { !tie_break };
                self.join(Room::G, other, row_first);
            }
        }
        self.set_stairs();
        self.hang_doors();
    }

    fn carve_room(&mut self, plot: &Plot) {
        let (x, y) = (self.roll(plot.x), self.roll(plot.y));
        let (width, mut height) = (self.roll(plot.width), self.roll(plot.height));
        if self.is(Special::Flooded) && height < POOL_ROOM_HEIGHT {
            height = plot.height.1.into();
        }
        let room =
            Rect::new(x, y, width.min(WITHIN_BORDER.right() - x), height.min(WITHIN_BORDER.bottom() - y));
        self.floor.map.carve(room);
        self.scratch.open.fill(room);
        self.plan.rooms.push(room).ok();
    }

    fn join(&mut self, from: Room, to: Room, row_first: bool) {
        for &leg in &self.legs(from, to, row_first) {
            self.floor.map.carve(leg);
        }
    }

    /// A corridor's run along a row, and its run along a column.
    fn legs(&self, from: Room, to: Room, row_first: bool) -> [Rect; 2] {
        let (first, last) = if row_first { (from, to) } else { (to, from) };
        let (first, last) = (self.room(first).centre(), self.room(last).centre());
        let bend = Point::new(last.x, first.y);
        [Rect::spanning(first, bend), Rect::spanning(bend, last)]
    }

    /// How much open ground a corridor would be dug alongside. Twin corridors are dull to explore.
    fn crowding(&self, [row, column]: [Rect; 2]) -> u32 {
        let land = self.floor.map.land();
        let dug = Tiles::span(row.x, row.right()) & !land.row(row.y);

        let sides = Tiles::span(column.x - ELBOW_ROOM, column.right() + ELBOW_ROOM);
        let open = |y: i16, among: u64| (land.row(y) & among).count_ones();
        let mut crowding = 0;
        for y in row.y - ELBOW_ROOM..row.bottom() + ELBOW_ROOM {
            crowding += open(y, dug);
        }
        for at in column.points() {
            if !land.contains(at) {
                crowding += open(at.y, sides);
            }
        }
        crowding
    }

    fn set_stairs(&mut self) {
        self.floor.up = self.dice.point_in(self.room(Room::A).grown(-1));
        self.put_fixture(self.floor.up, Terrain::StairsUp);
        let last = self.dice.choose(&[Room::E, Room::F]);
        let room = self.room(last);
        if self.floor.number == FLOORS {
            self.floor.down = room.centre();
            self.put_item(self.floor.down, Item::Orb);
        } else {
            let x = room.right() - 1 - self.roll(DOWN_STAIRS_INSET);
            let y = room.bottom() - 1 - self.roll(DOWN_STAIRS_INSET);
            self.floor.down = Point::new(x, y.max(room.y + 1));
            self.put_fixture(self.floor.down, Terrain::StairsDown);
        }
    }

    fn hang_doors(&mut self) {
        for y in WITHIN_BORDER.y..WITHIN_BORDER.bottom() {
            let mut chokepoints = self.chokepoints(y);
            while chokepoints != 0 && self.floor.map.doors().len() < DOORS {
                let at = Point::new(chokepoints.trailing_zeros() as i16, y);
                chokepoints &= chokepoints - 1;
                // Both tiles of a very short corridor qualify, but one door is enough.
                if [Dir::Up, Dir::Left].iter().all(|&side| self.floor.map.terrain(at + side) != Terrain::Door)
                {
                    self.floor.map.lay(at, Terrain::Door);
                }
            }
        }
    }

    /// The tiles of a row that are open on just two opposite sides, just one of which is a room.
    fn chokepoints(&self, y: i16) -> u64 {
        let (land, rooms) = (self.floor.map.land(), &self.scratch.open);
        let (above, level, below) = (land.row(y - 1), land.row(y), land.row(y + 1));
        let (left, right) = (level << 1, level >> 1);
        let across = left & right & !(above | below) & (rooms.row(y) << 1 ^ rooms.row(y) >> 1);
        let upright = above & below & !(left | right) & (rooms.row(y - 1) ^ rooms.row(y + 1));
        level & (across | upright)
    }
}
