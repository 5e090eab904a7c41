//! The list of visible monsters. Pointing at one, or pressing it, looks at it on the board.

use crate::view::{
    View,
    theme::Theme,
    widgets::{grid_rect, meter, one_line},
};
use eframe::egui::{Align2, Color32, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};
use stairwell_app::Signal;
use stairwell_scene::{Bar, Listing, Tone, VisibleMonster};

pub const ROW_HEIGHT: f32 = 34.0;
const SEAM: f32 = 2.0;
/// The last row keeps this much for its words.
const LEAST_ROW_WIDTH: f32 = 230.0;
const BAR_SIZE: Vec2 = vec2(56.0, 6.0);
const PADDING: f32 = 5.0;

/// A row each, nearest first. Those that have none share the last, as pictures.
pub fn show(ui: &mut Ui, view: &mut View, rect: Rect) {
    let (scene, theme) = (view.scene, view.theme);
    ui.painter().rect(rect, theme.radius, theme.page, theme.hairline, StrokeKind::Inside);
    let listed = Vec::from_iter(scene.monsters.iter().filter_map(|it| Some((it, it.listing.as_ref()?))));
    if listed.is_empty() {
        let words = one_line(ui, theme.body("No monster is in view.", 13.0).italics(), rect.width());
        ui.painter().galley(rect.center() - words.size() / 2.0, words, theme.muted);
        return;
    }

    let rows = ((rect.height() + SEAM) / (ROW_HEIGHT + SEAM)).floor().max(1.0);
    let mut places = Vec::from_iter(
        (0..rows as usize).map(|row| grid_rect(rect, vec2(1.0, rows), SEAM, vec2(0.0, row as f32))),
    );
    let (others, last) = (listed.len().saturating_sub(places.len()), places.len() - 1);
    let side = places[last].height();
    let squares = others.min(((rect.width() - LEAST_ROW_WIDTH) / side) as usize);
    places[last].max.x -= squares as f32 * side;
    let start = places[last].right_top();
    let square = |index| Rect::from_min_size(start + vec2(index as f32 * side, 0.0), Vec2::splat(side));
    places.extend((0..squares).map(square));
    if squares < others
        && let Some(place) = places.pop_if(|_| squares > 0)
    {
        let count = one_line(ui, theme.bold(&format!("+{}", listed.len() - places.len()), 12.0), side);
        ui.painter().galley(place.center() - count.size() / 2.0, count, theme.muted);
    }
    for (index, (place, (monster, listing))) in places.into_iter().zip(listed).enumerate() {
        row(ui, view, index, place, monster, listing);
    }
}

fn row(ui: &Ui, view: &mut View, index: usize, rect: Rect, monster: &VisibleMonster, listing: &Listing) {
    let theme = view.theme;
    let response = ui.interact(rect, ui.scope_id().with(("monster", index)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), in_words(monster)));
    let cell = view.scene.board.as_ref().map(|board| monster.at - board.origin);
    if response.hovered() {
        view.target.listed_cell = cell;
    }
    view.output.signals.extend(cell.filter(|_| response.clicked()).map(Signal::Inspect));

    let danger = theme.tone(Tone::Danger);
    let is_looked_at = cell.is_some() && cell == view.scene.board.as_ref().and_then(|board| board.cursor);
    let edge = match (is_looked_at || response.hovered(), listing.is_urgent) {
        (true, _) => theme.accent,
        (false, true) => danger,
        (false, false) => Color32::TRANSPARENT,
    };
    let fill = if listing.is_urgent { theme.tint(theme.page, danger, 0.16) } else { Color32::TRANSPARENT };
    ui.painter().rect(rect, theme.radius, fill, (theme.rule.width, edge), StrokeKind::Inside);

    let portrait = Rect::from_min_size(rect.min, Vec2::splat(rect.height())).shrink(2.0);
    view.picture(ui, listing.picture, portrait.width()).paint_at(ui, portrait);
    let bar = monster.health_bar();
    if rect.width() > 2.0 * rect.height() {
        let rest = rect.with_min_x(portrait.right()).shrink2(vec2(PADDING, 1.0));
        words(ui, theme, rest, listing, bar);
    } else if let Some(bar) = bar {
        meter(ui, theme, portrait.with_min_y(portrait.bottom() - 4.0), bar);
    }
}

/// Name, state and health on one line, over the forecast.
fn words(ui: &Ui, theme: Theme, rect: Rect, listing: &Listing, bar: Option<Bar>) {
    let (mut line, below) = match listing.forecast.is_empty() {
        true => (rect, Rect::NOTHING),
        false => rect.split_top_bottom_at_fraction(0.52),
    };
    let put = |text, within: Rect, ink| {
        let galley = one_line(ui, text, within.width());
        let width = galley.size().x;
        ui.painter().galley(pos2(within.left(), within.center().y - galley.size().y / 2.0), galley, ink);
        width + PADDING
    };
    if let Some(bar) = bar {
        meter(ui, theme, Align2::RIGHT_CENTER.align_size_within_rect(BAR_SIZE, line), bar);
        line.max.x -= BAR_SIZE.x + PADDING;
        let figures = one_line(ui, theme.sans(&format!("{}/{}", bar.filled, bar.of), 12.0), line.width());
        let place = Align2::RIGHT_CENTER.align_size_within_rect(figures.size(), line);
        ui.painter().galley(place.min, figures, theme.muted);
        line.max.x = place.left() - PADDING;
    }
    line.min.x += put(theme.strong(&listing.heading, 13.0), line, theme.plain);
    if line.width() > BAR_SIZE.x / 2.0 {
        match listing.is_urgent {
            true => put(theme.strong(&format!("! {}", listing.state), 13.0), line, theme.tone(Tone::Danger)),
            false => put(theme.body(&listing.state, 13.0), line, theme.accent),
        };
    }
    if !listing.forecast.is_empty() {
        put(theme.sans(&listing.forecast, 12.0), below, theme.muted);
    }
}

fn in_words(monster: &VisibleMonster) -> String {
    let forecast = monster.forecast().map(|forecast| format!(". {forecast}")).unwrap_or_default();
    format!("Look at {}{forecast}", monster.description)
}
