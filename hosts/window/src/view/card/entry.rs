//! One thing to read: a picture, a heading and its text.

use crate::view::{
    pen::{Pen, Words},
    style::{CONTROL_RADIUS, Face, GAP},
};
use eframe::egui::{Rect, Vec2, vec2};
use stairwell_scene::{Entry, Tone};

const PICTURE: f32 = 48.0;
/// Headings sit beside their texts if none takes more than this share of the width, or no text needs three lines.
const HEADING_SHARE: f32 = 0.36;
/// Above and below a line of a list, and an entry with more to it.
const LEADING: (f32, f32) = (2.0, 6.0);

pub struct EntryRow<'a> {
    entry: &'a Entry,
    /// The heading and the text, each with its corner.
    words: Vec<(Vec2, Words)>,
    pub height: f32,
}

/// What the entries of a list share, so that they line up.
#[derive(Clone, Copy)]
pub struct Table {
    has_pictures: bool,
    /// Where a text starts, if that is on its heading's line.
    beside: Option<f32>,
}

impl Table {
    pub fn new(pen: &Pen, entries: &[Entry], width: f32) -> Self {
        let pairs = entries.iter().filter(|entry| is_pair(entry));
        let widest = pen.widest(pairs.clone().map(|entry| &*entry.heading), Face::STRONG);
        let beside = widest + 2.0 * GAP;
        let are_texts_short =
            || pen.widest(pairs.map(|entry| &*entry.text), Face::BODY) <= 2.0 * (width - beside);
        let has_pictures = entries.iter().any(|entry| entry.picture.is_some());
        let is_tabular = !has_pictures && (widest <= width * HEADING_SHARE || are_texts_short());
        Self { has_pictures, beside: is_tabular.then_some(beside) }
    }
}

fn is_pair(entry: &Entry) -> bool {
    !entry.heading.is_empty() && !entry.text.is_empty()
}

impl<'a> EntryRow<'a> {
    pub fn new(pen: &Pen, entry: &'a Entry, width: f32, table: Table) -> Self {
        let is_indented = entry.picture.is_some() || (table.has_pictures && !entry.text.is_empty());
        let indent = if is_indented { PICTURE + 1.5 * GAP } else { 0.0 };
        let beside = table.beside.filter(|_| is_pair(entry));
        let palette = pen.palette;
        let is_line = entry.picture.is_none() && (beside.is_some() || entry.heading.is_empty());
        let leading = if is_line { LEADING.0 } else { LEADING.1 };
        let (mut words, mut at, mut bottom) = (Vec::new(), vec2(indent, leading), leading);
        if !entry.heading.is_empty() {
            let tone = if entry.tone == Tone::Plain { Tone::Accent } else { entry.tone };
            let heading = pen.wrap(&entry.heading, Face::STRONG, palette.tone(tone), width - indent);
            bottom += heading.size().y;
            words.push((at, heading));
            at = beside.map_or(vec2(indent, bottom), |left| vec2(left, leading));
        }
        if !entry.text.is_empty() {
            let tone =
                if entry.heading.is_empty() || entry.tone == Tone::Muted { entry.tone } else { Tone::Plain };
            let text = pen.wrap(&entry.text, Face::BODY, palette.tone(tone), width - at.x - GAP);
            bottom = bottom.max(at.y + text.size().y);
            words.push((at, text));
        }
        let shortfall = entry.picture.map_or(0.0, |_| (leading + PICTURE - bottom).max(0.0));
        words.iter_mut().for_each(|(at, _)| at.y += shortfall / 2.0);
        Self { entry, words, height: bottom + shortfall + leading }
    }

    pub fn draw(&self, pen: &mut Pen, rect: Rect) {
        if let Some(picture) = self.entry.picture {
            let frame = Rect::from_min_size(rect.min + vec2(0.0, LEADING.1), Vec2::splat(PICTURE));
            pen.fill(frame, CONTROL_RADIUS, pen.palette.control);
            pen.picture(picture, frame.center(), PICTURE - GAP / 2.0);
        }
        for (at, words) in &self.words {
            pen.write(rect.min + *at, words);
        }
    }
}
