//! Cross-building the Windows programs, and what Wine needs to run them.

use crate::packages::{self, MINGW, WINE};
use crate::shell::{command, run};
use crate::toolchain::Target;
use anyhow::Result;
use std::path::PathBuf;

pub const TEST_PROFILE: &str = "unoptimised";

/// Where the programs of this profile are built.
pub fn folder(profile: &str) -> PathBuf {
    Target::Windows.build_dir().join(Target::Windows.triple()).join(profile)
}

/// Builds the program and its launcher, and gives their folder.
pub fn build(profile: &str) -> Result<PathBuf> {
    packages::ensure(&[MINGW])?;
    let build =
        format!("build --locked --profile {profile} --package stairwell --package stairwell-launcher");
    run(&mut Target::Windows.cargo(&build)?)?;
    Ok(folder(profile))
}

pub fn build_for_wine() -> Result<()> {
    packages::ensure(&[MINGW, WINE])?;
    let library = build(TEST_PROFILE)?.join("bcryptprimitives.dll");
    run(command("x86_64-w64-mingw32-gcc", "-shared cli/tests/wine/bcryptprimitives.c -ladvapi32 -o")
        .arg(library))
}
