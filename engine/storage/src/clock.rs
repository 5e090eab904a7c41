//! The date, which is needed for the daily dungeon and for history. Games never learn it.

use minicbor::{Decode, Encode};
use stairwell_scene::Seed;
use std::fmt;

const SECONDS_A_DAY: u64 = 24 * 60 * 60;

/// Gives the seconds since 1970 began in UTC. It is asked each time, as a session may cross midnight.
#[derive(Clone, Copy)]
pub struct Clock(pub fn() -> u64);

/// A day in UTC, shown as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
#[cbor(transparent)]
pub struct Date {
    days_since_1970: u16,
}

impl Clock {
    pub(crate) fn now(self) -> u64 {
        (self.0)()
    }

    pub fn today(self) -> Date {
        Date::at(self.now())
    }
}

impl Default for Clock {
    /// One that has stopped.
    fn default() -> Self {
        Self(|| 0)
    }
}

impl Date {
    pub(crate) fn at(seconds_since_1970: u64) -> Self {
        Self { days_since_1970: (seconds_since_1970 / SECONDS_A_DAY).try_into().unwrap_or(u16::MAX) }
    }

    /// The seed that everyone has on this day.
    pub fn daily_seed(self) -> Seed {
        let date = self.in_calendar();
        Seed::daily(date.year() as i16, date.month() as i8, date.day() as i8)
    }

    /// The day whose [`Date::daily_seed`] this is.
    pub fn of_daily(seed: &Seed) -> Option<Self> {
        let mut numbers = seed.daily_date()?.split('-').map(|number| number.parse::<u16>().ok());
        let (year, month, day) = (numbers.next()??, numbers.next()?? as u8, numbers.next()?? as u8);
        let date = time::Date::from_calendar_date(year.into(), month.try_into().ok()?, day).ok()?;
        let days = (date - time::OffsetDateTime::UNIX_EPOCH.date()).whole_days();
        Some(Self { days_since_1970: days.try_into().ok()? })
    }

    /// None before 1970.
    pub fn checked_back(self, days: u16) -> Option<Self> {
        Some(Self { days_since_1970: self.days_since_1970.checked_sub(days)? })
    }

    pub fn days_since_monday(self) -> u8 {
        self.in_calendar().weekday().number_days_from_monday()
    }

    pub fn day_of_month(self) -> u8 {
        self.in_calendar().day()
    }

    /// As "25 December".
    pub fn in_words(self) -> String {
        format!("{} {}", self.day_of_month(), self.in_calendar().month())
    }

    fn in_calendar(self) -> time::Date {
        time::OffsetDateTime::UNIX_EPOCH.date() + time::Duration::days(self.days_since_1970.into())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.in_calendar().fmt(f)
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
