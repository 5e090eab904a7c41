//! A card's choices and tabs.

use super::{CardStyle, Kind, Rows, showcases, stepper};
use crate::view::{
    View,
    theme::Theme,
    widgets::{galley, lines, meter},
};
use eframe::egui::{
    Align, Align2, Atom, AtomExt, Atoms, Button, ContainerAtom, Direction, Frame, Rect, Stroke, Ui,
    UiBuilder, Vec2, WidgetText, vec2,
};
use stairwell_scene::{Card, Choice, Tone};

/// From this many, a list is set closely.
const LONG_LIST: usize = 6;
/// The bounds of a choice that shares its line.
const SHARED_WIDTHS: (f32, f32) = (112.0, 220.0);
/// A narrower choice has no room to balance its keycap.
const LEAST_BALANCED_WIDTH: f32 = 180.0;
/// As a share of its choice. A wider one goes below the label.
const WIDEST_BADGE: f32 = 0.38;
/// The least width of a docked card's lesser choices.
const DOCKED_WIDTH: f32 = 138.0;
const TITLE_WIDTH: f32 = 290.0;
const LEAST_TAB_WIDTH: f32 = 76.0;
/// How much shows beyond the selected choice, so that the next is seen to be there.
const PEEK: f32 = 28.0;

/// The choices of a scrollable card share lines. So do the lesser ones under a page's pictured choices,
/// and all but the first of a docked card's.
pub(super) fn list(ui: &mut Ui, view: &mut View, card: &Card, choices: &[Choice], style: CardStyle) {
    let has_pictures = choices.iter().any(|choice| choice.picture.is_some() || choice.showcase().is_some());
    // On a page, the lesser choices share a line.
    let has_own_line =
        |choice: &&Choice| choice.picture.is_some() || !(has_pictures && style.kind == Kind::Page);
    let is_long = choices.iter().filter(has_own_line).count() >= LONG_LIST;
    let is_close = is_long || style.is_compact || view.theme.is_engraved || card.is_scrollable;
    let is_table =
        is_long && choices.iter().any(|choice| !choice.badge.is_empty() || !choice.detail.is_empty());
    let spacing = ui.spacing_mut();
    spacing.item_spacing = Vec2::splat(if is_close { 4.0 } else { 8.0 });
    spacing.button_padding = if is_close { vec2(style.pick(8.0, 12.0), 4.0) } else { vec2(16.0, 12.0) };
    spacing.interact_size.y = style.pick(34.0, if is_long { 40.0 } else { 44.0 });

    if style.rows != Rows::Roomy {
        (spacing.item_spacing.y, spacing.button_padding.y) = (style.rows.seam(), style.rows.padding());
        (spacing.interact_size.y, spacing.icon_spacing) = (0.0, 6.0);
    } else if style.kind == Kind::Docked {
        (spacing.interact_size.y, spacing.icon_spacing) = (30.0, 4.0);
    }

    let is_docked = style.kind == Kind::Docked;
    let (lead, rest) = choices.split_at(usize::from(is_docked).min(choices.len()));
    let shape = |choice: &Choice| (choice.picture.is_some(), choice.showcase().is_some());
    let runs = rest.chunk_by(|one, next| shape(one) == shape(next));
    for run in lead.chunks(1).chain(runs) {
        if run[0].showcase().is_some() {
            if let Some(selected) = showcases::show(ui, view, run, style) {
                follow(ui, view, card, selected);
            }
            continue;
        }
        let is_shared = card.is_scrollable
            || is_docked
            || (style.kind == Kind::Page && has_pictures && run[0].picture.is_none());
        let least_width = if is_docked { DOCKED_WIDTH } else { SHARED_WIDTHS.0 };
        let most = if is_shared { ((ui.available_width() / least_width) as usize).max(1) } else { 1 };
        for line in run.chunks(run.len().div_ceil(run.len().div_ceil(most))) {
            let widest = match style.kind {
                Kind::Title => TITLE_WIDTH,
                _ if card.is_scrollable && !is_docked => SHARED_WIDTHS.1 * line.len() as f32,
                _ => f32::INFINITY,
            };
            let margin = (ui.available_width() - widest).max(0.0) / 2.0;
            let rect = ui.available_rect_before_wrap().shrink2(vec2(margin, 0.0));
            ui.scope_builder(UiBuilder::new().max_rect(rect), |ui| {
                ui.columns(line.len(), |columns| {
                    for (ui, choice) in columns.iter_mut().zip(line) {
                        let size = match is_shared || style.is_compact {
                            true if is_docked && ui.available_width() < LEAST_BALANCED_WIDTH => 13.0,
                            true => style.rows.text_size(),
                            false => 16.0,
                        };
                        let is_centred = choice.picture.is_none() && (is_shared || !is_table);
                        add(ui, view, card, choice, style.rows, size, is_centred);
                    }
                });
            });
        }
    }
}

