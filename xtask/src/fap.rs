//! FlipRogue as a Flipper Zero app.

use crate::shell::{root, run};
use crate::toolchain::Target;
use anyhow::{Context, Result};
use std::fs;
use std::process::Command;

pub fn build() -> Result<()> {
    run(&mut cargo("build")?)?;
    let linked = Target::Device.build_dir().join(Target::Device.triple()).join("release/fliprogue");
    let (folder, fap) = (root().join("dist"), root().join("dist/fliprogue.fap"));
    fs::create_dir_all(&folder)
        .and_then(|()| fs::copy(linked, &fap))
        .with_context(|| format!("cannot write {}", fap.display()))?;
    eprintln!("The app is ready: {}", fap.display());
    Ok(())
}

/// In the app's own workspace, whose `.cargo/config.toml` has the flags for the linker.
pub fn cargo(subcommand: &str) -> Result<Command> {
    let mut cargo = Target::Device.cargo(&format!("{subcommand} --release"))?;
    cargo.current_dir(root().join("hosts/flipper"));
    // Either would replace those flags.
    cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    Ok(cargo)
}
