//! The first try at each daily dungeon. These stay when their runs leave the history.

use super::run::Run;
use crate::Date;
use crate::note::printable;
use minicbor::{Decode, Encode};
use stairwell_scene::SeedKind;

#[rustfmt::skip]
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct DailyResult {
    /// The dungeon's, even if the run ended later.
    #[n(0)] pub date: Date,
    #[n(1)] run_id: u64,
    /// Its id.
    #[n(2)] pub ruleset: String,
    #[n(3)] pub depth: u16,
    #[n(4)] pub turns: u32,
    #[n(5)] pub has_won: bool,
}

/// One a day, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub struct Dailies(#[n(0)] Vec<DailyResult>);

impl Dailies {
    pub fn on(&self, date: Date) -> Option<&DailyResult> {
        Some(&self.0[self.place(date).ok()?])
    }

    pub fn earliest(&self) -> Option<Date> {
        self.0.first().map(|result| result.date)
    }

    pub fn latest(&self) -> Option<Date> {
        self.0.last().map(|result| result.date)
    }

    /// The days in a row that have a result, up to `today`. Today's may be still to come.
    pub fn streak(&self, today: Date) -> usize {
        let days = (0..).map_while(|days| today.checked_back(days));
        days.skip(self.on(today).is_none().into()).take_while(|&day| self.on(day).is_some()).count()
    }

    pub fn longest_streak(&self) -> usize {
        let streaks = self.0.chunk_by(|one, next| next.date.checked_back(1) == Some(one.date));
        streaks.map(<[_]>::len).max().unwrap_or(0)
    }

    /// Adds the days that are not here. Of two first tries, as on two devices, the one that is here stands.
    pub(crate) fn merge(&mut self, other: Self) {
        for result in other.0 {
            self.add(DailyResult { ruleset: printable(&result.ruleset), ..result });
        }
    }

    pub(super) fn note(&mut self, run: &Run) {
        let is_first_try = run.seed_kind() == SeedKind::Daily && run.ending.is_some();
        if let Some(date) = Date::of_daily(&run.seed).filter(|_| is_first_try) {
            let (ruleset, has_won) = (run.ruleset.clone(), run.has_won);
            self.add(DailyResult {
                date,
                run_id: run.id,
                ruleset,
                depth: run.depth,
                turns: run.turns,
                has_won,
            });
        }
    }

    /// A run that was given up may be restored, and go further. A win stands as it was.
    fn add(&mut self, result: DailyResult) {
        match self.place(result.date) {
            Err(place) => self.0.insert(place, result),
            Ok(place) => {
                let old = &mut self.0[place];
                if old.run_id == result.run_id && old.turns <= result.turns && !old.has_won {
                    *old = result;
                }
            }
        }
    }

    fn place(&self, date: Date) -> Result<usize, usize> {
        self.0.binary_search_by_key(&date, |result| result.date)
    }
}
