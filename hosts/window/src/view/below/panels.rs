//! Small cards in the corners of the board, as clear of the player as the room allows.

use crate::view::{
    card::{self, Column, Density},
    pen::Pen,
    style::GAP,
};
use eframe::egui::{Align2, Rect, Vec2, vec2};
use stairwell_scene::Card;

const WIDTH: f32 = 340.0;
const CORNERS: [Align2; 4] = [Align2::RIGHT_TOP, Align2::LEFT_TOP, Align2::RIGHT_BOTTOM, Align2::LEFT_BOTTOM];
/// A panel keeps this many cells away, if it can.
const ELBOW_ROOM: f32 = 2.0;

pub struct Panels<'a>(Vec<(&'a Card, Column<'a>, Rect)>);

impl<'a> Panels<'a> {
    /// `cells` are those that must stay in view, and `things` those that had better.
    pub fn new(pen: &Pen, cards: &'a [Card], board: Rect, cells: &[Rect], things: &[Rect]) -> Self {
        let room = board.shrink(GAP);
        let mut panels = Self(Vec::new());
        for card in cards {
            let column = Column::of(pen, card, WIDTH.min(room.width()), Density::Panel);
            let harm = |place: &Rect| {
                let hidden = |other| place.intersect(other).size().max(Vec2::ZERO);
                let area = |other| (hidden(other).x * hidden(other).y) as u32;
                let around = |cell: &Rect| cell.expand(ELBOW_ROOM * cell.width());
                [
                    cells.iter().copied().map(area).sum::<u32>(),
                    panels.rects().map(area).sum(),
                    cells.iter().map(around).map(area).sum(),
                    things.iter().copied().map(area).sum(),
                ]
            };
            let size = vec2(column.width, column.height_within(pen, room.height()).unwrap_or(room.height()));
            let places = CORNERS.map(|corner| corner.align_size_within_rect(size, room));
            let place = places.into_iter().min_by_key(harm).unwrap_or(room);
            panels.0.push((card, column, place));
        }
        panels
    }

    pub fn rects(&self) -> impl Iterator<Item = Rect> {
        self.0.iter().map(|&(.., rect)| rect)
    }

    pub fn draw(&self, pen: &mut Pen) {
        for (index, (card, column, rect)) in self.0.iter().enumerate() {
            card::plate(pen, card.tone, *rect);
            card::scroll::show(pen, column, *rect, ("panel", index, &card.heading));
        }
    }
}
