//! The date, which the app needs for the daily dungeon and for history. Games never learn it.

use minicbor::{Decode, Encode};
use stairwell_scene::Seed;
use std::fmt;

const SECONDS_A_DAY: u64 = 24 * 60 * 60;

/// Gives the seconds since 1970 began in UTC. It is asked each time, as a sitting may cross midnight.
#[derive(Clone, Copy)]
pub struct Clock(pub fn() -> u64);

/// A day in UTC, shown as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub struct Date {
    days_since_1970: u16,
}

impl Clock {
    pub fn today(self) -> Date {
        Date { days_since_1970: ((self.0)() / SECONDS_A_DAY).try_into().unwrap_or(u16::MAX) }
    }
}

impl Default for Clock {
    /// One that has stopped.
    fn default() -> Self {
        Self(|| 0)
    }
}

impl Date {
    /// The seed that everyone has on this day.
    pub fn daily_seed(self) -> Seed {
        let (year, month, day) = self.in_calendar();
        Seed::daily(year, month, day)
    }

    /// A calendar crate would cost the page more than these few lines.
    fn in_calendar(self) -> (i16, i8, i8) {
        let (mut year, mut month, mut days_left) = (1970, 1, self.days_since_1970);
        while let Some(fewer) = days_left.checked_sub(days_in(year, month)) {
            days_left = fewer;
            (year, month) = if month == 12 { (year + 1, 1) } else { (year, month + 1) };
        }
        (year, month, days_left as i8 + 1)
    }
}

fn days_in(year: i16, month: i8) -> u16 {
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    match month {
        2 => 28 + u16::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.in_calendar();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_date_turns_at_midnight_and_knows_its_leap_years() {
        let dates = [
            (Clock(|| 0), "1970-01-01"),
            (Clock(|| 951_782_400), "2000-02-29"),
            (Clock(|| 1_798_761_599), "2026-12-31"),
            (Clock(|| 1_798_761_600), "2027-01-01"),
            (Clock(|| 4_107_542_400), "2100-03-01"),
            (Clock(|| u64::MAX), "2149-06-06"),
        ];
        for (clock, date) in dates {
            assert_eq!(clock.today().to_string(), date);
        }
    }
}
