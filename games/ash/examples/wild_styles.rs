//! Wild's figures in `docs/dev/balance.md`: the same runs by a bot that chooses, one that dives and one that clears.
//!
//! `cargo run --release -p stairwell-ash --example wild_styles -- [RUNS] [FIRST_SEED]`

use rayon::prelude::*;
use stairwell_ash::{Ash, Style};
use stairwell_scene::{BotEnd, BotRun};
use std::collections::BTreeMap;

fn main() -> anyhow::Result<()> {
    let argument = |place, usual| std::env::args().nth(place).map_or(Ok(usual), |text| text.parse::<u32>());
    let (runs, first) = (argument(1, 10_000)?, argument(2, 100_000)?);
    for style in [Style::Chooses, Style::Dives, Style::Clears] {
        let play = |number| Ash::WILD.styled_run(u64::from(first) + u64::from(number), number, style);
        println!("{style:?}");
        report(&(0..runs).into_par_iter().map(play).collect::<Vec<_>>());
    }
    Ok(())
}

fn report(runs: &[BotRun]) {
    let (wins, losses): (Vec<&BotRun>, Vec<&BotRun>) = runs.iter().partition(|run| run.end == BotEnd::Won);
    let by_class = count(runs.iter().map(|run| run.class)).into_iter().map(|(class, runs)| {
        format!("{class} {}", share(wins.iter().filter(|run| run.class == class).count(), runs))
    });
    println!("  wins: {}; {}", share(wins.len(), runs.len()), Vec::from_iter(by_class).join(", "));
    let mut turns: Vec<u32> = wins.iter().map(|run| run.turns).collect();
    turns.sort_unstable();
    println!("  median turns to win: {}", turns.get(turns.len() / 2).unwrap_or(&0));
    let cause = |run: &&BotRun| if let BotEnd::Died { cause } = run.end { cause } else { "STALLED" };
    println!("  losses by cause: {}", shares(count(losses.iter().map(cause)), losses.len()));
    println!("  losses by floor: {}", shares(count(losses.iter().map(|run| run.floor)), losses.len()));
}

fn count<K: Ord>(keys: impl Iterator<Item = K>) -> BTreeMap<K, usize> {
    let mut counts = BTreeMap::new();
    keys.for_each(|key| *counts.entry(key).or_default() += 1);
    counts
}

fn shares(counts: BTreeMap<impl std::fmt::Display, usize>, whole: usize) -> String {
    Vec::from_iter(counts.into_iter().map(|(key, part)| format!("{key} {}", share(part, whole)))).join(", ")
}

fn share(part: usize, whole: usize) -> String {
    format!("{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}
