//! `stairwell bot`: many runs, summed up.

use crate::arguments::Game;
use stairwell_scene::Seed;
use std::io::Write;

pub fn run(game: Game, runs: u32, seed: &Seed, json: bool, out: &mut impl Write) -> anyhow::Result<()> {
    let summary = stairwell_lab::play(game, seed.value(), runs);
    if json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&summary)?)?);
    }
    writeln!(out, "{}, from seed {seed}", game.about().name)?;
    writeln!(out, "  runs          {}", summary.runs)?;
    writeln!(out, "  wins          {}", summary.wins)?;
    writeln!(out, "  stalled       {}", summary.stalled)?;
    writeln!(out, "  median depth  {}", summary.median_depth)?;
    writeln!(out, "  turns         {} in {:.2} s", summary.turns, summary.seconds)?;
    writeln!(out, "Deaths")?;
    let mut deaths: Vec<_> = summary.deaths.into_iter().collect();
    deaths.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    for (cause, count) in deaths {
        writeln!(out, "  {count:>7}  {cause}")?;
    }
    Ok(())
}
