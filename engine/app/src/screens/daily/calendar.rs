//! A game's past dailies, a few weeks to a page.

use stairwell_scene::{Calendar, CalendarDay, Tone};
use stairwell_storage::{Dailies, DailyResult, Date};

const DAYS_A_PAGE: u16 = 28;
const DAYS_A_WEEK: u16 = Calendar::WEEKDAYS.len() as u16;

/// Page 0 ends today, and each later one goes further back.
pub(super) fn page(dailies: &Dailies, today: Date, page: u16) -> Calendar {
    let dates = dates(today, page);
    let day = |&date: &Date| {
        let (result, tone) = match dailies.on(date) {
            None => (String::new(), Tone::Muted),
            Some(result) => (in_short(result), if result.has_won { Tone::Good } else { Tone::Accent }),
        };
        CalendarDay { number: date.day_of_month(), result: result.into(), tone, is_today: date == today }
    };
    let [first, last] = [dates.first(), dates.last()].map(|date| date.unwrap_or(&today).in_words());
    let heading = format!("First tries, {first} to {last}");
    let results = dates.iter().rev().filter_map(|&date| dailies.on(date));
    let results: String =
        results.map(|it| format!(" {}: {}.", it.date.in_words(), super::reach(it))).collect();
    let summary =
        if results.is_empty() { format!("{heading}: none.") } else { format!("{heading}.{results}") };
    Calendar { heading: heading.into(), days: dates.iter().map(day).collect(), summary: summary.into() }
}

pub(super) fn in_short(result: &DailyResult) -> String {
    if result.has_won { "Won".into() } else { format!("F{}", result.depth) }
}

pub(super) fn has_page_after(dailies: &Dailies, today: Date, page: u16) -> bool {
    dailies.earliest().zip(dates(today, page).first()).is_some_and(|(earliest, &shown)| earliest < shown)
}

/// From a Monday.
fn dates(today: Date, page: u16) -> Vec<Date> {
    let still_to_come = DAYS_A_WEEK - 1 - u16::from(today.days_since_monday());
    let back_from_sunday =
        (0..DAYS_A_PAGE).rev().filter_map(|day| page.checked_mul(DAYS_A_PAGE)?.checked_add(day));
    back_from_sunday.filter_map(|days| today.checked_back(days.checked_sub(still_to_come)?)).collect()
}
