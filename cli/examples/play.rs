//! Plays Dungeon of Ash through `stairwell pipe`, badly: it fights what is beside it, and else follows the wall.
//!
//! `cargo run --example play -- PATH/TO/stairwell`

use serde_json::Value;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

/// Clockwise.
const WAYS: [(&str, i64, i64); 4] =
    [("ArrowUp", 0, -1), ("ArrowRight", 1, 0), ("ArrowDown", 0, 1), ("ArrowLeft", -1, 0)];

fn main() -> anyhow::Result<()> {
    let mut command = Command::new(std::env::args().nth(1).unwrap_or("stairwell".into()));
    let mut game = command
        .args(["pipe", "ash", "--seed", "embers"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut keys, states) = (game.stdin.take().unwrap(), BufReader::new(game.stdout.take().unwrap()));
    let mut heading = 0;
    for line in states.lines() {
        let state: Value = serde_json::from_str(&line?)?;
        if state["over"] == true {
            println!(
                "Died on floor {} after {} turns.",
                state["stats"]["Floor"].as_str().unwrap(),
                state["turn"]
            );
            break;
        }
        if !state["card"].is_null() {
            writeln!(keys, "choose Warrior")?;
            continue;
        }
        let ways = [3, 0, 1, 2].map(|turn| (heading + turn) % WAYS.len());
        let foe = ways.into_iter().find(|&way| glyph(&state, way).is_ascii_alphabetic());
        heading = foe.or(ways.into_iter().find(|&way| glyph(&state, way) != b'#')).unwrap_or(heading);
        writeln!(keys, "{}", WAYS[heading].0)?;
    }
    drop(keys);
    game.wait()?;
    Ok(())
}

/// What is one step that way.
fn glyph(state: &Value, way: usize) -> u8 {
    let along = |axis: usize, step| (state["player"][axis].as_i64().unwrap() + step) as usize;
    state["board"][along(1, WAYS[way].2)].as_str().unwrap().as_bytes()[along(0, WAYS[way].1)]
}
