//! The size of a challenge's link and the time to check it, for the longest of some runs of each bot.
//! It leaves each link in a file, for the browser's benchmark.

use stairwell_catalogue::{GAMES, HARNESSES};
use stairwell_scene::{BotEnd, RunNotes};
use stairwell_storage::{Challenge, Replay};
use std::path::Path;
use std::time::Instant;

const RUNS: u32 = 60;

fn main() -> anyhow::Result<()> {
    let mut links = String::new();
    for (&game, ruleset) in
        HARNESSES.iter().flat_map(|game| game.info().rulesets.iter().map(move |it| (game, it)))
    {
        let harness = game.under(ruleset).unwrap_or(game);
        let runs = (0..RUNS).map(|seed| (harness.bot_run(seed.into(), seed, None), seed));
        let longest = runs.filter(|(run, _)| run.end != BotEnd::Stalled).max_by_key(|(run, _)| run.turns);
        let (seed, mut notes) = (longest.map_or(0, |(_, seed)| seed), RunNotes::default());
        let turns = harness.bot_run(seed.into(), seed, Some(&mut notes)).turns;
        let replay = Replay::record(harness, harness.bot_start(seed.into(), seed).as_mut(), &notes.actions)?;
        let code = Challenge::of_replay(Replay::decode(&replay, GAMES)?, true)?.code().to_owned();
        let began = Instant::now();
        Challenge::read(code.as_bytes(), GAMES)?;
        let name = format!("{} {}, {turns} turns", ruleset.name, game.info().name);
        println!("challenge, {name}: {} letters, checked in {:.0?}", code.len(), began.elapsed());
        links += &format!("{name}\t{code}\n");
    }
    Ok(std::fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join("challenges.txt"), links)?)
}
