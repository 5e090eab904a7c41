//! A chart, as columns of block characters.

use super::blocks::{CardRow, Density, Typesetter};
use crate::view::row::{self, Row};
use stairwell_scene::{Chart, Tone};

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const LEVELS_A_ROW: usize = EIGHTHS.len() - 1;
const MARK: &str = "╵";

impl Typesetter {
    pub fn chart(&self, chart: &Chart) -> Vec<CardRow> {
        let height = if matches!(self.density, Density::Bare | Density::Panel) { 2 } else { 3 };
        let levels = levels(chart, self.width.into(), height * LEVELS_A_ROW);
        let blocks = (0..height).rev().map(|row| {
            let block = |level: &usize| EIGHTHS[level.saturating_sub(row * LEVELS_A_ROW).min(LEVELS_A_ROW)];
            Row::new(&String::from_iter(levels.iter().map(block)), self.theme.text(chart.tone))
        });
        let heading = row::paragraph(&chart.heading, self.width, self.theme.text(Tone::Accent));
        let marks = (!chart.marks.is_empty()).then(|| self.marks(chart));
        heading.into_iter().chain(blocks).chain(marks).map(CardRow::from).collect()
    }

    /// Each under its column. One that would touch the last, or leave the card, is left out.
    fn marks(&self, chart: &Chart) -> Row {
        chart.marks.iter().fold(Row::default(), |marks, (index, label)| {
            let count = chart.values.len().max(1);
            let column = ((*index).min(count - 1) * usize::from(self.width) / count) as u16;
            let mark = Row::new(&format!("{MARK}{label}"), self.theme.text(Tone::Muted));
            let fits = column >= marks.width() && column.saturating_add(mark.width()) <= self.width;
            if fits { marks.padded(column).join(mark) } else { marks }
        })
    }
}

/// From 0 to `top`, and 0 only for nothing. Values that share a column show their lowest, so that no
/// brush with death is lost.
fn levels(chart: &Chart, columns: usize, top: usize) -> Vec<usize> {
    let count = chart.values.len();
    let level = |column: usize| {
        let start = column * count / columns;
        let lowest =
            chart.values.get(start..((column + 1) * count / columns).max(start + 1))?.iter().min()?;
        Some((usize::from(*lowest) * top).div_ceil(chart.top.max(1).into()).min(top))
    };
    (0..columns).filter_map(level).collect()
}