/// Keycap, picture, label over detail, and badge.
fn add(ui: &mut Ui, view: &mut View, card: &Card, choice: &Choice, rows: Rows, size: f32, is_centred: bool) {
    let (theme, mut atoms) = (view.theme, Atoms::default());
    let key = galley(ui, theme.bold(&choice.key, 11.0).color(theme.muted), f32::INFINITY);
    let key_size = vec2(key.size().x + 10.0, 19.0).max(Vec2::splat(19.0));
    if !choice.key.is_empty() {
        let cap = Frame::new().fill(theme.page).stroke((1.0, theme.hairline.color)).corner_radius(3);
        atoms.push_right(unstretched(
            ContainerAtom::new(key).frame(cap).min_size(key_size).align2(Align2::CENTER_CENTER),
        ));
    }
    if let Some(picture) = choice.picture {
        let side = if ui.spacing().button_padding.y < 8.0 { rows.picture_side() } else { 44.0 };
        atoms.push_right(view.picture(ui, picture, side));
    }
    let label =
        theme.strong(&choice.label, size).color(if choice.selected { theme.accent } else { theme.plain });
    let detail = theme.sans(&choice.detail, size.clamp(14.0, 15.0) - 2.0).color(theme.muted);
    let align = if is_centred { Align2::CENTER_CENTER } else { Align2::LEFT_CENTER };
    let badge_width = galley(ui, theme.sans(&choice.badge, 13.0), f32::INFINITY).size().x;
    let is_one_line = rows == Rows::OneLine;
    let is_badge_below =
        !is_one_line && choice.stepper().is_none() && badge_width > ui.available_width() * WIDEST_BADGE;
    let ink = if theme.is_engraved { theme.accent } else { theme.tone(Tone::Good) };
    let below = is_badge_below.then(|| theme.sans(&choice.badge, 13.0).color(ink));
    let words: WidgetText = match is_one_line && !choice.detail.is_empty() {
        true => WidgetText::concat(ui, [label, theme.sans("  ", size), detail]),
        false => lines(ui, align.x(), [label, detail].into_iter().chain(below)).into(),
    };
    atoms.push_right(words.atom_shrink(true).atom_grow(true).atom_align(align));
    if choice.stepper().is_some() {
        atoms
            .push_right(Atom::default().atom_size(vec2(stepper::WIDTH - ui.spacing().button_padding.x, 0.0)));
    } else if !choice.badge.is_empty() && !is_badge_below {
        atoms.push_right(badge(theme, &choice.badge));
    } else if is_centred && !choice.key.is_empty() && ui.available_width() > LEAST_BALANCED_WIDTH {
        // Keeps the keycap from pushing the label aside.
        atoms.push_right(Atom::default().atom_size(key_size));
    }

    let button = Button::new(atoms).min_size(vec2(ui.available_width(), 0.0));
    let button = if is_one_line { button.truncate() } else { button.wrap() };
    let response = view.button(ui, &choice.in_words(), choice.input, choice.selected, button);
    let rect = response.rect;
    if is_one_line && !choice.detail.is_empty() {
        response.on_hover_text(theme.sans(&choice.in_words(), 13.0));
    }
    if let Some(it) = choice.stepper() {
        stepper::show(ui, view, choice, it, rect);
    }
    if choice.selected {
        follow(ui, view, card, rect);
    }
}

/// Brings the selected choice, which is at `rect`, into view if the keyboard has just moved to it.
fn follow(ui: &Ui, view: &View, card: &Card, rect: Rect) {
    if view.state.scrolling.follows_choice {
        // Whatever comes before the first is there to be read.
        let is_first = card.choices().next().is_some_and(|first| first.selected);
        ui.scroll_to_rect(rect.expand2(vec2(0.0, PEEK)), is_first.then_some(Align::BOTTOM));
    }
}

fn badge(theme: Theme, text: &str) -> Atom<'static> {
    match theme.is_engraved {
        true => theme.sans(text, 13.0).color(theme.accent).into(),
        false => unstretched(theme.badge(text, theme.tone(Tone::Good))),
    }
}

/// egui stretches a framed atom to the height of its row, unless it is in a column of its own.
fn unstretched(framed: ContainerAtom) -> Atom {
    ContainerAtom::new(framed).direction(Direction::TopDown).align2(Align2::CENTER_CENTER).into()
}

/// They take more rows if one is too short.
pub(super) fn tabs(ui: &mut Ui, view: &mut View, tabs: &[Choice]) {
    let (theme, most) = (view.theme, ((ui.available_width() / LEAST_TAB_WIDTH) as usize).max(1));
    let height = if tabs.iter().any(|tab| tab.bar.is_some()) { 56.0 } else { 42.0 };
    ui.spacing_mut().item_spacing = Vec2::ZERO;
    for row in tabs.chunks(tabs.len().div_ceil(tabs.len().div_ceil(most).max(1)).max(1)) {
        ui.columns(row.len(), |columns| {
            for (ui, tab) in columns.iter_mut().zip(row) {
                let ink = if tab.selected { theme.accent } else { theme.muted };
                let texts = [
                    theme.strong(&tab.label, 14.0).color(ink),
                    theme.sans(&tab.badge, 12.0).color(theme.muted),
                ];
                let button = Button::new(lines(ui, Align::Center, texts).atom_grow(true))
                    .min_size(vec2(ui.available_width(), height));
                let button = button.stroke(Stroke::NONE).corner_radius(0).frame_when_inactive(tab.selected);
                let rect = view.button(ui, &tab.in_words(), tab.input, tab.selected, button).rect;
                if let Some(bar) = tab.bar {
                    let middle = rect.center_bottom() - vec2(0.0, 7.0);
                    meter(ui, theme, Rect::from_center_size(middle, vec2(rect.width() * 0.7, 4.0)), bar);
                }
                let underline = if tab.selected { Stroke::new(2.0, theme.accent) } else { theme.rule };
                ui.painter().hline(rect.x_range(), rect.bottom() - underline.width / 2.0, underline);
            }
        });
    }
}
