//! The project's chores. Each installs what it lacks, so that it works in a fresh clone.

mod bench;
mod check;
mod dist;
mod fap;
mod fuzz;
mod icon;
mod node;
mod packages;
mod serve;
mod shell;
mod site;
mod toolchain;
mod windows;

use anyhow::Result;
use clap::Parser;
use std::process::ExitCode;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Builds, tests and measures Stairwell")]
enum Task {
    /// Write the static site to dist/web
    Web {
        /// Then serve it on the loopback address
        #[arg(long)]
        serve: bool,
        /// The port to serve on; 0 takes any that is free
        #[arg(long, default_value_t = 8080, requires = "serve")]
        port: u16,
    },
    /// Write the Flipper Zero app to dist/fliprogue.fap
    Fap,
    /// Cross-build the Windows programs, unoptimised, for the tests that run them under Wine
    Wine,
    /// Write the release files to dist, each with its checksum
    Dist {
        /// Write only this one
        only: Option<dist::Release>,
    },
    /// Run every test: Rust, the terminal, the window, Wine, the browsers and the emulated Flipper
    Test,
    /// Check formatting, and run clippy with warnings denied
    Lint,
    /// Measure speed, memory and size
    Bench {
        /// Run only this benchmark
        only: Option<bench::Bench>,
    },
    /// Fuzz what the program parses, with libFuzzer
    Fuzz {
        /// Run only these targets
        only: Vec<String>,
        /// For each target
        #[arg(long, default_value_t = 10)]
        minutes: u32,
    },
    /// Remake docs/images from the real page
    Pictures,
}

fn main() -> ExitCode {
    match perform(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn perform(task: Task) -> Result<()> {
    match task {
        Task::Web { serve, port } => {
            let site = site::build()?;
            if serve { serve::forever(&site, port) } else { Ok(()) }
        }
        Task::Fap => fap::build().map(drop),
        Task::Wine => windows::build_for_wine(),
        Task::Dist { only } => dist::make(only),
        Task::Test => check::test(),
        Task::Lint => check::lint(),
        Task::Bench { only } => bench::measure(only),
        Task::Fuzz { only, minutes } => fuzz::run_targets(only, minutes),
        Task::Pictures => node::drive_browser("pictures"),
    }
}
