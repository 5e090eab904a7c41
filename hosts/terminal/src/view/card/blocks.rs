//! A card's blocks, set as rows of text.

use crate::{
    theme::Theme,
    view::{
        buttons,
        row::{self, Row, hang},
    },
};
use stairwell_scene::{Block, Card, Entry, Field, Tone};

const INDENT: u16 = 2;
const FIELD_MARK: &str = " > ";
/// Headings sit beside their texts if none takes more than this share of the width, in percent.
const HEADING_SHARE: u16 = 36;

#[derive(Default)]
pub struct CardRow {
    pub row: Row,
    /// Whether it is a part of a choice in a list.
    pub is_choice: bool,
    pub selected: bool,
}

impl From<Row> for CardRow {
    fn from(row: Row) -> Self {
        Self { row, ..Self::default() }
    }
}

/// From the loosest to the tightest. Each saves rows in all the ways of those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Density {
    /// An empty row on each side of a choice that has a detail.
    Spaced,
    Normal,
    /// No large picture, and details beside their labels where they fit.
    Packed,
    /// No empty rows between blocks.
    Bare,
    /// Choices side by side.
    Scrollable,
    /// Choices one under another, but with no cursor; text to the left.
    Panel,
}

pub struct Typesetter {
    pub theme: Theme,
    pub width: u16,
    pub density: Density,
}

impl Typesetter {
    pub fn card(&self, card: &Card) -> Vec<CardRow> {
        let mut rows = self.aligned(row::paragraph(&card.heading, self.width, self.theme.strong(card.tone)));
        rows.extend((!card.blocks.is_empty()).then(CardRow::default));
        rows.extend(self.blocks(&card.blocks));
        rows
    }

    pub fn blocks(&self, blocks: &[Block]) -> Vec<CardRow> {
        let &Self { theme, width, density } = self;
        let mut rows: Vec<CardRow> = Vec::new();
        for block in blocks {
            let is_after_words = rows.last().is_some_and(|last| last.row.width() > 0);
            rows.extend((is_after_words && density < Density::Bare).then(CardRow::default));
            rows.extend(match block {
                Block::Text(words, tone) | Block::Typed(words, tone) => {
                    self.aligned(row::paragraph(words, width, theme.text(*tone)))
                }
                Block::Picture(_) if density >= Density::Packed => Vec::new(),
                Block::Picture(picture) => self.aligned(vec![Row::glyph(theme, picture.glyph, picture.ink)]),
                Block::Entries(entries) => self.entries(entries),
                Block::Chart(chart) => {
                    self.aligned(row::paragraph(&chart.summary, width, theme.text(chart.tone)))
                }
                Block::Field(field) => self.field(field),
                Block::Tabs(tabs) => self.aligned(buttons::tabs(theme, tabs, width)),
                Block::Choices(choices) if density == Density::Scrollable => {
                    self.aligned(buttons::choices(theme, choices, width))
                }
                Block::Choices(choices) => self.choices(choices),
            });
        }
        rows
    }

    fn aligned(&self, rows: Vec<Row>) -> Vec<CardRow> {
        let align = |row: Row| if self.density == Density::Panel { row } else { row.centred(self.width) };
        rows.into_iter().map(align).map(CardRow::from).collect()
    }

    /// The label, and under it the end of what has been typed, with a caret.
    fn field(&self, field: &Field) -> Vec<CardRow> {
        let control = self.theme.on_control();
        let typed = row::clip_start(&field.value, self.width.saturating_sub(row::columns(FIELD_MARK) + 1));
        let input = Row::new(FIELD_MARK, control.strong(Tone::Accent))
            .then(&typed, control.strong(Tone::Plain))
            .then(" ", control.reversed(Tone::Accent))
            .then(&" ".repeat(self.width.into()), control.text(Tone::Plain));
        let label = row::paragraph(&field.label, self.width, self.theme.text(Tone::Muted));
        label.into_iter().chain([input]).map(CardRow::from).collect()
    }

    fn entries(&self, entries: &[Entry]) -> Vec<CardRow> {
        let &Self { theme, width, density } = self;
        let is_pair = |entry: &Entry| !entry.heading.is_empty() && !entry.text.is_empty();
        let headings =
            entries.iter().filter(|entry| is_pair(entry)).map(|entry| row::columns(&entry.heading));
        let widest = headings.max().unwrap_or(0);
        let has_pictures = entries.iter().any(|entry| entry.picture.is_some());
        let is_table = !has_pictures && widest <= width * HEADING_SHARE / 100;

        let mut rows = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            let has_heading = !entry.heading.is_empty();
            let strong = theme.strong(if entry.tone == Tone::Plain { Tone::Accent } else { entry.tone });
            let tone = if has_heading && entry.tone != Tone::Muted { Tone::Plain } else { entry.tone };
            let body = |indent| row::paragraph(&entry.text, width - indent, theme.text(tone));
            let (is_apart, lines) = if is_table && is_pair(entry) {
                let lead = Row::new(&entry.heading, strong).padded(widest + INDENT);
                (index > 0 && entries[index - 1].heading.is_empty(), hang(lead, body(widest + INDENT)))
            } else if !has_heading && !has_pictures && density != Density::Panel {
                // No empty row parts these, so one that runs on is indented.
                let indent = |(line, row)| if line > 0 { Row::blank(INDENT).join(row) } else { row };
                (false, body(INDENT).into_iter().enumerate().map(indent).collect())
            } else {
                let is_indented = entry.picture.is_some() || (has_pictures && !entry.text.is_empty());
                let indent = if is_indented { 1 + INDENT } else { 0 };
                let lead = entry.picture.map(|it| Row::glyph(theme, it.glyph, it.ink)).unwrap_or_default();
                let lines = [row::paragraph(&entry.heading, width - indent, strong), body(indent)].concat();
                (index > 0 && has_heading, hang(lead.padded(indent), lines))
            };
            rows.extend((is_apart && density != Density::Bare).then(CardRow::default));
            rows.extend(lines.into_iter().map(|row| CardRow { selected: entry.selected, ..row.into() }));
        }
        rows
    }
}
