//! The picker's games, each a poster with its words: side by side, or one under another in a narrow window.

use super::CardStyle;
use crate::view::{
    View,
    theme::Theme,
    widgets::{galley, lines, meter},
};
use eframe::egui::{Align, Button, CornerRadius, Galley, Rect, StrokeKind, Ui, UiBuilder, Vec2, vec2};
use stairwell_scene::{Choice, Showcase, Tone};
use std::sync::Arc;

/// How much wider the first game is than each of the others.
const LEAD_SHARE: f32 = 1.7;
const LEAST_WIDTH_ABREAST: f32 = 700.0;
/// The height that the rest of the picker needs, and the bounds of what a poster takes besides.
const AROUND_POSTERS: f32 = 420.0;
const POSTER_HEIGHTS: (f32, f32) = (90.0, 350.0);
/// Of a row, where a poster is beside its words.
const POSTER_SHARE: f32 = 0.3;
/// Leaves the button's edge in view.
const EDGE: f32 = 2.0;
const PADDING: Vec2 = vec2(12.0, 10.0);
const GAP: f32 = 8.0;
const BAR: Vec2 = vec2(120.0, 3.0);

/// Gives the place of the one that is selected.
pub(super) fn show(ui: &mut Ui, view: &mut View, choices: &[Choice], style: CardStyle) -> Option<Rect> {
    let games: Vec<_> = choices.iter().filter_map(|choice| Some((choice, choice.showcase()?))).collect();
    let (whole, theme) = (ui.available_width(), view.theme);
    let is_abreast = whole >= LEAST_WIDTH_ABREAST;
    let mut selected = None;
    for line in games.chunks(if is_abreast { games.len() } else { 1 }) {
        let others = line.len() as f32 - 1.0;
        let unit = (whole - GAP * others) / (LEAD_SHARE + others);
        let width = |column: usize| (unit * if column == 0 { LEAD_SHARE } else { 1.0 }).floor();
        // From a game's corner to that of its words.
        let offset = match is_abreast {
            true => {
                let spare = ui.ctx().content_rect().height() - AROUND_POSTERS;
                vec2(0.0, spare.clamp(POSTER_HEIGHTS.0, POSTER_HEIGHTS.1).round())
            }
            false => vec2((whole * POSTER_SHARE).round(), 0.0),
        };
        let words: Vec<_> = (line.iter().enumerate())
            .map(|(column, game)| Words::new(ui, theme, *game, width(column) - offset.x, style))
            .collect();
        let height = offset.y + words.iter().map(Words::height).fold(0.0, f32::max);

        let mut corner = ui.allocate_space(vec2(whole, height)).1.min;
        for (column, (&(choice, showcase), words)) in line.iter().zip(words).enumerate() {
            let rect = Rect::from_min_size(corner, vec2(width(column), height));
            corner.x = rect.right() + GAP;
            let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
            let button = Button::new("").min_size(rect.size()).fill(theme.panel);
            view.button(ui, &choice.in_words(), choice.input, choice.selected, button);

            let (inner, radius) = (rect.shrink(EDGE), theme.radius.saturating_sub(EDGE as u8));
            let lead = CornerRadius { nw: radius, ..CornerRadius::ZERO };
            let (place, corners) = match is_abreast {
                true => (inner.with_max_y(rect.top() + offset.y), CornerRadius { ne: radius, ..lead }),
                false => (inner.with_max_x(rect.left() + offset.x), CornerRadius { sw: radius, ..lead }),
            };
            view.poster(ui, showcase.poster, place.size()).corner_radius(corners).paint_at(ui, place);
            badge(ui, theme, &choice.badge, place);
            words.paint(
                ui,
                theme,
                showcase,
                Rect::from_min_max(rect.min + offset, rect.max).shrink2(PADDING),
            );
            selected = selected.or(choice.selected.then_some(rect));
        }
    }
    selected
}

fn badge(ui: &Ui, theme: Theme, text: &str, poster: Rect) {
    if !text.is_empty() {
        let (ink, padding) = (theme.tone(Tone::Good), vec2(7.0, 1.0));
        let text = galley(ui, theme.bold(text, 12.0).color(ink), f32::INFINITY);
        let pill = Rect::from_min_size(poster.min + Vec2::splat(4.0), text.size() + 2.0 * padding);
        ui.painter().rect(pill, u8::MAX, theme.page, (1.0, ink), StrokeKind::Inside);
        ui.painter().galley(pill.min + padding, text, ink);
    }
}

/// A game's name and line, and each of its records.
struct Words {
    about: Arc<Galley>,
    records: Vec<Arc<Galley>>,
}

impl Words {
    fn new(
        ui: &Ui,
        theme: Theme,
        (choice, showcase): (&Choice, &Showcase),
        width: f32,
        style: CardStyle,
    ) -> Self {
        let ink = if choice.selected { theme.accent } else { theme.plain };
        let stacked = |texts| galley(ui, lines(ui, Align::LEFT, texts), width - 2.0 * PADDING.x);
        let name = theme.strong(&choice.label, style.pick(16.0, 21.0)).color(ink);
        let about = stacked([name, theme.sans(&choice.detail, style.pick(12.0, 13.0)).color(theme.muted)]);
        let records = showcase.records.iter().map(|record| {
            let value = theme.bold(&record.value, style.pick(13.0, 15.0)).color(theme.plain);
            stacked([theme.sans(&record.label, 12.0).color(theme.muted), value])
        });
        Self { about, records: records.collect() }
    }

    fn height(&self) -> f32 {
        let records = self.records.iter().map(|record| GAP + record.size().y).fold(0.0, f32::max);
        (self.about.size().y + records + 2.0 * PADDING.y).ceil()
    }

    fn paint(self, ui: &Ui, theme: Theme, showcase: &Showcase, within: Rect) {
        ui.painter().galley(within.min, self.about, theme.plain);
        let mut foot = within.left_bottom();
        for (record, text) in showcase.records.iter().zip(self.records) {
            let mut size = text.size();
            if let Some(bar) = record.bar {
                size.x = size.x.max(BAR.x.min(within.width() / 2.0));
                meter(ui, theme, Rect::from_min_size(foot, vec2(size.x, BAR.y)), bar);
            }
            ui.painter().galley(foot - vec2(0.0, size.y), text, theme.plain);
            foot.x += size.x + 2.0 * GAP;
        }
    }
}
