//! FlipRogue as a Flipper Zero app.

mod assets;
mod relocations;
#[cfg(test)]
mod tests;
mod thumb;

use crate::shell::{read, root, run, write};
use crate::toolchain::Target;
use anyhow::{Context, Result};
use std::path::PathBuf;
use std::process::Command;

/// Gives the file that it wrote.
pub fn build() -> Result<PathBuf> {
    run(&mut cargo("build")?)?;
    let linked = Target::Device.build_dir().join(Target::Device.triple()).join("release/fliprogue");
    let fap = root().join("dist/fliprogue.fap");
    let resolved = relocations::resolve(&read(&linked)?)
        .with_context(|| format!("cannot resolve the relocations of {}", linked.display()))?;
    write(&fap, assets::attach(&resolved)?)?;
    eprintln!("The app is ready: {}", fap.display());
    Ok(fap)
}

/// In the app's own workspace, whose `.cargo/config.toml` has the flags for the linker.
pub fn cargo(subcommand: &str) -> Result<Command> {
    let mut cargo = Target::Device.cargo(&format!("{subcommand} --release"))?;
    cargo.current_dir(root().join("hosts/flipper"));
    // Either would replace those flags.
    cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    Ok(cargo)
}
