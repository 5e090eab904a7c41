//! The TypeScript side of the browser host.

use crate::shell::{built, cargo, command, root, run};
use crate::{packages, site};
use anyhow::Result;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

pub fn folder() -> PathBuf {
    root().join("hosts/web")
}

/// Runs one of the scripts in package.json.
pub fn run_script(name: &str) -> Result<()> {
    install()?;
    let programs = [
        ("STAIRWELL_BIN", built("debug/stairwell")),
        ("STAIRWELL_GECKODRIVER", packages::fetched_geckodriver()),
    ];
    run(npm("run --silent").arg(name).envs(programs))
}

/// Runs a script that plays the site in Chromium, with runs that the native program plans.
pub fn drive_browser(script: &str) -> Result<()> {
    packages::ensure(&[packages::BROWSER])?;
    run(&mut cargo("build --package stairwell --no-default-features"))?;
    site::build()?;
    run_script("compile:tests")?;
    run_script(script)
}

fn install() -> Result<()> {
    packages::ensure(&[packages::NODE])?;
    let modified = |file: &str| fs::metadata(folder().join(file)).and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        run(&mut npm("ci --no-audit --no-fund"))?;
    }
    Ok(())
}

fn npm(arguments: &str) -> Command {
    let mut npm = command(if cfg!(windows) { "npm.cmd" } else { "npm" }, arguments);
    npm.current_dir(folder());
    npm
}
