//! How closely a panel's choices are set, so that all of them show in the room that it has.

use crate::view::{
    theme::Theme,
    widgets::{galley, lines},
};
use eframe::egui::{Align, Ui};
use stairwell_scene::{Card, Choice};

/// The frame, the heading, and the gaps that follow it and precede the last choices.
const PANEL_TRIM: f32 = 52.0;
/// The frame's sides, and a choice's padding, keycap and gaps.
const BESIDE_WORDS: f32 = 84.0;
const USUAL_BADGE_WIDTH: f32 = 8.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rows {
    Roomy,
    Close,
    /// The detail follows the label, as far as it fits. Pointing at it shows the rest.
    OneLine,
}

impl Rows {
    /// The loosest with which `panel` fits in what is left of `ui`.
    pub fn fitting(ui: &Ui, theme: Theme, panel: &Card) -> Self {
        let fits =
            |rows: &Self| rows.panel_height(ui, theme, panel, ui.available_width()) <= ui.available_height();
        [Self::Roomy, Self::Close].into_iter().find(fits).unwrap_or(Self::OneLine)
    }

    /// An estimate, which errs on the tall side.
    pub fn panel_height(self, ui: &Ui, theme: Theme, panel: &Card, width: f32) -> f32 {
        let paragraph = |text: &str| galley(ui, theme.sans(text, 14.0), width - BESIDE_WORDS).size().y + 8.0;
        let words = |choice: &Choice| {
            let texts = [theme.strong(&choice.label, self.text_size()), theme.sans(&choice.detail, 12.0)];
            let badge = USUAL_BADGE_WIDTH * choice.badge.chars().count() as f32;
            galley(ui, lines(ui, Align::LEFT, texts), width - BESIDE_WORDS - self.picture_side() - badge)
                .size()
                .y
        };
        let row = |choice: &Choice| {
            let words = if self == Self::OneLine { 0.0 } else { words(choice) };
            words.max(self.picture_side()) + 2.0 * self.padding() + self.seam()
        };
        PANEL_TRIM
            + panel.paragraphs().map(|text| paragraph(&text)).chain(panel.choices().map(row)).sum::<f32>()
    }

    pub fn picture_side(self) -> f32 {
        self.pick([36.0, 26.0, 20.0])
    }

    pub fn text_size(self) -> f32 {
        self.pick([14.0, 13.0, 13.0])
    }

    /// Above and below a choice's contents.
    pub fn padding(self) -> f32 {
        self.pick([4.0, 1.0, 1.0])
    }

    pub fn seam(self) -> f32 {
        self.pick([4.0, 2.0, 2.0])
    }

    fn pick(self, each: [f32; 3]) -> f32 {
        each[self as usize]
    }
}
