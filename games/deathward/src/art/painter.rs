//! Puts a frame together.

use super::Cursor;
use super::palette::UNSEEN;
use crate::senses::{Percept, Senses};
use stairwell_grid::Rect;
use stairwell_scene::{Board, Cell, Millis, Room, Surface};

#[derive(Default)]
pub struct Painter {}

impl Painter {
    pub fn start(&mut self, _: &[Percept]) {}

    pub fn paint(
        &mut self,
        _: Senses,
        _: Option<Cursor>,
        to: &mut Surface,
        room: Room,
        _: Millis,
    ) -> Option<Millis> {
        backdrop(to, room);
        None
    }

    pub fn survey(&mut self, _: Senses) -> Surface {
        Surface::new(1, 1)
    }
}

pub fn backdrop(to: &mut Surface, room: Room) {
    to.resize(room.width, room.height);
    to.fill(to.area(), UNSEEN);
}

pub fn board(_: Senses, area: Rect, _: Option<Cursor>) -> Board {
    Board::from_fn(area.width as u16, area.height as u16, None, |_| Cell::unseen(UNSEEN))
}
