//! Remakes `wins/warden.replay`: a victory in a game's first run, on the first seed where the bot finds one.
//!
//! Run it after any change to the rules: `cargo run -p stairwell-deathward --example win`.

use anyhow::Context;
use stairwell_app::Replay;
use stairwell_deathward::{Deathward, find_win};
use stairwell_scene::{Opening, Seed, Title};
use std::fs;
use std::path::Path;

const SEEDS: u64 = 100;

fn main() -> anyhow::Result<()> {
    let (seed, actions) = (1..=SEEDS)
        .find_map(|seed| Some((seed, find_win(seed)?)))
        .with_context(|| format!("the bot did not win on the first {SEEDS} seeds"))?;
    let mut game = Deathward.open(Opening::fresh(Seed::from(seed)))?;
    let replay = Replay::record(&Deathward, game.as_mut(), &actions)?;

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("wins");
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let file = folder.join("warden.replay");
    fs::write(&file, replay).with_context(|| format!("cannot write {}", file.display()))?;
    println!("warden.replay: seed {seed}, {} actions. {}.", actions.len(), game.status().summary);
    Ok(())
}
