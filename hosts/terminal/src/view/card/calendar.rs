//! A calendar, as a row for each week.

use crate::theme::Theme;
use crate::view::row::{self, Row};
use stairwell_scene::{Calendar, CalendarDay, Tone};

/// A day's number and its result, with a space after each.
const DAY_WIDTH: u16 = 8;

/// Where a week does not fit, it is told in words.
pub fn rows(theme: Theme, calendar: &Calendar, width: u16) -> Vec<Row> {
    let week_width = DAY_WIDTH * Calendar::WEEKDAYS.len() as u16;
    if width < week_width {
        return row::paragraph(&calendar.summary, width, theme.text(Tone::Plain));
    }
    let names = Calendar::WEEKDAYS.map(|name| Row::new(name, theme.text(Tone::Muted)));
    let weeks = calendar.weeks().map(|days| in_columns(days.iter().map(|it| day(theme, it))));
    let table = [in_columns(names.into_iter())].into_iter().chain(weeks).map(|row| row.padded(week_width));
    row::paragraph(&calendar.heading, width, theme.text(Tone::Accent)).into_iter().chain(table).collect()
}

fn day(theme: Theme, day: &CalendarDay) -> Row {
    let style = if day.is_today { theme.reversed(Tone::Accent) } else { theme.text(Tone::Muted) };
    Row::new(&format!("{:>2}", day.number), style).then(&format!(" {}", day.result), theme.strong(day.tone))
}

fn in_columns(days: impl Iterator<Item = Row>) -> Row {
    days.fold(Row::default(), |week, day| week.join(day.padded(DAY_WIDTH)))
}
