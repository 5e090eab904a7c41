//! The parts of the HUD that are only read: heading, bars, figures, gear and log.

use super::Shape;
use crate::view::{
    MENU_SIZE, View,
    theme::Theme,
    widgets::{galley, lines, region, size_to_fit},
};
use eframe::egui::{
    Align, Align2, Aligned, AtomExt, Color32, ContainerAtom, Direction, Frame, Label, ProgressBar, RichText,
    Role, Sides, TextWrapMode, Ui, WidgetAtom, WidgetInfo, vec2,
};
use stairwell_scene::{Bar, Stat, StatKind, Tone};

/// Under a heading the stats come first. Without one the log does, next to the board.
pub(super) fn show(ui: &mut Ui, view: &mut View, shape: Shape) {
    let (scene, theme) = (view.scene, view.theme);
    let has_gear = scene.stats.iter().any(|stat| matches!(stat.kind, StatKind::Gear { .. }));
    let mut stats = |ui: &mut Ui| {
        vitals(ui, view, shape);
        if has_gear {
            gear(ui, view, Shape { is_compact: shape.is_compact || shape.is_strip, ..shape });
        }
    };
    if shape.has_heading {
        let (width, size) = (ui.available_width() - MENU_SIZE.x - 12.0, shape.pick(16.0, 20.0));
        let size = size_to_fit(ui, theme.heading(&scene.title, size), size, width);
        ui.label(theme.heading(&scene.title, size).color(theme.accent).line_height(Some(MENU_SIZE.y)));
        if !shape.is_compact && !scene.subtitle.is_empty() {
            ui.add_space(-shape.gap());
            ui.label(theme.sans(&scene.subtitle, 13.0).color(theme.muted));
        }
        stats(ui);
    } else {
        Aligned::new(Align2::LEFT_BOTTOM).show(ui, stats);
    }
    log(ui, view, shape);
}

/// A roomy strip has its bars beside its figures, which leaves more lines to the log.
pub(super) fn vitals(ui: &mut Ui, view: &View, shape: Shape) {
    const BARS_SHARE: f32 = 0.36;
    let bars = |ui: &mut Ui| {
        for stat in view.scene.stats.iter().filter(|stat| stat.kind == StatKind::Figure) {
            stat.bar.into_iter().for_each(|filling| bar(ui, view.theme, shape, stat, filling));
        }
    };
    if shape.is_strip && !shape.is_compact {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(ui.available_width() * BARS_SHARE);
                ui.add_space(shape.gap());
                bars(ui);
            });
            ui.add_space(shape.gap());
            ui.vertical(|ui| figures(ui, view, shape));
        });
    } else {
        bars(ui);
        figures(ui, view, shape);
    }
}

fn figures(ui: &mut Ui, view: &View, shape: Shape) {
    const LEAST_GAP: f32 = 8.0;
    let (theme, mut figures) = (view.theme, Vec::new());
    for stat in view.scene.stats.iter().filter(|stat| stat.kind == StatKind::Figure && stat.bar.is_none()) {
        let label = caption(theme, &stat.label, shape).color(theme.muted);
        let value = theme.strong(&stat.value, shape.pick(13.0, 15.0)).color(theme.tone(stat.tone));
        figures.push(galley(ui, lines(ui, Align::LEFT, [label, value]), ui.available_width()));
    }

    // The figures that fit on the first row are spread across it.
    let (mut spare, mut gaps) = (ui.available_width(), 0.0);
    for figure in &figures {
        if figure.size().x + gaps * LEAST_GAP > spare {
            break;
        }
        (spare, gaps) = (spare - figure.size().x, gaps + 1.0);
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing =
            vec2(((spare - 1.0) / (gaps - 1.0).max(1.0)).floor(), shape.gap() / 2.0);
        figures.into_iter().for_each(|figure| _ = ui.label(figure));
    });
}

fn caption(theme: Theme, label: &str, shape: Shape) -> RichText {
    theme.sans(&label.to_uppercase(), shape.pick(10.0, 11.0)).extra_letter_spacing(shape.pick(0.3, 0.8))
}

