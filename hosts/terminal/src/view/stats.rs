//! Stats and their bars.

use super::text;
use crate::theme::{Ground, Theme};
use ratatui::text::{Line, Span};
use stairwell_scene::{Bar, Stat, Tone};

/// Stats start at multiples of this many columns, so that one gaining a digit moves no other.
const GRID: usize = 15;
const GAP: usize = 2;
/// Values beside bars get this many columns at least, so that a bar keeps its length as figures grow.
const VALUE_COLUMNS: u16 = 7;
const SHORTEST_BAR: u16 = 6;

/// A row for each stat with a bar, then the others on a grid.
pub fn lines(theme: Theme, stats: &[Stat], width: u16) -> Vec<Line<'static>> {
    let label = |words: String| Span::styled(words, theme.text(Tone::Muted, Ground::Panel));
    let value = |words: String, tone| Span::styled(words, theme.strong(tone, Ground::Panel));
    let barred = || stats.iter().filter_map(|stat| Some((stat, stat.bar?)));
    let widest = |words: fn(&Stat) -> &str| {
        barred().map(|(stat, _)| text::columns(&text::inert(words(stat)))).max().unwrap_or(0)
    };
    let (labels, values) = (widest(|stat| &stat.label), widest(|stat| &stat.value).max(VALUE_COLUMNS));
    let length = width.saturating_sub(labels).saturating_sub(values).saturating_sub(2).max(SHORTEST_BAR);

    let mut lines = Vec::new();
    for (stat, filling) in barred() {
        let mut line = Line::from(label(text::padded(&stat.label, labels)));
        line.push_span(value(text::padded(&stat.value, values), stat.tone));
        line.extend(bar(theme, filling, length));
        lines.push(line);
    }
    let others = stats.iter().filter(|stat| stat.bar.is_none()).map(|stat| {
        let mut line = Line::from(label(text::padded(&stat.label, 0)));
        line.push_span(value(text::inert(&stat.value), stat.tone));
        let taken = line.width();
        line.push_span(" ".repeat((taken + GAP).next_multiple_of(GRID) - taken));
        line
    });
    let rows = text::flow(others, text::width, 0, width + GAP as u16);
    lines.extend(rows.into_iter().map(|row| row.into_iter().flatten().collect()));
    lines
}

/// Looks empty only at nothing, and full only when it is.
pub fn bar(theme: Theme, bar: Bar, length: u16) -> [Span<'static>; 2] {
    let (least, most) = (u16::from(bar.filled > 0), length - u16::from(bar.filled < bar.of));
    let filled = ((bar.fraction() * f32::from(length)).round() as u16).clamp(least, most);
    let track = if theme.has_shades() && !theme.high_contrast { "━" } else { "┄" };
    [
        Span::styled("━".repeat(filled.into()), theme.text(bar.tone, Ground::Panel)),
        Span::styled(track.repeat((length - filled).into()), theme.border(Ground::Panel)),
    ]
}
