//! A calendar, as a grid of days. Screen readers get its summary.

use crate::view::theme::{Theme, bold_font, sans_font};
use eframe::egui::{Align2, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use stairwell_scene::{Calendar, CalendarDay};

/// Of the heading, and of the names of the days.
const LINE_HEIGHT: f32 = 19.0;
const GAP: f32 = 3.0;

pub(super) fn show(ui: &mut Ui, theme: Theme, calendar: &Calendar, day_height: f32) {
    let height = 2.0 * LINE_HEIGHT + day_height * calendar.weeks().count() as f32;
    let (whole, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &*calendar.summary));
    let size = vec2(whole.width() / Calendar::WEEKDAYS.len() as f32, day_height);
    ui.painter().text(whole.min, Align2::LEFT_TOP, &calendar.heading, sans_font(13.0), theme.muted);
    for (column, name) in Calendar::WEEKDAYS.into_iter().enumerate() {
        let top = whole.min + vec2((column as f32 + 0.5) * size.x, LINE_HEIGHT);
        ui.painter().text(top, Align2::CENTER_TOP, name, sans_font(12.0), theme.muted);
    }
    for (row, week) in calendar.weeks().enumerate() {
        for (column, it) in week.iter().enumerate() {
            let corner = whole.min + vec2(column as f32, row as f32) * size + vec2(0.0, 2.0 * LINE_HEIGHT);
            day(ui, theme, it, Rect::from_min_size(corner, size).shrink(GAP / 2.0));
        }
    }
}

fn day(ui: &Ui, theme: Theme, day: &CalendarDay, cell: Rect) {
    let (painter, ink, inside) = (ui.painter(), theme.tone(day.tone), cell.shrink2(vec2(4.0, 1.0)));
    let fill = if day.result.is_empty() { theme.panel } else { theme.tint(theme.page, ink, 0.16) };
    let edge = if day.is_today { Stroke::new(1.0, theme.plain) } else { theme.hairline };
    painter.rect(cell, theme.radius.min(4), fill, edge, StrokeKind::Inside);
    painter.text(inside.min, Align2::LEFT_TOP, day.number, sans_font(12.0), theme.muted);
    painter.text(inside.max, Align2::RIGHT_BOTTOM, &day.result, bold_font(14.0), ink);
}
