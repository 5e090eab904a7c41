//! What a card holds besides choices: paragraphs, pictures, entries, charts and a field.

use super::{CardStyle, Kind, calendar, chart, choices, entries};
use crate::view::{View, theme::sans_font};
use eframe::egui::{Color32, Id, TextEdit, Ui, WidgetText, vec2};
use stairwell_scene::{Block, Card, Field, Tone};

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
            Block::Entries(list) => _ = ui.vertical(|ui| entries::show(ui, view, card, list, style)),
            Block::Choices(list) => _ = ui.scope(|ui| choices::list(ui, view, card, list, style)),
            Block::Tabs(tabs) => _ = ui.scope(|ui| choices::tabs(ui, view, tabs)),
            Block::Chart(it) => chart::show(ui, theme, it, style.pick(60.0, 84.0)),
            Block::Calendar(it) => calendar::show(ui, theme, it, style.pick(30.0, 40.0)),
            Block::Field(it) => _ = ui.vertical(|ui| field(ui, view, it)),
        }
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
