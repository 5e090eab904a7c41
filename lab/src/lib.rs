//! Runs a game's bot many times, on every core, and sums up how it fared.
//!
//! Invariant: apart from the time taken, a [`Summary`] depends only on the game,
//! the seed and the number of runs, however many threads share the work.
//!
//! This crate is a part of the `stairwell` binary and has no stable interface.

mod tally;

use rayon::prelude::*;
use serde::Serialize;
use stairwell_scene::Subject;
use std::{collections::BTreeMap, time::Instant};
use tally::Tally;

/// The fields are those of `stairwell bot --json`, a public contract.
#[derive(Debug, Serialize)]
pub struct Summary {
    pub runs: u32,
    pub wins: u32,
    pub stalled: u32,
    pub turns: u64,
    pub seconds: f64,
    /// Of two middle runs, the shallower.
    pub median_depth: u16,
    pub deaths: BTreeMap<&'static str, u32>,
}

/// Plays the seeds from `first_seed` upward, one run each.
pub fn play(title: &dyn Subject, first_seed: u64, runs: u32) -> Summary {
    let started = Instant::now();
    let run = |number: u32| title.bot_run(first_seed.wrapping_add(number.into()), number);
    let tally = (0..runs)
        .into_par_iter()
        .map(run)
        .fold(Tally::default, Tally::with)
        .reduce(Tally::default, Tally::merge);
    Summary {
        runs,
        wins: tally.wins,
        stalled: tally.stalled,
        turns: tally.turns,
        seconds: started.elapsed().as_secs_f64(),
        median_depth: tally.median_depth(),
        deaths: tally.deaths,
    }
}
