//! Stats: a quiet label, a strong value, and perhaps a bar.

use super::{
    pen::{Pen, Words},
    style::{Face, GAP},
};
use eframe::egui::{Pos2, Rect, pos2, vec2};
use stairwell_scene::{Bar, Stat};

const BAR_HEIGHT: f32 = 8.0;
/// Between the text and its bar, and between rows.
const LEADING: f32 = 3.0;
const COLUMN_GAP: f32 = 2.0 * GAP;

pub struct Stats(Vec<Entry>);

struct Entry {
    /// From the corner of the first.
    rect: Rect,
    label: Words,
    value: Words,
    bar: Option<Bar>,
}

impl Stats {
    /// With `pair`, neighbours that are both short enough share a row.
    pub fn new(pen: &Pen, stats: &[Stat], width: f32, pair: bool) -> Self {
        let half = (width - COLUMN_GAP) / 2.0;
        let (label_face, value_face) =
            if pair { (Face::SMALL, Face::SMALL_STRONG) } else { (Face::BODY, Face::STRONG) };
        let entry = |stat: &Stat| {
            let label = pen.line(&stat.label, label_face, pen.palette.muted);
            let value =
                pen.wrap(&stat.value, value_face, pen.palette.tone(stat.tone), width - label.size().x - GAP);
            let height = value.size().y + stat.bar.map_or(0.0, |_| BAR_HEIGHT + 2.0 * LEADING);
            Entry { rect: Rect::from_min_size(Pos2::ZERO, vec2(width, height)), label, value, bar: stat.bar }
        };
        let is_short = |entry: &Entry| pair && entry.label.size().x + GAP + entry.value.size().x <= half;

        let mut entries: Vec<Entry> = stats.iter().map(entry).collect();
        let (mut top, mut rest) = (0.0, entries.as_mut_slice());
        while !rest.is_empty() {
            let paired = rest.get(..2).is_some_and(|two| two.iter().all(is_short));
            let (count, width) = if paired { (2, half) } else { (1, width) };
            let (row, later) = rest.split_at_mut(count);
            let height = row.iter().map(|entry| entry.rect.height()).fold(0.0, f32::max);
            for (entry, left) in row.iter_mut().zip([0.0, half + COLUMN_GAP]) {
                entry.rect = Rect::from_min_size(pos2(left, top), vec2(width, height));
            }
            (top, rest) = (top + height + LEADING, later);
        }
        Self(entries)
    }

    pub fn height(&self) -> f32 {
        self.0.last().map_or(0.0, |entry| entry.rect.bottom())
    }

    pub fn draw(&self, pen: &mut Pen, corner: Pos2) {
        for Entry { rect, label, value, bar } in &self.0 {
            let rect = rect.translate(corner.to_vec2());
            pen.write(rect.min, label);
            pen.write(rect.right_top() - vec2(value.size().x, 0.0), value);
            if let Some(bar) = bar {
                let top = rect.top() + value.size().y + LEADING;
                draw_bar(pen, *bar, rect.with_min_y(top).with_max_y(top + BAR_HEIGHT));
            }
        }
    }
}

fn draw_bar(pen: &Pen, bar: Bar, track: Rect) {
    let (radius, ink) = (BAR_HEIGHT / 2.0, pen.palette.tone(bar.tone));
    pen.fill(track, radius, pen.palette.page.mix(ink, 16));
    if bar.filled > 0 {
        // The last point must never look like none.
        let length = (track.width() * bar.fraction()).max(BAR_HEIGHT);
        pen.fill(track.with_max_x(track.left() + length), radius, ink);
    }
}
