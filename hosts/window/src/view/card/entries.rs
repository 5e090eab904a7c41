//! A card's entries: lines, pictured entries, pages with sections, and rows of tiles.

use super::{CardStyle, Kind};
use crate::view::{
    View,
    theme::Theme,
    widgets::{galley, grid_rect, lines, meter},
};
use eframe::egui::{
    Align, Frame, Id, Layout, Rect, RichText, Role, Sense, Sides, StrokeKind, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};
use stairwell_scene::{Block, Card, Entry, Section, Tone};

/// These stand for the height of an entry until it has been in view.
const USUAL_HEIGHT: f32 = 24.0;
const USUAL_PAGE_HEIGHT: f32 = 200.0;
const LEAST_TILE_WIDTH: f32 = 124.0;
const TILE_SEAM: f32 = 4.0;
/// In a narrower card, a page's sections go under its picture, and each under its heading.
const WIDE_PAGE: f32 = 520.0;

/// Only those in view are laid out, so that a long log is cheap.
pub(super) fn show(ui: &mut Ui, view: &mut View, card: &Card, list: &[Entry], style: CardStyle) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let theme = view.theme;
    let columns = ((ui.available_width() / (LEAST_TILE_WIDTH * style.pick(1.0, 1.2))) as usize).max(1);
    let is_portrait = is_portrait(card, list);
    let mut is_after_entry = false;
    let rows = list.chunk_by(|one, next| one.is_tile() && next.is_tile()).flat_map(|run| run.chunks(columns));
    for (index, row) in rows.enumerate() {
        let (first, is_selected) = (&row[0], row.iter().any(|it| it.selected));
        let is_tiled = first.is_tile() && !is_portrait;
        if std::mem::replace(&mut is_after_entry, !is_tiled) && is_tiled {
            ui.add_space(style.gap());
        }
        let key = Id::unique((&first.heading, &first.text, first.sections.len()));
        let usual = if first.sections.is_empty() { USUAL_HEIGHT } else { USUAL_PAGE_HEIGHT };
        let height = view.state.scrolling.entry_heights.get(&key).copied().unwrap_or(usual);
        let mut rect = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), height));
        if ui.clip_rect().intersects(rect.shrink(0.5)) {
            let shown = Frame::new().inner_margin(padding(first, style)).show(ui, |ui| match is_tiled {
                true => tiles(ui, view, row, columns, style),
                false => entry(ui, view, first, style),
            });
            rect.set_height(shown.response.rect.height());
            view.state.scrolling.entry_heights.insert(key, rect.height());
            if card.is_scrollable && first.picture.is_some() && !is_tiled {
                ui.painter().hline(rect.x_range(), rect.bottom(), (1.0, theme.hairline.color));
            }
            // On the last page, only this mark shows that the keys still move.
            if is_selected && !is_tiled {
                ui.painter().vline(rect.left(), rect.y_range(), (2.0, theme.rule.color));
            }
        } else {
            ui.advance_cursor_after_rect(rect);
        }
        if is_selected && view.state.scrolling.follows_entry {
            // Whatever comes before the first is there to be read. egui would leave a gap above any other.
            ui.scroll_to_rect(
                rect.translate(vec2(0.0, style.gap())),
                Some(if index == 0 { Align::BOTTOM } else { Align::TOP }),
            );
        }
    }
}

/// A picture and a heading that open a card by themselves are its subject, and no tile.
fn is_portrait(card: &Card, list: &[Entry]) -> bool {
    list.len() == 1 && matches!(card.blocks.first(), Some(Block::Entries(first)) if first == list)
}

fn padding(entry: &Entry, style: CardStyle) -> Vec2 {
    let across = if style.kind == Kind::Docked { 0.0 } else { style.pick(4.0, 10.0) };
    match entry.picture {
        _ if entry.is_tile() || entry.is_figure() => vec2(across, TILE_SEAM / 2.0),
        None if !entry.text.is_empty() => vec2(across, 3.0),
        _ => vec2(across, style.pick(4.0, 8.0)),
    }
}

fn heading(theme: Theme, entry: &Entry, size: f32) -> RichText {
    let tone = if entry.tone == Tone::Plain && !entry.is_figure() { Tone::Accent } else { entry.tone };
    theme.strong(&entry.heading, size).color(theme.tone(tone))
}

