//! What a card holds besides choices: paragraphs, pictures, entries and a field.

use super::{CardStyle, Kind, choices};
use crate::view::{View, theme::sans_font, widgets::lines};
use eframe::egui::{Align, Color32, Frame, Id, Layout, Rect, TextEdit, Ui, WidgetText, vec2};
use stairwell_scene::{Block, Card, Entry, Field, Tone};

/// Stands for the height of an entry until it has been in view.
const USUAL_ENTRY_HEIGHT: f32 = 24.0;

pub(super) fn show(ui: &mut Ui, view: &mut View, card: &Card, blocks: &[Block], style: CardStyle) {
    let (theme, mut typed) = (view.theme, view.state.timing.typed(view.now));
    for block in blocks {
        match block {
            Block::Text(text, tone) => {
                let size = if *tone == Tone::Muted { 13.0 } else { style.pick(14.0, 15.0) };
                ui.label(theme.body(text, size).color(theme.tone(*tone)));
            }
            Block::Typed(text, tone) => {
                // What is still to come keeps its room.
                let shown = text.char_indices().nth(typed).filter(|_| style.kind != Kind::Panel);
                let (seen, unseen) = text.split_at(shown.map_or(text.len(), |(at, _)| at));
                let parts = [(seen, theme.tone(*tone)), (unseen, Color32::TRANSPARENT)];
                let parts =
                    parts.map(|(text, ink)| theme.body(text, style.pick(15.0, 17.0)).italics().color(ink));
                ui.label(WidgetText::concat(ui, parts));
                typed = typed.saturating_sub(text.chars().count());
            }
            Block::Picture(picture) => _ = ui.add(view.picture(ui, *picture, style.pick(56.0, 112.0))),
            Block::Entries(list) => _ = ui.vertical(|ui| entries(ui, view, card, list, style)),
            Block::Choices(list) => _ = ui.scope(|ui| choices::list(ui, view, card, list, style)),
            Block::Tabs(tabs) => _ = ui.scope(|ui| choices::tabs(ui, view, tabs)),
            Block::Chart(chart) => _ = ui.label(theme.body(&chart.summary, 13.0)),
            Block::Field(it) => _ = ui.vertical(|ui| field(ui, view, it)),
        }
    }
}

/// Only those in view are laid out, so that a long log is cheap.
fn entries(ui: &mut Ui, view: &mut View, card: &Card, list: &[Entry], style: CardStyle) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let theme = view.theme;
    for (index, it) in list.iter().enumerate() {
        let key = Id::unique((&it.heading, &it.text));
        let height = view.state.scrolling.entry_heights.get(&key).copied().unwrap_or(USUAL_ENTRY_HEIGHT);
        let mut rect = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height));
        if ui.clip_rect().intersects(rect.shrink(0.5)) {
            let is_line = it.picture.is_none() && !it.text.is_empty();
            let padding = vec2(style.pick(4.0, 10.0), if is_line { 3.0 } else { style.pick(4.0, 8.0) });
            let shown = Frame::new().inner_margin(padding).show(ui, |ui| entry(ui, view, it, style));
            rect.set_height(shown.response.rect.height());
            view.state.scrolling.entry_heights.insert(key, rect.height());
            if card.is_scrollable && it.picture.is_some() {
                ui.painter().hline(rect.x_range(), rect.bottom(), (1.0, theme.hairline.color));
            }
            // On the last page, only this mark shows that the keys still move.
            if it.selected {
                ui.painter().vline(rect.left(), rect.y_range(), (2.0, theme.rule.color));
            }
        } else {
            ui.advance_cursor_after_rect(rect);
        }
        if it.selected && view.state.scrolling.follows_entry {
            // Whatever comes before the first is there to be read. egui would leave a gap above any other.
            ui.scroll_to_rect(
                rect.translate(vec2(0.0, style.gap())),
                Some(if index == 0 { Align::BOTTOM } else { Align::TOP }),
            );
        }
    }
}

fn entry(ui: &mut Ui, view: &mut View, entry: &Entry, style: CardStyle) {
    let (theme, size) = (view.theme, style.pick(13.0, 14.0));
    let heading_tone = if entry.tone == Tone::Plain { Tone::Accent } else { entry.tone };
    let text_tone =
        if entry.heading.is_empty() || entry.tone == Tone::Muted { entry.tone } else { Tone::Plain };
    let heading = theme.strong(&entry.heading, size).color(theme.tone(heading_tone));
    let text =
        if entry.heading.is_empty() { theme.body(&entry.text, size) } else { theme.sans(&entry.text, size) };
    let text = text.color(theme.tone(text_tone));
    if let Some(picture) = entry.picture {
        ui.horizontal_top(|ui| {
            ui.add(view.picture(ui, picture, style.pick(40.0, 48.0)));
            ui.vertical(|ui| ui.label(lines(ui, Align::LEFT, [heading.size(size + 2.0), text])));
        });
    } else if entry.heading.is_empty() || entry.text.is_empty() {
        ui.label(lines(ui, Align::LEFT, [heading, text]));
    } else {
        let width = (ui.available_width() * 0.28).max((ui.available_width() * 0.42).min(140.0));
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::LEFT), |ui| {
                ui.set_min_width(width);
                ui.label(heading);
            });
            ui.vertical(|ui| ui.label(text));
        });
    }
}

/// It keeps the focus, as nothing else takes keys from egui.
fn field(ui: &mut Ui, view: &mut View, field: &Field) {
    let (id, mut value) = (Id::unique(("field", view.state.scrolling.serial)), field.value.clone());
    if !ui.memory(|memory| memory.has_focus(id)) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding) = (6.0, vec2(12.0, 10.0));
    let label = ui.label(view.theme.sans(&field.label, 14.0).color(view.theme.muted));
    let edit = TextEdit::singleline(&mut value).id(id).font(sans_font(18.0)).char_limit(field.longest);
    if ui.add(edit.desired_width(f32::INFINITY).return_key(None)).labelled_by(label.id).changed() {
        view.output.field = Some(value);
    }
}