/// An engraved bar has its words on it, and a filling that is dark enough to read them by.
fn bar(ui: &mut Ui, theme: Theme, shape: Shape, stat: &Stat, bar: Bar) {
    let words = |ui: &mut Ui, height, label_ink, value_ink| {
        let label = caption(theme, &stat.label, shape).color(label_ink);
        let value = theme.strong(&stat.value, shape.pick(13.0, 15.0)).color(value_ink);
        Sides::new().height(height).show(ui, |ui| ui.label(label), |ui| ui.label(value));
    };
    let track = |ui: &mut Ui, height, padding: i8, ink| {
        let ink = if bar.filled == 0 { Color32::TRANSPARENT } else { ink };
        let progress = ProgressBar::new(bar.fraction()).desired_height(height).corner_radius(2).fill(ink);
        let frame = Frame::new().fill(theme.page).stroke(theme.rule).corner_radius(3).inner_margin(padding);
        let shown = frame.show(ui, |ui| ui.add(progress).accessible_name(&*stat.label)).inner;
        // Orca reads out a progress bar's changes as bare percentages, over the narration.
        ui.ctx().accesskit_node_builder(shown.id, |node| node.set_role(Role::Meter));
        shown.rect
    };
    let ink = theme.tone(bar.tone);
    if theme.is_engraved {
        let dark = theme.page.lerp_to_gamma(ink, if theme.high_contrast { 0.35 } else { 0.5 });
        let rect = track(ui, shape.pick(18.0, 22.0), 1, dark);
        words(
            &mut region(ui, stat.id, rect.shrink2(vec2(8.0, 0.0))),
            rect.height(),
            theme.plain,
            theme.plain,
        );
    } else {
        words(ui, 18.0, theme.muted, theme.tone(stat.tone));
        ui.add_space(1.0 - shape.gap());
        track(ui, shape.pick(5.0, 8.0), 0, ink);
    }
}

/// Side by side in a compact HUD, and else a line each.
fn gear(ui: &mut Ui, view: &mut View, shape: Shape) {
    const PICTURE_SIDE: f32 = 26.0;
    let theme = view.theme;
    let worn = Vec::from_iter(view.scene.stats.iter().filter_map(|stat| match &stat.kind {
        StatKind::Gear { picture, figures } => Some((stat, *picture, figures)),
        StatKind::Figure | StatKind::Effect => None,
    }));
    ui.columns(shape.pick(worn.len(), 1), |columns| {
        for (index, &(stat, picture, figures)) in worn.iter().enumerate() {
            let ui = &mut columns[shape.pick(index, 0)];
            ui.spacing_mut().item_spacing.y = 0.0;
            let name = theme.body(&stat.value, 14.0).color(theme.tone(stat.tone));
            let fitting = size_to_fit(ui, name.clone(), 12.0, ui.available_width() - PICTURE_SIDE - 4.0);
            let name = name.size(shape.pick(fitting, 14.0));
            let detail = theme.sans(figures, shape.pick(11.0, 12.0)).color(theme.muted);
            let [name, detail] = [name, detail].map(|text| text.atom_align(Align2::LEFT_CENTER));
            let words =
                ContainerAtom::new((name.atom_shrink(true), detail)).wrap_mode(TextWrapMode::Truncate);
            let stacked = words.direction(shape.pick(Direction::TopDown, Direction::LeftToRight));
            let words = stacked.gap(shape.pick(0.0, 8.0)).align2(Align2::LEFT_CENTER);
            let row = WidgetAtom::new((view.picture(ui, picture, PICTURE_SIDE), words.atom_shrink(true)));
            let whole = format!("{}: {}, {figures}", stat.label, stat.value);
            let response = ui.add(row.gap(shape.pick(3.0, 8.0)).align2(Align2::LEFT_CENTER));
            response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &whole));
            response.on_hover_text(theme.sans(&whole, 13.0));
        }
    });
}

/// The prompt, and then as many whole messages as fit in the rest of `ui`, newest first.
pub(super) fn log(ui: &mut Ui, view: &View, shape: Shape) {
    let (scene, theme, mut rect) = (view.scene, view.theme, ui.available_rect_before_wrap());
    if shape.has_heading && !shape.is_compact {
        let well = Frame::new().fill(theme.page).stroke(theme.hairline).corner_radius(theme.radius);
        ui.painter().add(well.paint(rect - well.total_margin()));
        rect = rect.shrink2(vec2(10.0, 7.0));
    }
    let ui = &mut region(ui, "log", rect.with_min_x(rect.left() + 9.0));
    ui.spacing_mut().item_spacing.y = shape.pick(0.0, 1.0);
    let prompt = scene.prompt.iter().map(|prompt| (prompt, Tone::Accent));
    for (age, (text, tone)) in prompt.chain(scene.log.iter().map(|line| (&line.text, line.tone))).enumerate()
    {
        let ink = if age > 0 && tone == Tone::Plain { theme.muted } else { theme.tone(tone) };
        let text = theme.body(text, shape.pick(12.0, 13.0) + if age == 0 { 1.0 } else { 0.0 }).color(ink);

        let whole = galley(ui, text, ui.available_width());
        let left = rect.bottom() + 1.0 - ui.cursor().top();
        if age > 0 && whole.size().y > left {
            break;
        }
        // The newest is always told, if only in part.
        let mut job = (*whole.job).clone();
        job.wrap.max_rows = ((left / whole.size().y * whole.rows.len() as f32) as usize).max(1);
        let line = ui.add(Label::new(ui.painter().layout_job(job))).rect;
        if age == 0 {
            ui.painter().vline(rect.left() + 1.0, line.y_range(), (2.0, ink));
        }
    }
}
