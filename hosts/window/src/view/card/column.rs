//! A card's blocks, set one under another. A row is measured only when its height is asked for.
//!
//! A place in a column is a number of rows: 2.5 is halfway down the third.

use super::{
    Density, choice,
    density::Measures,
    entry::Table,
    row::{Content, Measured},
    spoken,
};
use crate::view::{
    pen::Pen,
    style::{Face, GAP},
};
use eframe::egui::{Rect, pos2, vec2};
use stairwell_scene::{Block, Card, Choice, Tone};
use std::{cell::OnceCell, mem::discriminant};

/// The part of the padding, above and below, that does not scroll.
pub const INSET: f32 = GAP;
/// A book sets as many choices side by side as can each be this wide.
const LEAST_CHOICE: f32 = 110.0;
const WIDEST_CHOICE: f32 = 200.0;
const MARK_WIDTH: f32 = 3.0;

pub struct Column<'a> {
    rows: Vec<Row<'a>>,
    pub width: f32,
    pub cursors: Cursors,
    density: Density,
}

/// The rows that the keyboard has selected.
#[derive(Clone, Copy, Default)]
pub struct Cursors {
    pub entry: Option<usize>,
    pub choice: Option<usize>,
}

struct Row<'a> {
    /// Above it.
    gap: f32,
    content: Content<'a>,
    measured: OnceCell<Box<Measured<'a>>>,
}

impl<'a> Column<'a> {
    pub fn of(pen: &Pen, card: &'a Card, width: f32, density: Density) -> Self {
        Self::new(pen, Some(card), &card.blocks, width, density, usize::MAX)
    }

    /// Opens with the heading of `headed`. `typed` is how many characters of typed text to show.
    pub fn new(
        pen: &Pen,
        headed: Option<&'a Card>,
        blocks: &'a [Block],
        width: f32,
        density: Density,
        mut typed: usize,
    ) -> Self {
        let Measures { padding, gap, heading, prose, .. } = density.measures();
        let inner = width - 2.0 * padding;
        let mut contents =
            Vec::from_iter(headed.map(|card| Content::Text(&card.heading, heading, card.tone)));
        for block in blocks {
            match block {
                Block::Text(note, Tone::Muted) => contents.push(Content::Text(note, Face::BODY, Tone::Muted)),
                Block::Text(paragraph, tone) => contents.push(Content::Text(paragraph, prose, *tone)),
                Block::Typed(paragraph, tone) => {
                    contents.push(Content::Typed(paragraph, typed, *tone));
                    typed = typed.saturating_sub(paragraph.chars().count());
                }
                Block::Picture(picture) => contents.push(Content::Picture(*picture)),
                Block::Entries(entries) => {
                    let table = Table::new(pen, entries, inner);
                    contents.extend(entries.iter().map(|entry| Content::Entry(entry, table)));
                }
                Block::Field(field) => contents.push(Content::Field(field)),
                Block::Tabs(tabs) => contents.push(Content::Tabs(tabs)),
                Block::Choices(choices) => {
                    if matches!(contents.last(), Some(Content::Choices { .. })) {
                        contents.push(Content::Break);
                    }
                    contents.extend(rows_of(pen, choices, inner, density));
                }
            }
        }

        let cursors = Cursors {
            entry: contents.iter().position(|row| matches!(row, Content::Entry(entry, _) if entry.selected)),
            choice: contents.iter().position(|row| row.choices().iter().any(|choice| choice.selected)),
        };
        let between = contents.windows(2).map(|pair| pair[1].gap_after(pair[0], gap));
        let gaps = [padding - INSET].into_iter().chain(between).chain([padding - INSET]);
        let row = |(content, gap)| Row { gap, content, measured: OnceCell::new() };
        let rows = contents.iter().copied().chain([Content::Break]).zip(gaps).map(row).collect();
        Self { rows, width, cursors, density }
    }

    /// Its whole height, unless that is more than `limit`.
    pub fn height_within(&self, pen: &Pen, limit: f32) -> Option<f32> {
        let add = |height: f32, row| Some(height + self.pitch(pen, row)).filter(|&height| height <= limit);
        (0..self.rows.len()).try_fold(2.0 * INSET, add)
    }

    pub fn end(&self) -> f32 {
        self.rows.len() as f32
    }

    pub fn is_first_of_its_kind(&self, row: usize) -> bool {
        let kind = discriminant(&self.rows[row].content);
        self.rows[..row].iter().all(|before| discriminant(&before.content) != kind)
    }

    /// The place that is `pixels` further down than `from`, within the column.
    pub fn moved(&self, pen: &Pen, from: f32, pixels: f32) -> f32 {
        let mut row = (from as usize).min(self.rows.len() - 1);
        let mut into = (from - row as f32) * self.pitch(pen, row) + pixels;
        while into < 0.0 && row > 0 {
            row -= 1;
            into += self.pitch(pen, row);
        }
        while into > self.pitch(pen, row) && row + 1 < self.rows.len() {
            into -= self.pitch(pen, row);
            row += 1;
        }
        row as f32 + (into / self.pitch(pen, row)).clamp(0.0, 1.0)
    }

    /// Fills `view` from the place `top`. Choices that are out of view are left to a screen reader.
    /// The row that is `marked` gets a stroke in the margin.
    pub fn draw(&self, pen: &mut Pen, view: Rect, top: f32, marked: Option<usize>) {
        let (first, padding) = ((top as usize).min(self.rows.len() - 1), self.density.measures().padding);
        let mut y = view.top() - (top.fract() * self.pitch(pen, first)).round();
        for (index, row) in self.rows.iter().enumerate() {
            if index < first || y >= view.bottom() {
                for choice in row.content.choices() {
                    pen.offer(view, &spoken(choice), choice.input, choice.selected);
                }
                continue;
            }
            let measured = self.measured(pen, index);
            let size = vec2(self.width - 2.0 * padding, measured.height());
            let rect = Rect::from_min_size(pos2(view.left() + padding, y + row.gap), size);
            measured.draw(pen, rect);
            if marked == Some(index) {
                let mark = Rect::from_center_size(
                    rect.left_center() - vec2(GAP, 0.0),
                    vec2(MARK_WIDTH, size.y - GAP / 2.0),
                );
                pen.fill(mark, MARK_WIDTH / 2.0, pen.palette.muted);
            }
            y += row.gap + size.y;
        }
    }

    /// A row's height, with the gap above it.
    fn pitch(&self, pen: &Pen, row: usize) -> f32 {
        self.rows[row].gap + self.measured(pen, row).height()
    }

    fn measured(&self, pen: &Pen, row: usize) -> &Measured<'a> {
        let Row { content, measured, .. } = &self.rows[row];
        let inner = self.width - 2.0 * self.density.measures().padding;
        measured.get_or_init(|| Box::new(content.measure(pen, inner, self.density)))
    }
}

fn rows_of<'a>(
    pen: &Pen,
    choices: &'a [Choice],
    inner: f32,
    density: Density,
) -> impl Iterator<Item = Content<'a>> + use<'a> {
    let (abreast, width) = if density == Density::Book {
        let most = (((inner + GAP) / (LEAST_CHOICE + GAP)) as usize).max(1);
        let abreast = choices.len().div_ceil(choices.len().div_ceil(most).max(1)).max(1);
        (abreast, ((inner + GAP) / abreast as f32 - GAP).min(WIDEST_CHOICE))
    } else {
        (1, inner)
    };
    let keycap = choice::keycap_width(pen, choices);
    choices.chunks(abreast).map(move |choices| Content::Choices { choices, width, keycap })
}
