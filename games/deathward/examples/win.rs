//! Adds to `wins` a victory under the newest revision of the rules, on the first seed where the bot finds one.
//!
//! Run it once for each new revision: `cargo run -p stairwell-deathward --example win`. It overwrites nothing.

use anyhow::Context;
use stairwell_deathward::{Deathward, find_win};
use stairwell_scene::{GameFactory, Seed, StartOptions};
use stairwell_storage::Replay;
use std::fs::File;
use std::io::Write;
use std::path::Path;

const SEEDS: u64 = 100;

fn main() -> anyhow::Result<()> {
    let (seed, actions) = (1..=SEEDS)
        .find_map(|seed| Some((seed, find_win(seed)?)))
        .with_context(|| format!("the bot did not win on the first {SEEDS} seeds"))?;
    let mut game = Deathward.open(StartOptions::fresh(Seed::from(seed)))?;
    let replay = Replay::record(&Deathward, game.as_mut(), &actions)?;

    let name = format!("warden-{}.replay", game.status().revision);
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("wins").join(&name);
    File::create_new(&file)
        .and_then(|mut new| new.write_all(&replay))
        .with_context(|| format!("cannot add {}", file.display()))?;
    println!("{name}: seed {seed}, {} actions. {}.", actions.len(), game.status().summary);
    Ok(())
}
