//! `Play Stairwell.exe`: starts the `stairwell.exe` beside it in a window, with no console.
//!
//! Windows gives every console program a console, and no shell waits for any other kind. So `stairwell.exe`
//! stays a console program, whose pipes and exit statuses work, and this one is for Explorer.

#![windows_subsystem = "windows"]

use std::env;
use std::io::{self, Read, Seek};
use std::process::{Command, ExitCode, Stdio};

fn main() -> ExitCode {
    let name = format!("stairwell{}", env::consts::EXE_SUFFIX);
    let complaint = match play(&name) {
        Ok(None) => return ExitCode::SUCCESS,
        Ok(Some(said)) => format!("{said}\nRun {name} to play in a console."),
        Err(cause) if env::current_exe().is_ok_and(|own| !own.with_file_name(&name).exists()) => {
            format!("{name} must be in the same folder: {cause}\n\nExtract the whole zip first.")
        }
        Err(cause) => format!("{name} cannot be started: {cause}"),
    };
    show(&complaint);
    ExitCode::FAILURE
}

/// What the program said, if it failed.
fn play(name: &str) -> io::Result<Option<String>> {
    let mut program = Command::new(env::current_exe()?.with_file_name(name));
    // With no input, a window that fails to open cannot fall back on a terminal that nobody sees.
    program.args(env::args_os().skip(1)).arg("--window").stdin(Stdio::null());
    #[cfg(windows)]
    {
        const DETACHED_PROCESS: u32 = 0x8;
        std::os::windows::process::CommandExt::creation_flags(&mut program, DETACHED_PROCESS);
    }
    // A pipe would stay open for as long as any process that has inherited it, such as Wine's desktop.
    let mut said = tempfile::tempfile()?;
    let status = program.stdout(Stdio::null()).stderr(said.try_clone()?).status()?;
    if status.success() {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    said.rewind()?;
    said.read_to_end(&mut bytes)?;
    // A crash says nothing.
    Ok(Some(if bytes.is_empty() { format!("{status}\n") } else { String::from_utf8_lossy(&bytes).into() }))
}

#[cfg(windows)]
fn show(complaint: &str) {
    let dialog =
        rfd::MessageDialog::new().set_title("Stairwell has stopped").set_level(rfd::MessageLevel::Error);
    dialog.set_description(complaint).show();
}

#[cfg(not(windows))]
fn show(complaint: &str) {
    eprintln!("{complaint}");
}
