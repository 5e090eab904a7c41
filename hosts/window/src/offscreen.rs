//! The window's own work with no window, so that a benchmark can time it apart from the driver's.

use crate::{host::Host, view};
use eframe::egui::{Context, Pos2, RawInput, Rect, Vec2};
use stairwell_app::{App, Signal};

/// A window at a scale factor of 1.
pub struct Offscreen<'app> {
    host: Host<'app>,
    ctx: Context,
    size: Vec2,
}

impl<'app> Offscreen<'app> {
    pub fn new(app: &'app mut App, size: [f32; 2]) -> Self {
        let ctx = Context::default();
        view::install(&ctx);
        Self { host: Host::new(app), ctx, size: size.into() }
    }

    /// Does all that the window does for `signal`, up to the triangles and pixels that OpenGL would get.
    pub fn send(&mut self, signal: Signal) {
        if self.host.send(signal) {
            let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size));
            let input = RawInput { screen_rect, ..RawInput::default() };
            let mut output = self.ctx.run_ui(input, |ui| self.host.frame(ui));
            std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
            output.textures_delta.clear();
        }
    }
}
