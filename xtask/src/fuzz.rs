//! The targets of `tools/fuzz` under libFuzzer, which needs a C++ compiler but no nightly Rust.

use crate::shell::{answer, cargo, command, run, target_dir};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const COVERAGE: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table";
/// An input that takes longer, or more memory, is a fault.
const LIMITS: &str = "-timeout=20 -rss_limit_mb=1024 -print_final_stats=1";

/// Every target if none is named. Inputs are kept from run to run, and the first fault stops it.
pub fn run_targets(only: Vec<String>, minutes: u32) -> Result<()> {
    let folder = target_dir().join("fuzz");
    let fuzzer = build(&folder, "toml")?;
    let corpus = folder.join("corpus");
    fs::create_dir_all(&corpus).with_context(|| format!("cannot create {}", corpus.display()))?;
    let listed = answer(Command::new(&fuzzer).current_dir(&corpus)).context("cannot write the samples")?;
    let known: Vec<&str> = listed.lines().collect();
    for name in &only {
        ensure!(known.contains(&name.as_str()), "there is no target {name}; there is: {}", known.join(", "));
    }
    let fuzz = |name: &str| {
        let mut fuzz = command(&fuzzer, &format!("{LIMITS} -max_total_time={}", u64::from(minutes) * 60));
        fuzz.arg(format!("-artifact_prefix={name}-")).arg(name).env("STAIRWELL_FUZZ", name);
        run(fuzz.current_dir(&corpus)).with_context(|| format!("the input is in {}", corpus.display()))
    };
    for name in known.into_iter().filter(|&name| only.is_empty() || only.iter().any(|it| it == name)) {
        fuzz(name)?;
        // The page keeps its settings in another format, which only a build without TOML reads.
        if name == "settings" {
            build(&folder, "").and_then(|_| fuzz(name))?;
            build(&folder, "toml")?;
        }
    }
    Ok(())
}

fn build(folder: &Path, features: &str) -> Result<PathBuf> {
    // Naming the target keeps the flags from build scripts, which could not be linked with them.
    let host = answer(&mut command("rustc", "--print host-tuple")).context("cannot run rustc")?;
    let what = "--package stairwell-fuzz --bin fuzz --no-default-features --features libfuzzer";
    let mut build = cargo(&format!("build --profile fuzz {what},{features} --target {host} --target-dir"));
    run(build.arg(folder).env("RUSTFLAGS", COVERAGE))?;
    Ok(folder.join(host).join(format!("fuzz/fuzz{}", env::consts::EXE_SUFFIX)))
}
