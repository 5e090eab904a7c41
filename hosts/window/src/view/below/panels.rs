//! Small cards in the corners of the board, as clear of the player as the room allows.

use crate::view::{
    card::{self, Column, Density},
    pen::Pen,
    style::GAP,
};
use eframe::egui::{Align2, Rect};
use stairwell_scene::Card;

const WIDTH: f32 = 340.0;
const CORNERS: [Align2; 4] = [Align2::RIGHT_TOP, Align2::LEFT_TOP, Align2::RIGHT_BOTTOM, Align2::LEFT_BOTTOM];
/// A panel keeps this many cells away, if it can.
const ELBOW_ROOM: f32 = 2.0;
/// How much worse it is to hide the player, or another panel, than the ground near the player.
const HIDING: f32 = 1000.0;

pub struct Panels<'a>(Vec<(&'a Card, Column<'a>, Rect)>);

impl<'a> Panels<'a> {
    /// `cells` are those that must stay in view.
    pub fn new(pen: &Pen, cards: &'a [Card], board: Rect, cells: &[Rect]) -> Self {
        let room = board.shrink(GAP);
        let mut panels = Self(Vec::new());
        for card in cards {
            let column = Column::of(pen, card, WIDTH.min(room.width()), Density::Panel);
            let harm = |place: &Rect| {
                let area = |other| if place.intersects(other) { place.intersect(other).area() } else { 0.0 };
                let near: f32 = cells.iter().map(|cell| area(cell.expand(ELBOW_ROOM * cell.width()))).sum();
                near + HIDING * cells.iter().copied().chain(panels.rects()).map(area).sum::<f32>()
            };
            let places =
                CORNERS.map(|corner| corner.align_size_within_rect(column.size.min(room.size()), room));
            let place = places.into_iter().min_by(|a, b| harm(a).total_cmp(&harm(b))).unwrap_or(room);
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
            column.scroll(pen, *rect, ("panel", index, &card.heading));
        }
    }
}
