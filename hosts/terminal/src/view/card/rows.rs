//! A card's blocks, set as rows of text.

mod choices;

use crate::{
    theme::{Ground, Theme},
    view::{
        buttons::{self, Group},
        text,
    },
};
use ratatui::text::{Line, Span};
use stairwell_scene::{Block, Card, Entry, Field, Input, Picture, Tone};

const RUN_ON: &str = "  ";
const PROMPT: &str = " > ";
/// Headings sit beside their texts if none takes more than this share of the width, in percent.
const HEADING_SHARE: u16 = 36;

#[derive(Default)]
pub struct Row {
    pub line: Line<'static>,
    /// The choice that this row is a part of.
    pub input: Option<Input>,
    pub selected: bool,
    /// Drawn instead of `line`, if there are any.
    pub buttons: Vec<Group>,
}

impl From<Line<'static>> for Row {
    fn from(line: Line<'static>) -> Self {
        Self { line, ..Self::default() }
    }
}

/// Each gives up what the ones before it do, and more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Density {
    /// An empty row on each side of a choice that has a detail.
    Spaced,
    Plain,
    /// Details beside their labels, where they fit.
    Packed,
    /// No empty rows between blocks.
    Bare,
    /// Choices side by side.
    Book,
    /// Choices one under another, but with no cursor; text to the left.
    Small,
}

pub struct Setter {
    pub theme: Theme,
    pub width: u16,
    pub density: Density,
}

impl Setter {
    pub fn card(&self, card: &Card) -> Vec<Row> {
        let heading = text::paragraph(&card.heading, self.width, self.theme.strong(card.tone, Ground::Panel));
        let heading = heading.into_iter().map(|line| line.centered().into());
        heading.chain((!card.blocks.is_empty()).then(Row::default)).chain(self.blocks(&card.blocks)).collect()
    }

    pub fn blocks(&self, blocks: &[Block]) -> Vec<Row> {
        let mut rows = Vec::new();
        for block in blocks {
            let is_after_words =
                rows.last().is_some_and(|row: &Row| row.line.width() > 0 || !row.buttons.is_empty());
            rows.extend((is_after_words && self.density < Density::Bare).then(Row::default));
            let in_a_row = |buttons| Row { buttons, ..Row::default() };
            match block {
                Block::Text(words, tone) | Block::Typed(words, tone) => {
                    let lines = text::paragraph(words, self.width, self.theme.text(*tone, Ground::Panel));
                    let align =
                        if self.density == Density::Small { Line::left_aligned } else { Line::centered };
                    rows.extend(lines.into_iter().map(align).map(Row::from));
                }
                // A lone glyph is not worth a row that is short.
                Block::Picture(_) if self.density >= Density::Packed => {}
                Block::Picture(picture) => {
                    rows.push(Line::from(self.glyph(*picture, Ground::Panel, "")).centered().into());
                }
                Block::Entries(entries) => self.entries(entries, &mut rows),
                Block::Field(field) => rows.extend(self.field(field).into_iter().map(Row::from)),
                Block::Tabs(tabs) => {
                    rows.extend(buttons::tabs(self.theme, tabs, self.width).into_iter().map(in_a_row))
                }
                Block::Choices(choices) if self.density == Density::Book => {
                    rows.extend(buttons::choices(self.theme, choices, self.width).into_iter().map(in_a_row));
                }
                Block::Choices(choices) => self.choices(choices, &mut rows),
            }
        }
        rows
    }

    pub fn rule(&self) -> Row {
        Line::from(Span::styled("─".repeat(self.width.into()), self.theme.border(Ground::Panel))).into()
    }

    fn glyph(&self, picture: Picture, ground: Ground, after: &str) -> Span<'static> {
        Span::styled(text::inert(&format!("{}{after}", picture.glyph)), self.theme.glyph(picture.ink, ground))
    }

    /// The label, and under it the end of what has been typed, with a caret.
    fn field(&self, field: &Field) -> Vec<Line<'static>> {
        let typed =
            text::tail(&text::inert(&field.value), self.width.saturating_sub(text::columns(PROMPT) + 1));
        let rest = self.width.saturating_sub(text::columns(PROMPT) + text::columns(&typed) + 1);
        let mut lines =
            text::paragraph(&field.label, self.width, self.theme.text(Tone::Muted, Ground::Panel));
        lines.push(Line::from(vec![
            Span::styled(PROMPT, self.theme.strong(Tone::Accent, Ground::Control)),
            Span::styled(typed, self.theme.strong(Tone::Plain, Ground::Control)),
            Span::styled(" ", self.theme.patch(Tone::Accent)),
            Span::styled(" ".repeat(rest.into()), self.theme.text(Tone::Plain, Ground::Control)),
        ]));
        lines
    }

    fn entries(&self, entries: &[Entry], rows: &mut Vec<Row>) {
        let is_pair = |entry: &Entry| !entry.heading.is_empty() && !entry.text.is_empty();
        let heading = |entry: &Entry| text::columns(&text::inert(&entry.heading));
        let widest = entries.iter().filter(|entry| is_pair(entry)).map(heading).max().unwrap_or(0);
        let pictured = entries.iter().any(|entry| entry.picture.is_some());
        let beside = !pictured && widest <= self.width * HEADING_SHARE / 100;

        for (index, entry) in entries.iter().enumerate() {
            let strong = if entry.tone == Tone::Plain { Tone::Accent } else { entry.tone };
            let strong = self.theme.strong(strong, Ground::Panel);
            let quiet =
                if entry.heading.is_empty() || entry.tone == Tone::Muted { entry.tone } else { Tone::Plain };
            let body = |width| text::paragraph(&entry.text, width, self.theme.text(quiet, Ground::Panel));
            let lines = if beside && is_pair(entry) {
                let is_after_prose = index > 0 && entries[index - 1].heading.is_empty();
                rows.extend((is_after_prose && self.density != Density::Bare).then(Row::default));
                let lead = Span::styled(text::padded(&entry.heading, widest + 1), strong);
                hang(lead.into(), body(self.width - widest - 2))
            } else if entry.heading.is_empty() && !pictured && self.density != Density::Small {
                // No empty row parts these, so one that runs on is indented.
                let mut lines = body(self.width - text::columns(RUN_ON));
                lines.iter_mut().skip(1).for_each(|line| line.spans.insert(0, RUN_ON.into()));
                lines
            } else {
                let is_headed = !entry.heading.is_empty();
                rows.extend((index > 0 && is_headed && self.density != Density::Bare).then(Row::default));
                let blank = Span::raw(if pictured && !entry.text.is_empty() { "   " } else { "" });
                let lead =
                    Line::from(entry.picture.map_or(blank, |shown| self.glyph(shown, Ground::Panel, "  ")));
                let width = self.width - text::width(&lead);
                hang(lead, [text::paragraph(&entry.heading, width, strong), body(width)].concat())
            };
            rows.extend(lines.into_iter().map(|line| Row { selected: entry.selected, ..line.into() }));
        }
    }
}

/// Puts `lead` before the first of `lines`, and as much space before the others.
fn hang(lead: Line<'static>, lines: Vec<Line<'static>>) -> Vec<Line<'static>> {
    let indent = Span::raw(" ".repeat(lead.width()));
    let leads = std::iter::once(lead.spans).chain(std::iter::repeat(vec![indent]));
    leads.zip(lines).map(|(lead, line)| lead.into_iter().chain(line.spans).collect()).collect()
}
