//! A chart, as a filled line.

use crate::view::{
    theme::Theme,
    widgets::{galley, one_line},
};
use eframe::egui::{Mesh, Pos2, Rect, Role, Sense, Shape, StrokeKind, Ui, WidgetInfo, lerp, pos2, vec2};
use stairwell_scene::Chart;

const LABEL_HEIGHT: f32 = 16.0;
const LABEL_GAP: f32 = 6.0;

pub(super) fn show(ui: &mut Ui, theme: Theme, chart: &Chart, height: f32) {
    let width = ui.available_width();
    let heading = galley(ui, theme.body(&chart.heading, 14.0).color(theme.accent), width);
    let [above, below] = [heading.size().y + 2.0, if chart.marks.is_empty() { 0.0 } else { LABEL_HEIGHT }];
    let (whole, response) = ui.allocate_exact_size(vec2(width, above + height + below), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &*chart.summary));
    response.on_hover_text(theme.sans(&chart.summary, 13.0));
    ui.painter().galley(whole.min, heading, theme.accent);

    let well = Rect::from_min_size(whole.min + vec2(0.0, above), vec2(width, height));
    ui.painter().rect(well, theme.radius.min(4), theme.page, theme.hairline, StrokeKind::Inside);
    let plot = well.shrink(3.0);
    marks(ui, theme, chart, plot, well.bottom());
    line(ui, theme, chart, plot);
}

fn marks(ui: &Ui, theme: Theme, chart: &Chart, plot: Rect, labels_top: f32) {
    let mut free_from = f32::MIN;
    for (index, label) in &chart.marks {
        let x = lerp(plot.x_range(), share(*index, chart.values.len()));
        ui.painter().vline(x, plot.top()..=labels_top, theme.hairline);
        let label = one_line(ui, theme.sans(label, 12.0), plot.width());
        let left = (x - label.size().x / 2.0).min(plot.right() - label.size().x).max(plot.left());
        if left >= free_from {
            free_from = left + label.size().x + LABEL_GAP;
            ui.painter().galley(pos2(left, labels_top), label, theme.muted);
        }
    }
}

fn line(ui: &Ui, theme: Theme, chart: &Chart, plot: Rect) {
    // Values that share a pixel show their lowest, so that no brush with death is lost.
    let groups = chart.values.chunks(chart.values.len().div_ceil((plot.width() as usize).max(1)).max(1));
    let mut lows = Vec::from_iter(groups.filter_map(|group| group.iter().min()));
    if let [only] = lows[..] {
        lows.push(only);
    }
    let point = |(index, &&low): (usize, &&u16)| {
        let level = (f32::from(low) / f32::from(chart.top.max(1))).min(1.0);
        pos2(lerp(plot.x_range(), share(index, lows.len())), lerp(plot.bottom()..=plot.top(), level))
    };
    let (points, ink) = (lows.iter().enumerate().map(point).collect::<Vec<Pos2>>(), theme.tone(chart.tone));

    let mut area = Mesh::default();
    for (corner, &at) in (0..).step_by(2).zip(&points) {
        let level = (plot.bottom() - at.y) / plot.height();
        area.colored_vertex(at, ink.gamma_multiply(lerp(0.1..=0.5, level)));
        area.colored_vertex(pos2(at.x, plot.bottom()), ink.gamma_multiply(0.1));
        if corner > 0 {
            area.add_triangle(corner - 2, corner - 1, corner);
            area.add_triangle(corner - 1, corner, corner + 1);
        }
    }
    ui.painter().add(area);
    // Separate segments, as the joins of one path would spike at a sharp turn.
    let stroke = (theme.rule.width + 0.5, ink);
    ui.painter().extend(points.windows(2).map(|ends| Shape::line_segment([ends[0], ends[1]], stroke)));
    ui.painter().extend(points.last().map(|&end| Shape::circle_filled(end, 3.0, theme.plain)));
}

/// How far along `index` is, from 0 to 1.
fn share(index: usize, count: usize) -> f32 {
    (index as f32 / count.saturating_sub(1).max(1) as f32).min(1.0)
}
