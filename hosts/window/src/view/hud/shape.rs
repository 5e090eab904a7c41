//! Where the HUD goes, and its measures.
//!
//! Invariant: the HUD's size depends on the window and on which parts the Scene has,
//! never on what they hold, so the board does not move in play.

use super::slots;
use eframe::egui::{Rect, Vec2, vec2};
use stairwell_scene::{Dock, PlayArea, Scene, StatKind};

/// From this width, a HUD below the board can be a strip.
const WIDE: f32 = 700.0;
/// From this width, a strip has a column for the monsters, and its legend fits on one line.
const VERY_WIDE: f32 = 1040.0;
/// Without its legend.
const STRIP_HEIGHT: f32 = 158.0;
/// From this height, a strip has a line for the legend.
const TALL: f32 = 600.0;
/// Enough for a whole log. A HUD beside a bordered board is taller only to match it.
const COLUMN_HEIGHT: f32 = 632.0;
const USUAL_FIGURE_WIDTH: f32 = 56.0;
/// On two lines.
pub const LEGEND_HEIGHT: f32 = 44.0;

/// The shape that the HUD has in this window.
#[derive(Clone, Copy)]
pub struct Shape {
    pub dock: Dock,
    /// The status is to the left of the controls. Otherwise the HUD is one column.
    pub is_strip: bool,
    /// Everything is smaller, and there is no subtitle.
    pub is_compact: bool,
    pub has_heading: bool,
    /// Otherwise the legend shows only if there is height to spare.
    pub keeps_legend: bool,
    /// In place of the pad.
    pub lists_monsters: bool,
    /// Otherwise that list is one row, between the slots and the buttons.
    pub has_monster_column: bool,
}

impl Shape {
    /// For parts that have a small place of their own.
    pub const SMALL: Self = Self {
        dock: Dock::Beside,
        is_strip: false,
        is_compact: true,
        has_heading: false,
        keeps_legend: false,
        lists_monsters: true,
        has_monster_column: false,
    };
    pub fn new(area: PlayArea, window: Vec2) -> Self {
        let dock = area.dock_in(window.x, window.y);
        let is_strip = dock == Dock::Below && area.dock == Dock::Below && window.x >= WIDE;
        let roomy = match dock {
            Dock::Beside => vec2(800.0, 560.0),
            Dock::Below if is_strip => vec2(1140.0, TALL),
            Dock::Below => vec2(WIDE, 900.0),
        };
        let is_compact = (window - roomy).min_elem() < 0.0;
        let keeps_legend = !is_compact || (is_strip && window.y >= TALL);
        let (has_heading, lists_monsters) = (area.dock == Dock::Beside, area.lists_monsters);
        let has_monster_column = lists_monsters && is_strip && window.x >= VERY_WIDE;
        Self { dock, is_strip, is_compact, has_heading, keeps_legend, lists_monsters, has_monster_column }
    }

    pub fn pick<T>(self, compact: T, roomy: T) -> T {
        if self.is_compact { compact } else { roomy }
    }

    pub fn gap(self) -> f32 {
        self.pick(5.0, if self.is_strip { 5.0 } else { 12.0 })
    }

    pub fn margin(self) -> Vec2 {
        self.pick(vec2(8.0, 6.0), if self.is_strip { vec2(12.0, 6.0) } else { vec2(18.0, 16.0) })
    }

    pub fn pad(self) -> Vec2 {
        if self.is_strip { Vec2::splat(112.0) } else { self.pick(vec2(132.0, 96.0), vec2(152.0, 118.0)) }
    }

    /// With the gap that follows them.
    pub fn slot_height(self, scene: &Scene, width: f32) -> f32 {
        let is_tall = self.has_monster_column || !(self.is_compact || self.is_strip);
        let pitch = if is_tall { 37.0 } else { 24.0 } + slots::SEAM;
        let rows = slots::grid(scene, width).y;
        if scene.slots.is_empty() { 0.0 } else { rows * pitch - slots::SEAM + self.gap() }
    }

    /// The height of a HUD below the board, with two lines of log or more.
    pub fn least_height(self, scene: &Scene, width: f32) -> f32 {
        if self.is_strip {
            let legend = if width >= VERY_WIDE { LEGEND_HEIGHT / 2.0 } else { LEGEND_HEIGHT };
            return STRIP_HEIGHT + if self.keeps_legend { legend } else { 0.0 };
        }
        let count =
            |is_counted: fn(&StatKind) -> bool| scene.stats.iter().filter(|it| is_counted(&it.kind)).count();
        let figures = count(|kind| *kind == StatKind::Figure) as f32;
        let figures = (figures * USUAL_FIGURE_WIDTH / width).ceil() * self.pick(34.0, 46.0);
        let has_gear = count(|kind| matches!(kind, StatKind::Gear { .. })) > 0;
        let gear = if has_gear { self.pick(34.0, 96.0) } else { 0.0 };
        let heading = if self.has_heading { self.pick(34.0, 66.0) } else { 0.0 };
        let bar_log_and_pad = self.pick(182.0, 350.0);
        heading + figures + gear + self.slot_height(scene, width - 2.0 * self.margin().x) + bar_log_and_pad
    }

    /// Returns the places of the board and of the HUD. A board that keeps its shape has a `natural` size.
    pub fn split(self, scene: &Scene, mut whole: Rect, gutter: f32, natural: Option<Vec2>) -> (Rect, Rect) {
        if self.dock == Dock::Beside {
            let width = (whole.width() * 0.3).clamp(300.0, 400.0).round();
            if let Some(natural) = natural.filter(|_| gutter > 0.0) {
                let stage = natural * ((whole.size() - vec2(width + gutter, 0.0)) / natural).min_elem();
                let size = vec2(stage.x + gutter + width, stage.y.max(COLUMN_HEIGHT)).min(whole.size());
                whole = Rect::from_center_size(whole.center(), size);
            }
            let (stage, hud) = whole.split_left_right_at_x((whole.right() - width).round());
            return (stage.with_max_x(stage.right() - gutter), hud);
        }
        let natural = natural.filter(|_| !self.is_strip);
        let spare = natural.map_or(0.0, |it| whole.height() - gutter - whole.width() * it.y / it.x);
        let height = self.least_height(scene, whole.width()).max(spare);
        let (stage, hud) = whole.split_top_bottom_at_y((whole.bottom() - height).round());
        (stage.with_max_y(stage.bottom() - gutter), hud)
    }
}
