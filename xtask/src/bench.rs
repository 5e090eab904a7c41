//! The benchmarks. Each prints its figures as `what: figure`, one a line.

use crate::shell::{cargo, run};
use crate::{fap, node, packages};
use anyhow::Result;
use clap::ValueEnum;

#[derive(Clone, Copy, ValueEnum)]
pub enum Bench {
    /// The rules and the bots
    Lab,
    Terminal,
    Window,
    Browser,
    /// The Flipper app, under emulation
    Device,
}

pub fn measure(only: Option<Bench>) -> Result<()> {
    match only {
        Some(bench) => bench.run(),
        None => Bench::value_variants().iter().try_for_each(|bench| bench.run()),
    }
}

impl Bench {
    fn run(self) -> Result<()> {
        match self {
            Self::Lab => run(&mut cargo("bench --package stairwell-lab")),
            Self::Terminal => run(&mut cargo("bench --package stairwell --bench terminal")),
            Self::Window => {
                packages::ensure(&[packages::WINDOW])?;
                run(&mut cargo("bench --package stairwell --bench window"))
            }
            Self::Browser => node::drive_browser("bench"),
            // Counts of bytes and instructions do not vary, so they come from the test that checks them.
            Self::Device => {
                packages::ensure(&[packages::EMULATOR])?;
                fap::build()?;
                run(&mut cargo("test --package stairwell-flipper-bench --test device budgets -- --nocapture"))
            }
        }
    }
}
