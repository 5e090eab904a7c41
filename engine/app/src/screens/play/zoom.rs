//! How close the map is shown, and what must stay in view.

use super::Play;
use crate::screens::settings;
use crate::stack::Context;
use stairwell_scene::Point;

impl Play {
    pub(super) fn is_zoomable(&self, cx: &Context) -> bool {
        self.info().can_zoom && cx.host.has_pixels
    }

    pub(super) fn step_zoom(&mut self, steps: i8, cx: &mut Context) {
        if self.is_zoomable(cx) {
            self.auto_mover.notice = Some(settings::zoom(cx, steps).into());
        }
    }

    /// As a cell of the Board.
    pub fn look_cursor(&self) -> Option<Point> {
        Some(self.auto_mover.aim().filter(|_| self.is_looking())? - self.floor()?.origin)
    }
}
