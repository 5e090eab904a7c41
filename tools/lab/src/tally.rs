//! Counts of how runs went, which merge to the same whole in any order.

use stairwell_scene::{BotEnd, BotRun, RunNotes};
use std::collections::{BTreeMap, BTreeSet};

const STALLS_NAMED: usize = 20;

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub turns: u64,
    pub classes: BTreeMap<&'static str, Outcomes>,
    /// By floor and cause.
    pub deaths: BTreeMap<(u16, &'static str), u32>,
    /// By the run's deepest floor.
    deaths_by_depth: BTreeMap<u16, u32>,
    pub stalled: u32,
    /// By the runs' numbers.
    pub first_stalls: BTreeSet<u32>,
    /// The number of runs in which each entry of the game's content did.
    pub appeared: BTreeMap<usize, u32>,
    pub mattered: BTreeMap<usize, u32>,
}

/// Of one class, or of all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Outcomes {
    pub wins: u32,
    depths: BTreeMap<u16, u32>,
}

impl Tally {
    pub fn with(mut self, number: u32, run: BotRun, notes: &RunNotes) -> Self {
        let class = self.classes.entry(run.class).or_default();
        *class.depths.entry(run.depth).or_default() += 1;
        match run.end {
            BotEnd::Won => class.wins += 1,
            BotEnd::Died { cause } => {
                *self.deaths.entry((run.floor, cause)).or_default() += 1;
                *self.deaths_by_depth.entry(run.depth).or_default() += 1;
            }
            BotEnd::Stalled => self.add_stalls(1, [number]),
        }
        self.turns += u64::from(run.turns);
        add_counts(&mut self.appeared, notes.appeared.union(&notes.mattered).map(|&entry| (entry, 1)));
        add_counts(&mut self.mattered, notes.mattered.iter().map(|&entry| (entry, 1)));
        self
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.turns += other.turns;
        other.classes.iter().for_each(|(name, class)| self.classes.entry(name).or_default().add(class));
        self.add_stalls(other.stalled, other.first_stalls);
        add_counts(&mut self.deaths, other.deaths);
        add_counts(&mut self.deaths_by_depth, other.deaths_by_depth);
        add_counts(&mut self.appeared, other.appeared);
        add_counts(&mut self.mattered, other.mattered);
        self
    }

    pub fn overall(&self) -> Outcomes {
        let mut all = Outcomes::default();
        self.classes.values().for_each(|class| all.add(class));
        all
    }

    pub fn deaths_by_cause(&self) -> BTreeMap<&'static str, u32> {
        let mut causes = BTreeMap::new();
        add_counts(&mut causes, self.deaths.iter().map(|(&(_, cause), &count)| (cause, count)));
        causes
    }

    pub fn died_at_depth(&self, depth: u16) -> u32 {
        self.deaths_by_depth.get(&depth).copied().unwrap_or(0)
    }

    fn add_stalls(&mut self, count: u32, numbers: impl IntoIterator<Item = u32>) {
        self.stalled += count;
        self.first_stalls.extend(numbers);
        while self.first_stalls.len() > STALLS_NAMED {
            self.first_stalls.pop_last();
        }
    }
}

impl Outcomes {
    pub fn runs(&self) -> u32 {
        self.reaching(0)
    }

    pub fn reaching(&self, floor: u16) -> u32 {
        self.depths.range(floor..).map(|(_, count)| count).sum()
    }

    pub fn deepest(&self) -> u16 {
        self.depths.last_key_value().map_or(0, |(&depth, _)| depth)
    }

    pub fn median_depth(&self) -> u16 {
        let half = self.runs() / 2;
        self.depths.keys().copied().rfind(|&depth| self.reaching(depth) > half).unwrap_or(0)
    }

    /// The Wilson interval, at 95%, of the chance of a win.
    pub fn win_interval(&self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let (wins, runs) = (f64::from(self.wins), f64::from(self.runs().max(1)));
        let spread = Z * (wins * (runs - wins) / runs + Z * Z / 4.0).sqrt();
        [-spread, spread].map(|offset| ((wins + Z * Z / 2.0 + offset) / (runs + Z * Z)).clamp(0.0, 1.0))
    }

    fn add(&mut self, other: &Self) {
        self.wins += other.wins;
        add_counts(&mut self.depths, other.depths.clone());
    }
}

fn add_counts<K: Ord>(counts: &mut BTreeMap<K, u32>, more: impl IntoIterator<Item = (K, u32)>) {
    more.into_iter().for_each(|(key, count)| *counts.entry(key).or_default() += count);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A depth of 0 is a stall, and of 20 a win.
    fn tally(first: u32, depths: &[u16]) -> Tally {
        depths.iter().zip(first..).fold(Tally::default(), |tally, (&depth, number)| {
            let end = match depth {
                0 => BotEnd::Stalled,
                20 => BotEnd::Won,
                _ => BotEnd::Died { cause: "rat" },
            };
            let notes = RunNotes { mattered: [depth.into()].into(), ..RunNotes::default() };
            tally.with(number, BotRun { class: "", end, turns: 10, floor: depth, depth }, &notes)
        })
    }

    #[test]
    fn the_median_is_the_middle_run_or_the_shallower_of_two() {
        assert_eq!(tally(0, &[9, 1, 4]).overall().median_depth(), 4);
        assert_eq!(tally(0, &[9, 1, 4, 7]).overall().median_depth(), 4);
    }

    #[test]
    fn a_death_on_the_way_back_up_counts_at_the_deepest_floor() {
        let run = BotRun { class: "", end: BotEnd::Died { cause: "rat" }, turns: 10, floor: 2, depth: 18 };
        let tally = Tally::default().with(0, run, &RunNotes::default());
        assert_eq!([2, 18].map(|depth| tally.died_at_depth(depth)), [0, 1]);
    }

    #[test]
    fn halves_merge_into_the_whole_in_either_order() {
        let depths = [[1, 0, 20], [0, 0, 5]].repeat(15).concat();
        let (left, right) = depths.split_at(40);
        assert_eq!(tally(40, right).merge(tally(0, left)), tally(0, &depths));
        assert_eq!((tally(0, &depths).stalled, tally(0, &depths).first_stalls.len()), (45, STALLS_NAMED));
    }

    #[test]
    fn the_interval_is_wilsons() {
        let interval =
            |wins| tally(0, &[vec![20; wins], vec![1; 10 - wins]].concat()).overall().win_interval();
        assert_eq!(
            [0, 5].map(|wins| interval(wins).map(|end| (end * 1000.0).round())),
            [[0.0, 278.0], [237.0, 763.0]]
        );
    }
}
