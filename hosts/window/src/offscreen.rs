//! The window's own work with no window, so that a benchmark can time it apart from the driver's.

use crate::{host::Host, view};
use eframe::egui::{Context, Pos2, RawInput, Rect, Vec2};
use stairwell_app::{App, Signal};
use stairwell_scene::{Millis, Scene};
use std::time::Instant;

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
    /// Says whether it drew a frame.
    pub fn send(&mut self, signal: Signal) -> bool {
        self.host.send(signal).then(|| self.draw()).is_some()
    }

    /// Lets `span` pass at once. Draws a frame if the window would have woken for one, and says whether it did.
    pub fn advance(&mut self, span: Millis) -> bool {
        self.host.skip(span);
        let is_due = self.host.wake_at().is_some_and(|due| due <= Instant::now());
        if is_due {
            self.host.tick_if_due();
            self.draw();
        }
        is_due
    }

    /// That of the last frame.
    pub fn scene(&self) -> &Scene {
        self.host.scene()
    }

    fn draw(&mut self) {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size));
        let input = RawInput { screen_rect, ..RawInput::default() };
        let mut output = self.ctx.run_ui(input, |ui| self.host.frame(ui));
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        output.textures_delta.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use stairwell_app::Launch;
    use stairwell_catalogue::{GAMES, find_game};
    use stairwell_scene::{AssistCommand, Input};
    use stairwell_storage::MemoryStore;

    #[test]
    fn the_frames_of_an_animation_build_no_scene() {
        let launch = Launch { game: find_game("deathward").ok(), seed: Some(7.into()), ..Launch::new(GAMES) };
        let mut app = App::new(Box::new(MemoryStore::default()), launch);
        let mut window = Offscreen::new(&mut app, [360.0, 520.0]);
        window.send(Signal::Click(Input::Confirm));
        for _ in 0..200 {
            window.advance(1000);
            let (scene, board) = (window.scene(), window.scene().board.as_ref().unwrap());
            let Some(monster) = scene.monsters.first() else {
                window.send(Signal::Click(Input::Assist(AssistCommand::Explore)));
                (0..20).for_each(|_| _ = window.advance(100));
                continue;
            };
            window.send(Signal::Click(Input::Point(monster.at - board.origin)));
            // A new Scene is made before the old is dropped, so its cells would lie elsewhere.
            let cells = |window: &Offscreen| window.scene().board.as_ref().unwrap().cells.as_ptr();
            let before = cells(&window);
            if window.advance(40) {
                return assert_eq!(cells(&window), before);
            }
        }
        panic!("nothing was animated");
    }
}
