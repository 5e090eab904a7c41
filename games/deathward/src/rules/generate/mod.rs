//! Stone, cut once a game, and life, dealt every run.

use super::{Item, Level, Place, Stone, Tiles};
use crate::content::FLOORS;
use stairwell_grid::{Dice, Point, Rect};

pub fn cut(_: &mut Dice, floor: u8) -> Stone {
    let room = Rect::new(1, 1, 30, 10);
    let stairs = (floor < FLOORS).then_some(Point::new(20, 6));
    Stone {
        open: Tiles::from_iter(room.points()),
        rooms: vec![room],
        entrance: Point::new(3, 3),
        stairs,
        traps: Vec::new(),
    }
}

/// New magical pieces join `place.relics`, and are noted in `made`.
pub fn deal(_: &mut Dice, _floor: u8, _: &mut Place, _made: &mut u64) -> Level {
    Level::EMPTY
}

/// One roll of loot.
pub fn loot(_: &mut Dice, _floor: u8) -> Item {
    Item::Gold(10)
}
