//! The board and the one HUD, which docks beside or below it.
//!
//! Invariant: the HUD's size depends on the window and on which parts the Scene has,
//! never on what they hold, so the board does not move in play.

pub mod controls;
mod status;

use super::{
    MENU_SIZE, View, board, colour,
    overlays::{Overlays, SAVE_LABEL_HEIGHT},
    widgets::region,
};
use eframe::egui::{self, Align2, Aligned, Rect, Ui, UiBuilder, Vec2, vec2};
use stairwell_scene::{Dock, Frame, PlayArea, Scene, StatKind};

/// Round a board with a border, and between it and the HUD.
const GUTTER: f32 = 14.0;
const BORDER: f32 = 2.0;
/// From this width, a HUD below the board can be a strip.
const WIDE: f32 = 700.0;
/// Enough for a whole log. A HUD beside a bordered board is taller only to match it.
const COLUMN_HEIGHT: f32 = 632.0;
const WIDEST_STRIP: f32 = 1440.0;
const USUAL_FIGURE_WIDTH: f32 = 56.0;
const LEGEND_HEIGHT: f32 = 40.0;

/// The shape that the HUD has in this window.
#[derive(Clone, Copy)]
struct Shape {
    dock: Dock,
    /// The status is to the left of the controls. Otherwise the HUD is one column.
    is_strip: bool,
    /// Everything is smaller, there is no subtitle, and the legend shows only if there is height to spare.
    is_compact: bool,
    has_heading: bool,
}

impl Shape {
    fn new(area: PlayArea, window: Vec2) -> Self {
        let dock = area.dock_in(window.x, window.y);
        let is_strip = dock == Dock::Below && area.dock == Dock::Below && window.x >= WIDE;
        let roomy = match dock {
            Dock::Beside => vec2(800.0, 560.0),
            Dock::Below if is_strip => vec2(1000.0, 600.0),
            Dock::Below => vec2(WIDE, 900.0),
        };
        let is_compact = (window - roomy).min_elem() < 0.0;
        Self { dock, is_strip, is_compact, has_heading: area.dock == Dock::Beside }
    }

    fn pick<T>(self, compact: T, roomy: T) -> T {
        if self.is_compact { compact } else { roomy }
    }

    fn gap(self) -> f32 {
        self.pick(5.0, if self.is_strip { 8.0 } else { 12.0 })
    }

    fn margin(self) -> Vec2 {
        self.pick(vec2(8.0, 6.0), vec2(18.0, if self.is_strip { 10.0 } else { 16.0 }))
    }

    fn pad(self) -> Vec2 {
        if self.is_strip { Vec2::splat(112.0) } else { self.pick(vec2(132.0, 96.0), vec2(152.0, 118.0)) }
    }

    /// With the gap that follows them.
    fn slot_height(self, scene: &Scene) -> f32 {
        if scene.slots.is_empty() { 0.0 } else { self.pick(44.0, 84.0) + self.gap() }
    }

    /// The height of a HUD below the board, with two lines of log or more.
    fn least_height(self, scene: &Scene, width: f32) -> f32 {
        if self.is_strip {
            return self.pick(158.0, 196.0);
        }
        let count =
            |is_counted: fn(&StatKind) -> bool| scene.stats.iter().filter(|it| is_counted(&it.kind)).count();
        let figures = count(|kind| *kind == StatKind::Figure) as f32;
        let figures = (figures * USUAL_FIGURE_WIDTH / width).ceil() * self.pick(34.0, 46.0);
        let has_gear = count(|kind| matches!(kind, StatKind::Gear { .. })) > 0;
        let gear = if has_gear { self.pick(34.0, 96.0) } else { 0.0 };
        let heading = if self.has_heading { self.pick(34.0, 66.0) } else { 0.0 };
        let bar_log_and_pad = self.pick(182.0, 350.0);
        heading + figures + gear + self.slot_height(scene) + bar_log_and_pad
    }
}

