//! Weeks of results, for a card.

use crate::{Text, Tone};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calendar {
    pub heading: Text,
    /// From a Monday. The last week may stop short.
    pub days: Vec<CalendarDay>,
    /// What it shows, in sentences, for those who cannot see it.
    pub summary: Text,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CalendarDay {
    /// Of the month.
    pub number: u8,
    /// At most four characters; empty for a day with none.
    pub result: Text,
    pub tone: Tone,
    pub is_today: bool,
}

impl Calendar {
    pub const WEEKDAYS: [&'static str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

    pub fn weeks(&self) -> impl Iterator<Item = &[CalendarDay]> {
        self.days.chunks(Self::WEEKDAYS.len())
    }
}
