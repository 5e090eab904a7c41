//! A Scene's banner: large words that fade in over the board, and out again.

use super::{View, theme::Theme, widgets};
use eframe::egui::{Align, Color32, Direction, Rect, Shape, StrokeKind, Ui, pos2, vec2};
use stairwell_scene::{Banner, Millis, Scene};

const FADE_IN: Millis = 240;
const FADE_OUT: Millis = 600;
/// Where its middle is, as a share of the board's height. The player is lower.
const LEVEL: f32 = 0.24;
/// From the middle of the board.
const CLEARANCE: f32 = 28.0;
const HEADING_SIZES: (f32, f32) = (17.0, 38.0);

#[derive(Default)]
pub struct BannerTiming {
    /// That of the last Scene, so that one which stays in the Scene is shown once.
    last: Option<Banner>,
    /// With the time at which it appeared.
    shown: Option<(Banner, Millis)>,
    fades: bool,
}

impl BannerTiming {
    pub fn follow(&mut self, scene: &Scene, now: Millis) {
        if self.last != scene.banner {
            self.last.clone_from(&scene.banner);
            self.shown = self.last.clone().map(|banner| (banner, now)).or(self.shown.take());
        }
        self.shown.take_if(|(_, since)| now >= *since + Banner::LASTS || scene.cuts_banner_short());
        self.fades = !scene.reduced_motion;
    }

    pub fn next_frame(&self, now: Millis) -> Option<Millis> {
        let since = self.shown.as_ref()?.1;
        let end = since + Banner::LASTS;
        Some(match now - since {
            _ if !self.fades => end,
            ..FADE_IN => now + super::FRAME,
            _ => (now + super::FRAME).max(end - FADE_OUT),
        })
    }

    fn opacity(&self, age: Millis) -> f32 {
        // The first frame already shows a little.
        let rising = (age + super::FRAME) as f32 / FADE_IN as f32;
        let falling = (Banner::LASTS - age) as f32 / FADE_OUT as f32;
        if self.fades { rising.min(falling).min(1.0) } else { 1.0 }
    }
}

/// It is only painted: it takes no input, and a screen reader hears it in the narration.
/// It keeps below `ceiling` if that leaves the middle of the board clear.
pub fn show(ui: &mut Ui, view: &View, board: Rect, ceiling: f32) {
    let (timing, theme) = (&view.state.banner, view.theme);
    let Some((banner, since)) = &timing.shown else { return };
    let ui = &mut widgets::region(ui, "banner", board);
    ui.set_opacity(timing.opacity(view.now - since));

    let (ink, width) = (theme.tone(banner.tone), board.width() - 4.0 * super::INSET);
    let size = (board.height() / 16.0).round().clamp(HEADING_SIZES.0, HEADING_SIZES.1);
    let size = widgets::size_to_fit(ui, theme.heading(&banner.heading, size), size, width);
    let texts = [
        theme.heading(&banner.heading, size).color(ink),
        theme.body(&banner.text, (size * 0.45).round().max(13.0)).italics().color(theme.plain),
    ];
    let words = widgets::galley(ui, widgets::lines(ui, Align::Center, texts), width);
    let whole = words.size() + vec2(8.0 * size, 0.7 * size);
    let level = (board.top() + board.height() * LEVEL).max(ceiling + whole.y / 2.0);
    let middle = pos2(board.center().x, level.min(board.center().y - CLEARANCE - whole.y / 2.0).round());
    let band = Rect::from_center_size(middle, whole);
    backing(ui, theme, band.intersect(board), ink);
    ui.painter().galley(middle - vec2(0.0, words.size().y / 2.0), words, ink);
}

/// A dark band between two lines, which all fade away at their ends.
fn backing(ui: &Ui, theme: Theme, band: Rect, ink: Color32) {
    if theme.high_contrast {
        ui.painter().rect(band, 0, theme.page, (theme.rule.width, ink), StrokeKind::Inside);
        return;
    }
    let edges = [band.with_max_y(band.top() + 1.0), band.with_min_y(band.bottom() - 1.0)];
    for (rect, fill) in [(band, theme.page.gamma_multiply(0.88)), (edges[0], ink), (edges[1], ink)] {
        let core = rect.shrink2(vec2(rect.width() * 0.25, 0.0));
        let clear = Color32::TRANSPARENT;
        ui.painter().extend([
            Shape::gradient_rect(rect.with_max_x(core.left()), Direction::LeftToRight, [clear, fill]),
            Shape::gradient_rect(core, Direction::LeftToRight, [fill, fill]),
            Shape::gradient_rect(rect.with_min_x(core.right()), Direction::LeftToRight, [fill, clear]),
        ]);
    }
}
