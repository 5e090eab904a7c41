//! Adds to `wins` a victory for each survivor under Wild's newest revision, on the first seed where the bot has one.
//!
//! Run it once for each new revision: `cargo run -p stairwell-ash --example wild_wins`. It overwrites nothing.

use anyhow::Context;
use stairwell_ash::Ash;
use stairwell_scene::{BotEnd, BotHarness, RunNotes};
use stairwell_storage::Replay;
use std::{fs::File, io::Write, path::Path};

const SURVIVORS: u32 = 3;
const SEEDS: u64 = 100;

fn main() -> anyhow::Result<()> {
    for number in 0..SURVIVORS {
        let seed = (1..=SEEDS)
            .find(|&seed| Ash::WILD.bot_run(seed, number, None).end == BotEnd::Won)
            .with_context(|| format!("the bot did not win on the first {SEEDS} seeds"))?;
        let (mut notes, mut game) = (RunNotes::default(), Ash::WILD.bot_start(seed, number));
        let class = Ash::WILD.bot_run(seed, number, Some(&mut notes)).class.to_lowercase();
        let replay = Replay::record(&Ash::WILD, game.as_mut(), &notes.actions)?;

        let name = format!("wild-{class}-{}.replay", game.status().revision);
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("wins").join(&name);
        File::create_new(&file)
            .and_then(|mut new| new.write_all(&replay))
            .with_context(|| format!("cannot add {}", file.display()))?;
        println!("{name}: seed {seed}, {} actions. {}.", notes.actions.len(), game.status().summary);
    }
    Ok(())
}
