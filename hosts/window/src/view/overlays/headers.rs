//! What keeps a fixed place along the top of the board: the ribbon, and under it a boss's health.

use super::{Overlays, strip};
use crate::view::{
    INSET, View,
    widgets::{meter, region},
};
use eframe::egui::{Align, Align2, Aligned, Label, Rect, Sides, StrokeKind, Ui, vec2};
use stairwell_scene::{Tone, VisibleMonster};

const RIBBON_EDGE: f32 = 3.0;
const WIDEST_BOSS_BAR: f32 = 520.0;

impl Overlays {
    /// `board` is framed as well, so that the mark is seen wherever the eye is.
    pub(super) fn ribbon(&mut self, ui: &mut Ui, view: &View, board: Rect) {
        let (Some(text), theme) = (&view.scene.ribbon, view.theme) else { return };
        let ink = theme.tone(Tone::Info);
        ui.painter().rect_stroke(board, 0, (RIBBON_EDGE + theme.rule.width, ink), StrokeKind::Inside);
        self.along_top(ui, view, "ribbon", |ui| {
            let label = Label::new(theme.bold(text, 13.0).color(theme.page)).halign(Align::Center);
            strip(theme, ink).show(ui, |ui| ui.add(label));
        });
    }

    pub(super) fn boss_bar(&mut self, ui: &mut Ui, view: &View) {
        let boss = view.scene.monsters.iter().find_map(VisibleMonster::boss_bar);
        let (Some((boss, bar)), theme) = (boss, view.theme) else { return };
        self.along_top(ui, view, "boss", |ui| {
            ui.set_max_width(ui.available_width().min(WIDEST_BOSS_BAR));
            strip(theme, theme.page).stroke(theme.rule).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let name = Label::new(theme.heading(&boss.heading, 13.0).color(theme.tone(Tone::Danger)));
                let figures = theme.strong(&format!("{}/{}", bar.filled, bar.of), 13.0);
                let tone = theme.tone(if boss.is_urgent { Tone::Danger } else { Tone::Muted });
                let state = Label::new(theme.strong(&boss.state, 13.0).color(tone));
                let words = |ui: &mut Ui| [name, state].map(|label| ui.add(label));
                Sides::new().shrink_left().truncate().show(ui, words, |ui| ui.label(figures));
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 12.0));
                meter(ui, theme, rect.shrink2(vec2(0.0, 2.0)), bar);
            });
        });
    }

    /// Under the last such thing, and clear of the menu's button.
    fn along_top(&mut self, ui: &mut Ui, view: &View, name: &str, add: impl FnOnce(&mut Ui)) {
        let corner = if view.menu_rect.intersects(self.area) { view.menu_rect.width() + INSET } else { 0.0 };
        let area = self.area.shrink2(vec2(corner, 0.0)).with_min_y(self.headers_end);
        let rect = Aligned::new(Align2::CENTER_TOP).show(&mut region(ui, name, area), add).response.rect;
        self.headers_end = rect.bottom() + INSET / 2.0;
        self.placed.push(rect);
    }
}
