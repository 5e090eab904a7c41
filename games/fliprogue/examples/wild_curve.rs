//! Wild's figures in `docs/dev/balance.md`: the bot's runs, and the same with no potions, scrolls or wands.
//!
//! `cargo run --release -p stairwell-fliprogue --example wild_curve -- [RUNS] [FIRST_SEED]`

use rayon::prelude::*;
use stairwell_fliprogue::{Means, Ruleset, Trial};
use std::collections::BTreeMap;

const THIRDS: [(u8, u8); 3] = [(1, 6), (7, 12), (13, 18)];

fn main() -> anyhow::Result<()> {
    let argument = |place, usual| std::env::args().nth(place).map_or(Ok(usual), |text| text.parse::<u64>());
    let (runs, first) = (argument(1, 10_000)?, argument(2, 100_000)?);
    for (means, title) in
        [(Means::All, "with everything"), (Means::NoMagic, "with no potions, scrolls or wands")]
    {
        let play = |number| Trial::of(first.wrapping_add(number), number, Ruleset::Wild, means);
        println!("{title}");
        report(&(0..runs).into_par_iter().map(play).collect::<Vec<_>>());
    }
    Ok(())
}

fn report(trials: &[Trial]) {
    let deaths: Vec<&Trial> = trials.iter().filter(|it| it.killer.is_some()).collect();
    let wins = trials.iter().filter(|it| it.has_won).count();
    println!("  {wins} wins, {} deaths, {} stalls", deaths.len(), trials.len() - wins - deaths.len());

    let classes = count(trials.iter().map(|it| it.class)).into_iter().map(|(class, runs)| {
        (class.to_owned(), percent(trials.iter().filter(|it| it.class == class && it.has_won).count(), runs))
    });
    println!("  wins by class: {}", list(classes));

    let thirds = THIRDS.map(|(first, last)| {
        let within = deaths.iter().filter(|it| (first..=last).contains(&it.deepest)).count();
        (format!("{first}-{last}"), percent(within, deaths.len()))
    });
    println!("  deaths by deepest floor: {}", list(thirds));

    let mut killers = Vec::from_iter(count(deaths.iter().filter_map(|it| it.killer)));
    killers.sort_by_key(|&(_, victims)| std::cmp::Reverse(victims));
    let shares = killers.into_iter().map(|(name, victims)| (name.to_owned(), percent(victims, deaths.len())));
    println!("  deaths by cause: {}", list(shares));
}

fn count(names: impl Iterator<Item = &'static str>) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::new();
    names.for_each(|name| *counts.entry(name).or_default() += 1);
    counts
}

fn list(shares: impl IntoIterator<Item = (String, f64)>) -> String {
    Vec::from_iter(shares.into_iter().map(|(name, share)| format!("{name} {share:.1}%"))).join(", ")
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}
