//! The full test run, and the lints.

use crate::packages::{self, BROWSER, EMULATOR, FAULTS, NODE, OTHER_BROWSERS, TERMINAL, WINDOW};
use crate::shell::{cargo, run};
use crate::{fap, node, site, toolchain::Target, windows};
use anyhow::Result;
use std::thread;

const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

pub fn test() -> Result<()> {
    packages::ensure(&[NODE, BROWSER, OTHER_BROWSERS, TERMINAL, WINDOW, EMULATOR, FAULTS])?;
    packages::ensure_geckodriver()?;
    fap::build()?;
    windows::build_for_wine()?;
    // This also builds the native program, against which the browser tests compare digests.
    run(&mut cargo("test --workspace --no-run"))?;
    // Each half spends much of its time on one core, so they run side by side.
    thread::scope(|scope| {
        let native = scope.spawn(|| run(&mut cargo("test --workspace --no-fail-fast")));
        let browser = site::build()
            .and_then(|_| ["compile:tests", "lint", "test"].into_iter().try_for_each(node::run_script));
        native.join().expect("running a command does not panic").and(browser)
    })
}

pub fn lint() -> Result<()> {
    packages::ensure(&[EMULATOR])?;
    run(&mut cargo("fmt --all --check"))?;
    run(&mut cargo("fmt --check --manifest-path hosts/flipper/Cargo.toml"))?;
    run(fap::cargo("clippy")?.args(DENY_WARNINGS))?;
    run(cargo("clippy --workspace --all-targets").args(DENY_WARNINGS))?;
    run(cargo("clippy --package stairwell --no-default-features").args(DENY_WARNINGS))?;
    run(cargo("clippy --package stairwell-fuzz --features libfuzzer").args(DENY_WARNINGS))?;
    run(Target::Browser.cargo("clippy --package stairwell-web")?.args(DENY_WARNINGS))
}
