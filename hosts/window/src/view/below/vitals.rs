//! The strip's stats: bars and figures, gear, and the effects that ride on its upper edge.

use super::strip::cell;
use crate::view::{
    pen::Pen,
    style::{CONTROL_RADIUS, Face, GAP},
};
use eframe::egui::{Rect, Vec2, pos2, vec2};
use stairwell_scene::{Bar, Stat, StatKind};

const BAR: Vec2 = vec2(220.0, 22.0);
const GEAR_PICTURE: f32 = 22.0;
/// With less room than this, the picture stands for the name.
const LEAST_GEAR_NAME: f32 = 72.0;
const CHIP_PADDING: Vec2 = vec2(GAP, 2.0);

/// Bars come first, on a row of their own if `rect` has two.
pub fn figures(pen: &mut Pen, stats: &[Stat], rect: Rect) {
    let bars: Vec<_> = stats.iter().filter_map(|stat| Some((stat, stat.bar?))).collect();
    let (track, rest) = match rect.height() >= 2.0 * BAR.y {
        true => rect.split_top_bottom_at_fraction(0.5),
        false => (rect.with_max_x(rect.left() + BAR.x), rect.with_min_x(rect.left() + BAR.x + 2.0 * GAP)),
    };
    for (index, &(stat, filling)) in bars.iter().enumerate() {
        bar(pen, stat, filling, cell(track, vec2(bars.len() as f32, 1.0), vec2(index as f32, 0.0)));
    }

    let palette = pen.palette;
    let plain = stats.iter().filter(|stat| stat.bar.is_none() && stat.kind == StatKind::Figure);
    let words = |stat: &Stat| {
        let label = pen.line(&stat.label, Face::SMALL, palette.muted);
        (label, pen.line(&stat.value, Face::SMALL_STRONG, palette.tone(stat.tone)))
    };
    let figures: Vec<_> = plain.map(words).collect();
    let taken: f32 = figures.iter().map(|(label, value)| label.size().x + GAP / 2.0 + value.size().x).sum();
    let space = ((rest.width() - taken) / figures.len() as f32).clamp(GAP, 3.0 * GAP).floor();
    let mut at = rest.left_center() - vec2(0.0, Face::SMALL.line_height / 2.0);
    for (label, value) in figures {
        let value_at = at + vec2(label.size().x + GAP / 2.0, 0.0);
        if value_at.x + value.size().x > rest.right() {
            break;
        }
        pen.write(at, &label);
        pen.write(value_at, &value);
        at.x = value_at.x + value.size().x + space;
    }
}

/// Its words lie on it, so the filling is kept dark enough to read them by.
fn bar(pen: &mut Pen, stat: &Stat, bar: Bar, track: Rect) {
    let (palette, ink) = (pen.palette, pen.palette.tone(bar.tone));
    pen.fill(track, CONTROL_RADIUS, palette.page);
    if bar.filled > 0 {
        let length = (track.width() * bar.fraction()).max(CONTROL_RADIUS);
        pen.fill(track.with_max_x(track.left() + length), CONTROL_RADIUS, palette.page.mix(ink, 50));
    }
    pen.outline(track, CONTROL_RADIUS, 1.0, palette.page.mix(ink, 80));
    let words = pen.line(&format!("{}  {}", stat.label, stat.value), Face::STRONG, palette.plain);
    pen.write(track.center() - words.size() / 2.0, &words);
}

/// A line each if `rect` is tall enough, and side by side if not.
pub fn gear(pen: &mut Pen, stats: &[Stat], rect: Rect) {
    let worn = stats.iter().filter_map(|stat| match &stat.kind {
        StatKind::Gear { picture, figures } => Some((stat, *picture, figures)),
        _ => None,
    });
    let count = worn.clone().count() as f32;
    let stacked = rect.height() >= count * GEAR_PICTURE;
    let pitch = if stacked { vec2(0.0, rect.height() / count) } else { vec2(rect.width() / count, 0.0) };
    for (index, (stat, picture, figures)) in worn.enumerate() {
        let size = rect.size() - pitch * (count - 1.0);
        let place = Rect::from_min_size(rect.min + pitch * index as f32, size);
        pen.picture(picture, place.left_center() + vec2(GEAR_PICTURE / 2.0, 0.0), GEAR_PICTURE);

        let text = place.with_min_x(place.left() + GEAR_PICTURE).shrink2(vec2(GAP / 2.0, 0.0));
        let ink = pen.palette.tone(stat.tone);
        let name = pen.clipped(&stat.value, Face::SMALL_STRONG, ink, text.width(), 1);
        let middle = text.left_center() - vec2(0.0, name.size().y / 2.0);
        let (name_at, figures_at) = match stacked {
            true => (Some(middle), middle + vec2(name.size().x + GAP, 0.0)),
            false if text.width() < LEAST_GEAR_NAME => (None, middle),
            false => (Some(text.min), text.min + vec2(0.0, name.size().y)),
        };
        if let Some(at) = name_at {
            pen.inscribe(at, &name);
        }
        let room = text.right() - figures_at.x;
        if room > 2.0 * GAP {
            pen.inscribe(figures_at, &pen.clipped(figures, Face::SMALL, pen.palette.muted, room, 1));
        }
        let whole = format!("{}: {}, {figures}", stat.label, stat.value);
        pen.describe(place, &whole);
        pen.tip(place, &whole);
    }
}

/// What the first row of chips takes of the board.
pub fn effects_height(stats: &[Stat]) -> f32 {
    let has_any = stats.iter().any(|stat| stat.kind == StatKind::Effect);
    if has_any { Face::SMALL_STRONG.line_height + 2.0 * CHIP_PADDING.y } else { 0.0 }
}

/// Chips along the foot of `area`, and upward from there if they are many.
pub fn effects(pen: &mut Pen, stats: &[Stat], area: Rect) {
    let mut foot = area.left_bottom();
    for stat in stats.iter().filter(|stat| stat.kind == StatKind::Effect) {
        let ink = pen.palette.tone(stat.tone);
        let words = pen.line(format!("{} {}", stat.label, stat.value).trim_end(), Face::SMALL_STRONG, ink);
        let size = words.size() + 2.0 * CHIP_PADDING;
        if foot.x + size.x > area.right() {
            foot = pos2(area.left(), foot.y - size.y - GAP / 2.0);
        }
        let chip = Rect::from_min_size(foot - vec2(0.0, size.y), size);
        pen.fill(chip, size.y / 2.0, pen.tint(pen.palette.page, ink, 14));
        pen.outline(chip, size.y / 2.0, 1.0, pen.palette.page.mix(ink, 60));
        pen.write(chip.min + CHIP_PADDING, &words);
        foot.x += size.x + GAP / 2.0;
    }
}
