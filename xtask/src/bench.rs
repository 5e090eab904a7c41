//! The benchmarks. Each prints its figures as `what: figure`, one a line.

use crate::shell::{cargo, run};
use crate::{fap, node, packages};
use anyhow::Result;
use clap::ValueEnum;

#[derive(Clone, Copy, ValueEnum)]
pub enum Bench {
    /// The rules, the bots, exploring, and sight and paths beside other libraries
    Lab,
    /// `pipe` and `bot`
    Programs,
    Terminal,
    Window,
    Browser,
    /// Opening the autopsy of a long life, in the window and the browser
    Inquest,
    /// Frames of Wild Deathward's boss fights, in the window and the browser
    Arena,
    /// The size of a challenge, opening one, and working out a daily's par
    Challenge,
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
            Self::Lab => run_benches(&["games", "exploring", "rivals"]),
            Self::Programs => run_benches(&["programs"]),
            Self::Terminal => run_benches(&["terminal"]),
            Self::Window => {
                packages::ensure(&[packages::WINDOW])?;
                run_benches(&["window"])
            }
            Self::Browser => node::drive_browser("bench"),
            Self::Inquest => {
                run_benches(&["inquest"])?;
                node::drive_browser("bench:inquest")
            }
            Self::Arena => {
                run_benches(&["arena"])?;
                node::drive_browser("bench:arena")
            }
            Self::Challenge => {
                run_benches(&["challenge"])?;
                node::drive_browser("bench:challenge")
            }
            // Counts of bytes and instructions do not vary, so they come from the test that checks them.
            Self::Device => {
                packages::ensure(&[packages::EMULATOR])?;
                fap::build()?;
                run(&mut cargo(
                    "test --package stairwell-flipper-emulator --test device budgets -- --nocapture",
                ))
            }
        }
    }
}

/// Always of the same packages, so that they share one build.
fn run_benches(names: &[&str]) -> Result<()> {
    run(cargo("bench --package stairwell --package stairwell-lab")
        .args(names.iter().flat_map(|name| ["--bench", name])))
}
