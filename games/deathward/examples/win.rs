//! Adds to `wins` a victory under the newest revision of a ruleset, on the first seed where the bot finds one.
//!
//! Run it once for each new revision: `cargo run -p stairwell-deathward --example win -- classic`, or `-- wild`.
//! It overwrites nothing.

use anyhow::{Context, bail};
use stairwell_deathward::{Deathward, find_win};
use stairwell_scene::{GameFactory, Seed, StartOptions};
use stairwell_storage::Replay;
use std::fs::File;
use std::io::Write;
use std::path::Path;

const SEEDS: u64 = 100;

fn main() -> anyhow::Result<()> {
    let (factory, stem) = match std::env::args().nth(1).as_deref() {
        None | Some("classic") => (&Deathward::CLASSIC, "warden"),
        Some("wild") => (&Deathward::WILD, "wild"),
        Some(other) => bail!("there is no ruleset called {other}: name classic or wild"),
    };
    let (seed, actions) = (1..=SEEDS)
        .find_map(|seed| Some((seed, find_win(seed, factory.ruleset)?)))
        .with_context(|| format!("the bot did not win on the first {SEEDS} seeds"))?;
    let mut game = factory.open(StartOptions::fresh(Seed::from(seed)))?;
    let replay = Replay::record(factory, game.as_mut(), &actions)?;

    let name = format!("{stem}-{}.replay", game.status().revision);
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("wins").join(&name);
    File::create_new(&file)
        .and_then(|mut new| new.write_all(&replay))
        .with_context(|| format!("cannot add {}", file.display()))?;
    println!("{name}: seed {seed}, {} actions. {}.", actions.len(), game.status().summary);
    Ok(())
}
