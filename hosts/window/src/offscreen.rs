//! The window's own work with no window, so that a benchmark can time it apart from the driver's.

use crate::{host::Host, view};
use eframe::egui::{Context, Pos2, RawInput, Rect};
use stairwell_app::{App, Signal};

/// A window of the size at which it first opens, at a scale factor of 1.
pub struct Offscreen<'app> {
    host: Host<'app>,
    ctx: Context,
}

impl<'app> Offscreen<'app> {
    pub fn new(app: &'app mut App) -> Self {
        let ctx = Context::default();
        view::install(&ctx);
        Self { host: Host::new(app), ctx }
    }

    /// Does all that the window does for `signal`, up to the triangles and pixels that OpenGL would get.
    pub fn send(&mut self, signal: Signal) {
        if self.host.send(signal) {
            let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, view::FIRST_SIZE));
            let input = RawInput { screen_rect, ..RawInput::default() };
            let mut output = self.ctx.run_ui(input, |ui| self.host.frame(ui));
            std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
            output.textures_delta.clear();
        }
    }
}
