//! Draws a Scene. Each part measures itself first and is then given its place,
//! so that a frame is right the first time and none follows it.
//!
//! Lengths are in logical pixels unless they say otherwise.

mod banners;
mod below;
mod beside;
mod board;
mod card;
mod controls;
mod handheld;
mod legend;
mod log;
mod panel;
mod pen;
mod shown;
mod stats;
mod style;
#[cfg(test)]
mod tests;

pub use shown::Shown;
pub use style::{colour, install};

use crate::textures::{Painted, Pictures};
use eframe::egui::{Context, Id, Ui, Vec2, vec2};
use pen::Pen;
use stairwell_scene::{Layout, Millis, Point, Scene, Viewport};
use style::GAP;

/// Shows a board of 768 x 512 at just that size, beside a whole panel.
pub const FIRST_SIZE: Vec2 = vec2(1160.0, 660.0);
pub const SMALLEST_SIZE: Vec2 = vec2(360.0, 520.0);
/// The least in which a layout lying on its side still works.
const SMALLEST_WIDE_SIZE: Vec2 = vec2(640.0, 400.0);
const ZOOM_STEPS: f32 = 8.0;

/// What the window knows of a frame, beyond the Scene.
#[derive(Default)]
pub struct Moment {
    pub now: Millis,
    /// The cell under the mouse, and what the app knows of it.
    pub pointed: Option<(Point, Option<String>)>,
    /// What an input method has not yet put in the field.
    pub composing: String,
    /// How many pages of the card keys have turned since the last frame.
    pub pages: f32,
}

/// `paint` is asked for the board's pixels once their room is known.
pub fn draw<'board>(
    ui: &mut Ui,
    scene: &Scene,
    pictures: &mut Pictures,
    moment: &Moment,
    paint: impl FnOnce(&Context, Viewport) -> Option<Painted<'board>>,
) -> Shown {
    let (now, mut area) = (moment.now, ui.ctx().content_rect());
    let window = area.size() * ui.ctx().zoom_factor();
    let text_zoom = ui.ctx().zoom_factor() / zoom(window, 100);
    let wanted = zoom(window, scene.text_size);
    if wanted != ui.ctx().zoom_factor() {
        ui.ctx().set_zoom_factor(wanted);
        ui.ctx().request_discard("it is drawn at the old size");
    }
    let (mut shown, Scene { skin: stairwell_scene::Skin { palette, .. }, high_contrast, .. }) =
        (Shown::default(), scene);
    let mut pen = Pen {
        ui,
        palette,
        high_contrast: *high_contrast,
        text_zoom,
        moment,
        shown: &mut shown,
        pictures,
        live: true,
    };
    // The smallest layouts need every pixel, and the window's title has the label too.
    let has_room = |least: Vec2| (area.size() - least - vec2(0.0, 3.0 * GAP)).min_elem() >= 0.0;
    if let Some(label) =
        scene.save_label.as_ref().filter(|_| has_room(SMALLEST_SIZE) || has_room(SMALLEST_WIDE_SIZE))
    {
        area.min.y += banners::save_label(&mut pen, label, area);
    }
    if let Some(warning) = &scene.warning {
        area.min.y += banners::warning(&mut pen, warning, area);
    }

    let is_handheld = matches!(scene.layout(), Layout::Handheld { .. });
    let card = scene.card.as_ref().filter(|card| !(is_handheld && card.is_painted));
    pen.live = card.is_none();
    let mut menu_place = match scene.layout() {
        Layout::Page => None,
        Layout::Handheld { width, height } => {
            Some(handheld::draw(&mut pen, scene, area, vec2(width.into(), height.into()), paint))
        }
        Layout::Below { width, height } => {
            Some(below::draw(&mut pen, scene, area, vec2(width.into(), height.into()), paint))
        }
        Layout::Beside { width, height } => {
            Some(beside::draw(&mut pen, scene, area, vec2(width.into(), height.into()), paint))
        }
    };

    pen.live = true;
    let timing = pen.ui.data_mut(|data| {
        let timing = data.get_temp_mut_or_default::<card::Timing>(Id::NULL);
        timing.follow(card, now);
        timing.clone()
    });
    if let Some(card) = card.filter(|_| timing.is_due(now)) {
        let covered = card::draw(&mut pen, scene, card, area, timing.typed(now));
        menu_place = menu_place.filter(|place| !place.expand(GAP).intersects(covered));
        if scene.layout() == Layout::Page {
            banners::notice_above(&mut pen, scene, covered, area);
        }
    }

    if let Some(menu) = &scene.menu {
        controls::menu(&mut pen, menu, menu_place.unwrap_or(controls::menu_corner(area.shrink(GAP))));
    }
    if let Some((info, text)) = pen.shown.tip.take() {
        banners::tip(&mut pen, &text, info, area);
    }
    shown.next_frame = timing.next_frame(now).into_iter().chain(handheld::next_pulse(scene.lamp, now)).min();
    shown
}

/// Text grows in a large window, though more slowly than the board. It follows
/// `text_size` for as long as the window has room for all that it shows.
fn zoom(window: Vec2, text_size: u16) -> f32 {
    let usual = match (window / FIRST_SIZE).min_elem() {
        ..1.4 => 1.0,
        ..1.9 => 1.25,
        _ => 1.5,
    };
    let room = (window / SMALLEST_SIZE).min_elem().max((window / SMALLEST_WIDE_SIZE).min_elem());
    // In steps, so that rounding cannot keep it from settling.
    let most = (room * ZOOM_STEPS + 0.01).floor() / ZOOM_STEPS;
    (usual * f32::from(text_size) / 100.0).min(most.max(1.0))
}