fn entry(ui: &mut Ui, view: &mut View, entry: &Entry, style: CardStyle) {
    let (theme, size) = (view.theme, style.pick(13.0, 14.0));
    let tone = if entry.heading.is_empty() || entry.tone == Tone::Muted { entry.tone } else { Tone::Plain };
    let text =
        if entry.heading.is_empty() { theme.body(&entry.text, size) } else { theme.sans(&entry.text, size) };
    let text = text.color(theme.tone(tone));
    let is_plain = entry.picture.is_none() && entry.bar.is_none() && entry.badge.is_empty();
    if is_plain && entry.sections.is_empty() {
        return match entry.heading.is_empty() || entry.text.is_empty() {
            true => _ = ui.label(lines(ui, Align::LEFT, [heading(theme, entry, size), text])),
            false => pair(ui, heading(theme, entry, size), text, 0.28),
        };
    }

    let is_wide = ui.available_width() >= WIDE_PAGE;
    let (side, heading_size) = match entry.sections.is_empty() {
        true if entry.is_figure() => (style.pick(26.0, 32.0), size),
        true if style.kind == Kind::Docked => (52.0, size + 4.0),
        true => (style.pick(40.0, 48.0), size + 2.0),
        false if is_wide => (112.0, 20.0),
        false => (72.0, 17.0),
    };
    ui.horizontal_top(|ui| {
        if let Some(picture) = entry.picture {
            let is_page = !entry.sections.is_empty();
            let niche = Frame::new().fill(theme.page).stroke(theme.hairline).corner_radius(theme.radius);
            let frame = if is_page { niche.inner_margin(4) } else { Frame::new() };
            frame.show(ui, |ui| ui.add(view.picture(ui, picture, side)));
        }
        ui.vertical(|ui| {
            if entry.is_tile() {
                let heading = galley(ui, heading(theme, entry, heading_size), ui.available_width());
                ui.add_space((side - heading.size().y).max(0.0) / 2.0);
            }
            heading_line(ui, theme, entry, heading_size);
            if !entry.text.is_empty() {
                ui.label(text);
            }
            if is_wide {
                sections(ui, theme, &entry.sections, size, true);
            }
        });
    });
    if !is_wide {
        sections(ui, theme, &entry.sections, size, false);
    }
}

/// The heading, with the badge at the end of its line and the bar beneath.
fn heading_line(ui: &mut Ui, theme: Theme, entry: &Entry, size: f32) {
    let heading = heading(theme, entry, size);
    if !entry.badge.is_empty() {
        let badge =
            theme.sans(&entry.badge, 13.0).color(if entry.is_figure() { theme.plain } else { theme.muted });
        let line = Sides::new().height(galley(ui, heading.clone(), f32::INFINITY).size().y);
        line.shrink_left().wrap().show(ui, |ui| ui.label(heading), |ui| ui.label(badge));
    } else if !entry.heading.is_empty() {
        ui.label(heading);
    }
    if let Some(bar) = entry.bar {
        let (_, rect) =
            ui.allocate_space(vec2(ui.available_width(), if entry.is_figure() { 8.0 } else { 12.0 }));
        meter(ui, theme, Rect::from_center_size(rect.center(), vec2(rect.width(), 6.0)), bar);
    }
}

fn sections(ui: &mut Ui, theme: Theme, sections: &[Section], size: f32, is_wide: bool) {
    for Section { heading, text, tone } in sections {
        let is_muted = *tone == Tone::Muted;
        let ink = theme.tone(if *tone == Tone::Plain { Tone::Accent } else { *tone });
        let heading = theme.heading(heading, 12.0).color(ink);
        let text = theme.sans(text, size).color(if is_muted { theme.muted } else { theme.plain });
        ui.add_space(6.0);
        match is_wide {
            true => pair(ui, heading.line_height(Some(size + 5.0)), text, 0.16),
            false => _ = ui.label(lines(ui, Align::LEFT, [heading, text])),
        }
    }
}

/// `heading` in a column of its own, which is `share` of a wide card.
fn pair(ui: &mut Ui, heading: RichText, text: RichText, share: f32) {
    let width = (ui.available_width() * share).max((ui.available_width() * 0.42).min(500.0 * share));
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(vec2(width, 0.0), Layout::top_down(Align::LEFT), |ui| {
            ui.set_min_width(width);
            ui.label(heading);
        });
        ui.vertical(|ui| ui.label(text));
    });
}

/// One row of them, as tall as the longest heading needs.
fn tiles(ui: &mut Ui, view: &mut View, row: &[Entry], columns: usize, style: CardStyle) {
    let (theme, grid, side) = (view.theme, vec2(columns as f32, 1.0), style.pick(26.0, 40.0));
    let indent = side + 2.0 * TILE_SEAM;
    let width = (ui.available_width() + TILE_SEAM) / grid.x - indent - 2.0 * TILE_SEAM;
    let name = |it: &Entry| {
        let name = theme.sans(&it.heading, style.pick(12.0, 13.0)).line_height(Some(style.pick(13.0, 16.0)));
        galley(ui, name.color(theme.tone(it.tone)), width)
    };
    let names = Vec::from_iter(row.iter().map(name));
    let height = names.iter().map(|name| name.size().y).fold(side, f32::max) + TILE_SEAM;
    let (id, line) = ui.allocate_space(vec2(ui.available_width(), height));
    for (column, (entry, name)) in row.iter().zip(names).enumerate() {
        let rect = grid_rect(line, grid, TILE_SEAM, vec2(column as f32, 0.0));
        ui.interact(rect, id.with(column), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, &*entry.heading));
        let edge = if entry.selected { (theme.rule.width, theme.accent).into() } else { theme.hairline };
        ui.painter().rect(rect, theme.radius, theme.page, edge, StrokeKind::Inside);
        if let Some(picture) = entry.picture {
            let corner = pos2(rect.left() + TILE_SEAM, rect.center().y - side / 2.0).round();
            view.picture(ui, picture, side).paint_at(ui, Rect::from_min_size(corner, Vec2::splat(side)));
        }
        let at = pos2(rect.left() + indent, rect.center().y - name.size().y / 2.0);
        ui.painter().galley(at, name, theme.plain);
    }
}
