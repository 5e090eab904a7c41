//! Plays Dungeon of Ash through `stairwell pipe`: it fights what is beside it, explores, and takes the stairs.
//!
//! `cargo run --example play -- PATH/TO/stairwell`

use serde_json::Value;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

fn main() -> anyhow::Result<()> {
    let mut game = Command::new(std::env::args().nth(1).unwrap_or("stairwell".into()))
        .args(["pipe", "ash", "--seed", "embers"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut input, output) = (game.stdin.take().unwrap(), BufReader::new(game.stdout.take().unwrap()));
    for (number, line) in output.lines().enumerate() {
        let state: Value = serde_json::from_str(&line?)?;
        if state["over"] == true {
            println!("Died on floor {} after {} turns.", state["numbers"]["floor"], state["turn"]);
            break;
        }
        writeln!(input, "{}", next_line(&state, number))?;
    }
    drop(input);
    game.wait()?;
    Ok(())
}

fn next_line(state: &Value, number: usize) -> &'static str {
    let gap = |axis: usize| {
        Some((state["monsters"][0]["place"][axis].as_i64()? - state["player"][axis].as_i64()?).abs())
    };
    match state["stopped"]["reason"].as_str() {
        _ if !state["card"].is_null() => "choose Warrior",
        _ if gap(0).zip(gap(1)).is_some_and(|(across, down)| across + down == 1) => "choose Attack",
        Some("enemy_near") => "choose Wait",
        Some("explored" | "last_step") => "stairs",
        // Where auto-move will not go on, wander.
        Some("too_dangerous" | "obstructed" | "no_route" | "stairs_unknown") => {
            ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"][number / 7 % 4]
        }
        _ => "explore",
    }
}
