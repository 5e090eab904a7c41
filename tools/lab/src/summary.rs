//! The figures of `stairwell bot --json`, a public contract.

use crate::Findings;
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Debug, Serialize)]
pub struct Summary {
    pub runs: u32,
    pub wins: u32,
    pub stalled: u32,
    /// The first few. They are text, as JSON's numbers cannot hold every seed.
    pub stalled_seeds: Vec<String>,
    pub turns: u64,
    pub seconds: f64,
    /// Of two middle runs, the shallower.
    pub median_depth: u16,
    pub deaths: BTreeMap<&'static str, u32>,
    /// Empty where a game has none.
    pub classes: BTreeMap<&'static str, ClassSummary>,
    /// From the first to the deepest that any run reached.
    pub floors: Vec<FloorSummary>,
}

#[derive(Debug, Serialize)]
pub struct FloorSummary {
    pub floor: u16,
    pub reached: u32,
    /// The runs that died with this as their deepest floor, wherever they were at the time.
    pub died: u32,
}

#[derive(Debug, Serialize)]
pub struct ClassSummary {
    pub runs: u32,
    pub wins: u32,
    pub median_depth: u16,
}

impl Findings {
    pub fn summary(&self) -> Summary {
        let (tally, all) = (&self.tally, self.tally.overall());
        let classes = tally.classes.iter().filter(|(name, _)| !name.is_empty()).map(|(&name, class)| {
            (name, ClassSummary { runs: class.runs(), wins: class.wins, median_depth: class.median_depth() })
        });
        Summary {
            runs: self.study.runs,
            wins: all.wins,
            stalled: tally.stalled,
            stalled_seeds: tally
                .first_stalls
                .iter()
                .map(|&number| self.study.seed(number).to_string())
                .collect(),
            turns: tally.turns,
            seconds: self.took.as_secs_f64(),
            median_depth: all.median_depth(),
            deaths: tally.deaths_by_cause(),
            classes: classes.collect(),
            floors: (1..=all.deepest())
                .map(|floor| FloorSummary {
                    floor,
                    reached: all.reaching(floor),
                    died: tally.died_at_depth(floor),
                })
                .collect(),
        }
    }
}
