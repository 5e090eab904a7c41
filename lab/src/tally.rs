//! Counts of how runs ended, in memory that does not grow with their number.

use stairwell_scene::{BotEnd, BotRun};
use std::collections::BTreeMap;

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub wins: u32,
    pub stalled: u32,
    pub turns: u64,
    pub deaths: BTreeMap<&'static str, u32>,
    depths: BTreeMap<u16, u32>,
}

impl Tally {
    pub fn with(mut self, run: BotRun) -> Self {
        match run.end {
            BotEnd::Won => self.wins += 1,
            BotEnd::Stalled => self.stalled += 1,
            BotEnd::Died { cause } => *self.deaths.entry(cause).or_default() += 1,
        }
        self.turns += u64::from(run.turns);
        *self.depths.entry(run.depth).or_default() += 1;
        self
    }

    pub fn merge(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            stalled: self.stalled + other.stalled,
            turns: self.turns + other.turns,
            deaths: add_counts(self.deaths, other.deaths),
            depths: add_counts(self.depths, other.depths),
        }
    }

    pub fn median_depth(&self) -> u16 {
        let half = self.depths.values().sum::<u32>().div_ceil(2);
        let mut so_far = 0;
        let median = self.depths.iter().find(|&(_, count)| {
            so_far += count;
            so_far >= half
        });
        median.map_or(0, |(&depth, _)| depth)
    }
}

fn add_counts<K: Ord>(mut counts: BTreeMap<K, u32>, more: BTreeMap<K, u32>) -> BTreeMap<K, u32> {
    more.into_iter().for_each(|(key, count)| *counts.entry(key).or_default() += count);
    counts
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(depths: &[u16]) -> Tally {
        let run = |&depth| BotRun { end: BotEnd::Died { cause: "rat" }, turns: 10, depth };
        depths.iter().map(run).fold(Tally::default(), Tally::with)
    }

    #[test]
    fn the_median_is_the_middle_run_or_the_shallower_of_two() {
        assert_eq!(tally(&[9, 1, 4]).median_depth(), 4);
        assert_eq!(tally(&[9, 1, 4, 7]).median_depth(), 4);
    }

    #[test]
    fn halves_merge_into_the_whole() {
        assert_eq!(tally(&[1, 2]).merge(tally(&[2, 5])), tally(&[1, 2, 2, 5]));
    }
}
