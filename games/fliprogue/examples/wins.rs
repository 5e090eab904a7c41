//! Adds to `wins` a victory for each ruleset whose newest revision has none, on the first seed where the bot finds one.
//!
//! Run it once for each new revision: `cargo run -p stairwell-fliprogue --example wins`. It overwrites nothing.

use anyhow::Context;
use stairwell_fliprogue::{FlipRogue, Ruleset, find_win};
use stairwell_scene::{ChoiceId, GameFactory, Input, Seed, StartOptions};
use stairwell_storage::Replay;
use std::fs;
use std::path::Path;

/// A name, the rules, and a place among the classes that a new game offers.
const WINS: [(&str, Ruleset, usize); 2] = [("warrior", Ruleset::Classic, 0), ("wild", Ruleset::Wild, 2)];
const SEEDS: u64 = 1000;
const RETRIES_A_SEED: u32 = 100;

fn main() -> anyhow::Result<()> {
    for (name, rules, class) in WINS {
        let name = format!("{name}-{}.replay", rules.newest_revision());
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("wins").join(&name);
        if file.exists() {
            println!("{name} is kept as it is.");
            continue;
        }
        let (seed, actions) = (1..=SEEDS)
            .find_map(|seed| Some((seed, find_win(seed, rules, class, RETRIES_A_SEED)?)))
            .with_context(|| format!("the bot found no {name} on the first {SEEDS} seeds"))?;

        let factory = if rules == Ruleset::Wild { &FlipRogue::WILD } else { &FlipRogue::CLASSIC };
        let mut game = factory.open(StartOptions::fresh(Seed::from(seed)))?;
        game.input(Input::Choose(ChoiceId(class as u16)), false);
        let replay = Replay::record(factory, game.as_mut(), &actions)?;

        fs::write(&file, replay).with_context(|| format!("cannot write {}", file.display()))?;
        println!("{name}: seed {seed}, {} actions. {}.", actions.len(), game.status().summary);
    }
    Ok(())
}
