//! Remakes `wins/*.replay`: a victory for each class, on the first seed where the bot finds one.
//!
//! Run it after any change to the rules: `cargo run -p stairwell-fliprogue --example wins`.

use anyhow::Context;
use stairwell_app::Replay;
use stairwell_fliprogue::{FlipRogue, find_win};
use stairwell_scene::{ChoiceId, Input, Opening, Seed, Title};
use std::fs;
use std::path::Path;

/// In the order in which a new game offers them.
const CLASSES: [&str; 3] = ["warrior", "ranger", "mage"];
const SEEDS: u64 = 1000;
const RETRIES_A_SEED: u32 = 100;

fn main() -> anyhow::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("wins");
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    for (class, name) in CLASSES.into_iter().enumerate() {
        let (seed, actions) = (1..=SEEDS)
            .find_map(|seed| Some((seed, find_win(seed, class, RETRIES_A_SEED)?)))
            .with_context(|| format!("no {name} won on the first {SEEDS} seeds"))?;

        let mut game = FlipRogue.open(Opening::fresh(Seed::from(seed)))?;
        game.input(Input::Choose(ChoiceId(class as u16)), false);
        let replay = Replay::record(&FlipRogue, game.as_mut(), &actions)?;

        let file = folder.join(format!("{name}.replay"));
        fs::write(&file, replay).with_context(|| format!("cannot write {}", file.display()))?;
        println!("{name}.replay: seed {seed}, {} actions. {}.", actions.len(), game.status().summary);
    }
    Ok(())
}
