//! Writes the shell completions to `DIR/completions`, and the manual pages to `DIR/man`:
//! `cargo run --no-default-features --example manuals -- DIR`.
//!
//! It is a program of its own so that the game carries neither generator.

#[path = "../src/arguments/grammar.rs"]
mod grammar;
#[path = "../src/home.rs"]
mod home;

use anyhow::Context;
use clap::{CommandFactory, ValueEnum};
use clap_complete::Shell;
use std::{env, fs, io, path::Path};

fn main() -> anyhow::Result<()> {
    let folder = env::args_os().nth(1).context("name the directory to write in")?;
    let folder = Path::new(&folder);
    write(&folder.join("completions"), &folder.join("man"))
        .with_context(|| format!("cannot write in {}", folder.display()))
}

fn write(completions: &Path, pages: &Path) -> io::Result<()> {
    [completions, pages].into_iter().try_for_each(fs::create_dir_all)?;
    for &shell in Shell::value_variants() {
        clap_complete::generate_to(shell, &mut grammar::Arguments::command(), "stairwell", completions)?;
    }
    clap_mangen::generate_to(grammar::Arguments::command(), pages)
}
