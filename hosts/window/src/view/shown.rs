//! What a frame showed that can be pressed, and where.

use crate::pointer::Spot;
use eframe::egui::{Event, Id, Pos2, Rect, accesskit::Action};
use stairwell_scene::{Input, Millis, Point, Surface};

#[derive(Default)]
pub struct Shown {
    pub(super) targets: Vec<Target>,
    /// Only while it takes input.
    pub(super) board: Option<BoardPlace>,
    /// What lies over the board, and keeps the pointer from it.
    pub(super) covers: Vec<Rect>,
    /// Where a drag scrolls.
    pub(super) scrollers: Vec<Rect>,
    /// What the pointer rests on, and the words that explain it.
    pub(super) tip: Option<(Rect, String)>,
    /// When the frame will look different though nothing else has changed.
    pub next_frame: Option<Millis>,
}

pub(super) struct Target {
    pub id: Id,
    pub rect: Rect,
    pub input: Input,
}

#[derive(Clone, Copy)]
pub(super) struct BoardPlace {
    pub corner: Pos2,
    /// Device pixels to a logical pixel.
    pub scale: f32,
}

impl Shown {
    pub fn spot_at(&self, at: Pos2, board: &Surface) -> Spot {
        Spot { input: self.input_at(at, board), scrolls: self.scrollers.iter().any(|view| view.contains(at)) }
    }

    pub(super) fn input_at(&self, at: Pos2, board: &Surface) -> Option<Input> {
        match self.targets.iter().rfind(|target| target.rect.contains(at)) {
            Some(target) => Some(target.input),
            None => self.cell_at(at, board).map(Input::Point),
        }
    }

    fn cell_at(&self, at: Pos2, board: &Surface) -> Option<Point> {
        self.board.filter(|_| !self.covers.iter().any(|cover| cover.contains(at)))?.cell_at(at, board)
    }

    /// The button that a screen reader asks to press, if that is what `event` is.
    pub fn requested(&self, event: &Event) -> Option<Input> {
        let Event::AccessKitActionRequest(request) = event else { return None };
        let target = self.targets.iter().find(|target| target.id.accesskit_id() == request.target_node)?;
        (request.action == Action::Click).then_some(target.input)
    }
}

impl BoardPlace {
    fn cell_at(self, at: Pos2, board: &Surface) -> Option<Point> {
        // A whole device pixel can come back from logical pixels a hair too small.
        const ROUNDING: f32 = 0.01;
        let pixel = (at - self.corner) * self.scale;
        let [x, y] = [pixel.x, pixel.y].map(|along| (along + ROUNDING).floor() as i32);
        // A cropped board's cells go on past its pixels.
        let is_inside = (0..board.width() as i32).contains(&x) && (0..board.height() as i32).contains(&y);
        board.cell_at(x, y).filter(|_| is_inside)
    }
}
