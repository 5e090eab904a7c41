//! A Rust toolchain that can build for the browser.

use crate::shell::{answer, cargo, command, on_path, run, target_dir};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, iter};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// The oldest Rust that builds the project and has a wasm standard library on conda-forge.
const CONDA_RUST: &str = "1.96.0";

pub enum Toolchain {
    /// The one that runs this task.
    Own,
    /// One from conda-forge, with its programs in this folder.
    Conda(PathBuf),
}

impl Toolchain {
    /// Finds one, or installs one: through rustup where that works, else through micromamba.
    pub fn ensure() -> Result<Self> {
        if has_target(Path::new("rustc")) {
            return Ok(Self::Own);
        }
        let prefix = dirs::cache_dir().context("this user has no cache folder")?.join("stairwell/wasm-rust");
        let programs = prefix.join("bin");
        if has_target(&programs.join("rustc")) {
            return Ok(Self::Conda(programs));
        }
        if run(command("rustup", "target add").arg(TARGET)).is_ok() {
            return Ok(Self::Own);
        }
        ensure!(
            on_path("micromamba"),
            "Rust's {TARGET} target is missing, and neither rustup nor micromamba could add it. \
             Install the target or one of those, then try again"
        );
        run(command(
            "micromamba",
            "create --yes --quiet --override-channels --channel conda-forge --prefix",
        )
        .arg(prefix)
        .args([format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")]))?;
        Ok(Self::Conda(programs))
    }

    /// A cargo subcommand on the browser host.
    pub fn cargo(&self, subcommand: &str) -> Result<Command> {
        let mut cargo =
            cargo(&format!("{subcommand} --package stairwell-web --target {TARGET} --target-dir"));
        cargo.arg(build_dir());
        if let Self::Conda(programs) = self {
            let path = env::var_os("PATH").unwrap_or_default();
            cargo.env("PATH", env::join_paths(iter::once(programs.clone()).chain(env::split_paths(&path)))?);
            cargo.env_remove("CARGO").env_remove("RUSTC").env_remove("LD_LIBRARY_PATH");
        }
        Ok(cargo)
    }
}

/// Apart from the native build, which may be by another compiler.
pub fn build_dir() -> PathBuf {
    target_dir().join("wasm")
}

fn has_target(rustc: &Path) -> bool {
    answer(command(rustc, "--print target-libdir --target").arg(TARGET))
        .is_some_and(|libraries| Path::new(&libraries).is_dir())
}
