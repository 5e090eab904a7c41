//! Remakes `wins/*.replay`: a victory for each class and a Wild one, on the first seed where the bot finds one.
//!
//! Run it after any change to the rules: `cargo run -p stairwell-fliprogue --example wins`.

use anyhow::Context;
use stairwell_app::Replay;
use stairwell_fliprogue::{FlipRogue, Ruleset, find_win};
use stairwell_scene::{ChoiceId, Input, Opening, Seed, Title};
use std::fs;
use std::path::Path;

/// A name, the rules, and a place among the classes that a new game offers.
const WINS: [(&str, Ruleset, usize); 4] = [
    ("warrior", Ruleset::Classic, 0),
    ("ranger", Ruleset::Classic, 1),
    ("mage", Ruleset::Classic, 2),
    ("wild", Ruleset::Wild, 2),
];
const SEEDS: u64 = 1000;
const RETRIES_A_SEED: u32 = 100;

fn main() -> anyhow::Result<()> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("wins");
    fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    for (name, rules, class) in WINS {
        let (seed, actions) = (1..=SEEDS)
            .find_map(|seed| Some((seed, find_win(seed, rules, class, RETRIES_A_SEED)?)))
            .with_context(|| format!("no {name} won on the first {SEEDS} seeds"))?;

        let title = if rules == Ruleset::Wild { &FlipRogue::WILD } else { &FlipRogue::CLASSIC };
        let mut game = title.open(Opening::fresh(Seed::from(seed)))?;
        game.input(Input::Choose(ChoiceId(class as u16)), false);
        let replay = Replay::record(title, game.as_mut(), &actions)?;

        let file = folder.join(format!("{name}.replay"));
        fs::write(&file, replay).with_context(|| format!("cannot write {}", file.display()))?;
        println!("{name}.replay: seed {seed}, {} actions. {}.", actions.len(), game.status().summary);
    }
    Ok(())
}
