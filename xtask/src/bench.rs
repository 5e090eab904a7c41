//! The benchmarks. Each prints its figures as `what: figure`, one a line.

use crate::shell::{cargo, run};
use crate::{node, packages};
use anyhow::Result;
use clap::ValueEnum;

#[derive(Clone, Copy, ValueEnum)]
pub enum Bench {
    /// The rules and the bots
    Lab,
    Terminal,
    Window,
    Browser,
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
        }
    }
}
