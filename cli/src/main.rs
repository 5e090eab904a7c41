//! The `stairwell` binary: arguments, files on disk and the choice of host.

mod arguments;
mod backup;
mod bot;
mod challenge;
mod disk;
mod files;
mod history;
mod home;
mod map;
mod overwrite;
mod pipe;
mod play;
mod replay;
mod saves;
mod table;
mod transfer;

use arguments::{Arguments, Command};
use clap::Parser;
use stairwell_scene::Seed;
use stairwell_storage::Clock;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::UNIX_EPOCH;

const CLOCK: Clock = Clock(|| UNIX_EPOCH.elapsed().unwrap_or_default().as_secs());

fn main() -> ExitCode {
    let Err(error) = run(Arguments::parse()) else { return ExitCode::SUCCESS };
    match error.downcast::<clap::Error>() {
        Ok(usage) => usage.exit(),
        // The reader wants no more, as with `| head`.
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            print_stderr(&format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> anyhow::Result<()> {
    let Arguments { command, play, data_dir } = arguments;
    let out = &mut io::stdout();
    match command {
        Some(_) if play.is_given() => {
            Err(arguments::usage_error("options for playing cannot come before a command").into())
        }
        None => play::run(play, data_dir),
        Some(Command::Pipe(pipe)) => pipe::run(pipe, data_dir, out),
        Some(Command::Bot(bot)) => bot::run(bot, out),
        Some(Command::Map(map)) => map::run(map, out),
        Some(Command::Replay { file, verify: true, .. }) => replay::verify(&file, out),
        Some(Command::Replay { file, host, .. }) => replay::watch(&file, host, data_dir),
        Some(Command::History { game, json }) => history::run(game, json, data_dir, out),
        Some(Command::Saves(saves)) => saves::run(saves, data_dir, out),
        Some(Command::Export(export)) => transfer::export(export, data_dir, out),
        Some(Command::Backup { file, yes }) => backup::make(&file, yes, data_dir, out),
        Some(Command::Import { file, yes }) => transfer::import(&file, yes, data_dir, out),
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// Writes a line to standard error. Messages quote paths, so control characters are replaced.
fn print_stderr(message: &str) {
    // There is nowhere to report that standard error is closed.
    let _ = writeln!(io::stderr(), "stairwell: {}", printable(message));
}

fn printable(text: &str) -> String {
    text.chars().map(Seed::printable).collect()
}

/// Differs from start to start.
fn entropy() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(std::process::id())
}
