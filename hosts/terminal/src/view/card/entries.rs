//! A card's entries, with their badges, bars and sections, and rows of tiles.

use super::blocks::{CardRow, Density, Typesetter};
use crate::view::{
    meter::meter,
    row::{self, Row, hang},
};
use stairwell_scene::{Entry, Section, Tone};

const INDENT: u16 = 2;
/// Headings sit beside their texts if none takes more than this share of the width, in percent.
const HEADING_SHARE: u16 = 36;
/// A bar that would be shorter beside its heading goes under it.
const LEAST_BAR: u16 = 6;
const LONGEST_BAR: u16 = 30;
/// Tiles start at multiples of this many columns.
const TILE_GRID: u16 = 11;

/// What the entries of a list make room for, so that they line up.
struct Columns {
    has_pictures: bool,
    /// Of the headings that sit beside their texts, if they do.
    table: Option<u16>,
    /// Of the headings and the badges that have a bar between them.
    beside_bar: (u16, u16),
}

impl Typesetter {
    pub fn entries(&self, entries: &[Entry]) -> Vec<CardRow> {
        let widest = |is_counted: fn(&&Entry) -> bool, words: fn(&Entry) -> &str| {
            entries.iter().filter(is_counted).map(words).map(row::columns).max().unwrap_or(0)
        };
        let has_pictures = entries.iter().any(|entry| entry.picture.is_some());
        let has_bar = |entry: &&Entry| entry.bar.is_some();
        let columns = Columns {
            has_pictures,
            table: Some(widest(|entry| is_pair(entry), |entry| &entry.heading))
                .filter(|&widest| !has_pictures && widest <= self.width * HEADING_SHARE / 100),
            beside_bar: (widest(has_bar, |entry| &entry.heading), widest(has_bar, |entry| &entry.badge)),
        };

        let (mut rows, mut last) = (Vec::new(), None);
        for run in entries.chunk_by(|one, next| one.is_tile() && next.is_tile()) {
            let (is_apart, lines) = match run {
                [entry] if !entry.is_tile() => self.entry(entry, last, &columns),
                tiles => (last.is_some(), self.tiles(tiles)),
            };
            rows.extend((is_apart && self.density != Density::Bare).then(CardRow::default));
            rows.extend(lines);
            last = run.last();
        }
        rows
    }

    /// Says whether an empty row should part it from the `last`.
    fn entry(&self, entry: &Entry, last: Option<&Entry>, columns: &Columns) -> (bool, Vec<CardRow>) {
        let &Self { theme, width, density } = self;
        let has_heading = !entry.heading.is_empty();
        let tone = if has_heading && entry.tone != Tone::Muted { Tone::Plain } else { entry.tone };
        let body = |indent| row::paragraph(&entry.text, width - indent, theme.text(tone));
        let (is_apart, lines) = if let Some(widest) = columns.table.filter(|_| is_pair(entry)) {
            let lead = Row::new(&entry.heading, self.heading_style(entry.tone)).padded(widest + INDENT);
            (last.is_some_and(|last| last.heading.is_empty()), hang(lead, body(widest + INDENT)))
        } else if !has_heading && is_plain(entry) && !columns.has_pictures && density < Density::Panel {
            // No empty row parts these, so one that runs on is indented.
            let indent = |(line, row)| if line > 0 { Row::blank(INDENT).join(row) } else { row };
            (false, body(INDENT).into_iter().enumerate().map(indent).collect())
        } else {
            let is_indented = entry.picture.is_some() || (columns.has_pictures && !entry.text.is_empty());
            let indent = if is_indented { 1 + INDENT } else { 0 };
            let lead = entry.picture.map(|it| Row::glyph(theme, it.glyph, it.ink)).unwrap_or_default();
            let heading = self.heading(entry, width - indent, columns);
            let lines = [heading, body(indent), self.sections(&entry.sections, width - indent)].concat();
            let is_table_row = entry.is_figure() && last.is_some_and(Entry::is_figure);
            (last.is_some() && has_heading && !is_table_row, hang(lead.padded(indent), lines))
        };
        (is_apart, lines.into_iter().map(|row| CardRow { selected: entry.selected, ..row.into() }).collect())
    }

    /// With the badge at the end of its line, and the bar before that or on a line of its own.
    fn heading(&self, entry: &Entry, width: u16, columns: &Columns) -> Vec<Row> {
        let theme = self.theme;
        let style = if entry.is_figure() { theme.text(entry.tone) } else { self.heading_style(entry.tone) };
        let mut rows = row::paragraph(&entry.heading, width, style);
        let (widest, widest_badge) = columns.beside_bar;
        let between =
            width.saturating_sub(widest).saturating_sub(widest_badge).saturating_sub(2).min(LONGEST_BAR);
        let mut below = entry.bar;
        if let Some(bar) = below.take_if(|_| between >= LEAST_BAR) {
            let heading = rows.pop().unwrap_or_default().padded(width - widest_badge - 1 - between);
            rows.push(heading.join(meter(theme, bar, between)));
        }
        for badge in row::paragraph(&entry.badge, width, theme.text(Tone::Plain)) {
            let start = width.saturating_sub(badge.width());
            let line = rows.pop_if(|last| last.width() < start).unwrap_or_default();
            rows.push(line.padded(start).join(badge));
        }
        rows.extend(below.map(|bar| meter(theme, bar, width)));
        rows
    }

    fn sections(&self, sections: &[Section], width: u16) -> Vec<Row> {
        let widest = sections.iter().map(|section| row::columns(&section.heading)).max().unwrap_or(0);
        let is_table = widest <= width * HEADING_SHARE / 100;
        let indent = if is_table { widest + INDENT } else { INDENT };
        let section = |Section { heading, text, tone }: &Section| {
            let style = self.theme.text(if *tone == Tone::Muted { Tone::Muted } else { Tone::Plain });
            let heading = row::paragraph(heading, width, self.heading_style(*tone).not_bold());
            let text = row::paragraph(text, width - indent, style);
            match &heading[..] {
                [lead] if is_table && !text.is_empty() => hang(lead.clone().padded(indent), text),
                _ => [heading, hang(Row::blank(indent), text)].concat(),
            }
        };
        sections.iter().flat_map(section).collect()
    }

    fn tiles(&self, tiles: &[Entry]) -> Vec<CardRow> {
        let mut rows: Vec<CardRow> = Vec::new();
        for entry in tiles {
            let glyph = entry.picture.map(|it| Row::glyph(self.theme, it.glyph, it.ink)).unwrap_or_default();
            let name =
                format!(" {}", row::clip(&entry.heading, self.width.saturating_sub(glyph.width() + 1)));
            let tile = glyph.then(&name, self.theme.text(entry.tone));
            let start = |last: &CardRow| (last.row.width() + INDENT).next_multiple_of(TILE_GRID);
            let last = rows.pop_if(|last| start(last) + tile.width() <= self.width);
            let selected = entry.selected || last.as_ref().is_some_and(|last| last.selected);
            let before = last.map(|last| last.row.clone().padded(start(&last))).unwrap_or_default();
            rows.push(CardRow { selected, ..before.join(tile).into() });
        }
        rows
    }

    fn heading_style(&self, tone: Tone) -> ratatui::style::Style {
        self.theme.strong(if tone == Tone::Plain { Tone::Accent } else { tone })
    }
}

fn is_plain(entry: &Entry) -> bool {
    entry.badge.is_empty() && entry.bar.is_none() && entry.sections.is_empty()
}

fn is_pair(entry: &Entry) -> bool {
    !entry.heading.is_empty() && !entry.text.is_empty() && is_plain(entry)
}
