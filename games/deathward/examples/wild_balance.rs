//! Prints the figures of Wild's balance that `stairwell bot` does not.
//!
//! `cargo run --release -p stairwell-deathward --example wild_balance -- RUNS FIRST_SEED`

use rayon::prelude::*;
use stairwell_deathward::Deathward;
use stairwell_deathward::measure::Trial;
use stairwell_scene::{BotEnd, BotHarness, BotMemory, RunNotes};
use std::collections::BTreeMap;

const LEARNERS_LIVES: u16 = 5;

fn main() -> anyhow::Result<()> {
    let argument = |place, usual| std::env::args().nth(place).map_or(Ok(usual), |text| text.parse::<u64>());
    let (runs, first) = (argument(1, 10_000)?, argument(2, 100_000)?);
    let trials: Vec<Trial> = (first..first + runs).into_par_iter().map(Trial::of).collect();
    let stalled: Vec<_> =
        (first..).zip(&trials).filter(|(_, it)| it.has_stalled).map(|(seed, it)| (seed, it.floor)).collect();
    println!("wins: {:.1}%. Stalls, by seed and floor: {stalled:?}", share(&trials, |it| it.has_won));
    floors(&trials);
    winners(&Vec::from_iter(trials.iter().filter(|it| it.has_won)));
    learners(first..first + runs.div_ceil(LEARNERS_LIVES.into()));
    Ok(())
}

fn floors(trials: &[Trial]) {
    for floor in 1..=trials.iter().map(|it| it.floor).max().unwrap_or(0) {
        let reached: Vec<_> = trials.iter().filter(|it| it.floor >= floor).collect();
        let ended = share(&reached, |it| it.floor == floor && it.killer.is_some());
        let killers = reached.iter().filter(|it| it.floor == floor).filter_map(|it| Some((it.killer?, 1)));
        println!("floor {floor:2}: {:5} reach it, {ended:4.1}% end: {}", reached.len(), largest(killers, 4));
        let fights: Vec<_> =
            trials.iter().flat_map(|it| &it.boss_fights).filter(|it| it.floor == floor).collect();
        let mut turns: Vec<u32> = fights.iter().filter(|it| !it.is_lost).map(|it| it.turns).collect();
        turns.sort_unstable();
        if let Some(median) = turns.get(turns.len() / 2) {
            let blind = share(&fights, |it| it.is_lost_without_tell);
            println!("          {blind:.1}% end without the tell. With it, the floor takes {median} turns");
        }
    }
}

fn winners(winners: &[&Trial]) {
    let blows = winners.iter().flat_map(|it| it.blows.iter().map(|(&name, &count)| (name, count)));
    println!("winners' blows: {}", largest(blows, 8));
    let most_struck =
        |it: &&Trial| percent(it.blows.values().copied().max().unwrap_or(0), it.blows.values().sum());
    let mean = winners.iter().map(most_struck).sum::<f64>() / winners.len() as f64;
    println!("a winner's blows at the kind that it struck most, on average: {mean:.1}%");
    let (spent, left) =
        winners.iter().fold((0, 0), |(spent, left), it| (spent + it.gold_spent, left + it.gold_left));
    println!("winners' gold that is spent: {:.1}%", percent(spent, spent + left));
}

fn learners(seeds: std::ops::Range<u64>) {
    let live =
        |seed| Deathward::WILD.bot_lives(seed, BotMemory::Learns, LEARNERS_LIVES, &mut RunNotes::default());
    let lives: Vec<_> = seeds.into_par_iter().flat_map_iter(live).collect();
    let by_floor: Vec<_> =
        (1..=6).map(|floor| format!("{floor}: {:.1}%", share(&lives, |it| it.floor == floor))).collect();
    let stalls = lives.iter().filter(|it| it.end == BotEnd::Stalled).count();
    println!(
        "a learner's first {LEARNERS_LIVES} lives end on floor {}. Stalls: {stalls}",
        by_floor.join(", ")
    );
    let killers = lives
        .iter()
        .filter_map(|it| if let BotEnd::Died { cause } = it.end { Some((cause, 1)) } else { None });
    println!("its killers: {}", largest(killers, 8));
}

/// The names with the largest shares of the counts.
fn largest(counts: impl Iterator<Item = (&'static str, u32)>, how_many: usize) -> String {
    let mut totals = BTreeMap::<_, u32>::new();
    counts.for_each(|(name, count)| *totals.entry(name).or_default() += count);
    let (all, mut totals) = (totals.values().sum(), Vec::from_iter(totals));
    totals.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let shares =
        totals.into_iter().take(how_many).map(|(name, count)| format!("{name} {:.1}%", percent(count, all)));
    Vec::from_iter(shares).join(", ")
}

fn share<T>(all: &[T], holds: impl Fn(&T) -> bool) -> f64 {
    percent(all.iter().filter(|it| holds(it)).count() as u32, all.len() as u32)
}

fn percent(part: u32, whole: u32) -> f64 {
    100.0 * f64::from(part) / f64::from(whole.max(1))
}
