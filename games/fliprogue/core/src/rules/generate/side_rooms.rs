//! The secret room and the vault behind a grate.
//!
//! Invariant: each is cut from solid rock and has one way in, so no route needs it.

use super::Generator;
use super::sites::is_bare;
use crate::content::Terrain;
use crate::content::dungeon::*;
use crate::rules::item::Item;
use stairwell_grid::{Dir, Point, Rect};

const VAULT_SIDE: i16 = 3;

impl Generator<'_> {
    pub(super) fn hide_a_room(&mut self) {
        if !self.happens(SECRET_ROOM) {
            return;
        }
        let (width, height) = (self.roll(SECRET_WIDTH), self.roll(SECRET_HEIGHT));
        let (hosts, sides) = (self.far_rooms(), Dir::CARDINAL.len());
        let walls = hosts.len() * sides;
        let first = self.dice.below(walls as u32) as usize;
        let wants_moat = self.happens(MOAT);
        for wall in (first..first + walls).map(|wall| wall % walls) {
            let (host, side) = (hosts[wall / sides], Dir::CARDINAL[wall % sides]);
            let door = mid_wall(self.room(host), side);
            let passage = door + side;
            let room = beyond(passage, side, width, height);
            if self.is_deep_in_rock(Rect::around(passage, 0)) && self.is_deep_in_rock(room) {
                self.floor.map.carve(room);
                self.floor.map.lay(passage, Terrain::Floor);
                self.floor.map.lay(door, Terrain::HiddenDoor);
                self.plan.secret_room = Some(room);
                if wants_moat && !matches!(host, Room::E | Room::F) {
                    self.dig_moat(self.room(host), door, side);
                }
                return;
            }
        }
    }

    fn dig_moat(&mut self, host: Rect, door: Point, side: Dir) {
        let out = side.offset();
        let deep = Rect::spanning(door - out, door - Point::new(out.x * MOAT_LENGTH, out.y * MOAT_LENGTH));
        self.plan.has_moat = self.flood(deep, host);
    }

    pub(super) fn add_vault(&mut self) {
        if !self.happens(GRATE) {
            return;
        }
        let Some((grate, vault)) = self.site_for_a_vault() else { return };
        let Some(opener) = self.find_central(self.room(Room::B), &is_bare) else { return };
        self.floor.map.carve(vault);
        self.floor.map.lay(grate, Terrain::Grate);
        self.put_item(vault.centre(), Item::Chest { mimic: false });
        self.plan.vault = Some(vault);
        if self.happens(EVENS) {
            self.put_item(opener, Item::Key);
        } else {
            self.put_fixture(opener, Terrain::Button);
        }
    }

    fn site_for_a_vault(&self) -> Option<(Point, Rect)> {
        for &host in self.plan.rooms.iter().rev().filter(|it| it.width.min(it.height) >= GRATE_ROOM_SIDE) {
            for &side in &[Dir::Right, Dir::Left] {
                let grate = mid_wall(host, side);
                let vault = beyond(grate, side, VAULT_SIDE, VAULT_SIDE);
                if self.is_deep_in_rock(vault) {
                    return Some((grate, vault));
                }
            }
        }
        None
    }
}

/// The middle tile of the wall on one side of a room.
fn mid_wall(room: Rect, side: Dir) -> Point {
    let Point { x, y } = room.centre();
    match side {
        Dir::Up => Point::new(x, room.y - 1),
        Dir::Down => Point::new(x, room.bottom()),
        Dir::Left => Point::new(room.x - 1, y),
        _ => Point::new(room.right(), y),
    }
}

/// The room that is entered, in the middle of a wall, by a step from `way_in` toward `side`.
fn beyond(way_in: Point, side: Dir, width: i16, height: i16) -> Rect {
    let start = |from: i16, step: i16, length: i16| match step {
        0 => from - length / 2,
        1 => from + 1,
        _ => from - length,
    };
    let step = side.offset();
    Rect::new(start(way_in.x, step.x, width), start(way_in.y, step.y, height), width, height)
}
