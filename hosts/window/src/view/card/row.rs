//! One row of a column: what it holds, and the same once it has been measured.

use super::{
    Density,
    choice::ChoiceRow,
    entry::{EntryRow, Table},
    field::FieldRow,
    tabs::Tabs,
};
use crate::view::{
    pen::{Pen, Words},
    style::{Face, GAP},
};
use eframe::egui::{Rect, vec2};
use stairwell_scene::{Choice, Entry, Field, Picture, Tone};

#[derive(Clone, Copy)]
pub enum Content<'a> {
    Text(&'a str, Face, Tone),
    /// With how many of its characters show.
    Typed(&'a str, usize, Tone),
    Picture(Picture),
    Entry(&'a Entry, Table),
    /// Side by side, each of this width, with a keycap as wide as any in their list.
    Choices {
        choices: &'a [Choice],
        width: f32,
        keycap: f32,
    },
    Tabs(&'a [Choice]),
    Field(&'a Field),
    /// Nothing, which sets one list apart from the next, and ends the column.
    Break,
}

pub enum Measured<'a> {
    Text(Words),
    Picture(Picture, f32),
    Entry(EntryRow<'a>),
    Choices(Vec<ChoiceRow<'a>>),
    Tabs(Tabs<'a>),
    Field(FieldRow<'a>),
    Break,
}

impl<'a> Content<'a> {
    pub fn gap_after(self, before: Self, gap: f32) -> f32 {
        let is_prose = |content| matches!(content, Self::Text(..) | Self::Typed(..) | Self::Picture(_));
        match (before, self) {
            (Self::Entry(prose, _), Self::Entry(headed, _))
                if prose.heading.is_empty() && !headed.heading.is_empty() =>
            {
                gap
            }
            (Self::Entry(..), Self::Entry(..)) => 0.0,
            (Self::Choices { .. }, Self::Choices { .. } | Self::Break) => gap.min(GAP),
            _ if is_prose(before) && is_prose(self) => gap,
            _ => 1.75 * gap,
        }
    }

    pub fn choices(self) -> &'a [Choice] {
        if let Self::Choices { choices, .. } = self { choices } else { &[] }
    }

    pub fn measure(self, pen: &Pen, width: f32, density: Density) -> Measured<'a> {
        let (palette, measures) = (pen.palette, density.measures());
        match self {
            Self::Text(text, face, tone) => {
                Measured::Text(pen.centred(text, face, palette.tone(tone), width))
            }
            Self::Typed(text, shown, tone) => {
                Measured::Text(pen.typed(text, shown, measures.prose, palette.tone(tone), width))
            }
            Self::Picture(picture) => Measured::Picture(picture, measures.picture),
            Self::Entry(entry, table) => Measured::Entry(EntryRow::new(pen, entry, width, table)),
            Self::Choices { choices, width, keycap } => {
                // Side by side, there is no label above to line up with.
                let cap =
                    |choice: &Choice| if choices.len() > 1 && choice.key.is_empty() { 0.0 } else { keycap };
                let row = |choice| ChoiceRow::new(pen, choice, cap(choice), width, density);
                Measured::Choices(choices.iter().map(row).collect())
            }
            Self::Tabs(tabs) => Measured::Tabs(Tabs::new(pen, tabs, width)),
            Self::Field(field) => Measured::Field(FieldRow::new(pen, field, width)),
            Self::Break => Measured::Break,
        }
    }
}

impl Measured<'_> {
    pub fn height(&self) -> f32 {
        match self {
            Self::Text(words) => words.size().y,
            Self::Picture(_, side) => *side,
            Self::Entry(row) => row.height,
            Self::Choices(rows) => rows.iter().map(ChoiceRow::height).fold(0.0, f32::max),
            Self::Tabs(tabs) => tabs.height(),
            Self::Field(field) => field.height(),
            Self::Break => 0.0,
        }
    }

    pub fn draw(&self, pen: &mut Pen, rect: Rect) {
        match self {
            Self::Text(words) => pen.write(rect.center_top() - vec2(words.size().x / 2.0, 0.0), words),
            Self::Picture(picture, side) => pen.picture(*picture, rect.center(), *side),
            Self::Entry(row) => row.draw(pen, rect),
            Self::Choices(rows) => {
                let width = rows.iter().map(|row| row.width + GAP).sum::<f32>() - GAP;
                let mut left = rect.center().x - width / 2.0;
                for row in rows {
                    row.draw(pen, rect.with_min_x(left).with_max_x(left + row.width));
                    left += row.width + GAP;
                }
            }
            Self::Tabs(tabs) => tabs.draw(pen, rect),
            Self::Field(field) => field.draw(pen, rect),
            Self::Break => {}
        }
    }
}
