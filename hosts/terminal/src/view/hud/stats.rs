//! The parts of the HUD that show what the player has: vitals, gear, effects and slots.

use crate::{
    theme::Theme,
    view::{
        meter::meter,
        row::{self, Row},
    },
};
use ratatui::{layout::Size, style::Style};
use stairwell_scene::{Bar, Choice, Input, Stat, StatKind, Tone};

const GAP: u16 = 2;
/// On a grid, stats start at multiples of this many columns, so that one gaining a digit moves no other.
const GRID: u16 = 15;
/// On a grid, a value beside a bar gets this many columns, so that the bar keeps its length as figures grow.
const VALUE_COLUMNS: u16 = 7;
/// In a line, a bar gets what the other vitals usually leave.
const BESIDE_BAR: u16 = 70;
const BAR_LENGTHS: (u16, u16) = (8, 24);
/// Gear and slots take more rows, if there are any, rather than have fewer columns each.
const ITEM_COLUMNS: u16 = 22;

pub fn figure(theme: Theme, stat: &Stat) -> Row {
    Row::new(&format!("{} ", stat.label), theme.text(Tone::Muted)).then(&stat.value, theme.strong(stat.tone))
}

pub fn vitals_in_line(theme: Theme, stats: &[Stat], width: u16) -> Vec<Row> {
    let length = width.saturating_sub(BESIDE_BAR).clamp(BAR_LENGTHS.0, BAR_LENGTHS.1);
    let item =
        |stat: &Stat| figure(theme, stat).join(stat.bar.map(|it| bar(theme, it, length)).unwrap_or_default());
    row::flow(vitals(stats).map(item), &Row::blank(GAP), width)
}

/// A row for each stat with a bar, then the others.
pub fn vitals_on_grid(theme: Theme, stats: &[Stat], width: u16) -> Vec<Row> {
    let with_bars = || vitals(stats).filter_map(|stat| Some((stat, stat.bar?)));
    let lead = |stat: &Stat| figure(theme, stat).padded(row::columns(&stat.label) + 1 + VALUE_COLUMNS);
    let widest = with_bars().map(|(stat, _)| lead(stat).width()).max().unwrap_or(0);
    let length = width.saturating_sub(widest + 1).max(BAR_LENGTHS.0);
    let bars = with_bars().map(|(stat, it)| lead(stat).padded(widest).join(bar(theme, it, length)));
    let others = vitals(stats).filter(|stat| stat.bar.is_none()).map(|stat| {
        let figure = figure(theme, stat);
        let columns = (figure.width() + GAP).next_multiple_of(GRID) - GAP;
        figure.padded(columns)
    });
    bars.chain(row::flow(others, &Row::blank(GAP), width)).collect()
}

pub fn effects(theme: Theme, stats: &[Stat]) -> impl Iterator<Item = Row> {
    let chip =
        move |it: &Stat| Row::new(&format!(" {}{} ", it.label, spaced(&it.value)), theme.reversed(it.tone));
    stats.iter().filter(|stat| stat.kind == StatKind::Effect).map(chip)
}

pub fn gear(theme: Theme, stats: &[Stat], size: Size) -> Vec<Row> {
    let item = |stat: &Stat| {
        let StatKind::Gear { picture, figures } = &stat.kind else { return None };
        Some(Item {
            lead: Row::glyph(theme, picture.glyph, picture.ink),
            name: (spaced(&stat.value), theme.text(stat.tone)),
            tail: Row::new(&spaced(figures), theme.text(Tone::Muted)),
            input: None,
        })
    };
    table(&stats.iter().filter_map(item).collect::<Vec<_>>(), size)
}

pub fn slots(theme: Theme, slots: &[Choice], size: Size) -> Vec<Row> {
    let (muted, space) = (theme.text(Tone::Muted), if size.height > 1 { " " } else { "" });
    let item = |slot: &Choice| {
        let key = |style| Row::new(&format!("{:1}{space}", slot.key), style);
        let (lead, name) = match slot.picture {
            Some(it) => (
                key(theme.strong(Tone::Accent)).join(Row::glyph(theme, it.glyph, it.ink)),
                (spaced(&slot.label), theme.text(Tone::Plain)),
            ),
            None => (key(muted), (" -".into(), muted)),
        };
        let tail = match slot.count {
            Some(0 | 1) => String::new(),
            Some(count) => format!("×{count}"),
            None => spaced(&slot.badge),
        };
        Item { lead, name, tail: Row::new(&tail, theme.strong(Tone::Good)), input: Some(slot.input) }
    };
    table(&slots.iter().map(item).collect::<Vec<_>>(), size)
}

fn vitals(stats: &[Stat]) -> impl Iterator<Item = &Stat> {
    stats.iter().filter(|stat| stat.kind == StatKind::Figure)
}

/// After a space.
fn bar(theme: Theme, bar: Bar, length: u16) -> Row {
    Row::blank(1).join(meter(theme, bar, length))
}

fn spaced(words: &str) -> String {
    if words.is_empty() { String::new() } else { format!(" {words}") }
}

/// A piece of gear or a slot, of which only the name may be cut short.
struct Item {
    lead: Row,
    name: (String, Style),
    tail: Row,
    input: Option<Input>,
}

impl Item {
    fn width(&self) -> u16 {
        self.lead.width() + row::columns(&self.name.0) + self.tail.width()
    }

    fn row(&self, width: u16) -> Row {
        let name = row::clip(&self.name.0, width.saturating_sub(self.lead.width() + self.tail.width()));
        let row = self.lead.clone().then(&name, self.name.1).join(self.tail.clone()).padded(width);
        if let Some(input) = self.input { row.button(input) } else { row }
    }
}

/// The items of a row have equal shares of it, but lend what they do not need to those that need more.
fn table(items: &[Item], Size { width, height }: Size) -> Vec<Row> {
    let rows = row::height(items).div_ceil((width / ITEM_COLUMNS).max(1)).min(height).max(1);
    let share = |items: &[Item]| {
        let needed: Vec<u16> = items.iter().map(|item| item.width().min(width)).collect();
        let room = (width + GAP).saturating_sub(GAP * row::height(items));
        let mut widths: Vec<u16> = needed.iter().map(|&it| it.max(room / row::height(items))).collect();
        for _ in room..widths.iter().sum() {
            let slack = |index: usize| (widths[index].saturating_sub(needed[index]), widths[index]);
            let lender = (0..items.len()).max_by_key(|&index| slack(index)).unwrap_or(0);
            widths[lender] -= 1;
        }
        let cells = items.iter().zip(widths).map(|(item, width)| item.row(width).join(Row::blank(GAP)));
        cells.fold(Row::default(), Row::join)
    };
    items.chunks(items.len().div_ceil(rows.into()).max(1)).map(share).collect()
}
