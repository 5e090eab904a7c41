//! Draws a Scene. Each part measures itself first and is then given its place,
//! so that a frame is right the first time and none follows it.
//!
//! Lengths are in logical pixels unless they say otherwise.

mod below;
mod beside;
mod board;
mod card;
mod controls;
mod handheld;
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
use eframe::egui::{Context, Id, Rect, Ui, Vec2, pos2, vec2};
use pen::Pen;
use stairwell_scene::{Layout, Millis, Room, Scene};
use style::{CONTROL_RADIUS, Face, GAP};

/// Shows a board of 768 x 512 at just that size, beside a whole panel.
pub const FIRST_SIZE: Vec2 = vec2(1160.0, 660.0);
pub const SMALLEST_SIZE: Vec2 = vec2(360.0, 520.0);

/// `paint` is asked for the board's pixels once their room is known.
pub fn draw<'board>(
    ui: &mut Ui,
    scene: &Scene,
    pictures: &mut Pictures,
    now: Millis,
    paint: impl FnOnce(&Context, Room) -> Option<Painted<'board>>,
) -> Shown {
    let mut area = ui.ctx().content_rect();
    ui.ctx().set_zoom_factor(zoom(area.size() * ui.ctx().zoom_factor()));
    let mut shown = Shown::default();
    let mut pen = Pen { ui, palette: scene.palette, shown: &mut shown, pictures, live: true };
    if let Some(warning) = &scene.warning {
        area.min.y += warning_strip(&mut pen, warning, area);
    }

    let is_handheld = matches!(scene.layout, Layout::Handheld { .. });
    let card = scene.card.as_ref().filter(|card| !(is_handheld && card.is_painted));
    pen.live = card.is_none();
    let mut menu_place = match scene.layout {
        Layout::Page => None,
        Layout::Handheld { width, height } => {
            Some(handheld::draw(&mut pen, scene, area, vec2(width.into(), height.into()), now, paint))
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
    }
    if let Some(menu) = &scene.menu {
        controls::menu(&mut pen, menu, menu_place.unwrap_or(controls::menu_corner(area.shrink(GAP))));
    }
    if let Some((about, text)) = pen.shown.tip.take() {
        tip(&mut pen, &text, about, area);
    }
    shown.next_frame = timing.next_frame(now).into_iter().chain(handheld::next_pulse(scene.lamp, now)).min();
    shown
}

/// Above what it is `about`, clear of the pointer's arrow, unless the window ends there.
fn tip(pen: &mut Pen, text: &str, about: Rect, area: Rect) {
    let padding = vec2(GAP, GAP / 2.0);
    let words = pen.wrap(text, Face::SMALL, pen.palette.plain, SMALLEST_SIZE.x - 4.0 * GAP);
    let size = words.size() + 2.0 * padding;
    let above = about.top() - padding.y - size.y;
    let mut corner = about.center_bottom() + vec2(-size.x / 2.0, padding.y);
    corner.x = corner.x.min(area.right() - size.x).max(area.left());
    if above >= area.top() {
        corner.y = above;
    }
    pen.plate(Rect::from_min_size(corner, size), CONTROL_RADIUS, pen.palette.panel);
    pen.write(corner + padding, &words);
}

/// Text grows in a large window, though more slowly than the board.
fn zoom(window: Vec2) -> f32 {
    match (window / FIRST_SIZE).min_elem() {
        ..1.4 => 1.0,
        ..1.9 => 1.25,
        _ => 1.5,
    }
}

/// Draws along the top of `area`, and gives the height that it took.
fn warning_strip(pen: &mut Pen, warning: &str, area: Rect) -> f32 {
    let palette = pen.palette;
    let text = pen.wrap(warning, Face::BODY, palette.plain, area.width() - 4.0 * GAP);
    let strip = Rect::from_min_size(area.min, vec2(area.width(), text.size().y + 2.0 * GAP));
    pen.fill(strip, 0.0, palette.page.mix(palette.danger, 25));
    pen.fill(strip.with_min_y(strip.bottom() - 2.0), 0.0, palette.danger);
    pen.announce(pos2(strip.center().x - text.size().x / 2.0, strip.top() + GAP - 1.0), &text, warning);
    strip.height()
}
