//! What a frame showed that can be pressed, and where.

use eframe::egui::{Event, Id, Pos2, Rect, accesskit::Action};
use stairwell_scene::{Input, Point, Surface};

#[derive(Default)]
pub struct Shown {
    pub(super) targets: Vec<Target>,
    /// Only while it takes input.
    pub(super) board: Option<BoardPlace>,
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
    pub fn input_at(&self, at: Pos2, board: &Surface) -> Option<Input> {
        match self.targets.iter().rfind(|target| target.rect.contains(at)) {
            Some(target) => Some(target.input),
            None => self.board?.cell_at(at, board).map(Input::Point),
        }
    }

    /// The button that a screen reader asks to press, if that is what `event` is.
    pub fn requested(&self, event: &Event) -> Option<Input> {
        let Event::AccessKitActionRequest(request) = event else { return None };
        let target = self.targets.iter().find(|target| target.id.accesskit_id() == request.target_node)?;
        (request.action == Action::Click).then_some(target.input)
    }
}

impl BoardPlace {
    pub fn cell_at(self, at: Pos2, board: &Surface) -> Option<Point> {
        // A whole device pixel can come back from logical pixels a hair too small.
        const ROUNDING: f32 = 0.01;
        let pixel = (at - self.corner) * self.scale;
        board.cell_at((pixel.x + ROUNDING).floor() as i32, (pixel.y + ROUNDING).floor() as i32)
    }
}
