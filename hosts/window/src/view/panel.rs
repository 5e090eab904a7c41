//! The panel: title, stats, controls and log, packed to suit the room that it has.

use super::{
    controls::{self, ControlBlock},
    log,
    pen::{Pen, Words},
    stats::Stats,
    style::{Face, GAP, PANEL_RADIUS},
};
use eframe::egui::{Rect, Vec2, pos2, vec2};
use stairwell_scene::Scene;

/// From this inner width, the controls sit to the right of the stats.
const TWO_COLUMNS: f32 = 540.0;
const CONTROLS_WIDTH: f32 = 260.0;
/// The log keeps this much before the panel spends any height on looks.
const COMFORTABLE_LOG: f32 = 6.0 * Face::SMALL.line_height;
const LEAST_LOG: f32 = 2.0 * Face::SMALL.line_height;

pub struct Panel<'a> {
    scene: &'a Scene,
    /// Inside the edge, and between sections.
    padding: f32,
    two_columns: bool,
    title: Words,
    subtitle: Option<Words>,
    stats: Stats,
    controls: ControlBlock<'a>,
}

impl<'a> Panel<'a> {
    pub fn new(pen: &Pen, scene: &'a Scene, size: Vec2) -> Self {
        let roomy = Self::packed(pen, scene, size.x, false);
        if roomy.least_height() - LEAST_LOG + COMFORTABLE_LOG <= size.y {
            roomy
        } else {
            Self::packed(pen, scene, size.x, true)
        }
    }

    /// A `tight` panel has no subtitle, and sets stats two to a row.
    fn packed(pen: &Pen, scene: &'a Scene, width: f32, tight: bool) -> Self {
        let padding = if tight { 1.25 * GAP } else { 2.0 * GAP };
        let inner = width - 2.0 * padding;
        let two_columns = inner >= TWO_COLUMNS;
        let (left, right) =
            if two_columns { (inner - CONTROLS_WIDTH - 2.0 * GAP, CONTROLS_WIDTH) } else { (inner, inner) };
        let has_subtitle = !tight && !scene.subtitle.is_empty();
        Self {
            scene,
            padding,
            two_columns,
            title: pen.wrap(&scene.title, Face::TITLE, pen.palette.accent, inner - controls::MENU_SIDE - GAP),
            subtitle: has_subtitle.then(|| pen.wrap(&scene.subtitle, Face::SMALL, pen.palette.muted, inner)),
            stats: Stats::new(pen, &scene.stats, left, tight),
            controls: ControlBlock::new(pen, &scene.controls, right, tight),
        }
    }

    pub fn least_height(&self) -> f32 {
        self.head_height() + self.body_height() + LEAST_LOG + 4.0 * self.padding
    }

    fn head_height(&self) -> f32 {
        self.title.size().y + self.subtitle.as_ref().map_or(0.0, |words| GAP / 2.0 + words.size().y)
    }

    fn body_height(&self) -> f32 {
        let (stats, controls) = (self.stats.height(), self.controls.size().y);
        if self.two_columns { stats.max(controls) } else { stats + self.padding + controls }
    }

    /// Gives the place that is kept for the menu button.
    pub fn draw(&self, pen: &mut Pen, rect: Rect) -> Rect {
        pen.plate(rect, PANEL_RADIUS, pen.palette.panel);
        let inner = rect.shrink(self.padding);
        pen.write(inner.min, &self.title);
        if let Some(subtitle) = &self.subtitle {
            pen.write(inner.min + vec2(0.0, self.head_height() - subtitle.size().y), subtitle);
        }

        let top = inner.top() + self.head_height() + self.padding;
        let bottom = top + self.body_height();
        self.stats.draw(pen, pos2(inner.left(), top));
        self.controls.draw(pen, pos2(inner.right(), bottom) - self.controls.size());
        log::draw(pen, &self.scene.log, inner.with_min_y(bottom + self.padding));
        controls::menu_corner(inner)
    }
}
