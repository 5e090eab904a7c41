//! The parts of the HUD that are pressed: pad and buttons, and the legend of their keys.

use crate::view::{
    View,
    widgets::{cell, grid_rect, size_to_fit},
};
use eframe::egui::{
    self, Align, Atom, AtomPaintArgs, IntoAtoms, Label, Rect, Sense, Shape, Stroke, TextWrapMode, Ui, Vec2,
    vec2,
};
use stairwell_scene::{Button, Controls, Input, Legend, Point, Scene};

const SEAM: f32 = 4.0;
const LEAST_BUTTON: Vec2 = vec2(54.0, 24.0);
const TALLEST_IN_A_ROW: f32 = 38.0;
const MOST_IN_ONE_ROW: usize = 5;

pub fn pad_of(scene: &Scene) -> &[Button] {
    let pad = scene.controls.iter().find(|group| matches!(group, Controls::Pad(_)));
    pad.map_or(&[], Controls::buttons)
}

/// Each step sits on its side of `rect`, and any other button in the middle. A round pad has dark marks.
pub fn pad(ui: &mut Ui, view: &mut View, rect: Rect, is_round: bool) {
    let theme = view.theme;
    let ink = if is_round { theme.page } else { theme.plain };
    for button in pad_of(view.scene) {
        let Input::Step(dir) = button.input else {
            let place = grid_rect(rect, Vec2::splat(3.0), SEAM, Vec2::ONE);
            let size = if is_round { (rect.width() / 11.0).round() } else { 13.0 };
            let size = size_to_fit(ui, theme.strong(&button.label, size), size, place.width() - 6.0);
            add(ui, view, place, button, theme.strong(&button.label, size).color(ink));
            continue;
        };
        let Point { x, y } = Point::new(0, 0) + dir;
        let way = vec2(x.into(), y.into());
        let place = grid_rect(
            rect,
            Vec2::splat(3.0),
            SEAM,
            Vec2::ONE + if is_round { way.normalized() } else { way },
        );
        let arrow = move |ui: &Ui, AtomPaintArgs { rect: at, .. }| {
            let ahead = way.normalized() * if is_round { rect.width() / 24.0 } else { 6.0 };
            let (tip, tail, side) = (at.center() + ahead, at.center() - ahead, ahead.rot90());
            let filled = |corners, ink| Shape::convex_polygon(corners, ink, Stroke::NONE);
            ui.painter().add(match (is_round, theme.is_engraved) {
                (true, _) => {
                    filled(vec![tip, tail + ahead / 2.0 - side * 1.3, tail + ahead / 2.0 + side * 1.3], ink)
                }
                (_, true) => {
                    filled(vec![tip, tail - side * 0.8, tail + ahead / 2.0, tail + side * 0.8], theme.muted)
                }
                _ => Shape::line(
                    vec![tail + ahead / 2.0 - side, tip - ahead / 2.0, tail + ahead / 2.0 + side],
                    (2.0, ink),
                ),
            });
        };
        add(ui, view, place, button, Atom::paint(Vec2::ZERO, arrow));
    }
}

/// The buttons of every row, and those of the case if no handheld holds them.
/// The middle of the pad is among them where monsters are listed in its place.
pub fn in_rows(scene: &Scene, with_case: bool) -> impl Iterator<Item = &Button> {
    let lacks_pad = with_case && scene.skin.play_area.is_some_and(|area| area.lists_monsters);
    scene.controls.iter().flat_map(move |group| {
        group.buttons().iter().filter(move |button| match group {
            Controls::Row(_) => true,
            Controls::Case(_) => with_case,
            Controls::Pad(_) => lacks_pad && !matches!(button.input, Input::Step(_)),
        })
    })
}

/// Fills `rect` with the buttons [`in_rows`]: one under another if a few fit so, and else in a grid.
pub fn buttons(ui: &mut Ui, view: &mut View, rect: Rect, with_case: bool) {
    let buttons = Vec::from_iter(in_rows(view.scene, with_case));
    let fitting = (rect.size() + Vec2::splat(SEAM)) / (LEAST_BUTTON + Vec2::splat(SEAM));
    let (count, across, down) = (buttons.len(), fitting.x as usize, fitting.y as usize);
    let columns = match down {
        3.. if count <= 3 => 1,
        3.. => across.min(3),
        _ if count > MOST_IN_ONE_ROW && (down == 2 || count > across) => count.div_ceil(2),
        _ => across.min(count),
    };
    let columns = columns.max(count.div_ceil(down.max(2))).max(1);
    let rows = count.div_ceil(columns);
    let rect =
        if rows == 1 { rect.with_min_y(rect.top().max(rect.bottom() - TALLEST_IN_A_ROW)) } else { rect };
    for (index, button) in buttons.into_iter().enumerate() {
        // The app's own button keeps the last place, as the game's come and go.
        let is_pinned = index + 1 == count && matches!(button.input, Input::Assist(_));
        let index = if is_pinned { columns * rows - 1 } else { index };
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        let place = grid_rect(rect, vec2(columns as f32, rows as f32), SEAM, place);
        let size = size_to_fit(ui, view.theme.strong(&button.label, 13.0), 13.0, place.width() - 8.0);
        add(ui, view, place, button, view.theme.strong(&button.label, size));
    }
}

/// It senses drags, so that a press lasts for as long as the pointer is down.
pub fn add<'a>(ui: &mut Ui, view: &mut View, rect: Rect, button: &Button, face: impl IntoAtoms<'a>) {
    let widget = egui::Button::new(face).sense(Sense::click_and_drag()).wrap_mode(TextWrapMode::Extend);
    view.button(&mut cell(ui, rect), &button.label, button.input, false, widget);
}

/// It breaks only between hints, so that a key stays with what it does.
pub fn legend(ui: &mut Ui, view: &View, halign: Align) {
    let separator = Legend::SEPARATOR.replacen(' ', "\u{a0}", 1);
    let hints = Vec::from_iter(view.scene.legend.parts().map(|hint| hint.replace(' ', "\u{a0}")));
    let text = view.theme.sans(&hints.join(&separator), 12.0).color(view.theme.muted);
    ui.add(Label::new(text).halign(halign));
}
