//! A card's blocks, set as rows of text.

use super::calendar;
use crate::{
    theme::Theme,
    view::{
        buttons,
        row::{self, Row},
    },
};
use stairwell_scene::{Block, Card, Field, Tone};
const FIELD_MARK: &str = " > ";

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

/// From the loosest to the tightest, and then those of particular cards. Each saves rows in the ways of those before it.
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
    /// Text to the left, but with the empty rows of a roomy card.
    Docked,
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
        for (index, block) in blocks.iter().enumerate() {
            let is_after_words = rows.last().is_some_and(|last| last.row.width() > 0);
            let is_apart = match density {
                // A line of text before a list is its heading.
                Density::Docked => {
                    !matches!(blocks[..=index], [.., Block::Text(..), Block::Entries(_) | Block::Typed(..)])
                }
                _ => density < Density::Bare,
            };
            rows.extend((is_after_words && is_apart).then(CardRow::default));
            rows.extend(match block {
                Block::Text(words, tone) | Block::Typed(words, tone) => {
                    self.aligned(row::paragraph(words, width, theme.text(*tone)))
                }
                Block::Picture(_) if density >= Density::Packed => Vec::new(),
                Block::Picture(picture) => self.aligned(vec![Row::glyph(theme, picture.glyph, picture.ink)]),
                Block::Entries(entries) => self.entries(entries),
                Block::Chart(chart) => self.chart(chart),
                Block::Calendar(calendar) => self.aligned(calendar::rows(theme, calendar, width)),
                Block::Field(field) => self.field(field),
                Block::Tabs(tabs) => self.aligned(buttons::tabs(theme, tabs, width)),
                Block::Choices(choices) if density == Density::Scrollable => {
                    self.aligned(buttons::choices(theme, choices, width))
                }
                Block::Choices(choices) if choices.iter().any(|it| it.showcase().is_some()) => {
                    self.showcases(choices)
                }
                Block::Choices(choices) => self.choices(choices),
            });
        }
        rows
    }

    fn aligned(&self, rows: Vec<Row>) -> Vec<CardRow> {
        let align = |row: Row| if self.density >= Density::Panel { row } else { row.centred(self.width) };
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
}
