//! The full test run, and the lints.

use crate::packages::{self, BROWSER, NODE, TERMINAL, WINDOW};
use crate::shell::{cargo, run};
use crate::{node, site, toolchain::Target};
use anyhow::Result;

const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

pub fn test() -> Result<()> {
    packages::ensure(&[NODE, BROWSER, TERMINAL, WINDOW])?;
    // This also builds the native program, against which the browser tests compare digests.
    run(&mut cargo("test --workspace --no-fail-fast"))?;
    // With no `alloc` to link, this proves that the pocket game needs no heap.
    run(&mut Target::Device.cargo("build --package stairwell-fliprogue --no-default-features")?)?;
    site::build()?;
    ["compile:tests", "lint", "test"].into_iter().try_for_each(node::run_script)
}

pub fn lint() -> Result<()> {
    run(&mut cargo("fmt --all --check"))?;
    run(cargo("clippy --workspace --all-targets").args(DENY_WARNINGS))?;
    run(cargo("clippy --package stairwell --no-default-features --all-targets").args(DENY_WARNINGS))?;
    run(Target::Browser.cargo("clippy --package stairwell-web")?.args(DENY_WARNINGS))
}