pub fn show(ui: &mut Ui, view: &mut View, area: PlayArea) {
    let (scene, theme, window) = (view.scene, view.theme, ui.max_rect());
    let shape = Shape::new(area, window.size());
    let has_border = area.frame == Frame::Border;
    let floats = has_border && !shape.is_compact;
    let natural = vec2(area.width.into(), area.height.into());
    // As behind a game's title.
    let is_bare = scene.board.is_none() && scene.stats.is_empty();
    let (stage, hud) = match (is_bare, floats) {
        (true, _) => (window, Rect::NOTHING),
        (false, true) => split(scene, shape, window.shrink(GUTTER), GUTTER, Some(natural)),
        (false, false) if has_border => {
            // The edge of such a board holds cells, which the save's label must not hide.
            let top = window.top() + view.save_label.map_or(0.0, |_| SAVE_LABEL_HEIGHT);
            let (stage, hud) = split(scene, shape, window, 0.0, Some(natural));
            (stage.with_min_y(top), hud)
        }
        (false, false) => split(scene, shape, window, 0.0, None),
    };

    let space =
        if has_border { stage.shrink(BORDER).size() } else { stage.size().min(natural / view.text_zoom) };
    let size = board::paint(ui, view, space);
    if has_border && size != Vec2::ZERO {
        // The board's own margin goes on to the border.
        let frame = theme.frame().fill(colour(view.state.board.surface().pixel(0, 0)));
        let frame = if floats {
            frame.stroke((BORDER, theme.rule.color))
        } else {
            egui::Frame::new().fill(frame.fill)
        };
        ui.painter().add(frame.paint(stage - frame.total_margin()));
    }
    let rect = board::show(ui, view, Rect::from_center_size(stage.center(), size));

    if !is_bare {
        if floats {
            ui.painter().add(theme.frame().paint(hud - theme.frame().total_margin()));
        } else {
            view.label_area = stage.with_min_y(window.top());
            ui.painter().rect_filled(hud, 0, theme.panel);
            let end = if shape.dock == Dock::Below { hud.right_top() } else { hud.left_bottom() };
            ui.painter().line_segment([hud.min, end], theme.rule);
        }
        let inner = hud.shrink2(shape.margin() + vec2((hud.width() - WIDEST_STRIP).max(0.0) / 2.0, 0.0));
        let menu_area = if shape.has_heading { inner } else { stage.shrink(super::INSET) };
        view.menu_rect = Align2::RIGHT_TOP.align_size_within_rect(MENU_SIZE, menu_area);
        parts(&mut region(ui, "hud", inner), view, shape);
    }
    Overlays::new(view, stage).over_board(ui, view, rect);
}

/// Returns the places of the board and of the HUD. A board that keeps its shape has a `natural` size.
fn split(scene: &Scene, shape: Shape, mut whole: Rect, gutter: f32, natural: Option<Vec2>) -> (Rect, Rect) {
    if shape.dock == Dock::Beside {
        let width = (whole.width() * 0.3).clamp(300.0, 400.0).round();
        if let Some(natural) = natural.filter(|_| gutter > 0.0) {
            let stage = natural * ((whole.size() - vec2(width + gutter, 0.0)) / natural).min_elem();
            let size = vec2(stage.x + gutter + width, stage.y.max(COLUMN_HEIGHT)).min(whole.size());
            whole = Rect::from_center_size(whole.center(), size);
        }
        let (stage, hud) = whole.split_left_right_at_x((whole.right() - width).round());
        return (stage.with_max_x(stage.right() - gutter), hud);
    }
    let natural = natural.filter(|_| !shape.is_strip);
    let spare = natural.map_or(0.0, |it| whole.height() - gutter - whole.width() * it.y / it.x);
    let height = shape.least_height(scene, whole.width()).max(spare);
    let (stage, hud) = whole.split_top_bottom_at_y((whole.bottom() - height).round());
    (stage.with_max_y(stage.bottom() - gutter), hud)
}

fn parts(ui: &mut Ui, view: &mut View, shape: Shape) {
    let (scene, gap) = (view.scene, shape.gap());
    ui.spacing_mut().item_spacing = Vec2::splat(gap);
    if !shape.is_compact
        || ui.available_height() > shape.least_height(scene, ui.available_width()) + LEGEND_HEIGHT
    {
        let align = if shape.is_strip { Align2::CENTER_BOTTOM } else { Align2::LEFT_BOTTOM };
        Aligned::new(align).show(ui, |ui| controls::legend(ui, view, align.x()));
    }
    let free = ui.available_rect_before_wrap();
    let pad_width = if controls::pad_of(scene).is_empty() { 0.0 } else { shape.pad().x + 2.0 * gap };
    let (status, slots, buttons, pad);
    if shape.is_strip {
        let (left, right) = free.split_left_right_at_x(free.right() - (free.width() * 0.52).min(630.0));
        let middle = right.with_max_x(right.right() - pad_width);
        status = left.with_max_x(left.right() - 2.0 * gap);
        (slots, buttons) = middle.split_top_bottom_at_y(middle.top() + shape.slot_height(scene));
        pad = Align2::RIGHT_CENTER.align_size_within_rect(shape.pad(), right);
    } else {
        let height = if scene.buttons().next().is_none() { 0.0 } else { shape.pad().y };
        let (above, foot) = free.split_top_bottom_at_y(free.bottom() - height);
        slots = above.with_min_y(above.bottom() - shape.slot_height(scene));
        status = above.with_max_y(slots.top() - gap);
        (pad, buttons) =
            (Rect::from_min_size(foot.min, shape.pad()), foot.with_min_x(foot.left() + pad_width));
    }
    ui.scope_builder(UiBuilder::new().max_rect(status), |ui| status::show(ui, view, shape));
    controls::slots(ui, view, slots.with_max_y(slots.bottom() - gap));
    controls::pad(ui, view, pad, false);
    controls::buttons(ui, view, buttons, true);
}
